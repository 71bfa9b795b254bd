//! Tests saving from tabs that have no lock, and that see each other's writes only after a delay.

use quarters_host::{FileId, Lock, StoreError};

use super::*;

/// One tab's view of the browser's storage.
struct TabStore {
    files: MemoryStore,
    id: String,
}

impl Store for TabStore {
    fn read(&self, file: &FileId, limit: usize) -> Result<Option<Vec<u8>>, StoreError> {
        self.files.read(file, limit)
    }

    fn write(&self, file: &FileId, bytes: &[u8]) -> Result<(), StoreError> {
        self.files.write(file, bytes)
    }

    fn remove(&self, file: &FileId) -> Result<(), StoreError> {
        self.files.remove(file)
    }

    fn list(&self, folder: Folder) -> Result<Vec<String>, StoreError> {
        self.files.list(folder)
    }

    fn lock(&self, folder: Folder) -> Result<Lock, StoreError> {
        self.files.lock(folder)
    }

    fn writer_id(&self) -> Option<String> {
        Some(self.id.clone())
    }

    fn clean_up_interrupted_write(&self, _: &FileId) -> bool {
        false
    }
}

struct Tab {
    store: TabStore,
    file: SaveFile,
    purse: Saved<Purse>,
}

impl Tab {
    fn new(id: usize) -> Self {
        let store = TabStore { files: MemoryStore::default(), id: id.to_string() };
        Self { store, file: SaveFile::profile(), purse: Saved::default() }
    }

    /// Returns the file, if it has had to write one.
    fn save(&mut self) -> Option<Vec<u8>> {
        let sections: &mut Sections = &mut [(Some("toy"), &mut self.purse)];
        if !self.file.needs_writing(sections, Durability::Synced) {
            return None;
        }
        self.file.sync(&self.store, sections, Durability::Synced);
        Some(read(&self.store.files, PROFILE))
    }

    fn earn_coin(&mut self) -> Vec<u8> {
        self.purse.change(|purse| purse.coins += 1);
        self.save().unwrap()
    }

    fn see(&mut self, file: &[u8]) {
        write(&self.store.files, PROFILE, file);
        self.file.check_for_lost_changes(&self.store, &mut [(Some("toy"), &mut self.purse)]);
    }
}

fn coins_in(file: &[u8]) -> u64 {
    serde_json::from_slice::<serde_json::Value>(file).unwrap()["toy"]["coins"].as_u64().unwrap()
}

#[test]
fn every_coin_is_stored_once_however_the_writes_cross() {
    for seed in 0..50 {
        let mut random = Seed(seed).stream("tabs");
        let mut tabs = [0, 1, 2].map(Tab::new);
        // The browser puts all writes in one order, and each tab is some way along it.
        let mut writes = Vec::new();
        let mut seen = [0; 3];
        let mut earned = 0;
        for _ in 0..60 {
            let index = random.below(3) as usize;
            if random.below(2) == 0 {
                writes.push(tabs[index].earn_coin());
                earned += 1;
            } else if let Some(file) = writes.get(seen[index]) {
                tabs[index].see(file);
                seen[index] += 1;
                writes.extend(tabs[index].save());
            }
        }
        for tab in &mut tabs {
            tab.see(writes.last().unwrap());
            writes.extend(tab.save());
        }
        assert_eq!(coins_in(writes.last().unwrap()), earned, "seed {seed}");
    }
}

#[test]
fn an_import_in_one_tab_is_not_added_to_by_another_and_an_export_has_no_marks() {
    let [mut player, mut importer] = [0, 1].map(Tab::new);
    importer.see(&player.earn_coin());
    import_profile(GAMES, &importer.store, &read(&store_with_coins(50), PROFILE)).unwrap();
    player.see(&importer.earn_coin());
    assert_eq!(coins_in(&player.earn_coin()), 52);
    let (exported, _) = export_profile(GAMES, &player.store).unwrap();
    assert_eq!(exported, read(&store_with_coins(52), PROFILE));
}
