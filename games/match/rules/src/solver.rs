//! The first proof of fairness: a search for a way through by dodging alone.

use glam::vec2;
use quarters_rules::{Game, Seed};

use crate::bot::dodging::Glimpse;
use crate::dimensions::FIELD;
use crate::field::Rig;
use crate::{Act, BulletHell, Event, Input, Setup};

/// Ticks between choices.
const STRIDE: usize = 4;
/// How many dead ends it tries before it gives up.
const PATIENCE: u32 = 2_000;

/// The game with a ship that has no gun, no safe colour and twice the hitbox.
pub fn trial(setup: &Setup, seed: Seed) -> BulletHell {
    let mut game = BulletHell::start(setup, seed);
    game.field.ship.rig = Rig::Bare;
    game
}

/// Whether a trial has come through its phase to the time limit or, with no phase, its waves.
pub fn is_through(game: &BulletHell) -> bool {
    match game.director.act {
        Act::Phase(_) => game.director.time_left().is_zero(),
        Act::Warning => game.setup.phase.is_none(),
        _ => false,
    }
}

/// Inputs that take a trial through with no hit. It plays the real game, as aimed shots follow the
/// ship, and from each dead end goes back a way and makes for somewhere else.
pub fn solve(start: BulletHell) -> Option<Vec<Input>> {
    let mut rng = Seed(0).stream("solver");
    let mut home = start.rules.start;
    let (mut trail, mut inputs, mut events) = (vec![start], Vec::new(), Vec::new());
    let (mut furthest, mut setbacks, mut dead_ends) = (0, 0, 0);
    loop {
        let mut game = trail.last()?.clone();
        if is_through(&game) {
            return Some(inputs);
        }
        let plan = Glimpse::of(&game.field, 0.0, &mut rng).plan(&game.field, home);
        events.clear();
        for _ in 0..STRIDE {
            let input = plan.input(&game.field.ship);
            game.tick(&[input], &mut events);
            inputs.push(input);
        }
        if !events.contains(&Event::Hit) {
            trail.push(game);
            continue;
        }
        dead_ends += 1;
        if dead_ends > PATIENCE {
            return None;
        }
        setbacks = if trail.len() > furthest { 0 } else { setbacks + 1 };
        furthest = furthest.max(trail.len());
        let back = 4 + rng.below(12 + 3 * setbacks.min(30)) as usize;
        trail.truncate(trail.len().saturating_sub(back).max(1));
        inputs.truncate((trail.len() - 1) * STRIDE);
        home = vec2(rng.within(0.0..FIELD.x), rng.within(0.55 * FIELD.y..FIELD.y));
    }
}
