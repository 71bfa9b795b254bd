//! Tests the balance of Tower Topplers by simulated duels, mostly over 200 seeds: bot levels,
//! classes, abilities, bombs and rockets, and the length of a round.

use super::*;

const RUNS: usize = 200;
const MINUTE: u64 = 60 * 60;

fn duels(first: &str, second: &str) -> Vec<Value> {
    Sandbox::new().json(&format!("sim tower --bot {first} --bot {second} --runs {RUNS}"))
}

fn percent_won(first: &str, second: &str) -> usize {
    100 * duels(first, second).iter().filter(|run| run["winner"] == 0).count() / RUNS
}

#[test]
fn each_level_beats_the_one_below() {
    for (level, below) in [("2", "1"), ("3", "2"), ("4", "3"), ("5", "4")] {
        assert!(percent_won(level, below) >= 75, "level {level}");
    }
}

const CLASSES: [&str; 4] = ["mason", "sapper", "warden", "duelist"];

/// The wins of each seat.
fn wins(classes: [&str; 2], second_bot: &str) -> [usize; 2] {
    let setup = serde_json::json!({"classes": classes});
    let runs = Sandbox::new()
        .json(&format!("sim tower --bot 3 --bot {second_bot} --runs {RUNS} --setup {setup}"));
    [0, 1].map(|seat| runs.iter().filter(|run| run["winner"] == seat).count())
}

#[test]
fn each_class_wins_40_to_60_percent_against_the_field() {
    let mut won = [0; 4];
    for (first, second) in
        (0..4).flat_map(|first| (first + 1..4).map(move |second| (first, second)))
    {
        let [by_first, by_second] = wins([CLASSES[first], CLASSES[second]], "3");
        won[first] += by_first;
        won[second] += by_second;
    }
    assert!(
        won.iter().all(|won| (40 * 3 * RUNS..=60 * 3 * RUNS).contains(&(100 * won))),
        "{won:?}"
    );
}

#[test]
fn a_bot_that_uses_its_abilities_beats_the_same_bot_that_does_not() {
    for class in CLASSES {
        let [with, without] = wins([class; 2], "no-abilities");
        assert!(with >= 115, "{class}: {with} to {without}");
    }
}

#[test]
fn bots_defuse_most_bombs_and_turn_rockets_round() {
    let runs = Sandbox::new()
        .json(r#"sim tower --bot 3 --bot 3 --runs 40 --setup {"classes":["sapper","sapper"]}"#);
    let total = |kind| runs.iter().filter_map(|run| run["events"][kind].as_u64()).sum::<u64>();
    assert!(
        2 * total("defused") > total("bomb") && total("rocket_returned") > total("rocket_fired")
    );
}

#[test]
fn thinking_beats_mashing() {
    assert!(percent_won("2", "masher") >= 90);
}

#[test]
fn level_1_loses_to_a_model_of_a_first_game() {
    assert!(percent_won("novice", "1") >= 75);
}

#[test]
fn equal_level_3_rounds_are_the_right_length_and_damage_lands_in_each() {
    let runs = duels("3", "3");
    let lengths = sorted(&runs, "ticks");
    assert!((2 * MINUTE..=7 * MINUTE / 2).contains(&lengths[RUNS / 2]));
    assert!(lengths[RUNS - 1] <= 8 * MINUTE);
    assert!(runs.iter().all(|run| run["events"]["damage_landed"].as_u64() >= Some(4)));
}
