//! Tests what the list of replays says of each run, which runs it ranks, and keeping, renaming and
//! deleting from it.

use std::time::Duration;

use quarters_cabinet::Speed;
use quarters_host::Key::{ArrowDown, ArrowRight, ArrowUp, Enter};
use quarters_host::{App, DeviceEvent, Folder, MemoryStore, Store};
use quarters_rules::Ticks;
use quarters_session::RunRequest;
use quarters_shell::{RunScore, store_replay};
use serde_json::{Value, json};

use super::driver::{Driver, game, noon};

/// Stores a run by `bots` as if it had been played `age` seconds ago, and returns its file.
fn store_run(
    store: &MemoryStore,
    id: &str,
    setup: Value,
    bots: &[&str],
    seconds: u32,
    age: u64,
) -> Vec<u8> {
    let request = RunRequest {
        setup: setup.as_object().unwrap().clone(),
        bots: bots.iter().map(|&bot| bot.into()).collect(),
        ..RunRequest::default()
    };
    let (report, file) = (game(id).simulate)(&request, Ticks::seconds(seconds)).unwrap();
    let score = RunScore { score: report.score.max(1), speed: Speed::FULL };
    let file = file();
    store_replay(store, game(id), noon() - Duration::from_secs(age), Some(score), &file).unwrap();
    file
}

fn list(store: &MemoryStore, id: &str) -> Driver {
    let mut driver = Driver::at_launcher(store.clone(), noon).open(id, "replays");
    driver.wait(1.5);
    driver
}

#[test]
fn each_row_has_its_mode_its_rival_or_puzzle_and_its_outcome() {
    let store = MemoryStore::default();
    store_run(&store, "tower", json!({"best_of": 1}), &["5"], 300, 1);
    store_run(&store, "tower", json!({"mode": {"puzzle": 1}}), &["5"], 60, 2);
    store_run(&store, "tower", json!({"mode": "tutorial"}), &[], 2, 3);
    let driver = list(&store, "tower");
    let rows: Vec<_> = driver.texts().iter().map(|text| text.replace("  ·  ", ", ")).collect();
    for (start, end) in
        [("Versus ", ", Player 2 won"), ("Puzzle: ", ", Solved"), ("Tutorial", ", Unfinished")]
    {
        assert!(rows.iter().any(|row| row.starts_with(start) && row.ends_with(end)), "{rows:?}");
    }
}

#[test]
fn only_real_runs_are_among_the_best() {
    let store = MemoryStore::default();
    store_run(&store, "match", json!({"mode": "tutorial"}), &["5"], 20, 1);
    store_run(&store, "match", json!({"mode": "practice"}), &["5"], 20, 2);
    store_run(&store, "match", json!({"mode": "endless"}), &["5"], 1, 3);
    store_run(&store, "match", json!({}), &["5"], 20, 4);
    let mut driver = list(&store, "match");
    driver.press(&[ArrowDown, ArrowRight]).wait(0.5).expect("Best runs").expect("Story on");
    assert!(!driver.shows("Tutorial") && !driver.shows("practice") && !driver.shows("Endless"));
}

#[test]
fn every_named_replay_is_listed() {
    let store = MemoryStore::default();
    let file = store_run(&store, "shape", json!({}), &[], 1, 1);
    for number in 10..50 {
        store.write(&Folder::Replays.file(format!("mine {number}.replay")), &file).unwrap();
    }
    let mut driver = list(&store, "shape");
    driver
        .press(&[ArrowDown, ArrowRight, ArrowRight, ArrowUp, ArrowUp])
        .wait(1.0)
        .expect("mine 49");
}

#[test]
fn a_replay_is_kept_renamed_and_deleted_from_the_list() {
    let store = MemoryStore::default();
    store_run(&store, "shape", json!({}), &[], 60, 1);
    let files = || store.list(Folder::Replays).unwrap();
    let original = files().remove(0);
    let mut driver = list(&store, "shape");
    driver
        .expect("Crashed")
        .press(&[ArrowDown, ArrowDown, ArrowRight])
        .wait(0.5)
        .tap("Keep for good");
    assert_eq!(files(), [format!("kept-{original}"), original.clone()]);

    driver.press(&[ArrowUp, ArrowRight, ArrowRight, ArrowDown, ArrowRight]).wait(0.5).tap("Rename");
    for character in "First/go".chars() {
        driver.arcade.event(DeviceEvent::Typed(character));
    }
    driver.wait(0.1).press(&[Enter]).wait(0.5).expect("Firstgo");
    assert_eq!(files(), ["Firstgo.replay".into(), original.clone()]);

    driver.press(&[ArrowRight]).wait(0.5).tap("Delete").expect("Delete this replay?").tap("Cancel");
    assert_eq!(files().len(), 2);
    driver.tap("Delete").tap("Delete");
    assert_eq!(files(), [original]);
}
