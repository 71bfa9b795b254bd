use quarters_rules::Ticks;
use serde::Serialize;

use crate::tuning::*;

/// How fast the player runs, in units a second.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize)]
pub struct Pace(pub f32);

impl Pace {
    pub const TOP: Self = Self(TOP_SPEED);

    /// The ground covered in a tick.
    pub fn run(self) -> f32 {
        self.0 * Ticks::ONE.as_seconds()
    }

    /// The least, so far into a run.
    pub fn floor(distance: f32) -> Self {
        let [first, last] = SPEED_FLOOR;
        Self(first + (last - first) * (distance / FLOOR_DISTANCE).min(1.0))
    }

    pub(crate) fn change(&mut self, by: f32, distance: f32) {
        self.0 = (self.0 + by).clamp(Self::floor(distance).0, TOP_SPEED);
    }

    pub fn coin_worth(self) -> u32 {
        1 + COIN_SPEEDS.iter().filter(|&&speed| self.0 >= speed).count() as u32
    }
}
