//! Keeps the player's files in the browser's local storage, one character for each byte. When the
//! storage is full, it deletes the oldest replays to make room, unless other pages have filled it.

use quarters_host::{FileId, Folder, Lock, Store, StoreError};
use quarters_text::text;
use wasm_bindgen::JsValue;
use web_sys::Storage;

/// A site's storage holds 2.5 million characters or more, and on a host such as itch.io all games
/// share it. While Quarters has fewer than this, a lack of room is not its replays' doing.
const OWN_SHARE_CHARACTERS: usize = 2_000_000;
const KEY_PREFIX: &str = "quarters/";
/// A name with a shorter number in place of the time is one that a player chose.
const MIN_TIME_DIGITS: usize = 13;

pub struct BrowserStore;

impl Store for BrowserStore {
    fn read(&self, file: &FileId, limit: usize) -> Result<Option<Vec<u8>>, StoreError> {
        match storage()?.get_item(&key(file)).map_err(store_error)? {
            Some(text) if text.chars().count() > limit => Err(StoreError::TooLarge { limit }),
            text => Ok(text.map(|text| text.chars().map(|character| character as u8).collect())),
        }
    }

    /// If storage is full, the oldest replays are deleted until the file fits.
    fn write(&self, file: &FileId, bytes: &[u8]) -> Result<(), StoreError> {
        let text: String = bytes.iter().copied().map(char::from).collect();
        let storage = storage()?;
        let Err(error) = storage.set_item(&key(file), &text) else { return Ok(()) };
        let mut replays = Vec::new();
        for name in self.list(Folder::Replays)? {
            if let Some(millis) = replay_time(&name) {
                replays.push((millis, name));
            }
        }
        replays.sort();
        for (_, name) in replays {
            if own_characters(&storage) + bytes.len() <= OWN_SHARE_CHARACTERS {
                break;
            }
            self.remove(&Folder::Replays.file(name))?;
            if storage.set_item(&key(file), &text).is_ok() {
                return Ok(());
            }
        }
        Err(store_error(error))
    }

    fn remove(&self, file: &FileId) -> Result<(), StoreError> {
        storage()?.remove_item(&key(file)).map_err(store_error)
    }

    fn list(&self, folder: Folder) -> Result<Vec<String>, StoreError> {
        let storage = storage()?;
        let prefix = key(&folder.file(""));
        let keys = (0..storage.length().map_err(store_error)?)
            .filter_map(|index| storage.key(index).ok()?);
        Ok(keys.filter_map(|key| key.strip_prefix(&prefix).map(str::to_owned)).collect())
    }

    /// Local storage has no locks. `writer_id` makes up for that.
    fn lock(&self, _: Folder) -> Result<Lock, StoreError> {
        Ok(Box::new(()))
    }

    fn writer_id(&self) -> Option<String> {
        Some(super::page::tab_id())
    }

    /// An item is set whole or not at all.
    fn clean_up_interrupted_write(&self, _: &FileId) -> bool {
        false
    }
}

/// When a replay was saved, in milliseconds, from a name such as `tower-1800000000000.replay`.
fn replay_time(name: &str) -> Option<u64> {
    let time = name.strip_suffix(".replay")?.split('-').nth(1)?;
    if time.len() < MIN_TIME_DIGITS { None } else { time.parse().ok() }
}

fn own_characters(storage: &Storage) -> usize {
    let mut total = 0;
    for index in 0..storage.length().unwrap_or(0) {
        if let Ok(Some(key)) = storage.key(index)
            && key.starts_with(KEY_PREFIX)
            && let Ok(value) = js_sys::Reflect::get(storage, &key.into())
        {
            total += js_sys::JsString::from(value).length() as usize;
        }
    }
    total
}

fn key(file: &FileId) -> String {
    let folder = match file.folder {
        Folder::Data => "data",
        Folder::Settings => "settings",
        Folder::Replays => "replays",
        Folder::Creations => "creations",
        Folder::Clips => "clips",
    };
    format!("{KEY_PREFIX}{folder}/{}", file.name)
}

fn storage() -> Result<Storage, StoreError> {
    let storage = web_sys::window().and_then(|window| window.local_storage().ok()?);
    storage.ok_or_else(|| StoreError::Failed(text!("platform-storage-blocked").into()))
}

fn store_error(_: JsValue) -> StoreError {
    StoreError::Failed(text!("platform-storage-full").into())
}
