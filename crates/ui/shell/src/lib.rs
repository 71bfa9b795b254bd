//! The arcade around the games: launcher, settings, pause, results, replay viewer and profile.
//! It names no game and no device.

mod arcade;
mod catalogue;
pub mod challenge;
mod input;
mod machine;
pub mod online;
mod saves;
mod screens;
mod settings;

pub use arcade::{Arcade, CrashRecorder, OnlineCommand, Surroundings, Venue};
pub use catalogue::{GameEntry, find_replay_game};
pub use machine::{Opening, OpeningError};
pub use saves::{
    ImportError, MAX_SAVE_BYTES, Mark, SaveError, decode_text, export_profile, import_profile,
    shelve, stored_servers,
};

#[cfg(test)]
mod tests;
