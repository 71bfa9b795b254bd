//! Runs any [`Game`](quarters_rules::Game): checked run requests, the fixed-step clock, live
//! sessions, recording, replay files, playback, and reports of runs played with no screen.

mod aids;
mod clock;
mod live_playback;
mod playback;
mod recorder;
mod replay;
mod report;
mod run;
mod session;

pub use aids::Aids;
pub use clock::{Clock, Step};
pub use live_playback::LivePlayback;
pub use playback::Playback;
pub use recorder::{Recorder, Recoverable};
pub use replay::{Header, MAX_REPLAY_BYTES, MAX_REPLAY_LENGTH, Replay, ReplayError};
pub use report::{Report, simulate, verify};
pub use run::{Run, RunError, RunRequest, UnknownRules};
pub use session::Session;

#[cfg(test)]
mod tests;
