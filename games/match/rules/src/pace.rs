//! How fast the field runs.

use quarters_rules::{Ticks, Tracked};

use crate::Rules;

/// Deals whole steps out to ticks, so that bullets fly the same paths at any speed.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    /// In steps a tick.
    pub speed: f32,
    /// How far time has run past the last step, in steps.
    pub lead: Tracked<f32>,
    pub(crate) pause: Ticks,
}

impl Default for Pace {
    fn default() -> Self {
        Self { speed: 1.0, lead: Tracked::at(0.0), pause: Ticks::ZERO }
    }
}

impl Pace {
    /// True if the field takes a step on this tick.
    pub(crate) fn advance(&mut self, rules: &Rules, is_slow: bool) -> bool {
        if !self.pause.is_zero() {
            self.pause.count_down();
            self.speed = 0.0;
            return false;
        }
        let wanted: f32 = if is_slow { rules.slow_speed } else { 1.0 };
        self.speed = wanted.clamp(self.speed - rules.slow_easing, self.speed + rules.slow_easing);
        self.lead.now += self.speed;
        let steps = self.lead.now >= 1.0;
        if steps {
            self.lead.shift(-1.0);
        }
        steps
    }
}

#[derive(Clone, Copy, Debug)]
pub struct SlowGauge {
    rules: &'static Rules,
    pub(crate) level: u32,
    pub is_endless: bool,
    /// It ran dry, and has not yet come back far enough to use.
    pub is_spent: bool,
    pub is_slowing: bool,
}

impl SlowGauge {
    pub(crate) fn full(rules: &'static Rules, is_endless: bool) -> Self {
        Self { rules, level: rules.gauge_full, is_endless, is_spent: false, is_slowing: false }
    }

    pub fn fraction(self) -> f32 {
        self.level as f32 / self.rules.gauge_full as f32
    }

    pub(crate) fn add(&mut self, amount: u32) {
        self.level = (self.level + amount).min(self.rules.gauge_full);
        self.is_spent &= self.level < self.rules.gauge_restart;
    }

    pub(crate) fn tick(&mut self, is_wanted: bool) {
        self.is_slowing = is_wanted && !self.is_spent;
        if !self.is_slowing {
            self.add(self.rules.gauge_creep);
        } else if !self.is_endless {
            self.level = self.level.saturating_sub(self.rules.gauge_drain);
            self.is_spent = self.level == 0;
        }
    }
}
