//! The fixed-step clock, which turns frames of any length into ticks.

use std::time::Duration;

use quarters_rules::{TICKS_PER_SECOND, Ticks};

/// A gap between frames longer than this is a stall, not a slow frame.
const MAX_FRAME_GAP: Duration = Duration::from_millis(1000);
/// After a slow frame the game drops the extra time, because a player cannot follow a long jump.
const MAX_TICKS_PER_FRAME: u32 = 15;
/// The clock counts in nanoseconds × ticks per second, so that nothing is rounded.
const UNITS_PER_TICK: u64 = 1_000_000_000;

/// Turns frames of any length into ticks of 1/60 s.
#[derive(Clone, Debug, Default)]
pub struct Clock {
    /// The time left over after the last whole tick, in the clock's units.
    remainder: u64,
}

/// What the game should do in this frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Play this many ticks.
    Run(Ticks),
    /// The process stood still for so long that the game should pause.
    Stalled,
}

impl Clock {
    pub fn advance(&mut self, elapsed: Duration) -> Step {
        if elapsed > MAX_FRAME_GAP {
            return Step::Stalled;
        }
        self.remainder += elapsed.as_nanos() as u64 * u64::from(TICKS_PER_SECOND);
        let due = (self.remainder / UNITS_PER_TICK) as u32;
        self.remainder %= UNITS_PER_TICK;
        Step::Run(Ticks(due.min(MAX_TICKS_PER_FRAME)))
    }

    /// How far to draw things between the last two ticks, from 0 to 1.
    pub fn blend(&self) -> f32 {
        self.remainder as f32 / UNITS_PER_TICK as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_seconds_are_600_ticks_on_any_display() {
        for hertz in [30, 60, 144, 240] {
            let mut clock = Clock::default();
            let time_of = |frame: u32| Duration::from_secs(frame.into()) / hertz;
            let mut total = Ticks::ZERO;
            for frame in 0..10 * hertz {
                match clock.advance(time_of(frame + 1) - time_of(frame)) {
                    Step::Run(ticks) => total += ticks,
                    Step::Stalled => panic!("stalled at {hertz} Hz"),
                }
            }
            assert_eq!(total, Ticks(600), "{hertz} Hz");
        }
    }

    #[test]
    fn a_stall_is_never_caught_up() {
        let mut clock = Clock::default();
        assert_eq!(clock.advance(Duration::from_secs(5)), Step::Stalled);
        assert_eq!(clock.advance(Duration::from_millis(17)), Step::Run(Ticks(1)));
    }

    #[test]
    fn a_slow_frame_runs_a_quarter_second_at_most() {
        assert_eq!(Clock::default().advance(Duration::from_millis(900)), Step::Run(Ticks(15)));
    }

    #[test]
    fn a_gap_of_exactly_a_second_is_not_a_stall() {
        assert_eq!(Clock::default().advance(Duration::from_secs(1)), Step::Run(Ticks(15)));
    }

    #[test]
    fn the_blend_is_the_part_of_a_tick_that_is_left_over() {
        let mut clock = Clock::default();
        assert_eq!(clock.advance(Duration::from_millis(25)), Step::Run(Ticks(1)));
        assert_eq!(clock.blend(), 0.5);
    }
}
