//! Tests that loading and saving survive damage, failed writes and a second copy of the program.
//! They also cover text encodings, missing and unknown fields, and files too new or too large.

use quarters_host::{FileId, Lock, StoreError};
use serde_json::{Value, json};

use super::*;
use crate::settings::Settings;

#[test]
fn a_failed_write_leaves_the_last_good_save_and_tells_the_player_once() {
    let store = store_with_coins(5);
    let mut instance = Instance::start(&store);
    store.fail_writes(Some("no space left on device"));
    assert!(instance.earn(1).notices.contains("no space left on device"));
    assert_eq!(instance.earn(1).notices, "");
    assert_eq!(Instance::start(&store).purse.coins, 5);
    assert_eq!(instance.purse.coins, 7);
    store.fail_writes(None);
    assert_eq!(Instance::start(&instance.earn(1).store).purse.coins, 8);
}

#[test]
fn a_save_that_is_empty_truncated_or_garbage_is_set_aside_and_the_backup_loads() {
    let whole = read(&store_with_coins(5), PROFILE);
    let truncated = (0..whole.trim_ascii_end().len()).map(|length| whole[..length].to_vec());
    let garbage = [
        &b"\xff\x00\x9c\x01\x02"[..],
        b"[1, 2]",
        br#"{"toy": {"coins": "many"}}"#,
        &[b'['; 100_000],
        &[0; 512],
    ];
    for broken in truncated.chain(garbage.map(Vec::from)) {
        let store = store_with_coins(5);
        write(&store, PROFILE, &broken);
        let instance = Instance::start(&store);
        assert_eq!(instance.purse.coins, 5);
        assert!(instance.notices.contains("set aside as profile.json.damaged-1"));
        assert!(instance.notices.contains("backup"));
        assert_eq!(read(&store, "profile.json.damaged-1"), broken);
        assert_eq!(read(&store, PROFILE), whole);
    }
}

#[test]
fn what_has_been_set_aside_is_never_overwritten() {
    let store = store_with_coins(5);
    write(&store, PROFILE, b"first");
    Instance::start(&store);
    write(&store, PROFILE, b"second");
    write(&store, BACKUP, b"third");
    Instance::start(&store).earn(1);
    let kept =
        ["profile.json.damaged-1", "profile.json.damaged-2", "profile.json.backup.damaged-1"];
    assert_eq!(kept.map(|name| read(&store, name)), ["first", "second", "third"].map(Vec::from));
}

#[test]
fn a_save_that_is_too_new_or_too_large_is_left_untouched() {
    let newer = br#"{"format": "quarters-profile", "version": 2, "toy": "reshaped"}"#.to_vec();
    for (bytes, cause) in
        [(newer, "newer version"), (vec![b' '; MAX_SAVE_BYTES + 1], "limit of 4 MB")]
    {
        let store = store_with_coins(5);
        write(&store, PROFILE, &bytes);
        let mut instance = Instance::start(&store);
        assert!(instance.notices.contains(cause), "{}", instance.notices);
        instance.earn(1);
        assert!(import_profile(GAMES, &store, &read(&store, BACKUP)).is_err());
        assert_eq!(read(&store, PROFILE), bytes);
    }
}

