//! Loads and saves one file, falling back to its backup and setting damaged copies aside. A save
//! adds the unsaved changes to what is stored now, and `Durability` says if it waits for the disk.

use quarters_cabinet::SaveNumber;
use quarters_host::{FileId, Store, StoreError};

use super::document::{Document, PROFILE, SETTINGS, SaveKind};
use super::{MAX_SAVE_BYTES, SaveError, Sections, notices};

/// One save and its backup. Loading and saving are the same step: read what is stored now, add
/// whatever is unsaved, and write the result back if it differs.
pub struct SaveFile {
    kind: SaveKind,
    /// The contents as last read or written. They are used if the stored copies are lost in play.
    pub(super) document: Document,
    /// The error from the last sync, kept so that the player is told of it only once.
    failure: Option<SaveError>,
    /// How the file was last written. An unsynced write must later be followed by a synced one.
    last_write: Durability,
    last_number: SaveNumber,
}

/// How a save is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Durability {
    /// Waits for the disk, which can take longer than a frame, and refreshes the backup.
    Synced,
    /// Does not wait for the disk, so that play does not stutter. The backup is left as it was, in
    /// case a power cut loses this write.
    Unsynced,
}

/// What the store holds of one save.
#[derive(Default)]
pub(super) struct Stored {
    pub document: Option<Document>,
    pub is_from_backup: bool,
    /// The copies that were tried first, and could not be read.
    pub damaged: Vec<DamagedFile>,
}

pub(super) struct DamagedFile {
    pub file: FileId,
    pub bytes: Vec<u8>,
    pub cause: SaveError,
}

enum ReadResult {
    Missing,
    Valid(Document),
    Damaged { bytes: Vec<u8>, cause: SaveError },
}

impl SaveFile {
    pub fn profile() -> Self {
        Self::new(PROFILE)
    }

    pub fn settings() -> Self {
        Self::new(SETTINGS)
    }

    fn new(kind: SaveKind) -> Self {
        Self {
            kind,
            document: Document::empty(kind),
            failure: None,
            last_write: Durability::Synced,
            last_number: SaveNumber::default(),
        }
    }

    /// The bytes that a save would write now, including changes that could not be stored.
    pub fn contents(&self, sections: &mut Sections) -> Vec<u8> {
        let mut merged = self.document.clone();
        merged.merge(sections);
        merged.into_export()
    }

    /// Replaces the contents in memory with `bytes`, and drops all unsaved changes.
    pub fn replace_in_memory(
        &mut self,
        bytes: &[u8],
        sections: &mut Sections,
    ) -> Result<(), SaveError> {
        self.document = Document::parse(self.kind, bytes, sections)?;
        mark_saved(sections, None);
        self.document.merge(sections);
        Ok(())
    }

    /// Whether the store fails even to read the file.
    pub fn is_unreadable(&self, store: &dyn Store) -> bool {
        matches!(store.read(&self.kind.file(), MAX_SAVE_BYTES), Err(StoreError::Failed(_)))
    }

    pub fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    pub fn needs_writing(&self, sections: &Sections, durability: Durability) -> bool {
        let needs_synced_write =
            self.last_write == Durability::Unsynced && durability == Durability::Synced;
        needs_synced_write || sections.iter().any(|(_, section)| section.has_unsaved_changes())
    }

    /// Loads the file and saves any changes. Returns the messages to show to the player.
    pub fn sync(
        &mut self,
        store: &dyn Store,
        sections: &mut Sections,
        durability: Durability,
    ) -> Vec<String> {
        let mut messages = Vec::new();
        let failure = self.try_sync(store, sections, durability, &mut messages).err();
        if failure != self.failure {
            messages.push(match &failure {
                Some(cause) => notices::cannot_save(self.kind, cause),
                None => notices::saving_works_again(self.kind),
            });
        }
        self.failure = failure;
        messages
    }

