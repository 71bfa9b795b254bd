//! A boss's phases, one to a file. Counts and speeds are for Normal.

mod clinging_vine;
mod cupids_arrows;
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
use crate::field::geometry::{heading, sine};
use crate::field::guns::{Guns, Shot, side};
use crate::{Colour, Difficulty, Event, Players, Setup};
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

/// Where a boss hangs.
pub const PERCH: Vec2 = vec2(240.0, 135.0);
const DRIFT_SECONDS: f32 = 11.0;

pub struct Attack {
    pub name: &'static str,
    /// The boss's own colour, then the other one that it fires.
    pub colours: [Colour; 2],
    health: u32,
    /// How far to each side the boss wanders.
    drift: f32,
    pub hex: Hex,
    pub(crate) fire: fn(&mut Guns),
}

/// What a boss does to the board in each barrage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hex {
    pub ice: u8,
    pub fuses: u8,
}

impl Hex {
    const NONE: Self = Self { ice: 0, fuses: 0 };

    pub(crate) fn cast(self, board: &mut Board, events: &mut Vec<Event>) {
        (0..self.ice).for_each(|_| board.freeze(events));
        (0..self.fuses).for_each(|_| board.plant_fuse(events));
    }
}

impl Attack {
    /// A player with only the board to watch matches about half as fast again.
    pub(crate) fn health_in(&self, setup: &Setup) -> u32 {
        let percent = if setup.difficulty == Difficulty::Easy { 80 } else { 100 };
        let halves = if setup.players == Players::Two { 3 } else { 2 };
        self.health * percent * halves / 200
    }

    pub(crate) fn place(&self, clock: Ticks) -> Vec2 {
        let turns = clock.as_seconds() / DRIFT_SECONDS;
        PERCH + self.drift * vec2(sine(turns), 0.15 * sine(2.0 * turns))
    }
}

/// Added to a last phase that has outlived its limit.
pub(crate) fn fury(guns: &mut Guns) {
    if let Some(volley) = guns.every(36) {
        guns.ring(Shot::white(1.7).curving(0.08 * side(volley), 120), 16, guns.aim());
    }
}
