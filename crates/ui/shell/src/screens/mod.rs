//! The screens that belong to no game.

mod aside;
mod controls;
mod hall;
mod invitation;
mod lamps;
mod launcher;
mod line_up;
mod medals;
mod notices;
pub mod online;
mod pause;
mod replays;
mod results;
mod settings;
mod transport;

pub use aside::{draw_aside, older_rules};
pub use invitation::show_invitation;
pub use lamps::Lamps;
pub use launcher::{Launcher, LauncherChoice, TUNE as HALL_TUNE};
pub use medals::MEDAL_NAMES;
pub use notices::Notices;
pub use pause::{Pause, PauseChoice, pause_button, show_pause_button};
pub use replays::{ReplaysChoice, ReplaysScreen};
pub use results::Results;
pub use settings::{SettingsChoice, SettingsScreen};
pub use transport::{Playhead, Transport, TransportCommand};

pub const LAUNCHER: &str = "launcher";
pub const SETTINGS: &str = "settings";
pub const CONTROLS: &str = "controls";
pub const PAUSE: &str = "pause";
pub const RESULTS: &str = "results";
pub const ONLINE: &str = "online";
pub const REPLAYS: &str = "replays";
pub const SHARED_SCREENS: [&str; 6] = [LAUNCHER, REPLAYS, SETTINGS, CONTROLS, PAUSE, RESULTS];

/// Where a player can go from a run that is paused or over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunChoice {
    Again,
    Change,
    Watch,
    Share,
    Settings,
    Leave,
}
