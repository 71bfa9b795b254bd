//! How fast the field runs.

use quarters_rules::{Ticks, Tracked};
use serde::Serialize;

use crate::tuning::*;

/// The most that the field's speed changes in a tick.
const EASING: f32 = 0.13;

/// Deals whole steps out to ticks, so that bullets fly the same paths at any speed.
#[derive(Clone, Copy, Debug, Serialize)]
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
    pub(crate) fn advance(&mut self, is_slow: bool) -> bool {
        if !self.pause.is_zero() {
            self.pause.count_down();
            self.speed = 0.0;
            return false;
        }
        let wanted: f32 = if is_slow { SLOW_SPEED } else { 1.0 };
        self.speed = wanted.clamp(self.speed - EASING, self.speed + EASING);
        self.lead.now += self.speed;
        let steps = self.lead.now >= 1.0;
        if steps {
            self.lead.shift(-1.0);
        }
        steps
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct SlowGauge {
    level: u32,
    pub is_endless: bool,
    /// It ran dry, and has not yet come back far enough to use.
    pub is_spent: bool,
    pub is_slowing: bool,
}

impl SlowGauge {
    pub(crate) const fn full(is_endless: bool) -> Self {
        Self { level: GAUGE_FULL, is_endless, is_spent: false, is_slowing: false }
    }

    pub fn fraction(self) -> f32 {
        self.level as f32 / GAUGE_FULL as f32
    }

    pub(crate) fn add(&mut self, amount: u32) {
        self.level = (self.level + amount).min(GAUGE_FULL);
        self.is_spent &= self.level < GAUGE_RESTART;
    }

    pub(crate) fn tick(&mut self, is_wanted: bool) {
        self.is_slowing = is_wanted && !self.is_spent;
        if !self.is_slowing {
            self.add(GAUGE_CREEP);
        } else if !self.is_endless {
            self.level = self.level.saturating_sub(GAUGE_DRAIN);
            self.is_spent = self.level == 0;
        }
    }
}
