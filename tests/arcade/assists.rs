//! Assists: the offer after several losses, what each does for an idle player, and the mark on scores.

use quarters_host::ControlAction::Activate;
use quarters_host::{App, Folder, Key, MemoryStore, Store};
use quarters_rules::Seed;
use quarters_session::{Report, RunRequest};
use quarters_shell::Opening;
use serde_json::{Value, json};

use super::driver::{Driver, game, noon, profile};

/// Nobody touches the controls. The run is left after so many seconds, and its replay is played.
fn idle_run(id: &str, assists: Value, seed: u64, seconds: u32) -> (Report, String) {
    let store = MemoryStore::default();
    let mut driver =
        Driver::at_launcher(store.clone(), noon).with_settings(json!({"assists": assists}));
    let request = RunRequest { seed: Seed(seed), ..RunRequest::default() };
    driver.arcade.open(game(id), &Opening::Run(&request)).unwrap();
    for _ in 0..4 * seconds {
        driver.frame(std::time::Duration::from_millis(250));
    }
    driver.arcade.close();
    let name = store.list(Folder::Replays).unwrap().remove(0);
    let file = store.read(&Folder::Replays.file(&name), 1 << 22).unwrap().unwrap();
    ((game(id).verify)(&file).unwrap(), name)
}

#[test]
fn an_autopilot_takes_either_half_of_the_bullet_hell() {
    let count = |assists, event: &str| {
        idle_run("match", assists, 1, 45).0.events.get(event).copied().unwrap_or(0)
    };
    let swaps = [json!({}), json!({"match": "board"})].map(|assists| count(assists, "swapped"));
    assert!(swaps[0] == 0 && swaps[1] > 10, "{swaps:?}");
    let hits = [json!({}), json!({"match": "ship"})].map(|assists| count(assists, "hit"));
    assert!(hits[0] > 0 && hits[1] == 0, "{hits:?}");
}

#[test]
fn steering_help_takes_a_ball_further_and_marks_its_replay() {
    let metres = |assists: Value| {
        (0..5).map(|seed| idle_run("snowball", assists.clone(), seed, 60).0.score).sum::<u64>()
    };
    let [alone, helped] = [json!({}), json!({"snowball": "steering"})].map(metres);
    assert!(2 * helped > 3 * alone, "{alone} m, and {helped} m with help");
    let (_, name) = idle_run("snowball", json!({"snowball": "steering"}), 0, 5);
    assert!(name.ends_with("-99.75pc.replay"), "{name}");
}

#[test]
fn the_third_short_run_offers_help_and_an_assisted_record_says_so() {
    let store = MemoryStore::default();
    let mut driver = Driver::at_launcher(store.clone(), noon).open("shape", "title");
    for offers in [false, false, true] {
        driver.wait(0.5).press(&[Key::Enter]).wait(0.5).wait_for("Run again");
        assert_eq!(driver.wait(0.6).shows("Try: Jump cues"), offers);
    }
    driver.command("Try: Jump cues", Activate).expect("Assisted").expect("Jump cues is on");
    driver.wait_for("(assisted)");

    let store = MemoryStore::default();
    let driver = Driver::at_launcher(store.clone(), noon);
    let mut driver =
        driver.with_settings(json!({"assists": {"shape": "jump-cues"}})).open("shape", "title");
    driver.wait(0.5).press(&[Key::Enter]).wait_for("Run again");
    driver.arcade.close();
    assert_eq!(profile(&store)["shape"]["career"]["best_speed"], 99.75);
    Driver::at_launcher(store, noon).open("shape", "title").wait(0.5).expect("m (assisted)");
}

#[test]
fn the_towers_assist_is_in_the_setup_of_one_person_alone() {
    for (bots, has_assist) in [(vec!["1".to_owned()], true), (Vec::new(), false)] {
        let driver = Driver::at_launcher(MemoryStore::default(), noon);
        let mut driver = driver.with_settings(json!({"assists": {"tower": "no-miss-lock"}}));
        let request = RunRequest { bots, ..RunRequest::default() };
        driver.arcade.open(game("tower"), &Opening::Run(&request)).unwrap();
        assert_eq!(driver.wait(0.5).shows("Assisted"), has_assist);
    }
}
