//! What the game and the server share about high-score boards: which runs count, who a player is, and
//! the messages between the two. `docs/reference/scores.md` describes them.

mod board;
mod bytes;
mod check;
mod fingerprint;
mod key;
mod messages;
mod name;
mod refusal;

pub use board::{Board, Period, PeriodError};
pub use bytes::Bytes;
pub use check::{
    CheckedRun, Labels, MAX_DAYS_LATE, MAX_POSTED_BYTES, MAX_POSTED_LENGTH, RankedGame, admit,
    check, ranked_mode_of,
};
pub use fingerprint::Fingerprint;
pub use key::{PlayerKey, PublicKey};
pub use messages::{
    Action, Entry, MAX_PAGE_LENGTH, MAX_PAGES, Page, PageQuery, Posted, Reply, Request, RunId,
    SignedAction, Standing, Who,
};
pub use name::Name;
pub use refusal::Refusal;
