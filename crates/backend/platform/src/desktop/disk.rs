//! Keeps the player's files on disk, with atomic writes and a lock between running copies. It also
//! offers a size-limited read and an atomic write for any path.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use directories::ProjectDirs;
use quarters_host::{FileId, Folder, Lock, Store, StoreError};
use quarters_text::text;

/// Another copy holds the lock for one save. If it holds it for a second, it is stuck.
const LOCK_ATTEMPTS: u32 = 200;
const LOCK_RETRY_INTERVAL: Duration = Duration::from_millis(5);

/// A player's files, in the platform's usual folders or in one of their own choosing.
pub struct DiskStore {
    /// `None` if the system gives this user no home.
    folders: Option<Folders>,
}

struct Folders {
    data: PathBuf,
    settings: PathBuf,
}

impl DiskStore {
    pub fn new(chosen: Option<PathBuf>) -> Self {
        let folders = match chosen {
            Some(folder) => Some(Folders { data: folder.clone(), settings: folder }),
            None => ProjectDirs::from("", "", "Quarters").map(|dirs| Folders {
                data: dirs.data_dir().into(),
                settings: dirs.config_dir().into(),
            }),
        };
        Self { folders }
    }

    fn folder(&self, folder: Folder) -> Result<PathBuf, StoreError> {
        let Some(Folders { data, settings }) = &self.folders else {
            return Err(StoreError::Failed(text!("platform-no-home-folder").into()));
        };
        Ok(match folder {
            Folder::Data => data.clone(),
            Folder::Settings => settings.clone(),
            Folder::Replays => data.join("replays"),
            Folder::Creations => data.join("creations"),
            Folder::Clips => data.join("clips"),
        })
    }

    fn create_folder(&self, folder: Folder) -> Result<PathBuf, StoreError> {
        let path = self.folder(folder)?;
        fs::create_dir_all(&path).map_err(store_error)?;
        Ok(path)
    }

    fn path(&self, file: &FileId) -> Result<PathBuf, StoreError> {
        Ok(self.folder(file.folder)?.join(&file.name))
    }
}

impl Store for DiskStore {
    fn read(&self, file: &FileId, limit: usize) -> Result<Option<Vec<u8>>, StoreError> {
        let path = self.path(file)?;
        if !path.try_exists().map_err(store_error)? {
            return Ok(None);
        }
        read_at_most(&path, limit).map(Some)
    }

    fn write(&self, file: &FileId, bytes: &[u8]) -> Result<(), StoreError> {
        write_atomically(&self.create_folder(file.folder)?.join(&file.name), bytes)
    }

    fn write_unsynced(&self, file: &FileId, bytes: &[u8]) -> Result<(), StoreError> {
        let path = self.create_folder(file.folder)?.join(&file.name);
        replace(&path, |draft, path| {
            fs::write(draft, bytes)?;
            fs::rename(draft, path)
        })
    }

    fn remove(&self, file: &FileId) -> Result<(), StoreError> {
        fs::remove_file(self.path(file)?).map_err(store_error)
    }

    fn list(&self, folder: Folder) -> Result<Vec<String>, StoreError> {
        let entries = fs::read_dir(self.folder(folder)?).map_err(store_error)?;
        Ok(entries.flatten().filter_map(|entry| entry.file_name().into_string().ok()).collect())
    }

    fn lock(&self, folder: Folder) -> Result<Lock, StoreError> {
        let file = File::create(self.create_folder(folder)?.join(".lock")).map_err(store_error)?;
        for _ in 0..LOCK_ATTEMPTS {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_RETRY_INTERVAL),
                // Some network drives have no locks, and saving unlocked beats not saving.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(Box::new(file)),
            }
        }
        Err(StoreError::Failed(text!("platform-file-locked").into()))
    }

    fn location(&self, file: &FileId) -> Option<String> {
        Some(self.path(file).ok()?.display().to_string())
    }

    fn clean_up_interrupted_write(&self, file: &FileId) -> bool {
        self.path(file).is_ok_and(|path| fs::remove_file(draft_path(&path)).is_ok())
    }
}

