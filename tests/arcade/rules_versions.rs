//! Tests which rules version a run plays by when a command, menu, challenge or take-over starts it,
//! what `games` lists, and that older rules keep their inputs, ghosts, replays and records.

use std::time::Duration;

use quarters_cabinet::Speed;
use quarters_host::Key::{ArrowDown, ArrowRight, Enter, Escape, KeyT, Space};
use quarters_host::{App, DeviceEvent, Folder, MemoryStore, Store};
use quarters_rules::{RulesVersion, Seed, Ticks};
use quarters_session::{Header, RunRequest};
use quarters_shell::Opening;
use serde_json::json;

use super::driver::{Driver, game, noon, profile, set_profile};
use super::*;

const GAMES: [&str; 4] = ["tower", "match", "shape", "snowball"];
const V1: RulesVersion = RulesVersion(1);
const V2: RulesVersion = RulesVersion(2);

fn read(store: &MemoryStore, name: &str) -> Vec<u8> {
    store.read(&Folder::Replays.file(name), 1 << 20).unwrap().unwrap()
}

/// The rules of each replay that has been stored.
fn stored_rules(store: &MemoryStore) -> Vec<RulesVersion> {
    let names = store.list(Folder::Replays).unwrap();
    names.iter().map(|name| Header::read(&read(store, name)).unwrap().rules_version).collect()
}

fn bot_replay(id: &str, rules: RulesVersion, seed: u64, seconds: u32) -> (u64, Vec<u8>) {
    let bots = vec!["5".into()];
    let request = RunRequest { rules: Some(rules), seed: Seed(seed), bots, ..Default::default() };
    let (report, replay) = (game(id).simulate)(&request, Ticks::seconds(seconds)).unwrap();
    (report.score, replay())
}

fn release_1_profile() -> Value {
    serde_json::from_str(include_str!("../samples/profile-1.json")).unwrap()
}

#[test]
fn a_command_plays_the_newest_rules_unless_it_names_others() {
    let sandbox = Sandbox::new();
    for id in GAMES {
        let sim =
            |flag| sandbox.json(&format!("sim {id} --bot 3 --max-ticks 600 {flag}")).remove(0);
        let first = sim("--rules 1 --record first.replay");
        assert_eq!((&first["rules"], &sim("")["rules"]), (&json!(1), &json!(2)));
        assert_eq!(sim(""), sim("--rules 2"));
        let verified = &sandbox.json("replay verify first.replay")[0];
        assert_eq!((&verified["rules"], &verified["hash"]), (&first["rules"], &first["hash"]));
    }
}

