//! Every screen that can be on the stack, one to a file.
//!
//! ```text
//! launcher ┬ settings ─ accessibility, controls, pad setup
//!          ├ replay list ─ replay options, replay viewer
//!          ├ scores ─ membership, play, entry list ─ posted run
//!          └ lobby ┬ play ┬ pause ─ settings, help
//!                  │      ├ challenge
//!                  │      └ results ─ replay viewer, review
//!                  ├ join ─ quick match, watch
//!                  └ room ─ match ┬ match menu, help
//!                                 └ results ─ replay viewer
//! ```

mod accessibility;
mod challenge;
mod controls;
mod help;
mod launcher;
mod launcher_layout;
mod lobby;
pub mod online;
mod pad_setup;
mod pause;
mod play;
mod play_text;
mod replay_entry;
mod replay_list;
mod replay_options;
mod replay_viewer;
mod results;
mod review;
pub mod scores;
mod settings;

pub use accessibility::AccessibilityScreen;
pub use challenge::ChallengeScreen;
pub use controls::ControlsScreen;
pub use help::{HelpScreen, OpenHelp};
pub use launcher::LauncherScreen;
pub use lobby::LobbyScreen;
pub use pad_setup::PadSetupScreen;
pub use pause::PauseScreen;
pub use play::PlayScreen;
pub use replay_list::ReplayListScreen;
pub use replay_viewer::ReplayViewerScreen;
pub use results::ResultsScreen;
pub use review::ReviewScreen;
pub use settings::SettingsScreen;

/// The names by which the command line opens screens.
pub mod names {
    pub const LAUNCHER: &str = "launcher";
    pub const SETTINGS: &str = "settings";
    pub const ACCESSIBILITY: &str = "accessibility";
    pub const CONTROLS: &str = "controls";
    pub const PAUSE: &str = "pause";
    pub const RESULTS: &str = "results";
    pub const REVIEW: &str = "review";
    pub const ONLINE: &str = "online";
    pub const SCORES: &str = "scores";
    pub const REPLAYS: &str = "replays";

    /// The screens that every game has.
    pub const SHARED: [&str; 7] =
        [LAUNCHER, REPLAYS, SETTINGS, CONTROLS, PAUSE, RESULTS, ACCESSIBILITY];
}