/// Reads a whole file, unless it is longer than `limit`.
pub fn read_at_most(path: &Path, limit: usize) -> Result<Vec<u8>, StoreError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(store_error)?;
    if bytes.len() > limit { Err(StoreError::TooLarge { limit }) } else { Ok(bytes) }
}

/// Writes a draft beside `path` and then renames it, so that `path` is never half written.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    // A stream is added to, not replaced, even where the shell has pointed it at a file.
    if path == Path::new("/dev/stdout") {
        let mut output = io::stdout();
        return output.write_all(bytes).and_then(|()| output.flush()).map_err(store_error);
    }
    let is_stream = ["/dev/stderr", "/dev/fd", "/proc"].iter().any(|start| path.starts_with(start));
    if is_stream || fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        let stream = File::options().append(true).open(path);
        return stream.and_then(|mut stream| stream.write_all(bytes)).map_err(store_error);
    }
    replace(path, |draft, path| write_and_rename(draft, path, bytes))
}

/// Calls `write` with the draft's path and the file's, following any link. If that fails, the
/// draft is removed.
fn replace(
    path: &Path,
    write: impl FnOnce(&Path, &Path) -> io::Result<()>,
) -> Result<(), StoreError> {
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let draft = draft_path(path);
    let written = write(&draft, path);
    if written.is_err() {
        let _ = fs::remove_file(&draft);
    }
    written.map_err(store_error)
}

fn write_and_rename(draft: &Path, path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::create(draft)?;
    file.write_all(bytes)?;
    file.sync_all()?;
    drop(file);
    fs::rename(draft, path)?;
    // Makes the rename outlast a power cut. Windows cannot open a folder, and does not need to.
    if let Some(folder) = path.parent().and_then(|folder| File::open(folder).ok()) {
        let _ = folder.sync_all();
    }
    Ok(())
}

fn draft_path(path: &Path) -> PathBuf {
    path.with_added_extension("draft")
}

/// The system's message, in lower case and without its error number.
fn store_error(error: io::Error) -> StoreError {
    let text = error.to_string();
    StoreError::Failed(text.split(" (os error").next().unwrap_or_default().to_lowercase())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn store() -> (tempfile::TempDir, DiskStore, FileId) {
        let folder = tempfile::tempdir().unwrap();
        let store = DiskStore::new(Some(folder.path().into()));
        let file = Folder::Data.file("save");
        store.write(&file, b"good").unwrap();
        (folder, store, file)
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_full_disk_leaves_the_last_good_file() {
        let (folder, store, file) = store();
        std::os::unix::fs::symlink("/dev/full", folder.path().join("save.draft")).unwrap();
        assert_eq!(
            store.write(&file, b"new"),
            Err(StoreError::Failed("no space left on device".into()))
        );
        assert_eq!(store.read(&file, 9), Ok(Some(b"good".to_vec())));
    }

    #[test]
    fn a_draft_left_by_a_killed_process_is_noticed_once() {
        let (folder, store, file) = store();
        fs::write(folder.path().join("save.draft"), "ne").unwrap();
        assert!(store.clean_up_interrupted_write(&file));
        assert!(!store.clean_up_interrupted_write(&file));
        assert_eq!(store.read(&file, 9), Ok(Some(b"good".to_vec())));
    }

    #[test]
    fn a_file_past_the_limit_is_refused() {
        let (_folder, store, file) = store();
        assert_eq!(store.read(&file, 3), Err(StoreError::TooLarge { limit: 3 }));
        assert!(store.read(&file, 4).is_ok());
    }

    #[test]
    fn a_lock_keeps_another_copy_out_until_it_is_dropped() {
        let (folder, store, _) = store();
        let other = DiskStore::new(Some(folder.path().into()));
        let lock = store.lock(Folder::Data).unwrap();
        assert!(other.lock(Folder::Data).is_err());
        drop(lock);
        assert!(other.lock(Folder::Data).is_ok());
    }
}
