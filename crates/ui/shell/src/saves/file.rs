use quarters_host::{FileId, Store, StoreError};

use super::document::{Document, Kind, PROFILE, SETTINGS};
use super::{MAX_SAVE_BYTES, SaveError, Sections};

/// One save and its backup. Loading and saving are the same step: read what is stored now, add
/// whatever is unsaved, and write the result back if it differs.
pub struct SaveFile {
    kind: Kind,
    /// As last read or written. It stands in if the stored copies are lost while the game runs.
    pub(super) document: Document,
    /// What the last step failed with, so that the player is told once.
    failure: Option<SaveError>,
    last_write: Care,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Care {
    /// Waits for the disk, which can take longer than a frame, and renews the backup.
    Full,
    /// For while a game ticks. The backup is left as it was, to stand in after a power cut.
    Hasty,
}

enum Found {
    Nothing,
    Whole(Document),
    Broken { bytes: Vec<u8>, cause: SaveError },
}

impl SaveFile {
    pub fn profile() -> Self {
        Self::new(PROFILE)
    }

    pub fn settings() -> Self {
        Self::new(SETTINGS)
    }

    fn new(kind: Kind) -> Self {
        Self { kind, document: Document::blank(kind), failure: None, last_write: Care::Full }
    }

    /// As it would be written now, whether or not it can be.
    pub fn contents(&self, sections: &mut Sections) -> Vec<u8> {
        let mut merged = self.document.clone();
        merged.merge(sections);
        merged.bytes()
    }

    /// Goes on from these contents, and forgets whatever was unsaved.
    pub fn adopt(&mut self, bytes: &[u8], sections: &mut Sections) -> Result<(), SaveError> {
        self.document = Document::parse(self.kind, bytes, sections)?;
        sections.iter_mut().for_each(|(_, section)| section.mark_saved());
        self.document.merge(sections);
        Ok(())
    }

    /// Whether storage will not even say what it holds.
    pub fn is_out_of_reach(&self, store: &dyn Store) -> bool {
        matches!(store.read(&self.kind.file(), MAX_SAVE_BYTES), Err(StoreError::Failed(_)))
    }

    pub fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    pub fn needs_writing(&self, sections: &Sections, care: Care) -> bool {
        (self.last_write, care) == (Care::Hasty, Care::Full)
            || sections.iter().any(|(_, section)| section.has_unsaved_changes())
    }

    /// Returns what the player should be told.
    pub fn sync(&mut self, store: &dyn Store, sections: &mut Sections, care: Care) -> Vec<String> {
        let mut news = Vec::new();
        let failure = self.try_sync(store, sections, care, &mut news).err();
        let name = self.kind.name;
        match (&failure, &self.failure) {
            (now, before) if now == before => {}
            (Some(cause), _) => news.push(format!(
                "Cannot save your {name}: {cause}. The stored file is untouched, and you can play on."
            )),
            (None, _) => news.push(format!("Saving your {name} works again.")),
        }
        self.failure = failure;
        news
    }

    pub(super) fn try_sync(
        &mut self,
        store: &dyn Store,
        sections: &mut Sections,
        care: Care,
        news: &mut Vec<String>,
    ) -> Result<(), SaveError> {
        let (file, backup) = (self.kind.file(), self.kind.backup());
        // A save that cannot be written can still be read, so the lock is not insisted on yet.
        let lock = store.lock(self.kind.folder);
        if lock.is_ok() && [&file, &backup].map(|file| store.clean_up_interrupted_write(file))[0] {
            news.push(format!(
                "Quarters was stopped while saving your {}. The last good save stands.",
                self.kind.name
            ));
        }

        let mut broken = Vec::new();
        let mut source = None;
        for candidate in [&file, &backup] {
            match self.find(store, candidate, sections)? {
                Found::Nothing => continue,
                Found::Broken { bytes, cause } => broken.push((candidate, bytes, cause)),
                Found::Whole(document) => {
                    (self.document, source) = (document, Some(candidate));
                    break;
                }
            }
        }
        let mut merged = self.document.clone();
        merged.merge(sections);

        let _lock = lock?;
        for (file, bytes, cause) in &broken {
            let kept = keep_copy(store, &file.with_suffix(".damaged"), bytes)?;
            news.push(format!(
                "{} could not be read, and was set aside as {} ({cause}).",
                file.name, kept.name
            ));
        }
        let from_backup = source == Some(&backup);
        if from_backup {
            news.push(format!("The backup of your {} was loaded.", self.kind.name));
        }
        if from_backup || !broken.is_empty() || self.needs_writing(sections, care) {
            self.write(store, merged, care)?;
            sections.iter_mut().for_each(|(_, section)| section.mark_saved());
        }
        Ok(())
    }

    /// An error is a file that must be left alone: too new, too large, or out of reach.
    fn find(
        &self,
        store: &dyn Store,
        file: &FileId,
        sections: &Sections,
    ) -> Result<Found, SaveError> {
        let Some(bytes) = store.read(file, MAX_SAVE_BYTES)? else { return Ok(Found::Nothing) };
        match Document::parse(self.kind, &bytes, sections) {
            Ok(document) => Ok(Found::Whole(document)),
            Err(newer @ SaveError::Newer(_)) => Err(newer),
            Err(cause) => Ok(Found::Broken { bytes, cause }),
        }
    }

    pub(super) fn write(
        &mut self,
        store: &dyn Store,
        document: Document,
        care: Care,
    ) -> Result<(), StoreError> {
        let bytes = document.bytes();
        if bytes.len() > MAX_SAVE_BYTES {
            return Err(StoreError::TooLarge { limit: MAX_SAVE_BYTES });
        }
        match care {
            Care::Hasty => store.write_unsynced(&self.kind.file(), &bytes)?,
            Care::Full => {
                store.write(&self.kind.file(), &bytes)?;
                // The save has happened. To call it failed now would make its changes happen twice.
                let _ = store.write(&self.kind.backup(), &bytes);
            }
        }
        (self.document, self.last_write) = (document, care);
        Ok(())
    }
}

/// Stores `bytes` as `stem-1`, `stem-2` and so on, never over anything else.
pub(super) fn keep_copy(
    store: &dyn Store,
    stem: &FileId,
    bytes: &[u8],
) -> Result<FileId, StoreError> {
    let mut number = 0;
    loop {
        number += 1;
        let copy = stem.with_suffix(&format!("-{number}"));
        match store.read(&copy, MAX_SAVE_BYTES)? {
            None => return store.write(&copy, bytes).map(|()| copy),
            Some(existing) if existing == bytes => return Ok(copy),
            Some(_) => {}
        }
    }
}
