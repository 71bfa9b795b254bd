//! The two proofs. The tests marked `ignore` are the long versions.

use quarters_rules::looping::watch_bots;

use super::*;
use crate::solver::{is_through, solve, trial};

/// Solves each phase and each stage's waves, and plays the answer back in a fresh game.
fn assert_dodgeable(difficulties: &[Difficulty], seeds: u64) {
    let waves = Stage::ALL.map(|stage| (stage, None));
    for (stage, phase) in every_phase().map(|(stage, phase)| (stage, Some(phase))).chain(waves) {
        for (&difficulty, seed) in
            difficulties.iter().flat_map(|it| (0..seeds).map(move |n| (it, n)))
        {
            let setup = practice(stage, phase, difficulty);
            let mut game = trial(&setup, Seed(seed));
            let inputs = solve(game.clone()).unwrap_or_else(|| panic!("{setup:?}, seed {seed}"));
            inputs.into_iter().for_each(|input| drop(play(&mut game, input, 1)));
            assert!(is_through(&game), "{setup:?}, seed {seed}");
            assert_eq!((game.tally.hits, game.tally.absorbed, game.tally.shot_damage), (0, 0, 0));
        }
    }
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
    let mut game = trial(&practice(Stage::FIRST, Some(Phase::FIRST), Difficulty::Easy), Seed(1));
    let wall =
        (0..=40).map(|n| Bullet::new(vec2(12.0 * n as f32, 0.0), Vec2::Y * 3.0, Ink::Of(Blue)));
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
