//! Replays that a player has kept or named. They are never deleted to make room for others.

use quarters_host::{Folder, Store, StoreError};

use super::ghosts::ghost_day;
use super::replays::{StoredReplay, read_replay};

pub const MAX_NAME_CHARACTERS: usize = 32;
/// A kept replay is a copy, with this before the original's name.
const KEPT_PREFIX: &str = "kept-";
/// Windows takes a file with one of these names, with or without a digit, for a device.
const DEVICE_NAMES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

#[derive(Debug, PartialEq, Eq)]
pub enum RenameError {
    /// The name is empty, or is one that this program or the system gives a meaning.
    NotAllowed,
    Taken,
    Store(StoreError),
}

impl From<StoreError> for RenameError {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

/// Whether a character is safe in a file's name on every system.
pub fn is_name_character(character: char) -> bool {
    character.is_alphanumeric() || " -_!'(),、。・！？".contains(character)
}

fn is_generated(file: &str, games: &[&str]) -> bool {
    games.iter().any(|game| {
        StoredReplay::from_file_name(file.into(), game).is_some() || ghost_day(file, game).is_some()
    })
}

/// The replay files whose names this program did not make for a run of any of `games`.
pub fn named_files(store: &dyn Store, games: &[&str]) -> Result<Vec<String>, StoreError> {
    let mut files = store.list(Folder::Replays)?;
    files.retain(|file| file.ends_with(".replay") && !is_generated(file, games));
    files.sort();
    Ok(files)
}

/// The run that a kept file is a copy of.
pub fn kept_original(file: &str, game: &str) -> Option<StoredReplay> {
    StoredReplay::from_file_name(file.strip_prefix(KEPT_PREFIX)?.into(), game)
}

/// The name that a player gave a file, cut to the length that is shown.
pub fn chosen_name(file: &str) -> String {
    file.trim_end_matches(".replay").chars().take(MAX_NAME_CHARACTERS).collect()
}

/// The original stays, so that it keeps its place among the recent and the best runs.
pub fn keep_replay(store: &dyn Store, file: &str) -> Result<(), StoreError> {
    copy(store, file, format!("{KEPT_PREFIX}{file}"))
}

pub fn rename_replay(
    store: &dyn Store,
    games: &[&str],
    file: &str,
    name: &str,
) -> Result<(), RenameError> {
    let renamed = format!("{name}.replay");
    let stem = name.trim_end_matches(|character: char| character.is_ascii_digit());
    let is_device = DEVICE_NAMES.iter().any(|device| device.eq_ignore_ascii_case(stem));
    let is_safe = !name.is_empty() && name.chars().all(is_name_character) && !is_device;
    if !is_safe || is_generated(&renamed, games) {
        return Err(RenameError::NotAllowed);
    }
    if renamed == file {
        return Ok(());
    }
    // Windows and macOS take names that differ only in case for the same file.
    if store
        .list(Folder::Replays)?
        .iter()
        .any(|other| other.to_lowercase() == renamed.to_lowercase())
    {
        return Err(RenameError::Taken);
    }
    copy(store, file, renamed)?;
    Ok(store.remove(&Folder::Replays.file(file))?)
}

fn copy(store: &dyn Store, from: &str, to: String) -> Result<(), StoreError> {
    let gone = || StoreError::Failed(quarters_text::text!("saves-replay-gone").into());
    store.write(&Folder::Replays.file(to), &read_replay(store, from)?.ok_or_else(gone)?)
}
