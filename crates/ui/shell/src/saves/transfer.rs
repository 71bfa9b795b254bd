//! Exports and imports the profile, and reads the settings and the key for commands that open no window.

use quarters_cabinet::Saved;
use quarters_host::{Store, StoreError};
use quarters_rules::Seed;
use quarters_scores::PlayerKey;

use super::document::{Document, PROFILE, SETTINGS};
use super::file::{Stored, keep_copy};
use super::{Durability, MAX_SAVE_BYTES, SaveError, SaveFile, Sections, decode_text, notices};
use crate::GameEntry;
use crate::game_slot::{AnyGameSlot, profile_sections};
use crate::online::Servers;
use crate::scores::Player;
use crate::settings::Settings;

fn slots(games: &[GameEntry]) -> Vec<Box<dyn AnyGameSlot>> {
    games.iter().map(|game| (game.slot)(Seed::default())).collect()
}

/// The profile's text, and anything that the player should be told about reading it.
pub fn export_profile(
    games: &[GameEntry],
    store: &dyn Store,
) -> Result<(Vec<u8>, Vec<String>), SaveError> {
    let (mut slots, mut player) = (slots(games), Saved::default());
    let sections = &mut profile_sections(&mut slots, &mut player);
    let mut file = SaveFile::profile();
    let mut messages = Vec::new();
    let mut document = match file.try_sync(store, sections, Durability::Synced, &mut messages) {
        Ok(()) => file.document,
        // Export must work in a folder that cannot be written to, so that the profile can be moved.
        Err(failure) => {
            let Stored { document, is_from_backup, damaged } = file.read_stored(store, sections)?;
            if is_from_backup {
                messages = vec![notices::backup_loaded(PROFILE)];
            }
            document.ok_or(damaged.into_iter().next().map_or(failure, |file| file.cause))?
        }
    };
    document.merge(sections);
    Ok((document.into_export(), messages))
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    /// The file to import is at fault.
    #[error(transparent)]
    Incoming(SaveError),
    /// The stored profile cannot be replaced.
    #[error("the present profile cannot be replaced: {0}")]
    Current(SaveError),
}

/// Replaces the profile, keeping a copy of the old one. A failure changes nothing.
pub fn import_profile(
    games: &[GameEntry],
    store: &dyn Store,
    bytes: &[u8],
) -> Result<(), ImportError> {
    let (mut slots, mut player) = (slots(games), Saved::default());
    let sections = profile_sections(&mut slots, &mut player);
    let document = Document::parse(PROFILE, bytes, &sections).map_err(ImportError::Incoming)?;
    if !document.is_recognizable(&sections) {
        return Err(ImportError::Incoming(SaveError::WrongKind(PROFILE.name)));
    }
    if document.to_bytes().len() > MAX_SAVE_BYTES {
        return Err(ImportError::Incoming(StoreError::TooLarge { limit: MAX_SAVE_BYTES }.into()));
    }
    replace_profile(store, document, &sections).map_err(ImportError::Current)
}

fn replace_profile(
    store: &dyn Store,
    mut document: Document,
    sections: &Sections,
) -> Result<(), SaveError> {
    let _lock = store.lock(PROFILE.folder)?;
    let mut file = SaveFile::profile();
    let stored = file.read_stored(store, sections)?;
    // Without its marks, another tab would add its recent changes to the imported profile.
    document.set_marks(&stored.document.as_ref().map(Document::marks).unwrap_or_default());

    let names_before = store.list(PROFILE.folder).unwrap_or_default();
    let replaced =
        keep_copies(store, &stored).and_then(|()| file.write(store, document, Durability::Synced));
    if replaced.is_err() {
        for name in store.list(PROFILE.folder).unwrap_or_default() {
            let is_copy = name.contains(".replaced-") || name.contains(".damaged-");
            if is_copy && !names_before.contains(&name) {
                let _ = store.remove(&PROFILE.folder.file(name));
            }
        }
    }
    Ok(replaced?)
}

/// Copies the file that the game would have loaded, and any that it would have set aside.
fn keep_copies(store: &dyn Store, stored: &Stored) -> Result<(), StoreError> {
    for damaged in &stored.damaged {
        keep_copy(store, &damaged.file.with_suffix(".damaged"), &damaged.bytes)?;
    }
    let loaded = if stored.is_from_backup { PROFILE.backup() } else { PROFILE.file() };
    if stored.document.is_some()
        && let Some(bytes) = store.read(&loaded, MAX_SAVE_BYTES)?
    {
        keep_copy(store, &PROFILE.file().with_suffix(".replaced"), &bytes)?;
    }
    Ok(())
}

/// The profile's key, which is made and stored if there is none. Also anything that the player should
/// be told about reading the profile.
pub fn player_key(
    games: &[GameEntry],
    store: &dyn Store,
) -> Result<(PlayerKey, Vec<String>), SaveError> {
    let (mut slots, mut player) = (slots(games), Saved::default());
    // The change is made again on what is stored, where it leaves an older key alone.
    let new_key = Player::make_key_if_missing(&mut player);
    let mut messages = Vec::new();
    let sections = &mut profile_sections(&mut slots, &mut player);
    SaveFile::profile().try_sync(store, sections, Durability::Synced, &mut messages)?;
    Ok((player.key().unwrap_or(new_key), messages))
}

/// The servers in the stored settings, or the defaults if those cannot be read. It writes nothing.
pub fn stored_servers(store: &dyn Store) -> Servers {
    read_settings(store).unwrap_or_default().online
}

fn read_settings(store: &dyn Store) -> Option<Settings> {
    let bytes = store.read(&SETTINGS.file(), MAX_SAVE_BYTES).ok().flatten()?;
    serde_json::from_str(&decode_text(&bytes)?).ok()
}
