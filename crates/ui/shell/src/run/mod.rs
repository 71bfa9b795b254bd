//! The one loop that runs a game on the screen, and the sources of its ticks.
//!
//! | Source | Ticks come from | Used by |
//! |---|---|---|
//! | [`LocalRun`] | Devices and bots | The play screen and the launcher's demos |
//! | [`ReplayRun`] | A replay | The replay viewer, clips and `quarters sound` |
//! | [`OnlineMatch`] | Devices or a bot, and the network | The match screen and `--headless` |
//! | [`SpectatedRun`] | The server | The watch screen and `quarters watch` |

mod controls;
mod demo;
mod finished;
mod helper;
mod kind;
mod local;
mod online_match;
mod replay;
mod replay_player;
mod run_loop;
mod source;
mod spectated;
mod time_scale;

pub use controls::Controller;
pub use demo::Demo;
pub use finished::FinishedRun;
pub use helper::Helper;
pub use kind::RunKind;
pub use local::LocalRun;
pub use online_match::OnlineMatch;
pub use replay::ReplayRun;
pub use replay_player::{ReplayPlayer, player_of};
pub use run_loop::{RunLoop, TickIo, View};
pub use source::{PersonInput, TickSource};
pub use spectated::SpectatedRun;
