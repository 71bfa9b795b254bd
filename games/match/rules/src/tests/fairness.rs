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
    let mut game = unarmed_game(setup, seed);
    let inputs = solve(game.clone()).unwrap_or_else(|| panic!("{setup:?}, {seed:?}"));
    for input in inputs {
        play(&mut game, input, 1);
    }
    assert!(has_survived(&game), "{setup:?}, {seed:?}");
    assert_eq!((game.stats.hits, game.stats.absorbed, game.stats.shot_damage), (0, 0, 0));
}

fn human_wins(difficulty: Difficulty, seeds: u64) -> u64 {
    let setup = Setup { difficulty, ..Setup::default() };
    let ending = |seed| watch_bots::<BulletHell>(&setup, Seed(seed), "human", |_, _, _| {}).ending;
    let wins = (0..seeds).filter(|&seed| ending(seed) == Some(Ending::Victory)).count() as u64;
    println!("{difficulty:?}: {wins} wins of {seeds}");
    wins
}

#[test]
fn every_phase_and_wave_can_be_dodged_on_hard_with_twice_the_hitbox() {
    assert_dodgeable(&[Difficulty::Hard], 1);
}

#[test]
#[ignore = "a long proof"]
fn every_phase_and_wave_can_be_dodged_at_every_difficulty_on_many_seeds() {
    assert_dodgeable(&Difficulty::ALL, 20);
}

#[test]
fn the_search_finds_no_way_through_a_wall_with_no_gap() {
    let mut game =
        unarmed_game(&practice(Stage::FIRST, Some(Phase::FIRST), Difficulty::Easy), Seed(1));
    let wall = (0..=40)
        .map(|n| Bullet::new(vec2(12.0 * n as f32, 0.0), Vec2::Y * 3.0, BulletColour::Of(Blue)));
    game.field.bullets.extend(wall);
    assert_eq!(solve(game), None);
}

#[test]
fn a_bot_with_human_limits_wins_easy_nearly_always() {
    assert!(human_wins(Difficulty::Easy, 10) >= 9);
}

#[test]
fn a_bot_with_human_limits_wins_normal_sometimes() {
    assert!((2..=13).contains(&human_wins(Difficulty::Normal, 20)));
}

#[test]
#[ignore = "a long proof"]
fn a_bot_with_human_limits_does_the_same_over_200_seeds() {
    assert!(human_wins(Difficulty::Easy, 200) >= 190);
    assert!((20..=120).contains(&human_wins(Difficulty::Normal, 200)));
}
