//! The `Attack` type, which is one phase of a boss: its colours, health, movement and fire. Each
//! attack has its own file, with counts and speeds for Normal; see CONTRIBUTING.md to add one.

pub(crate) mod common;
pub(crate) mod enemies;
mod threats;
pub mod v1;
pub mod v2;

use glam::{Vec2, vec2};
use quarters_rules::Ticks;

use crate::Colour::{Blue, Green, Orange, Purple, Red, Yellow};
use crate::board::Board;
use crate::field::BulletShape;
use crate::field::emitter::{Emitter, FirePattern, Shot, alternate};
use crate::field::geometry::{heading, sine};
use crate::{Colour, Counter, Event, Players, Rules, Setup};

/// One phase of a boss.
pub struct Attack {
    /// The attack's permanent name, for setups and for looking up its display name.
    pub id: &'static str,

    /// The boss's own colour, then the other one that it fires.
    pub colours: [Colour; 2],
    /// The shape of each colour's bullets. They differ, so that colour is never the only sign.
    pub shapes: [BulletShape; 2],
    health: u32,
    /// How far to each side the boss wanders.
    drift: f32,
    pub curses: Curses,
    pub(crate) fire: FirePattern,
    /// White fire that joins each barrage, until the player makes the counter.
    pub(crate) threat: FirePattern,
    pub counter: Option<Counter>,
}

/// What an attack does to the board in each barrage, beside its stage's own curse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Curses {
    /// How many gems it freezes.
    pub ice: u8,
    /// How many fuses it plants.
    pub fuses: u8,
}

impl Curses {
    const NONE: Self = Self { ice: 0, fuses: 0 };

    pub(crate) fn apply(self, board: &mut Board, events: &mut Vec<Event>) {
        for _ in 0..self.ice {
            board.freeze(events);
        }
        for _ in 0..self.fuses {
            board.plant_fuse(events);
        }
    }
}

impl Attack {
    /// The values of the fields that an attack leaves out.
    const DEFAULT: Self = Self {
        id: "",
        colours: [Red, Yellow],
        shapes: [BulletShape::Gem; 2],
        health: 1,
        drift: 0.0,
        curses: Curses::NONE,
        fire: |_| {},
        threat: |_| {},
        counter: None,
    };

    pub(crate) fn health_in(&self, rules: &Rules, setup: &Setup) -> u32 {
        let difficulty_percent = rules.difficulty(setup.difficulty).boss_health_percent;
        let player_percent =
            if setup.players == Players::Two { rules.bosses.co_op_health_percent } else { 100 };
        self.health * difficulty_percent * player_percent / (100 * 100)
    }

    pub(crate) fn boss_position(&self, rules: &Rules, clock: Ticks) -> Vec2 {
        let boss = &rules.bosses;
        let turns = clock.as_seconds() / boss.drift_seconds;
        boss.home + self.drift * vec2(sine(turns), boss.drift_height_fraction * sine(2.0 * turns))
    }
}
