//! Tests that each notice on the screen gives the same cause as the command line's error.

use quarters_host::StoreError;

use super::*;
use crate::saves::document::SETTINGS;
use crate::saves::notices::{cannot_save, save_was_interrupted, set_aside};

/// The errors for which a stored file is set aside.
fn faults_in_contents() -> Vec<SaveError> {
    vec![
        SaveError::NotUnicode,
        SaveError::Empty,
        SaveError::BadVersion,
        SaveError::Damaged("a stray comma".into()),
        SaveError::WrongKind("profile"),
    ]
}

/// The errors for which a stored file is left in place.
fn faults_that_block_saving() -> Vec<SaveError> {
    vec![
        SaveError::Newer(12_345),
        StoreError::TooLarge { limit: MAX_SAVE_BYTES }.into(),
        StoreError::Failed("disk full".into()).into(),
    ]
}

#[test]
fn a_failed_save_names_its_file_and_cause() {
    for cause in faults_that_block_saving() {
        let expected = format!(
            "Cannot save your settings: {cause}. The stored file is untouched, and you can play on."
        );
        assert_eq!(cannot_save(SETTINGS, &cause), expected);
    }
}

#[test]
fn an_interrupted_save_names_its_file() {
    assert_eq!(
        save_was_interrupted(SETTINGS),
        "Quarters was stopped while saving your settings. The last good save stands."
    );
}

#[test]
fn a_file_that_was_set_aside_is_named_with_its_copy_and_cause() {
    for cause in faults_in_contents() {
        let expected = format!("a.json could not be read, and was set aside as b.json ({cause}).");
        assert_eq!(set_aside("a.json", "b.json", &cause), expected);
    }
}

#[test]
fn a_failed_import_names_its_file_and_cause() {
    let incoming = [faults_in_contents(), faults_that_block_saving()]
        .concat()
        .into_iter()
        .map(ImportError::Incoming);
    let present = faults_that_block_saving().into_iter().map(ImportError::Current);
    for error in incoming.chain(present) {
        let expected = format!("Cannot import a.json: {error}. Nothing has changed.");
        assert_eq!(error.notice("a.json"), expected);
    }
}
