//! The list of challenges, in the order that they are offered.

use quarters_cabinet::solo::{Goal, Goals};
use quarters_text::{message_id, text};
use snowball_rules::Snowball;

use crate::shop::{EYEBALL, FROSTY, GOLD, LADYBIRD, MOON};

pub const CHALLENGES: Goals<Snowball> = Goals {
    title: message_id!("snowball-challenges"),
    prize_hint: |number| text!("snowball-prize-hint", number = number),
    at_a_time: 1,
    list: &LIST,
    ranks: &[],
};

/// Completing this challenge unlocks the jump for good.
pub const JUMP_CHALLENGE: Goal<Snowball> =
    Goal::in_one_run("pits-5", message_id!("snowball-challenge-pits-5"), 5, 40, |game| {
        game.stats.pits_out
    });

fn has_reached(game: &Snowball, size: f32) -> u32 {
    u32::from(game.stats.max_size >= size)
}

#[rustfmt::skip]
static LIST: [Goal<Snowball>; 24] = [
    JUMP_CHALLENGE,
    Goal::over_all_runs("traps-2", message_id!("snowball-challenge-traps-2"), 2, 40, |game| game.stats.traps_jumped),
    Goal::in_one_run("roll-800", message_id!("snowball-challenge-roll-800"), 800, 50, Snowball::metres).with_prize(&FROSTY),
    Goal::over_all_runs("hoards-6", message_id!("snowball-challenge-hoards-6"), 6, 50, |game| game.stats.coin_piles),
    Goal::in_one_run("unhurt-500", message_id!("snowball-challenge-unhurt-500"), 500, 60, |game| game.stats.unhurt_metres),
    Goal::over_all_runs("jump-pits-4", message_id!("snowball-challenge-jump-pits-4"), 4, 60, |game| game.stats.pits_jumped),
    Goal::in_one_run("streak-5", message_id!("snowball-challenge-streak-5"), 5, 70, |game| game.stats.best_streak),
    Goal::in_one_run("size-2", message_id!("snowball-challenge-size-2"), 1, 80, |game: &Snowball| has_reached(game, 2.0)).with_prize(&LADYBIRD),
    Goal::over_all_runs("crystals-40", message_id!("snowball-challenge-crystals-40"), 40, 80, |game| game.stats.crystals),
    Goal::over_all_runs("rocks-8", message_id!("snowball-challenge-rocks-8"), 8, 90, |game| game.stats.rocks),
    Goal::in_one_run("glacier", message_id!("snowball-challenge-glacier"), 2000, 100, Snowball::metres),
    Goal::in_one_run("coins-200", message_id!("snowball-challenge-coins-200"), 200, 110, |game| game.stats.coins),
    Goal::over_all_runs("smash-15", message_id!("snowball-challenge-smash-15"), 15, 200, |game: &Snowball| game.stats.smashed).with_prize(&EYEBALL),
    Goal::in_one_run("traps-6", message_id!("snowball-challenge-traps-6"), 6, 130, |game| game.stats.traps_jumped),
    Goal::in_one_run("pits-20", message_id!("snowball-challenge-pits-20"), 20, 140, |game| game.stats.pits_out),
    Goal::in_one_run("night", message_id!("snowball-challenge-night"), 4000, 160, Snowball::metres).with_prize(&MOON),
    Goal::in_one_run("clear-2", message_id!("snowball-challenge-clear-2"), 2, 170, |game| game.stats.max_cleared_in_jump),
    Goal::in_one_run("unhurt-2000", message_id!("snowball-challenge-unhurt-2000"), 2000, 190, |game| game.stats.unhurt_metres),
    Goal::in_one_run("streak-15", message_id!("snowball-challenge-streak-15"), 15, 210, |game| game.stats.best_streak),
    Goal::in_one_run("size-3", message_id!("snowball-challenge-size-3"), 1, 240, |game| has_reached(game, 3.0)),
    Goal::over_all_runs("trees-10", message_id!("snowball-challenge-trees-10"), 10, 270, |game| game.stats.trees),
    Goal::over_all_runs("total-40000", message_id!("snowball-challenge-total-40000"), 40_000, 300, Snowball::metres),
    Goal::in_one_run("roll-9000", message_id!("snowball-challenge-roll-9000"), 9000, 400, Snowball::metres),
    Goal::over_all_runs("cabin", message_id!("snowball-challenge-cabin"), 1, 600, |game: &Snowball| game.stats.cabins).with_prize(&GOLD),
];
