//! Exports and imports the profile, and reads the settings for commands that open no window.

use quarters_host::Store;
use quarters_rules::Seed;

use super::document::{Document, PROFILE, SETTINGS};
use super::file::keep_copy;
use super::{Durability, MAX_SAVE_BYTES, SaveError, SaveFile, Sections, decode_text};
use crate::GameEntry;
use crate::game_slot::{AnyGameSlot, profile_sections};
use crate::online::Servers;
use crate::settings::Settings;

fn slots(games: &[GameEntry]) -> Vec<Box<dyn AnyGameSlot>> {
    games.iter().map(|game| (game.slot)(Seed::default())).collect()
}

/// The profile's text, and anything that the player should be told about reading it.
pub fn export_profile(
    games: &[GameEntry],
    store: &dyn Store,
) -> Result<(Vec<u8>, Vec<String>), SaveError> {
    let mut slots = slots(games);
    let sections = &mut profile_sections(&mut slots);
    let mut file = SaveFile::profile();
    let mut messages = Vec::new();
    let mut document = match file.try_sync(store, sections, Durability::Synced, &mut messages) {
        Ok(()) => file.document,
        // Export must work in a folder that cannot be written to, so that the profile can be moved.
        Err(failure) => {
            let bytes = store.read(&PROFILE.file(), MAX_SAVE_BYTES)?.ok_or(failure)?;
            Document::parse(PROFILE, &bytes, sections)?
        }
    };
    document.merge(sections);
    Ok((document.to_bytes(), messages))
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    /// The file to import is at fault.
    #[error(transparent)]
    Incoming(SaveError),
    /// The stored profile cannot be replaced.
    #[error("the present profile cannot be replaced: {0}")]
    Current(#[from] SaveError),
}

/// Replaces the profile, keeping a copy of the old one. A failure changes nothing.
pub fn import_profile(
    games: &[GameEntry],
    store: &dyn Store,
    bytes: &[u8],
) -> Result<(), ImportError> {
    let mut slots = slots(games);
    let sections = profile_sections(&mut slots);
    let document = Document::parse(PROFILE, bytes, &sections).map_err(ImportError::Incoming)?;
    replace_profile(store, document, &sections).map_err(ImportError::Current)
}

fn replace_profile(
    store: &dyn Store,
    document: Document,
    sections: &Sections,
) -> Result<(), SaveError> {
    let _lock = store.lock(PROFILE.folder)?;
    if let Some(current) = store.read(&PROFILE.file(), MAX_SAVE_BYTES)? {
        if let Err(newer @ SaveError::Newer(_)) = Document::parse(PROFILE, &current, sections) {
            return Err(newer);
        }
        keep_copy(store, &PROFILE.file().with_suffix(".replaced"), &current)?;
    }
    SaveFile::profile().write(store, document, Durability::Synced)?;
    Ok(())
}

/// The servers in the stored settings, or the defaults if those cannot be read. It writes nothing.
pub fn stored_servers(store: &dyn Store) -> Servers {
    read_settings(store).unwrap_or_default().online
}

fn read_settings(store: &dyn Store) -> Option<Settings> {
    let bytes = store.read(&SETTINGS.file(), MAX_SAVE_BYTES).ok().flatten()?;
    serde_json::from_str(&decode_text(&bytes)?).ok()
}
