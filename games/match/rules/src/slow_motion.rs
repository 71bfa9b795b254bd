//! Slow motion: the clock that decides on which ticks the field steps, and the gauge that pays for
//! slowing it.

use quarters_rules::{Ticks, Tracked};

use crate::Rules;

/// Slows the field by skipping ticks, never by shortening steps, so bullets fly the same paths at
/// any speed.
#[derive(Clone, Copy, Debug)]
pub struct FieldClock {
    /// Steps per tick.
    pub speed: f32,
    /// How far time has run past the last step, in steps.
    pub step_fraction: Tracked<f32>,
    /// How much longer the field stays frozen after a hit.
    pub(crate) hit_pause: Ticks,
}

impl Default for FieldClock {
    fn default() -> Self {
        Self { speed: 1.0, step_fraction: Tracked::at(0.0), hit_pause: Ticks::ZERO }
    }
}

impl FieldClock {
    /// True if the field takes a step on this tick.
    pub(crate) fn advance(&mut self, rules: &Rules, is_slow: bool) -> bool {
        if !self.hit_pause.is_zero() {
            self.hit_pause.count_down();
            self.speed = 0.0;
            return false;
        }
        let target_speed: f32 = if is_slow { rules.slow_speed } else { 1.0 };
        self.speed =
            target_speed.clamp(self.speed - rules.slow_easing, self.speed + rules.slow_easing);
        self.step_fraction.now += self.speed;
        let takes_step = self.step_fraction.now >= 1.0;
        if takes_step {
            self.step_fraction.shift(-1.0);
        }
        takes_step
    }
}

#[derive(Clone, Copy, Debug)]
pub struct SlowGauge {
    rules: &'static Rules,
    /// In hundredths of a tick of slow motion.
    pub(crate) level: u32,
    pub is_endless: bool,
    /// The gauge ran out, and has not yet refilled enough to use.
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
        if self.level >= self.rules.gauge_restart {
            self.is_spent = false;
        }
    }

    pub(crate) fn drain(&mut self, amount: u32) {
        if !self.is_endless && amount > 0 {
            self.level = self.level.saturating_sub(amount);
            self.is_spent |= self.level == 0;
        }
    }

    /// `cost` is what a slowed tick takes.
    pub(crate) fn tick(&mut self, wants_slow: bool, cost: u32) {
        self.is_slowing = wants_slow && !self.is_spent;
        if self.is_slowing {
            self.drain(cost);
        } else {
            self.add(self.rules.gauge_regen);
        }
    }
}
