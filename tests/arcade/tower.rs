//! Tests the balance of Tower Topplers by simulated duels, mostly over 200 seeds: bot levels,
//! rivals, classes, abilities, bombs and rockets, and the length of a round.

use tower_rules::Rival;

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

const CLASSES: [&str; 6] = ["mason", "sapper", "warden", "duelist", "bowler", "alchemist"];

/// The first seat's share of the rounds that somebody won, in percent.
fn share(classes: [&str; 2], [first, second]: [&str; 2], runs: usize) -> usize {
    let setup = serde_json::json!({"classes": classes});
    let runs = Sandbox::new()
        .json(&format!("sim tower --bot {first} --bot {second} --runs {runs} --setup {setup}"));
    let [won, lost] = [0, 1].map(|seat| runs.iter().filter(|run| run["winner"] == seat).count());
    100 * won / (won + lost)
}

/// Each class's share against each other class, between bots of one level.
fn pairings(level: &str, runs: usize) -> Vec<Vec<usize>> {
    let mut shares = vec![Vec::new(); CLASSES.len()];
    for first in 0..CLASSES.len() {
        for second in first + 1..CLASSES.len() {
            let share = share([CLASSES[first], CLASSES[second]], [level; 2], runs);
            shares[first].push(share);
            shares[second].push(100 - share);
        }
    }
    shares
}

#[test]
fn each_class_wins_40_to_60_percent_against_the_field() {
    for (class, shares) in CLASSES.iter().zip(pairings("3", 60)) {
        let average = shares.iter().sum::<usize>() / shares.len();
        assert!((40..=60).contains(&average), "{class}: {shares:?}");
    }
}

#[test]
#[ignore = "it is the long form of the test above"]
fn balance_of_every_pairing_at_two_levels() {
    for level in ["3", "5"] {
        let shares = pairings(level, 600);
        println!("Level {level}: {shares:?}");
        assert!(shares.concat().iter().all(|share| (40..=60).contains(share)));
    }
}

#[test]
fn a_bot_that_uses_either_ability_beats_the_same_bot_that_uses_none() {
    for class in CLASSES {
        for bot in ["first-ability", "second-ability"] {
            let share = share([class; 2], [bot, "no-abilities"], 100);
            assert!(share >= 55, "{class}, {bot}: {share}");
        }
    }
}

/// Each rival's share against the one below, as Masons or with their own classes.
fn steps_between_rivals(class_of: fn(&Rival) -> &'static str, runs: usize) -> Vec<usize> {
    let step = |pair: &[Rival]| {
        share([class_of(&pair[1]), class_of(&pair[0])], [pair[1].name, pair[0].name], runs)
    };
    Rival::ALL.windows(2).map(step).collect()
}

#[test]
fn each_rival_beats_the_one_below_in_60_to_80_percent_of_rounds() {
    let steps = steps_between_rivals(|_| "mason", RUNS);
    assert!(steps.iter().all(|step| (60..=80).contains(step)), "{steps:?}");
    assert!(percent_won("novice", Rival::ALL[0].name) > 60);
    assert!(percent_won(Rival::ALL[11].name, "5") > 55);
}

#[test]
#[ignore = "it is the long form of the test above"]
fn balance_of_the_rivals_as_masons_and_in_their_own_classes() {
    let steps =
        [steps_between_rivals(|_| "mason", 600), steps_between_rivals(|it| it.class.into(), 600)];
    println!("As Masons, and in their own classes: {steps:?}");
    assert!(steps.concat().iter().all(|step| (60..=80).contains(step)));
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
