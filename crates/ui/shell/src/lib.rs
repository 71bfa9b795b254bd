//! Everything around the games: launcher, settings, pause, results, replays, online menus, high
//! scores and saves. It names no game and no device.
//!
//! [`Arcade`] is a stack of screens (`stack`, `screens`) that share a context (`context`). Every
//! run that is shown, whether played, watched or online, goes through one loop (`run`).

mod access;
mod arcade;
mod assists;
mod catalogue;
pub mod challenge;
mod clips;
mod context;
mod debug_panel;
mod error_text;
mod fade;
pub mod file_link;
mod game_slot;
mod hand_over;
mod input;
mod language_choice;
pub mod online;
mod opening;
mod player_data;
mod replay_facts;
mod run;
mod saves;
pub mod scores;
mod screens;
mod settings;
mod stack;
mod surroundings;
mod widgets;

pub use arcade::{Arcade, CrashRecorder};
pub use catalogue::{GameEntry, find_replay_game};
pub use clips::ReplayClip;
pub use language_choice::show_language;
pub use opening::{OpenFileError, Opening, OpeningError};
pub use run::ReplayPlayer;
pub use saves::{
    ImportError, MAX_SAVE_BYTES, RunScore, SaveError, UnfinishedReplay, decode_text,
    export_profile, import_profile, player_key, store_replay, stored_servers,
};
pub use surroundings::{Surroundings, Venue};
pub use widgets::hall::TUNE as LAUNCHER_TUNE;

#[cfg(test)]
mod tests;
