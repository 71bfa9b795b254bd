//! Runs any [`Game`](quarters_rules::Game): the fixed-step clock, recording, and playback.

mod clock;
mod playback;
mod reel;
mod replay;
mod report;
mod run;
mod session;

pub use clock::{Clock, Step};
pub use playback::Playback;
pub use reel::{Reel, Salvage};
pub use replay::{Header, LONGEST_REPLAY, MAX_REPLAY_BYTES, Replay, ReplayError};
pub use report::{Report, simulate, verify};
pub use run::{Run, RunError, RunRequest, UnknownRules};
pub use session::Session;
