use quarters_cabinet::solo::{Goal, Goals};
use snowball_rules::Snowball;

use crate::store::{EYEBALL, FROSTY, GOLD, LADYBIRD, MOON};

pub const CHALLENGES: Goals<Snowball> =
    Goals { words: ["Challenge", "Challenges"], at_a_time: 1, list: &LIST };

/// Doing it unlocks the jump for good.
pub const JUMP_CHALLENGE: Goal<Snowball> =
    Goal::in_one_run("pits-5", "Put out 5 fire pits in one run", 5, 40, |game| game.tally.pits_out);

fn has_reached(game: &Snowball, size: f32) -> u32 {
    u32::from(game.tally.largest >= size)
}

#[rustfmt::skip]
static LIST: [Goal<Snowball>; 24] = [
    JUMP_CHALLENGE,
    Goal::over_all_runs("traps-2", "Jump 2 traps", 2, 40, |game| game.tally.traps_jumped),
    Goal::in_one_run("roll-800", "Roll 800 m", 800, 50, Snowball::metres).giving(&FROSTY),
    Goal::over_all_runs("hoards-6", "Take 6 piles of coins from behind pits", 6, 50, |game| game.tally.hoards),
    Goal::in_one_run("unhurt-500", "Roll 500 m without a hit", 500, 60, |game| game.tally.unhurt_metres),
    Goal::over_all_runs("jump-pits-4", "Jump over 4 fire pits", 4, 60, |game| game.tally.pits_jumped),
    Goal::in_one_run("streak-5", "Put out 5 pits in a row without a hit", 5, 70, |game| game.tally.best_streak),
    Goal::in_one_run("size-2", "Grow to size 2", 1, 80, |game: &Snowball| has_reached(game, 2.0)).giving(&LADYBIRD),
    Goal::over_all_runs("crystals-40", "Collect 40 crystals", 40, 80, |game| game.tally.crystals),
    Goal::over_all_runs("rocks-8", "Crush 8 rocks", 8, 90, |game| game.tally.rocks),
    Goal::in_one_run("glacier", "Reach the glacier, at 2000 m", 2000, 100, Snowball::metres),
    Goal::in_one_run("coins-200", "Collect 200 coins in one run", 200, 110, |game| game.tally.coins),
    Goal::over_all_runs("smash-15", "Destroy 15 hazards with super", 15, 200, |game: &Snowball| game.tally.smashed).giving(&EYEBALL),
    Goal::in_one_run("traps-6", "Jump 6 traps in one run", 6, 130, |game| game.tally.traps_jumped),
    Goal::in_one_run("pits-20", "Put out 20 fire pits in one run", 20, 140, |game| game.tally.pits_out),
    Goal::in_one_run("night", "Roll through the night, to 4000 m", 4000, 160, Snowball::metres).giving(&MOON),
    Goal::in_one_run("clear-2", "Clear 2 hazards in one jump", 2, 170, |game| game.tally.most_cleared),
    Goal::in_one_run("unhurt-2000", "Roll 2000 m without a hit", 2000, 190, |game| game.tally.unhurt_metres),
    Goal::in_one_run("streak-15", "Put out 15 pits in a row without a hit", 15, 210, |game| game.tally.best_streak),
    Goal::in_one_run("size-3", "Grow to size 3", 1, 240, |game| has_reached(game, 3.0)),
    Goal::over_all_runs("trees-10", "Crush 10 trees", 10, 270, |game| game.tally.trees),
    Goal::over_all_runs("total-40000", "Roll 40000 m in all", 40_000, 300, Snowball::metres),
    Goal::in_one_run("roll-9000", "Roll 9000 m", 9000, 400, Snowball::metres),
    Goal::over_all_runs("cabin", "Crush a cabin", 1, 600, |game: &Snowball| game.tally.cabins).giving(&GOLD),
];
