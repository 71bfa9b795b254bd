//! The `Store` trait, through which the arcade reads and writes the player's files, with the types
//! that name its folders, files and errors.

use std::any::Any;

/// Where a player's files are kept: folders on a desktop, storage in a browser.
pub trait Store {
    /// `None` if there is no such file. One of more than `limit` bytes is refused unread.
    fn read(&self, file: &FileId, limit: usize) -> Result<Option<Vec<u8>>, StoreError>;
    /// Replaces the whole file, or leaves it as it was.
    fn write(&self, file: &FileId, bytes: &[u8]) -> Result<(), StoreError>;
    /// Like `write`, but does not wait for the disk: it survives a kill, but not a power cut.
    fn write_unsynced(&self, file: &FileId, bytes: &[u8]) -> Result<(), StoreError> {
        self.write(file, bytes)
    }
    fn remove(&self, file: &FileId) -> Result<(), StoreError>;
    fn list(&self, folder: Folder) -> Result<Vec<String>, StoreError>;
    /// Keeps other copies of the program from changing `folder` until the lock is dropped.
    fn lock(&self, folder: Folder) -> Result<Lock, StoreError>;
    /// A name for this running copy, from a store that has no locks. A copy signs what it writes
    /// there, so that it can tell when another has written over it unknowingly.
    fn writer_id(&self) -> Option<String> {
        None
    }
    /// Where a player can find a file, in a store that they can open themselves.
    fn location(&self, _file: &FileId) -> Option<String> {
        None
    }
    /// Tidies up after a write that the end of a process cut off. True if there was one.
    fn clean_up_interrupted_write(&self, file: &FileId) -> bool;
}

/// Holds a lock until it is dropped.
pub type Lock = Box<dyn Any>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Folder {
    Data,
    Settings,
    Replays,
    /// Only on desktop. A browser downloads its clips.
    Clips,
    /// Files that the player has made in an editor. Only on desktop, like clips.
    Creations,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct FileId {
    pub folder: Folder,
    pub name: String,
}

impl Folder {
    pub fn file(self, name: impl Into<String>) -> FileId {
        FileId { folder: self, name: name.into() }
    }
}

impl FileId {
    /// The file beside this one whose name has `suffix` added.
    pub fn with_suffix(&self, suffix: &str) -> Self {
        self.folder.file(format!("{}{suffix}", self.name))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("it is larger than the limit of {} MB", limit >> 20)]
    TooLarge { limit: usize },
    /// Any other failure, with its message.
    #[error("{0}")]
    Failed(String),
}
