use quarters_host::{FileId, Folder, Lock, Store, StoreError};
use wasm_bindgen::JsValue;
use web_sys::Storage;

/// A player's files in the browser's local storage, one character for each byte.
pub struct BrowserStore;

impl Store for BrowserStore {
    fn read(&self, file: &FileId, limit: usize) -> Result<Option<Vec<u8>>, StoreError> {
        match storage()?.get_item(&key(file)).map_err(refused)? {
            Some(text) if text.chars().count() > limit => Err(StoreError::TooLarge { limit }),
            text => Ok(text.map(|text| text.chars().map(|character| character as u8).collect())),
        }
    }

    /// Storage is small, so old replays make way, and never keep a profile from being saved.
    fn write(&self, file: &FileId, bytes: &[u8]) -> Result<(), StoreError> {
        let text: String = bytes.iter().copied().map(char::from).collect();
        let storage = storage()?;
        let Err(refusal) = storage.set_item(&key(file), &text) else { return Ok(()) };
        let shelved = |name: String| {
            let millis: u64 = name.strip_suffix(".replay")?.split('-').nth(1)?.parse().ok()?;
            Some((millis, name))
        };
        let mut shelf: Vec<_> =
            self.list(Folder::Replays)?.into_iter().filter_map(shelved).collect();
        shelf.sort();
        for (_, name) in shelf {
            self.remove(&Folder::Replays.file(name))?;
            if storage.set_item(&key(file), &text).is_ok() {
                return Ok(());
            }
        }
        Err(refused(refusal))
    }

    fn remove(&self, file: &FileId) -> Result<(), StoreError> {
        storage()?.remove_item(&key(file)).map_err(refused)
    }

    fn list(&self, folder: Folder) -> Result<Vec<String>, StoreError> {
        let (storage, prefix) = (storage()?, key(&folder.file("")));
        let keys =
            (0..storage.length().map_err(refused)?).filter_map(|index| storage.key(index).ok()?);
        Ok(keys.filter_map(|key| key.strip_prefix(&prefix).map(str::to_owned)).collect())
    }

    /// Local storage has no locks. A save reads and writes without yielding, which comes close.
    fn lock(&self, _: Folder) -> Result<Lock, StoreError> {
        Ok(Box::new(()))
    }

    /// An item is set whole or not at all.
    fn clean_up_interrupted_write(&self, _: &FileId) -> bool {
        false
    }
}

fn key(file: &FileId) -> String {
    let folder = match file.folder {
        Folder::Data => "data",
        Folder::Settings => "settings",
        Folder::Replays => "replays",
    };
    format!("quarters/{folder}/{}", file.name)
}

fn storage() -> Result<Storage, StoreError> {
    let storage = web_sys::window().and_then(|window| window.local_storage().ok()?);
    storage.ok_or_else(|| StoreError::Failed("the browser blocks storage for this page".into()))
}

fn refused(_: JsValue) -> StoreError {
    StoreError::Failed("the browser's storage is full or blocked".into())
}
