use std::time::Duration;

use quarters_cabinet::Saved;
use quarters_host::{Folder, MemoryStore, Store};
use serde_json::{Value, json};

use super::*;
use crate::settings::Settings;
use crate::tests::toy_cabinet::{GAMES, HAT_PRICE, Purse};

const PROFILE: &str = "profile.json";
const BACKUP: &str = "profile.json.backup";

/// One running copy of the program.
struct Copy {
    store: MemoryStore,
    file: SaveFile,
    purse: Saved<Purse>,
    told: String,
}

impl Copy {
    fn start(store: &MemoryStore) -> Self {
        let mut copy = Self {
            store: store.clone(),
            file: SaveFile::profile(),
            purse: Saved::default(),
            told: String::new(),
        };
        copy.sync();
        copy
    }

    fn sync(&mut self) {
        self.told = self
            .file
            .sync(&self.store, &mut [(Some("toy"), &mut self.purse)], Care::Full)
            .join(" ");
    }

    fn earn(&mut self, coins: u32) -> &mut Self {
        self.purse.change(move |purse| purse.coins += coins);
        self.sync();
        self
    }
}

fn read(store: &MemoryStore, name: &str) -> Vec<u8> {
    store.read(&Folder::Data.file(name), usize::MAX).unwrap().unwrap()
}

fn write(store: &MemoryStore, name: &str, bytes: &[u8]) {
    store.write(&Folder::Data.file(name), bytes).unwrap();
}

fn store_with_coins(coins: u32) -> MemoryStore {
    let store = MemoryStore::default();
    Copy::start(&store).earn(coins);
    store
}

#[test]
fn a_failed_write_leaves_the_last_good_save_and_tells_the_player_once() {
    let store = store_with_coins(5);
    let mut copy = Copy::start(&store);
    store.fail_writes(Some("no space left on device"));
    assert!(copy.earn(1).told.contains("no space left on device"));
    assert_eq!((copy.earn(1).told.as_str(), Copy::start(&store).purse.coins), ("", 5));
    assert_eq!(copy.purse.coins, 7);
    store.fail_writes(None);
    assert_eq!(Copy::start(&copy.earn(1).store).purse.coins, 8);
}

#[test]
fn a_save_that_is_empty_cut_short_or_garbage_is_set_aside_and_the_backup_loads() {
    let whole = read(&store_with_coins(5), PROFILE);
    let cut_short = (0..whole.trim_ascii_end().len()).map(|length| whole[..length].to_vec());
    let garbage = [
        &b"\xff\x00\x9c\x01\x02"[..],
        b"[1, 2]",
        br#"{"toy": {"coins": "many"}}"#,
        &[b'['; 100_000],
        &[0; 512],
    ];
    for broken in cut_short.chain(garbage.map(Vec::from)) {
        let store = store_with_coins(5);
        write(&store, PROFILE, &broken);
        let copy = Copy::start(&store);
        assert_eq!(copy.purse.coins, 5);
        assert!(
            copy.told.contains("set aside as profile.json.damaged-1")
                && copy.told.contains("backup")
        );
        assert_eq!(
            (read(&store, "profile.json.damaged-1"), read(&store, PROFILE)),
            (broken, whole.clone())
        );
    }
}

#[test]
fn what_has_been_set_aside_is_never_overwritten() {
    let store = store_with_coins(5);
    write(&store, PROFILE, b"first");
    Copy::start(&store);
    write(&store, PROFILE, b"second");
    write(&store, BACKUP, b"third");
    Copy::start(&store).earn(1);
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
        let mut copy = Copy::start(&store);
        assert!(copy.told.contains(cause), "{}", copy.told);
        copy.earn(1);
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
        for (mark, end) in ["", "\u{feff}"]
            .into_iter()
            .flat_map(|mark| ["\n", "\r\n", "\r"].map(|end| (mark, end)))
        {
            let store = MemoryStore::default();
            write(
                &store,
                PROFILE,
                &encode(&format!(
                    "{mark}{{{end}\"toy\": {{\"coins\": 9}},{end}\"note\": \"塔🎮\"}}{end}"
                )),
            );
            let copy = Copy::start(&store);
            assert_eq!((copy.purse.coins, copy.told.as_str()), (9, ""));
        }
    }
}