#[test]
fn a_save_loads_in_any_unicode_encoding_and_with_any_line_end() {
    let encodings: [fn(&str) -> Vec<u8>; 5] = [
        |text| text.into(),
        |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        |text| text.chars().map(u32::from).flat_map(u32::to_le_bytes).collect(),
        |text| text.chars().map(u32::from).flat_map(u32::to_be_bytes).collect(),
    ];
    for encode in encodings {
        for byte_order_mark in ["", "\u{feff}"] {
            for end in ["\n", "\r\n", "\r"] {
                let json = format!(r#"{{{end}"toy": {{"coins": 9}},{end}"note": "塔🎮"}}{end}"#);
                let store = MemoryStore::default();
                write(&store, PROFILE, &encode(&format!("{byte_order_mark}{json}")));
                let instance = Instance::start(&store);
                assert_eq!(instance.purse.coins, 9);
                assert_eq!(instance.notices, "");
            }
        }
    }
}

#[test]
fn missing_fields_take_defaults_and_unknown_ones_are_kept() {
    let store = MemoryStore::default();
    write(&store, PROFILE, br#"{"toy": {"coins": 2, "pet": ["cat"]}, "golf": {"par": 3}}"#);
    Instance::start(&store).earn(1);
    let toy = json!({"coins": 3, "pet": ["cat"], "hats": 0});
    let expected =
        json!({"format": "quarters-profile", "version": 1, "toy": toy, "golf": {"par": 3}});
    assert_eq!(serde_json::from_slice::<Value>(&read(&store, PROFILE)).unwrap(), expected);
}

#[test]
fn numbers_with_a_point_and_null_fields_load_and_a_wrong_type_names_its_field() {
    let store = MemoryStore::default();
    write(&store, PROFILE, br#"{"version": 1.0, "toy": {"coins": 2.0, "hats": null}}"#);
    assert_eq!(*Instance::start(&store).purse, Purse { coins: 2, hats: 0 });
    write(&store, PROFILE, br#"{"toy": {"hats": 2.5}}"#);
    assert!(Instance::start(&store).notices.contains("hats: invalid type"));
}

#[test]
fn an_entry_that_is_removed_stays_removed() {
    let store = MemoryStore::default();
    let mut settings = Saved::<Settings>::default();
    let changes: [fn(&mut Settings); 2] =
        [|s| drop(s.controls.insert("toy".into(), Default::default())), |s| s.controls.clear()];
    for change in changes {
        settings.change(change);
        SaveFile::settings().sync(&store, &mut [(None, &mut settings)], Durability::Synced);
    }
    SaveFile::settings().sync(&store, &mut [(None, &mut settings)], Durability::Synced);
    assert_eq!(*settings, Settings::default());
}

#[test]
fn paying_and_receiving_are_stored_together_or_not_at_all() {
    for (failure, expected) in [(Some("cut off"), (HAT_PRICE, 0)), (None, (0, 1))] {
        let store = store_with_coins(HAT_PRICE);
        let mut instance = Instance::start(&store);
        store.fail_writes(failure);
        instance.purse.change(Purse::buy_hat);
        instance.sync();
        let after_crash = Instance::start(&store).purse;
        assert_eq!((after_crash.coins, after_crash.hats), expected);
    }
}

#[test]
fn two_copies_neither_erase_each_others_coins_nor_spend_them_twice() {
    let store = MemoryStore::default();
    let mut instances = [(); 2].map(|()| Instance::start(&store));
    instances[0].earn(1);
    instances[1].earn(HAT_PRICE);
    instances[0].earn(0);
    for instance in &mut instances {
        instance.purse.change(Purse::buy_hat);
    }
    for instance in &mut instances {
        instance.sync();
    }
    assert_eq!(*Instance::start(&store).purse, Purse { coins: 1, hats: 1 });
}

#[test]
fn files_evicted_during_play_are_written_again_whole() {
    let store = store_with_coins(5);
    let mut instance = Instance::start(&store);
    for name in [PROFILE, BACKUP] {
        store.remove(&Folder::Data.file(name)).unwrap();
    }
    instance.earn(1);
    assert_eq!(Instance::start(&store).purse.coins, 6);
}

#[test]
fn a_missing_save_is_restored_from_its_backup() {
    let store = store_with_coins(5);
    store.remove(&Folder::Data.file(PROFILE)).unwrap();
    assert_eq!(Instance::start(&store).notices, "The backup of your profile was loaded.");
    assert_eq!(read(&store, PROFILE), read(&store, BACKUP));
}

#[test]
fn a_damaged_save_with_no_backup_is_reported_only_once() {
    let store = MemoryStore::default();
    write(&store, PROFILE, b"garbage");
    assert!(Instance::start(&store).notices.contains("set aside"));
    assert_eq!(Instance::start(&store).notices, "");
}

#[test]
fn loading_with_nothing_to_save_writes_nothing() {
    let store = MemoryStore::default();
    Instance::start(&store);
    assert!(store.list(Folder::Data).unwrap().is_empty());
}

#[test]
fn the_same_damaged_bytes_are_set_aside_only_once() {
    let store = store_with_coins(5);
    for _ in 0..2 {
        write(&store, PROFILE, b"garbage");
        Instance::start(&store);
    }
    assert_eq!(store.list(Folder::Data).unwrap(), [PROFILE, BACKUP, "profile.json.damaged-1"]);
}

#[test]
fn a_save_that_would_be_too_large_to_load_is_not_written() {
    let padded = |length: usize| {
        let toy = json!({"coins": 1, "hats": 0});
        let profile = json!({"format": "quarters-profile", "version": 1, "toy": toy, "note": "x".repeat(length)});
        format!("{profile:#}\n").into_bytes()
    };
    let store = MemoryStore::default();
    write(&store, PROFILE, &padded(MAX_SAVE_BYTES - padded(0).len()));
    let mut instance = Instance::start(&store);
    assert_eq!(instance.earn(8).notices, "");
    // Ten coins take one more digit than nine.
    assert!(instance.earn(1).notices.contains("limit of 4 MB"));
    assert_eq!(Instance::start(&store).purse.coins, 9);
}

#[test]
fn whole_numbers_lose_their_point_at_any_depth_and_others_keep_their_value() {
    let stored =
        json!({"list": [2.0, 2.5, {"gone": null}], "large": u64::MAX, "odd": (1_u64 << 53) + 1});
    let expected = json!({"list": [2, 2.5, {}], "large": u64::MAX, "odd": (1_u64 << 53) + 1});
    assert_eq!(section::normalized(&stored), expected);
}

/// Storage that a browser has blocked.
struct BlockedStore;

fn blocked<T>() -> Result<T, StoreError> {
    Err(StoreError::Failed("blocked".into()))
}

impl Store for BlockedStore {
    fn read(&self, _: &FileId, _: usize) -> Result<Option<Vec<u8>>, StoreError> {
        blocked()
    }

    fn write(&self, _: &FileId, _: &[u8]) -> Result<(), StoreError> {
        blocked()
    }

    fn remove(&self, _: &FileId) -> Result<(), StoreError> {
        blocked()
    }

    fn list(&self, _: Folder) -> Result<Vec<String>, StoreError> {
        blocked()
    }

    fn lock(&self, _: Folder) -> Result<Lock, StoreError> {
        blocked()
    }

    fn clean_up_interrupted_write(&self, _: &FileId) -> bool {
        false
    }
}

#[test]
fn blocked_storage_is_told_apart_from_storage_that_is_only_full() {
    let full = store_with_coins(5);
    full.fail_writes(Some("disk full"));
    assert!(!SaveFile::profile().is_unreadable(&full));
    assert!(SaveFile::profile().is_unreadable(&BlockedStore));
}
