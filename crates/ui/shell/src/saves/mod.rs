//! Stores the profile, the settings, the replays and the daily ghosts, and defines `SaveError`.
//! `docs/reference/files.md` describes the formats.

mod document;
mod encoding;
mod file;
mod ghosts;
mod named_replays;
mod notices;
mod replays;
mod schedule;
mod section;
mod transfer;
mod unfinished;
mod write_marks;

pub use encoding::decode as decode_text;
pub use file::Durability;
use file::SaveFile;
pub use ghosts::Ghost;
pub use named_replays::{
    MAX_NAME_CHARACTERS, RenameError, chosen_name, is_name_character, keep_replay, kept_original,
    named_files, rename_replay,
};
use quarters_host::StoreError;
pub use replays::{
    RunScore, StoredReplay, best_of, read_replay, recent_runs, store_replay, write_replay,
};
pub use schedule::ScheduledFile;
pub use section::{Section, Sections};
pub use transfer::{ImportError, export_profile, import_profile, player_key, stored_servers};
pub use unfinished::{UnfinishedReplay, recover_unfinished};

pub const MAX_SAVE_BYTES: usize = 4 << 20;

/// Why a save cannot be read or written. The English here is for the command line, and `notices`
/// has the sentences for the screen.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    #[error("it is damaged: it is not Unicode text")]
    NotUnicode,
    #[error("it is damaged: it is empty")]
    Empty,
    #[error("it is damaged: its version is not a whole number")]
    BadVersion,
    /// Holds the JSON parser's own description of the fault.
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("it is not a Quarters {0} file")]
    WrongKind(&'static str),
    #[error("it is in format {0}, from a newer version of Quarters")]
    Newer(u64),
    #[error(transparent)]
    Store(#[from] StoreError),
}

#[cfg(test)]
mod tests;
