use quarters_rules::Ticks;

use crate::Rules;

/// How fast the player runs, in units a second.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Pace(pub f32);

impl Pace {
    /// The ground covered in a tick.
    pub fn run(self) -> f32 {
        self.0 * Ticks::ONE.as_seconds()
    }

    /// The least, so far into a run.
    pub fn floor(rules: &Rules, distance: f32) -> Self {
        let (first, last) = (rules.first_min_speed, rules.last_min_speed);
        Self(first + (last - first) * (distance / rules.min_speed_distance).min(1.0))
    }

    pub(crate) fn change(&mut self, rules: &Rules, by: f32, distance: f32) {
        self.0 = (self.0 + by).clamp(Self::floor(rules, distance).0, rules.top_speed);
    }

    pub fn coin_worth(self, rules: &Rules) -> u32 {
        1 + rules.coin_speeds.iter().filter(|&&speed| self.0 >= speed).count() as u32
    }
}
