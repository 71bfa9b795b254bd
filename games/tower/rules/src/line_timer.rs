//! The timer that removes a tower's bottom row, and speeds up as a round goes on.

use quarters_rules::Ticks;

use crate::Rules;

/// Destroys the bottom row each time that it fills.
#[derive(Clone, Copy, Debug)]
pub struct LineTimer {
    rules: &'static Rules,
    /// How full the timer is, out of the line times' common multiple.
    pub(crate) filled: u32,
    /// How long the timer has run.
    pub(crate) age: Ticks,
    /// How long each speed lasts.
    pub(crate) stage_time: Ticks,
    pub(crate) is_running: bool,
}

impl LineTimer {
    pub fn new(rules: &'static Rules) -> Self {
        Self::with_stage_time(rules, rules.line_stage_time)
    }

    pub(crate) fn with_stage_time(rules: &'static Rules, stage_time: Ticks) -> Self {
        Self { rules, filled: 0, age: Ticks::ZERO, stage_time, is_running: true }
    }

    pub const fn is_running(&self) -> bool {
        self.is_running
    }

    pub(crate) fn stop(&mut self) {
        self.is_running = false;
    }

    pub(crate) fn start_with(&mut self, left: Ticks) {
        self.filled = self.full().saturating_sub(left.0 * self.speed());
        self.is_running = true;
    }

    pub(crate) fn rewind(&mut self, percent: u32) {
        self.filled = self.filled.saturating_sub(self.full() / 100 * percent);
    }

    pub fn fraction(&self) -> f32 {
        self.filled as f32 / self.full() as f32
    }

    /// Which of the line times is in force, from 0.
    pub fn stage(&self) -> usize {
        ((self.age.0 / self.stage_time.0) as usize).min(self.rules.line_times.times.len() - 1)
    }

    /// The time until the timer fills, at the present speed.
    pub fn time_left(&self) -> Ticks {
        Ticks((self.full() - self.filled).div_ceil(self.speed()))
    }

    /// Runs the timer for a tick. True on the tick that it fills.
    pub(crate) fn advance(&mut self) -> bool {
        if !self.is_running {
            return false;
        }
        self.filled += self.speed();
        self.age += Ticks::ONE;
        let is_full = self.filled >= self.full();
        if is_full {
            self.filled -= self.full();
        }
        is_full
    }

    fn full(&self) -> u32 {
        self.rules.line_times.common_multiple
    }

    fn speed(&self) -> u32 {
        self.full() / self.rules.line_times.times[self.stage()].0
    }
}
