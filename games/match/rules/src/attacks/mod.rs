//! The `Attack` type, which is one phase of a boss: its colours, health, movement, curses and fire.
//! Each attack has its own file, with counts and speeds for Normal; see CONTRIBUTING.md to add one.
//! An attack that a released table lists never changes. A new version lists a new one instead.

mod clinging_vine;
pub(crate) mod common;
mod cupids_arrows;
pub(crate) mod enemies;
mod first_glance;
mod frosty_reception;
mod full_bloom;
mod head_spin;
mod heartstrings;
mod icebreaker;
mod love_triangle;
mod loves_me_not;
mod mixed_signals;
mod ring_bearer;
mod second_hand;
mod stonewall;
mod till_death;
mod ultimatum;

use glam::{Vec2, vec2};
use quarters_rules::Ticks;

use crate::Colour::{Blue, Green, Orange, Purple, Red, Yellow};
use crate::board::Board;
use crate::field::emitter::{Emitter, FirePattern, Shot, alternate};
use crate::field::geometry::{heading, sine};
use crate::{Colour, Event, Players, Rules, Setup};
pub use clinging_vine::CLINGING_VINE;
pub use cupids_arrows::CUPIDS_ARROWS;
pub use first_glance::FIRST_GLANCE;
pub use frosty_reception::FROSTY_RECEPTION;
pub use full_bloom::FULL_BLOOM;
pub use head_spin::HEAD_SPIN;
pub use heartstrings::HEARTSTRINGS;
pub use icebreaker::ICEBREAKER;
pub use love_triangle::LOVE_TRIANGLE;
pub use loves_me_not::LOVES_ME_NOT;
pub use mixed_signals::MIXED_SIGNALS;
pub use ring_bearer::RING_BEARER;
pub use second_hand::SECOND_HAND;
pub use stonewall::STONEWALL;
pub use till_death::TILL_DEATH;
pub use ultimatum::ULTIMATUM;

/// One phase of a boss.
pub struct Attack {
    /// The attack's permanent name, for setups and for looking up its display name.
    pub id: &'static str,

    /// The boss's own colour, then the other one that it fires.
    pub colours: [Colour; 2],
    health: u32,
    /// How far to each side the boss wanders.
    drift: f32,
    pub curses: Curses,
    pub(crate) fire: FirePattern,
}

/// What a boss does to the board in each barrage.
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
