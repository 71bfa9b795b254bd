//! Proves that an attack is fair, by searching for inputs that survive it by dodging alone.

use glam::vec2;
use quarters_rules::{Game, Seed};

use crate::bot::dodging::Observation;
use crate::dimensions::FIELD_SIZE;
use crate::field::{Rank, ShipKind};
use crate::{BulletHell, Event, Input, Section, Setup};

const TICKS_PER_DECISION: usize = 4;
const MAX_DEAD_ENDS: u32 = 2_000;

/// Starts a game whose ship has no gun, no safe colour and twice the hitbox.
pub fn unarmed_game(setup: &Setup, seed: Seed) -> BulletHell {
    let mut game = BulletHell::start(setup, seed);
    game.field.ship.kind = ShipKind::Unarmed;
    game
}

/// Whether the game has reached its phase's time limit or, with no phase, the end of its waves.
pub fn has_survived(game: &BulletHell) -> bool {
    match game.director.section {
        Section::Phase(_) => game.setup.phase.is_some() && game.director.time_left().is_zero(),
        Section::Warning => game.setup.phase.is_none() && game.director.boss_rank == Rank::Boss,
        _ => false,
    }
}

/// Finds inputs that survive with no hit. The search plays the real game, because aimed shots
/// follow the ship. After each hit it rewinds, and steers toward a different part of the field.
pub fn solve(start: BulletHell) -> Option<Vec<Input>> {
    let mut rng = Seed(0).stream("solver");
    let mut home = start.rules.start;
    let mut history = vec![start];
    let mut inputs = Vec::new();
    let mut events = Vec::new();
    let mut furthest = 0;
    let mut failures_here = 0;
    let mut dead_ends = 0;
    loop {
        let mut game = history.last()?.clone();
        if has_survived(&game) {
            return Some(inputs);
        }
        let plan = Observation::of(&game.field, 0.0, &mut rng).plan(&game.field, home);
        events.clear();
        for _ in 0..TICKS_PER_DECISION {
            let input = plan.input(&game.field.ship);
            game.tick(&[input], &mut events);
            inputs.push(input);
        }
        if !events.contains(&Event::Hit) {
            history.push(game);
            continue;
        }
        dead_ends += 1;
        if dead_ends > MAX_DEAD_ENDS {
            return None;
        }
        failures_here = if history.len() > furthest { 0 } else { failures_here + 1 };
        furthest = furthest.max(history.len());
        let rewind = 4 + rng.below(12 + 3 * failures_here.min(30)) as usize;
        history.truncate(history.len().saturating_sub(rewind).max(1));
        inputs.truncate((history.len() - 1) * TICKS_PER_DECISION);
        home = vec2(rng.within(0.0..FIELD_SIZE.x), rng.within(0.55 * FIELD_SIZE.y..FIELD_SIZE.y));
    }
}
