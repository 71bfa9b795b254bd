//! Tower Topplers' bots, over 200 seeds each.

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
