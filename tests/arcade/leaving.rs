//! Tests what a run that is left early keeps, and what the browser is asked about its storage.

use quarters_host::Key::{ArrowDown, ArrowUp, Enter, Escape};
use quarters_host::{App, Folder, MemoryStore, PlatformEvent, PlatformRequest, Store};
use quarters_rules::Ticks;
use quarters_session::RunRequest;
use quarters_shell::{Opening, find_replay_game};

use super::driver::{Driver, game, noon, profile};

fn playing(store: &MemoryStore, id: &str, request: &RunRequest) -> Driver {
    let mut driver = Driver::at_launcher(store.clone(), noon);
    driver.arcade.open(game(id), &Opening::Run(request)).unwrap();
    driver
}

#[test]
fn a_run_that_is_restarted_left_or_closed_raises_the_best_to_its_distance() {
    let restart = [Escape, ArrowDown, Enter];
    let leave = [Escape, ArrowUp, Enter];
    for id in ["shape", "snowball"] {
        for keys in [&restart[..], &leave, &[]] {
            let store = MemoryStore::default();
            let mut driver = playing(&store, id, &RunRequest::default());
            driver.wait(1.3).press(keys);
            if keys.is_empty() {
                driver.arcade.close();
            }
            let name = store.list(Folder::Replays).unwrap().remove(0);
            let file = store.read(&Folder::Replays.file(name), usize::MAX).unwrap().unwrap();
            let run = (find_replay_game(quarters::GAMES, &file).unwrap().verify)(&file).unwrap();
            assert!(run.score > 0);
            assert_eq!(profile(&store)[id]["career"]["best_distance"], run.score, "{id} {keys:?}");
        }
    }
}

#[test]
fn a_long_run_is_left_or_restarted_only_after_a_question() {
    let store = MemoryStore::default();
    let request = RunRequest { bots: vec!["5".into()], ..RunRequest::default() };
    let mut driver = playing(&store, "shape", &request);
    driver.arcade.skip(Ticks::seconds(61)).unwrap();
    driver
        .press(&[Escape, ArrowDown, Enter])
        .expect("Start again?")
        .press(&[Enter])
        .expect("Paused");
    driver.press(&[ArrowUp, ArrowUp, Enter]).expect("Leave this run?").press(&[ArrowDown, Enter]);
    driver.wait(0.5).expect("Shop");
    let names = store.list(Folder::Replays).unwrap();
    assert!(names.len() == 1 && names[0].ends_with(".replay"), "{names:?}");
}

#[test]
fn a_browser_is_asked_to_keep_the_files_after_the_first_run_and_a_refusal_offers_the_export() {
    let mut driver = Driver::on_phone(MemoryStore::default(), [390, 844]).open("shape", "title");
    assert_eq!(driver.wait(1.0).tap("Play").arcade.take_requests(), []);
    driver.wait_for("Watch replay");
    assert_eq!(driver.wait(1.0).arcade.take_requests(), [PlatformRequest::PersistStorage]);

    driver.arcade.platform_event(PlatformEvent::StorageMayBeCleared);
    let offer = driver.wait(1.0).texts().last().unwrap().to_string();
    assert!(offer.contains("may clear your progress"), "{offer}");
    let requests = driver.tap(&offer).arcade.take_requests();
    assert!(matches!(requests[..], [PlatformRequest::Download { .. }]));

    driver.arcade.platform_event(PlatformEvent::StorageMayBeCleared);
    assert!(!driver.wait(1.0).shows("may clear"), "it is said once");
}
