//! Tests of how soon a change is written, in menus, in play and after a failure, and of loading.

use super::*;
use crate::Venue;

struct Profile {
    store: MemoryStore,
    file: ScheduledFile,
    purse: Saved<Purse>,
}

impl Profile {
    fn new(venue: Venue) -> Self {
        Self {
            store: MemoryStore::default(),
            file: ScheduledFile::profile(venue),
            purse: Saved::default(),
        }
    }

    fn frame(&mut self, durability: Durability, seconds: f32) -> Vec<String> {
        self.file.save_if_due(
            &self.store,
            &mut [(Some("toy"), &mut self.purse)],
            durability,
            seconds,
        )
    }

    fn frame_with_a_coin(&mut self, durability: Durability, seconds: f32) -> Vec<String> {
        self.purse.change(|purse| purse.coins += 1);
        self.frame(durability, seconds)
    }

    fn stored_coins(&self) -> u32 {
        Instance::start(&self.store).purse.coins
    }
}

#[test]
fn in_play_a_desktop_saves_once_a_second_and_a_browser_on_every_frame() {
    for (venue, expected) in [(Venue::Desktop, [1, 1, 3]), (Venue::Browser, [1, 2, 3])] {
        let mut profile = Profile::new(venue);
        for coins in expected {
            profile.frame_with_a_coin(Durability::Unsynced, 0.5);
            assert_eq!(profile.stored_coins(), coins);
        }
    }
}

#[test]
fn the_backup_is_renewed_only_once_play_stops() {
    let mut profile = Profile::new(Venue::Desktop);
    profile.frame_with_a_coin(Durability::Unsynced, 0.0);
    assert_eq!(profile.store.list(Folder::Data).unwrap(), [PROFILE]);
    profile.frame(Durability::Synced, 0.0);
    assert_eq!(read(&profile.store, BACKUP), read(&profile.store, PROFILE));
}

#[test]
fn a_failed_save_is_tried_again_after_ten_seconds() {
    let mut profile = Profile::new(Venue::Desktop);
    profile.store.fail_writes(Some("disk full"));
    assert_eq!(
        profile.frame_with_a_coin(Durability::Synced, 0.0),
        ["Cannot save your profile: disk full. The stored file is untouched, and you can play on."]
    );
    profile.store.fail_writes(None);
    assert!(profile.frame(Durability::Synced, 9.0).is_empty());
    assert_eq!(profile.frame(Durability::Synced, 1.0), ["Saving your profile works again."]);
    assert_eq!(profile.stored_coins(), 1);
}

#[test]
fn loading_reads_the_stored_profile_and_passes_on_its_notices() {
    let mut profile = Profile { store: store_with_coins(5), ..Profile::new(Venue::Desktop) };
    profile.store.remove(&Folder::Data.file(PROFILE)).unwrap();
    let notices = profile.file.load(&profile.store, &mut [(Some("toy"), &mut profile.purse)]);
    assert_eq!(notices, ["The backup of your profile was loaded."]);
    assert_eq!(profile.purse.coins, 5);
}
