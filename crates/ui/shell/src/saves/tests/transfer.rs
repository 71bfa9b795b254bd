//! Tests of exporting and importing the profile.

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
