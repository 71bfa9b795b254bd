//! The player's running speed: its limits, and how it raises the value of coins.

use quarters_rules::Ticks;

use crate::Rules;

/// How fast the player runs, in units a second.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct RunSpeed(pub f32);

impl RunSpeed {
    /// The distance covered in one tick.
    pub fn per_tick(self) -> f32 {
        self.0 * Ticks::ONE.as_seconds()
    }

    /// The minimum speed at this distance into a run.
    pub fn minimum(rules: &Rules, distance: f32) -> Self {
        let first = rules.first_min_speed;
        let last = rules.last_min_speed;
        Self(first + (last - first) * (distance / rules.min_speed_distance).min(1.0))
    }

    pub(crate) fn change(&mut self, rules: &Rules, by: f32, distance: f32) {
        self.0 = (self.0 + by).clamp(Self::minimum(rules, distance).0, rules.top_speed);
    }

    pub fn coin_value(self, rules: &Rules) -> u32 {
        1 + rules.coin_speeds.iter().filter(|&&speed| self.0 >= speed).count() as u32
    }
}
