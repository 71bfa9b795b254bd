//! Shows that the game is fair: the solver dodges every attack, and a bot with human limits can
//! win. The tests marked `ignore` are the long versions.

use quarters_rules::looping::watch_bots;

use super::*;
use crate::solver::{has_survived, solve, unarmed_game};

/// Solves each phase and each stage's waves, and plays the answer back in a fresh game.
fn assert_dodgeable(difficulties: &[Difficulty], seeds: u64) {
    let waves = Stage::ALL.map(|stage| (stage, None));
    for (stage, phase) in every_phase().map(|(stage, phase)| (stage, Some(phase))).chain(waves) {
        for &difficulty in difficulties {
            for seed in 0..seeds {
                assert_solved(&practice(stage, phase, difficulty), Seed(seed));
            }
        }
    }
}

fn assert_solved(setup: &Setup, seed: Seed) {
    assert_solved_at_pace(setup, seed, 1.0);
}

fn assert_solved_at_pace(setup: &Setup, seed: Seed, pace: f32) {
    let mut game = unarmed_game(setup, seed);
    game.director.handicap.pace = pace;
    let inputs = solve(game.clone()).unwrap_or_else(|| panic!("{setup:?}, {seed:?}"));
    for input in inputs {
        play(&mut game, input, 1);
    }
    assert!(has_survived(&game), "{setup:?}, {seed:?}");
    assert_eq!((game.stats.hits, game.stats.absorbed, game.stats.shot_damage), (0, 0, 0));
}

/// The share of stories that the bot with human limits wins, in percent.
fn human_wins(difficulty: Difficulty, ship: ShipModel, seeds: u64) -> u64 {
    let setup = Setup { difficulty, ship, ..Setup::default() };
    let ending = |seed| watch_bots::<BulletHell>(&setup, Seed(seed), "human", |_, _, _| {}).ending;
    let wins = (0..seeds).filter(|&seed| ending(seed) == Some(Ending::Victory)).count() as u64;
    println!("{difficulty:?}, {ship:?}: {wins} wins of {seeds}");
    100 * wins / seeds
}

#[test]
fn every_phase_and_wave_can_be_dodged_at_every_difficulty_with_twice_the_hitbox() {
    assert_dodgeable(&Difficulty::ALL, 1);
}

#[test]
#[ignore = "a long proof"]
fn every_phase_and_wave_can_be_dodged_at_every_difficulty_on_many_seeds() {
    assert_dodgeable(&Difficulty::ALL, 10);
}

#[test]
fn each_act_of_an_expedition_can_be_dodged_at_its_quickest() {
    let expedition = rules().expedition.unwrap();
    for (act, stages) in expedition.act_stages.into_iter().enumerate() {
        let last_row = (act + 1) * crate::expedition::ROWS_PER_ACT - 1;
        let pace = 1.0 + expedition.pace_per_row * last_row as f32;
        for stage in stages {
            for phase in rules().stage(stage).phases().map(Some).chain([None]) {
                assert_solved_at_pace(&practice(stage, phase, Difficulty::Lunatic), Seed(0), pace);
            }
        }
    }
}

#[test]
fn the_search_finds_no_way_through_a_wall_with_no_gap() {
    let mut game = unarmed_game(&practice(Stage::FIRST, None, Difficulty::Easy), Seed(1));
    let wall = (0..=40)
        .map(|n| Bullet::new(vec2(12.0 * n as f32, 0.0), Vec2::Y * 3.0, BulletColour::Of(Blue)));
    game.field.bullets.extend(wall);
    assert_eq!(solve(game), None);
}

#[test]
fn a_bot_with_human_limits_wins_less_at_each_difficulty() {
    let wins = Difficulty::ALL.map(|difficulty| human_wins(difficulty, ShipModel::Darling, 12));
    assert!(wins[0] >= 90 && wins[1] >= 40 && wins[2] <= 60 && wins[3] <= 25, "{wins:?}");
}

#[test]
#[ignore = "a long proof"]
fn that_bots_wins_fall_by_even_steps_and_are_alike_in_every_ship() {
    let wins =
        Difficulty::ALL.map(|difficulty| for_each_ship(|ship| human_wins(difficulty, ship, 300)));
    for ships in wins {
        assert!(ships.iter().max().unwrap() - ships.iter().min().unwrap() <= 10, "{wins:?}");
    }
    for pair in wins.windows(2) {
        assert!((22..=38).contains(&(pair[0][0] - pair[1][0])), "{wins:?}");
    }
}