#[test]
fn an_unknown_version_or_a_setup_that_it_lacks_is_an_error_that_names_both() {
    let sandbox = Sandbox::new();
    for command in ["play", "sim", "shot --tick 1 --out a.png", "host --headless"] {
        let unknown = "tower has no rules version 9 in this Quarters; it has 1, 2";
        assert_fails(&mut sandbox.command(&format!("{command} tower --rules 9")), 2, unknown);
        let line = format!(r#"{command} match --rules 1 --setup {{"phase":4}}"#);
        let lacking = "match under rules version 1: stage 1 has phases 1 to 3, not 4";
        assert_fails(&mut sandbox.command(&line), 2, lacking);
    }
    assert_fails(&mut sandbox.command("sim shape --rules 0"), 2, "no rules version 0");
}

#[test]
fn the_list_of_games_has_their_versions_and_names_that_setups_take() {
    let sandbox = Sandbox::new();
    let games = sandbox.json("games");
    assert!(games.iter().all(|game| game["rules"] == json!([1, 2])));
    let [tower, hell, shape, snowball] = [0, 1, 2, 3].map(|index| &games[index]["content"]);
    assert_eq!(
        tower["classes"],
        json!(["mason", "sapper", "warden", "duelist", "bowler", "alchemist"])
    );
    assert_eq!((&shape["goals"][0], &snowball["goals"][0]), (&json!("run-100"), &json!("pits-5")));

    let hash = |id, setup: Value| {
        sandbox.json(&format!("sim {id} --max-ticks 60 --setup {setup}"))[0]["hash"].clone()
    };
    let by_name = hash("tower", json!({ "mode": { "puzzle": tower["puzzles"][2] } }));
    assert_eq!(by_name, hash("tower", json!({ "mode": { "puzzle": 3 } })));
    let by_name = hash("match", json!({ "stage": hell["stages"][1] }));
    assert_eq!(by_name, hash("match", json!({ "stage": 2 })));
    let by_name = hash("match", json!({ "phase": hell["phases"][6] }));
    assert_eq!(by_name, hash("match", json!({ "stage": 2, "phase": 2 })));
}

#[test]
fn menus_start_the_newest_rules_and_going_again_keeps_a_runs_own() {
    let store = MemoryStore::default();
    let mut driver = Driver::at_launcher(store.clone(), noon).open("shape", "title");
    assert!(!driver.press(&[Enter]).wait(1.0).shows("Rules"));
    driver.arcade.close();
    assert_eq!(stored_rules(&store), [V2]);

    let store = MemoryStore::default();
    let mut driver = Driver::at_launcher(store.clone(), noon);
    let request = RunRequest { rules: Some(V1), ..RunRequest::default() };
    driver.arcade.open(game("shape"), &Opening::Run(&request)).unwrap();
    driver.wait_for("Run again");
    driver.press(&[Enter]).wait(1.0).expect("Rules 1").arcade.close();
    assert_eq!(stored_rules(&store), [V1, V1]);
    let career = &profile(&store)["shape"]["career"];
    assert_eq!(
        career["best_by_rules"],
        json!({ "1": { "value": career["best_distance"], "speed": 100 } })
    );
}

#[test]
fn a_challenge_and_a_take_over_inherit_their_replays_rules() {
    for id in GAMES {
        let file = std::fs::read(corpus::folder().join(id).join("interrupted.replay")).unwrap();
        let store = MemoryStore::default();
        let mut driver = Driver::on_phone(store.clone(), [844, 390]);
        driver.arcade.open_challenge(&(game(id).link)(&file).unwrap()).unwrap();
        driver.wait(1.0).tap("Take it on").wait(0.5).expect("Rules 1").arcade.close();
        assert_eq!(stored_rules(&store), [V1], "{id}");

        let store = MemoryStore::default();
        let mut driver = Driver::at_launcher(store.clone(), noon);
        driver.arcade.open_file(&file).unwrap();
        driver.wait(1.0).press(&[KeyT]).wait(1.0).expect("Taken over  ·  Rules 1").arcade.close();
        let name = store.list(Folder::Replays).unwrap().remove(0);
        assert_eq!((game(id).verify)(&read(&store, &name)).unwrap().rules, V1, "{id}");
    }
}

#[test]
fn a_ghost_of_older_rules_is_raced_and_is_not_replaced() {
    let store = MemoryStore::default();
    let name = "shape-daily-2027-01-15.replay";
    let (score, ghost) = bot_replay("shape", V1, 20_270_115, 2);
    store.write(&Folder::Replays.file(name), &ghost).unwrap();

    let mut driver = Driver::at_launcher(store.clone(), noon).open("shape", "title");
    driver
        .press(&[ArrowDown, Enter])
        .wait(1.0)
        .expect(&format!("Best today {score} m under rules 1"));
    driver.wait_for("Run again");
    let own =
        (game("shape").verify)(&read(&store, "shape-daily-2027-01-15-rules-2.replay")).unwrap();
    assert!(own.rules == V2 && own.score > score);
    assert_eq!(read(&store, name), ghost);

    driver.press(&[Enter]).wait(1.0).expect(&format!("Best today {} m", own.score));
    assert!(!driver.shows("under rules"));
}

#[test]
fn the_best_replays_of_older_rules_outlast_any_number_of_better_new_ones() {
    let store = MemoryStore::default();
    let old = "shape-1700000000000-16.replay";
    store.write(&Folder::Replays.file(old), &bot_replay("shape", V1, 0, 10).1).unwrap();
    let new = bot_replay("shape", V2, 0, 10).1;
    for run in 0..120 {
        let time = noon() - Duration::from_secs(120 - run);
        let mark = quarters_shell::RunScore { score: 500 + run, speed: Speed::FULL };
        quarters_shell::store_replay(&store, game("shape"), time, Some(mark), &new).unwrap();
    }
    assert!(store.list(Folder::Replays).unwrap().contains(&old.into()));

    let mut driver = Driver::at_launcher(store, noon).open("shape", "replays");
    driver.wait(0.5).press(&[ArrowDown, ArrowRight]).expect("Best runs").press(&[ArrowDown; 11]);
    let rows = driver.wait(1.0).texts();
    assert!(rows.iter().any(|row| row.starts_with("16 m")), "{rows:?}");
    assert!(rows.iter().any(|row| row.ends_with("Rules 1")), "{rows:?}");
}

#[test]
fn a_profile_of_release_1_keeps_all_that_it_had_through_a_run_under_new_rules() {
    let store = MemoryStore::default();
    set_profile(&store, &release_1_profile());
    let mut driver = Driver::at_launcher(store.clone(), noon).open("snowball", "title");
    driver.wait(0.5).expect("Your best is 1,430 m under rules 1");
    driver.press(&[Enter]).wait(8.0).press(&[Escape]).arcade.close();

    let after = profile(&store);
    let mut before = release_1_profile();
    let career = &after["snowball"]["career"];
    assert_eq!(career["best_by_rules"]["1"], json!({ "value": 1430, "speed": 100 }));
    let distance = career["best_by_rules"]["2"]["value"].as_u64().unwrap();
    assert!(career["coins"].as_u64() >= Some(95) && career["runs"] == 9);
    // A new challenge comes first, and the one that release 1 had begun keeps its progress.
    for changed in ["coins", "runs"] {
        before["snowball"]["career"].as_object_mut().unwrap().remove(changed);
    }
    corpus::assert_includes(&after, &before, "profile");

    let mut driver = Driver::at_launcher(store, noon).open("snowball", "title");
    driver.wait(0.5).expect(&format!("Your best is {distance} m · 1,430 m under rules 1"));
}

#[test]
fn a_held_key_keeps_jumping_only_under_rules_that_store_it() {
    for (rules, jumps) in [(V1, 1), (V2, 3)] {
        let store = MemoryStore::default();
        let mut driver = Driver::at_launcher(store.clone(), noon);
        let request = RunRequest { rules: Some(rules), ..RunRequest::default() };
        driver.arcade.open(game("shape"), &Opening::Run(&request)).unwrap();
        driver.wait(0.2).arcade.event(DeviceEvent::KeyDown { key: Space, types: None });
        driver.wait(1.5).arcade.close();
        let name = store.list(Folder::Replays).unwrap().remove(0);
        assert_eq!((game("shape").verify)(&read(&store, &name)).unwrap().events["jumped"], jumps);
    }
}
