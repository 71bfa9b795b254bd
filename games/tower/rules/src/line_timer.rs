use quarters_rules::Ticks;
use serde::Serialize;

use crate::tuning::{LINE_STAGE_TIME, LINE_TIMES};

/// A multiple of every line time, so that the fraction carries over a change exactly.
const FULL: u32 = {
    let (mut multiple, mut index) = (1, 0);
    while index < LINE_TIMES.len() {
        let step = multiple;
        while multiple % LINE_TIMES[index].0 != 0 {
            multiple += step;
        }
        index += 1;
    }
    multiple
};

/// Destroys the bottom row each time that it fills.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct LineTimer {
    filled: u32,
    age: Ticks,
    stage_time: Ticks,
    is_running: bool,
}

impl Default for LineTimer {
    fn default() -> Self {
        Self::quickening_every(LINE_STAGE_TIME)
    }
}

impl LineTimer {
    pub(crate) const fn quickening_every(stage_time: Ticks) -> Self {
        Self { filled: 0, age: Ticks::ZERO, stage_time, is_running: true }
    }

    pub const fn is_running(&self) -> bool {
        self.is_running
    }

    pub(crate) fn stop(&mut self) {
        self.is_running = false;
    }

    pub(crate) fn start_with(&mut self, left: Ticks) {
        (self.filled, self.is_running) = (FULL.saturating_sub(left.0 * self.speed()), true);
    }

    pub(crate) fn rewind(&mut self, percent: u32) {
        self.filled = self.filled.saturating_sub(FULL / 100 * percent);
    }
    pub fn fraction(&self) -> f32 {
        self.filled as f32 / FULL as f32
    }

    /// Which of the line times is in force, from 0.
    pub fn stage(&self) -> usize {
        ((self.age.0 / self.stage_time.0) as usize).min(LINE_TIMES.len() - 1)
    }

    /// Until it fills, at the present speed.
    pub fn time_left(&self) -> Ticks {
        Ticks((FULL - self.filled).div_ceil(self.speed()))
    }

    /// True on the tick that it fills.
    pub(crate) fn advance(&mut self) -> bool {
        if !self.is_running {
            return false;
        }
        self.filled += self.speed();
        self.age += Ticks::ONE;
        let is_full = self.filled >= FULL;
        self.filled %= FULL;
        is_full
    }

    fn speed(&self) -> u32 {
        FULL / LINE_TIMES[self.stage()].0
    }
}
