//! The sentences that tell the player what happened to a save file, or why an import failed.

use quarters_host::StoreError;
use quarters_text::text;

use super::document::SaveKind;
use super::{ImportError, SaveError};

pub fn cannot_save(kind: SaveKind, cause: &SaveError) -> String {
    let kind = kind.name;
    match cause {
        SaveError::Newer(version) => {
            text!("saves-cannot-save-newer", kind = kind, version = version.to_string())
        }
        SaveError::Store(StoreError::TooLarge { limit }) => {
            text!("saves-cannot-save-too-large", kind = kind, megabytes = megabytes(*limit))
        }
        _ => text!("saves-cannot-save", kind = kind, reason = cause.to_string()),
    }
}

pub fn saving_works_again(kind: SaveKind) -> String {
    text!("saves-works-again", kind = kind.name)
}

pub fn save_was_interrupted(kind: SaveKind) -> String {
    text!("saves-interrupted", kind = kind.name)
}

pub fn backup_loaded(kind: SaveKind) -> String {
    text!("saves-backup-loaded", kind = kind.name)
}

/// Says that `file` could not be read, and that its bytes were kept as `copy`.
pub fn set_aside(file: &str, copy: &str, cause: &SaveError) -> String {
    match cause {
        SaveError::NotUnicode => text!("saves-set-aside-not-unicode", file = file, copy = copy),
        SaveError::Empty => text!("saves-set-aside-empty", file = file, copy = copy),
        SaveError::BadVersion => text!("saves-set-aside-bad-version", file = file, copy = copy),
        SaveError::WrongKind(kind) => {
            text!("saves-set-aside-wrong-kind", file = file, copy = copy, kind = *kind)
        }
        SaveError::Damaged(reason) => {
            text!("saves-set-aside-damaged", file = file, copy = copy, reason = reason.as_str())
        }
        SaveError::Newer(_) | SaveError::Store(_) => {
            unreachable!("a file that is too new or unreadable is left in place")
        }
    }
}

impl ImportError {
    /// The message that tells the player why `file` was not imported.
    pub fn notice(&self, file: &str) -> String {
        match self {
            Self::Incoming(cause) => cannot_import(file, cause),
            Self::Current(cause) => cannot_replace_profile(file, cause),
        }
    }
}

fn cannot_import(file: &str, cause: &SaveError) -> String {
    match cause {
        SaveError::NotUnicode => text!("saves-import-not-unicode", file = file),
        SaveError::Empty => text!("saves-import-empty", file = file),
        SaveError::BadVersion => text!("saves-import-bad-version", file = file),
        SaveError::WrongKind(_) => text!("saves-import-wrong-kind", file = file),
        SaveError::Damaged(reason) => {
            text!("saves-import-damaged", file = file, reason = reason.as_str())
        }
        SaveError::Newer(version) => {
            text!("saves-import-newer", file = file, version = version.to_string())
        }
        SaveError::Store(reason) => {
            text!("saves-import-unreadable", file = file, reason = reason.to_string())
        }
    }
}

fn cannot_replace_profile(file: &str, cause: &SaveError) -> String {
    match cause {
        SaveError::Newer(version) => {
            text!("saves-cannot-replace-newer", file = file, version = version.to_string())
        }
        SaveError::Store(StoreError::TooLarge { limit }) => {
            text!("saves-cannot-replace-too-large", file = file, megabytes = megabytes(*limit))
        }
        _ => text!("saves-cannot-replace", file = file, reason = cause.to_string()),
    }
}

fn megabytes(bytes: usize) -> usize {
    bytes >> 20
}
