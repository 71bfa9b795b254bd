//! A cleared chain on its way from the board to the ship, and the power that it carries.

use std::ops::Add;

use quarters_rules::Ticks;

use crate::Colour;
use crate::board::{Cell, Clear};

/// A chain on its way from the board to the ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Charge {
    pub colour: Colour,
    pub power: Power,
    pub from: Cell,
    /// The time until it reaches the ship.
    pub remaining: Ticks,
}

/// A chain's strength: gems × (1 + ½ × cascade depth). It is stored in halves, as a whole number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Power(pub(crate) u32);

impl Power {
    pub const ZERO: Self = Self(0);

    pub const fn whole(power: u32) -> Self {
        Self(2 * power)
    }

    pub const fn of(clear: Clear) -> Self {
        Self(clear.cells.len() as u32 * (2 + clear.depth as u32))
    }

    pub fn value(self) -> f32 {
        self.0 as f32 / 2.0
    }

    pub(crate) const fn percent(self, percent: u32) -> Self {
        Self(self.0 * percent / 100)
    }

    pub const fn times(self, factor: u32) -> u32 {
        self.0 * factor / 2
    }
}

impl Add for Power {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}
