//! Copying the profile out and in.

use quarters_host::Store;
use quarters_rules::Seed;

use super::document::{Document, PROFILE, SETTINGS};
use super::file::keep_copy;
use super::{Care, MAX_SAVE_BYTES, SaveError, SaveFile, decode_text};
use crate::GameEntry;
use crate::machine::{AnyMachine, profile_sections};
use crate::online::Servers;
use crate::settings::Settings;

fn machines(games: &[GameEntry]) -> Vec<Box<dyn AnyMachine>> {
    games.iter().map(|game| (game.machine)(Seed::default())).collect()
}

/// The profile's text, and anything that the player should be told about reading it.
pub fn export_profile(
    games: &[GameEntry],
    store: &dyn Store,
) -> Result<(Vec<u8>, Vec<String>), SaveError> {
    let mut machines = machines(games);
    let sections = &mut profile_sections(&mut machines);
    let (mut file, mut news) = (SaveFile::profile(), Vec::new());
    let mut document = match file.try_sync(store, sections, Care::Full, &mut news) {
        Ok(()) => file.document,
        // Export is the way out of a folder that cannot be written to.
        Err(failure) => {
            let bytes = store.read(&PROFILE.file(), MAX_SAVE_BYTES)?.ok_or(failure)?;
            Document::parse(PROFILE, &bytes, sections)?
        }
    };
    document.merge(sections);
    Ok((document.bytes(), news))
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error(transparent)]
    Incoming(SaveError),
    #[error("the present profile cannot be replaced: {0}")]
    Present(#[from] SaveError),
}

/// Replaces the profile, keeping a copy of the old one. A failure changes nothing.
pub fn import_profile(
    games: &[GameEntry],
    store: &dyn Store,
    bytes: &[u8],
) -> Result<(), ImportError> {
    let mut machines = machines(games);
    let sections = profile_sections(&mut machines);
    let document = Document::parse(PROFILE, bytes, &sections).map_err(ImportError::Incoming)?;
    let replace = || -> Result<(), SaveError> {
        let _lock = store.lock(PROFILE.folder)?;
        if let Some(present) = store.read(&PROFILE.file(), MAX_SAVE_BYTES)? {
            if let Err(newer @ SaveError::Newer(_)) = Document::parse(PROFILE, &present, &sections)
            {
                return Err(newer);
            }
            keep_copy(store, &PROFILE.file().with_suffix(".replaced"), &present)?;
        }
        Ok(SaveFile::profile().write(store, document, Care::Full)?)
    };
    Ok(replace()?)
}

/// The servers in the settings, for a command with no arcade. It changes no file.
pub fn stored_servers(store: &dyn Store) -> Servers {
    let file = store.read(&SETTINGS.file(), MAX_SAVE_BYTES).ok().flatten();
    let settings = file.and_then(|it| serde_json::from_str::<Settings>(&decode_text(&it)?).ok());
    settings.unwrap_or_default().online
}
