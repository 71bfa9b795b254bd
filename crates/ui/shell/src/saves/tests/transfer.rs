//! Tests of exporting and importing the profile, and of reading the servers from the settings.

use super::*;

#[test]
fn an_import_keeps_the_profile_that_it_replaces() {
    let (exported, _) = export_profile(GAMES, &store_with_coins(5)).unwrap();
    let store = store_with_coins(2);
    let replaced = read(&store, PROFILE);
    import_profile(GAMES, &store, &exported).unwrap();
    assert_eq!(Instance::start(&store).purse.coins, 5);
    assert_eq!(read(&store, "profile.json.replaced-1"), replaced);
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
    assert_eq!(Instance::start(&store).purse.coins, 5);
}

#[test]
fn the_contents_for_export_include_changes_that_could_not_be_stored() {
    let store = store_with_coins(5);
    let mut instance = Instance::start(&store);
    store.fail_writes(Some("full"));
    instance.earn(1);
    let contents = instance.file.contents(&mut [(Some("toy"), &mut instance.purse)]);
    assert_eq!(contents, read(&store_with_coins(6), PROFILE));
}

#[test]
fn adopting_an_import_drops_unsaved_changes() {
    let mut instance = Instance::start(&store_with_coins(2));
    instance.purse.change(|purse| purse.coins += 100);
    let imported = read(&store_with_coins(5), PROFILE);
    instance.file.replace_in_memory(&imported, &mut [(Some("toy"), &mut instance.purse)]).unwrap();
    assert_eq!(instance.purse.coins, 5);
}

#[test]
fn a_command_reads_its_server_from_the_stored_settings() {
    let store = MemoryStore::default();
    let settings = br#"{"online": {"server": "wss://arcade.example"}}"#;
    store.write(&Folder::Settings.file("settings.json"), settings).unwrap();
    assert_eq!(stored_servers(&store).server, "wss://arcade.example");
}

#[test]
fn an_import_keeps_the_backup_that_the_game_would_have_loaded() {
    let store = store_with_coins(2);
    let good = read(&store, BACKUP);
    write(&store, PROFILE, b"");
    import_profile(GAMES, &store, &read(&store_with_coins(5), PROFILE)).unwrap();
    assert_eq!(read(&store, "profile.json.replaced-1"), good);
}

#[test]
fn the_backup_is_exported_from_a_folder_that_cannot_be_written() {
    let store = store_with_coins(2);
    write(&store, PROFILE, b"");
    store.fail_writes(Some("read-only"));
    let (exported, messages) = export_profile(GAMES, &store).unwrap();
    assert_eq!(exported, read(&store, BACKUP));
    assert_eq!(messages, ["The backup of your profile was loaded."]);
}

#[test]
fn a_file_with_no_marker_is_imported_only_if_it_holds_something_of_a_game() {
    let import = |json: &str| import_profile(GAMES, &MemoryStore::default(), json.as_bytes());
    assert_eq!(
        import(r#"{"toy": {"w": 3}}"#),
        Err(ImportError::Incoming(SaveError::WrongKind("profile")))
    );
    assert_eq!(import(r#"{"toy": {"coins": 3}}"#), Ok(()));
}