    pub(super) fn try_sync(
        &mut self,
        store: &dyn Store,
        sections: &mut Sections,
        durability: Durability,
        messages: &mut Vec<String>,
    ) -> Result<(), SaveError> {
        let file = self.kind.file();
        let backup = self.kind.backup();
        // A save that cannot be locked can still be read, so a lock error is returned only later.
        let lock = store.lock(self.kind.folder);
        if lock.is_ok() {
            let was_interrupted = store.clean_up_interrupted_write(&file);
            store.clean_up_interrupted_write(&backup);
            if was_interrupted {
                messages.push(notices::save_was_interrupted(self.kind));
            }
        }

        let Stored { document, is_from_backup, damaged } = self.read_stored(store, sections)?;
        if let Some(document) = document {
            mark_lost_changes(store, &document, sections);
            self.document = document;
        }
        let mut merged = self.document.clone();
        merged.merge(sections);

        let _lock = lock?;
        for DamagedFile { file, bytes, cause } in &damaged {
            let copy = keep_copy(store, &file.with_suffix(".damaged"), bytes)?;
            messages.push(notices::set_aside(&file.name, &copy.name, cause));
        }
        if is_from_backup {
            messages.push(notices::backup_loaded(self.kind));
        }
        if is_from_backup || !damaged.is_empty() || self.needs_writing(sections, durability) {
            let number = self.sign(store, &mut merged);
            self.write(store, merged, durability)?;
            mark_saved(sections, number);
        }
        Ok(())
    }

    /// Looks at what another copy has just written, and makes any change that it lacks unsaved.
    pub fn check_for_lost_changes(&self, store: &dyn Store, sections: &mut Sections) {
        if let Ok(Stored { document: Some(document), .. }) = self.read_stored(store, sections) {
            mark_lost_changes(store, &document, sections);
        }
    }

    /// Adds this copy's mark, where the store has no lock.
    fn sign(&mut self, store: &dyn Store, document: &mut Document) -> Option<SaveNumber> {
        let mut marks = document.marks();
        self.last_number = marks.add_write(store.writer_id()?, self.last_number);
        document.set_marks(&marks);
        Some(self.last_number)
    }

    /// Reads the file, or else its backup, and changes nothing.
    pub(super) fn read_stored(
        &self,
        store: &dyn Store,
        sections: &Sections,
    ) -> Result<Stored, SaveError> {
        let mut stored = Stored::default();
        for file in [self.kind.file(), self.kind.backup()] {
            match self.read(store, &file, sections)? {
                ReadResult::Missing => {}
                ReadResult::Damaged { bytes, cause } => {
                    stored.damaged.push(DamagedFile { file, bytes, cause });
                }
                ReadResult::Valid(document) => {
                    stored.document = Some(document);
                    stored.is_from_backup = file == self.kind.backup();
                    break;
                }
            }
        }
        Ok(stored)
    }

    /// An error means that the file must be left alone: it is too new, too large or unreadable.
    fn read(
        &self,
        store: &dyn Store,
        file: &FileId,
        sections: &Sections,
    ) -> Result<ReadResult, SaveError> {
        let Some(bytes) = store.read(file, MAX_SAVE_BYTES)? else { return Ok(ReadResult::Missing) };
        match Document::parse(self.kind, &bytes, sections) {
            Ok(document) => Ok(ReadResult::Valid(document)),
            Err(newer @ SaveError::Newer(_)) => Err(newer),
            Err(cause) => Ok(ReadResult::Damaged { bytes, cause }),
        }
    }

    pub(super) fn write(
        &mut self,
        store: &dyn Store,
        document: Document,
        durability: Durability,
    ) -> Result<(), StoreError> {
        let bytes = document.to_bytes();
        if bytes.len() > MAX_SAVE_BYTES {
            return Err(StoreError::TooLarge { limit: MAX_SAVE_BYTES });
        }
        match durability {
            Durability::Unsynced => store.write_unsynced(&self.kind.file(), &bytes)?,
            Durability::Synced => {
                store.write(&self.kind.file(), &bytes)?;
                // A failed backup is ignored. The main file is already written, so an error here
                // would make the next save apply the same changes again.
                let _ = store.write(&self.kind.backup(), &bytes);
            }
        }
        self.document = document;
        self.last_write = durability;
        Ok(())
    }
}

fn mark_saved(sections: &mut Sections, number: Option<SaveNumber>) {
    for (_, section) in sections {
        section.mark_saved(number);
    }
}

fn mark_lost_changes(store: &dyn Store, stored: &Document, sections: &mut Sections) {
    if let Some(writer) = store.writer_id()
        && let Some(last_stored) = stored.marks().last_write(&writer)
    {
        for (_, section) in sections {
            section.mark_lost_after(last_stored);
        }
    }
}

/// Stores `bytes` as the first free name of `stem-1`, `stem-2` and so on, unless one of those
/// files already has the same bytes.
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
            None => {
                store.write(&copy, bytes)?;
                return Ok(copy);
            }
            Some(existing) if existing == bytes => return Ok(copy),
            Some(_) => {}
        }
    }
}
