//! The one loop that runs a game on the screen, and the sources of its ticks.
//!
//! | Source | Ticks come from | Used by |
//! |---|---|---|
//! | [`LocalRun`] | Devices and bots | The play screen and the launcher's demos |
//! | [`ReplayRun`] | A replay | The replay viewer |
//! | [`OnlineMatch`] | Devices or a bot, and the network | The match screen and `--headless` |

mod controls;
mod demo;
mod finished;
mod kind;
mod local;
mod online_match;
mod replay;
mod run_loop;
mod source;

pub use controls::Controller;
pub use demo::Demo;
pub use finished::FinishedRun;
pub use kind::RunKind;
pub use local::LocalRun;
pub use online_match::OnlineMatch;
pub use replay::ReplayRun;
pub use run_loop::{RunLoop, TickIo, View};
pub use source::{PersonInput, TickSource};