#[test]
fn missing_fields_take_defaults_and_unknown_ones_are_kept() {
    let store = MemoryStore::default();
    write(&store, PROFILE, br#"{"toy": {"coins": 2, "pet": ["cat"]}, "golf": {"par": 3}}"#);
    Copy::start(&store).earn(1);
    let toy = json!({"coins": 3, "pet": ["cat"], "hats": 0});
    let expected =
        json!({"format": "quarters-profile", "version": 1, "toy": toy, "golf": {"par": 3}});
    assert_eq!(serde_json::from_slice::<Value>(&read(&store, PROFILE)).unwrap(), expected);
}

#[test]
fn numbers_with_a_point_and_null_fields_load_and_a_wrong_type_names_its_field() {
    let store = MemoryStore::default();
    write(&store, PROFILE, br#"{"version": 1.0, "toy": {"coins": 2.0, "hats": null}}"#);
    assert_eq!(*Copy::start(&store).purse, Purse { coins: 2, hats: 0 });
    write(&store, PROFILE, br#"{"toy": {"hats": 2.5}}"#);
    assert!(Copy::start(&store).told.contains("hats: invalid type"));
}

#[test]
fn an_entry_that_is_removed_stays_removed() {
    let (store, mut settings) = (MemoryStore::default(), Saved::<Settings>::default());
    let changes: [fn(&mut Settings); 2] =
        [|s| drop(s.controls.insert("toy".into(), Default::default())), |s| s.controls.clear()];
    for change in changes {
        settings.change(change);
        SaveFile::settings().sync(&store, &mut [(None, &mut settings)], Care::Full);
    }
    SaveFile::settings().sync(&store, &mut [(None, &mut settings)], Care::Full);
    assert_eq!(*settings, Settings::default());
}

#[test]
fn paying_and_receiving_are_stored_together_or_not_at_all() {
    for (failure, expected) in [(Some("cut off"), (HAT_PRICE, 0)), (None, (0, 1))] {
        let store = store_with_coins(HAT_PRICE);
        let mut copy = Copy::start(&store);
        store.fail_writes(failure);
        copy.purse.change(Purse::buy_hat);
        copy.sync();
        let after_crash = Copy::start(&store).purse;
        assert_eq!((after_crash.coins, after_crash.hats), expected);
    }
}

#[test]
fn two_copies_neither_erase_each_others_coins_nor_spend_them_twice() {
    let store = MemoryStore::default();
    let mut copies = [(); 2].map(|()| Copy::start(&store));
    copies[0].earn(1);
    copies[1].earn(HAT_PRICE);
    copies[0].earn(0);
    copies.iter_mut().for_each(|copy| copy.purse.change(Purse::buy_hat));
    copies.iter_mut().for_each(Copy::sync);
    assert_eq!(*Copy::start(&store).purse, Purse { coins: 1, hats: 1 });
}

#[test]
fn files_evicted_during_play_are_written_again_whole() {
    let store = store_with_coins(5);
    let mut copy = Copy::start(&store);
    [PROFILE, BACKUP].iter().for_each(|&name| store.remove(&Folder::Data.file(name)).unwrap());
    copy.earn(1);
    assert_eq!(Copy::start(&store).purse.coins, 6);
}

#[test]
fn an_import_keeps_the_profile_that_it_replaces() {
    let (exported, _) = export_profile(GAMES, &store_with_coins(5)).unwrap();
    let store = store_with_coins(2);
    let replaced = read(&store, PROFILE);
    import_profile(GAMES, &store, &exported).unwrap();
    assert_eq!(
        (Copy::start(&store).purse.coins, read(&store, "profile.json.replaced-1")),
        (5, replaced)
    );
}

#[test]
fn an_import_of_anything_but_a_profile_changes_nothing() {
    let store = store_with_coins(5);
    for bytes in ["", "{}", "7", r#"{"format": "quarters-settings"}"#, r#"{"toy": {"coins": -1}}"#]
    {
        assert!(
            matches!(
                import_profile(GAMES, &store, bytes.as_bytes()),
                Err(ImportError::Incoming(_))
            ),
            "{bytes}"
        );
    }
    assert_eq!(store.list(Folder::Data).unwrap(), [PROFILE, BACKUP]);
    assert_eq!(Copy::start(&store).purse.coins, 5);
}

#[test]
fn the_shelf_keeps_the_newest_hundred_replays_the_ten_best_and_any_that_were_renamed() {
    let store = MemoryStore::default();
    let renamed = ["toy-1.replay", "toy-best.replay"];
    renamed.iter().for_each(|&name| store.write(&Folder::Replays.file(name), b"").unwrap());
    for second in 0..115 {
        // The second run to the fourteenth have scores, each lower than the last.
        let mark = Mark { score: 200 - second, speed: 70.0.into() };
        let time = Duration::from_secs(1_800_000_000 + second);
        shelve(&store, "toy", time, (1..14).contains(&second).then_some(mark), b"").unwrap();
    }
    let names = store.list(Folder::Replays).unwrap();
    assert_eq!((names.len(), names[1].as_str()), (112, "toy-1800000001000-199-70pc.replay"));
    assert_eq!(names[10..12], ["toy-1800000010000-190-70pc.replay", "toy-1800000015000.replay"]);
}
