//! The screens that belong to no game.

mod aside;
mod controls;
mod hall;
mod invitation;
mod launcher;
mod notices;
pub mod online;
mod pause;
mod results;
mod settings;
mod transport;

pub use aside::draw_aside;
pub use invitation::show_invitation;
pub use launcher::{Launcher, LauncherChoice};
pub use notices::Notices;
pub use pause::{Pause, PauseChoice, pause_button, show_pause_button};
pub use results::Results;
pub use settings::{SettingsChoice, SettingsScreen};
pub use transport::{Transport, TransportCommand};

pub const LAUNCHER: &str = "launcher";
pub const SETTINGS: &str = "settings";
pub const CONTROLS: &str = "controls";
pub const PAUSE: &str = "pause";
pub const RESULTS: &str = "results";
pub const ONLINE: &str = "online";
pub const SHARED_SCREENS: [&str; 5] = [LAUNCHER, SETTINGS, CONTROLS, PAUSE, RESULTS];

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
