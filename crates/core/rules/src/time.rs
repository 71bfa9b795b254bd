//! Game time in ticks, and values that are drawn between one tick and the next.

use std::fmt;
use std::ops::{Add, AddAssign};

use serde::{Deserialize, Serialize};

pub const TICKS_PER_SECOND: u32 = 60;

/// A length of game time, in sixtieths of a second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Ticks(pub u32);

impl Ticks {
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(1);

    pub const fn seconds(seconds: u32) -> Self {
        Self(seconds * TICKS_PER_SECOND)
    }

    pub fn as_seconds(self) -> f32 {
        self.0 as f32 / TICKS_PER_SECOND as f32
    }

    pub const fn is_zero(self) -> bool {
        self.0 == 0
    }

    pub const fn saturating_sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }

    pub fn fraction_of(self, whole: Self) -> f32 {
        self.0 as f32 / whole.0 as f32
    }

    /// Takes one tick off a timer. True only on the tick that it runs out.
    pub fn count_down(&mut self) -> bool {
        let runs_out = *self == Self::ONE;
        *self = self.saturating_sub(Self::ONE);
        runs_out
    }
}

impl Add for Ticks {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Ticks {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

/// Minutes and seconds, as in `2:05`.
impl fmt::Display for Ticks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seconds = self.0 / TICKS_PER_SECOND;
        write!(f, "{}:{:02}", seconds / 60, seconds % 60)
    }
}

/// A moving value that keeps where it was a tick ago, so that it can be drawn between the two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tracked<T> {
    /// The value after the previous tick.
    pub before: T,
    /// The value after the latest tick.
    pub now: T,
}

impl<T: Copy + AddAssign> Tracked<T> {
    /// A value that is standing still.
    pub const fn at(value: T) -> Self {
        Self { before: value, now: value }
    }

    /// Remembers the current value. Call it before the tick changes `now`.
    pub fn begin_tick(&mut self) {
        self.before = self.now;
    }

    /// Moves both values, for a change of coordinates that must not look like motion.
    pub fn shift(&mut self, by: T) {
        self.before += by;
        self.now += by;
    }
}

impl Tracked<f32> {
    /// The value at `blend` of the way from the last tick to this one.
    pub fn between(self, blend: f32) -> f32 {
        self.before + (self.now - self.before) * blend
    }
}

impl Tracked<i32> {
    /// The value at `blend` of the way from the last tick to this one.
    pub fn between(self, blend: f32) -> f32 {
        self.before as f32 + (self.now - self.before) as f32 * blend
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_is_sixty_ticks() {
        assert_eq!(Ticks::seconds(2), Ticks(120));
        assert_eq!(Ticks(150).as_seconds(), 2.5);
        assert_eq!(Ticks(30).fraction_of(Ticks(120)), 0.25);
    }

    #[test]
    fn ticks_add_up() {
        let mut ticks = Ticks(2) + Ticks(3);
        assert_eq!(ticks, Ticks(5));
        ticks += Ticks(4);
        assert_eq!(ticks, Ticks(9));
    }

    #[test]
    fn a_timer_runs_out_once_and_stays_at_zero() {
        let mut timer = Ticks(2);
        assert!(!timer.count_down());
        assert!(!timer.is_zero());
        assert!(timer.count_down());
        assert!(!timer.count_down());
        assert!(timer.is_zero());
    }

    #[test]
    fn a_time_is_shown_in_minutes_and_whole_seconds() {
        assert_eq!((Ticks::seconds(125) + Ticks(59)).to_string(), "2:05");
    }

    #[test]
    fn a_tracked_value_is_drawn_between_its_last_two_positions() {
        assert_eq!(Tracked { before: 10.0_f32, now: 18.0 }.between(0.25), 12.0);
        assert_eq!(Tracked { before: 10_i32, now: 18 }.between(0.25), 12.0);
    }

    #[test]
    fn a_shift_keeps_the_motion_and_a_new_tick_forgets_it() {
        let mut position = Tracked { before: 10, now: 18 };
        position.shift(100);
        assert_eq!(position, Tracked { before: 110, now: 118 });
        position.begin_tick();
        assert_eq!(position, Tracked::at(118));
    }
}
