use std::time::Duration;

use quarters_rules::{TICKS_PER_SECOND, Ticks};

/// A gap between frames longer than this is a stall, not a slow frame.
const STALL: Duration = Duration::from_millis(1000);
/// After a hitch the game loses time rather than leap further than a player can follow.
const MAX_TICKS_PER_FRAME: u32 = 15;
/// One tick in the clock's own unit, nanoseconds × ticks a second, in which nothing is rounded.
const TICK: u64 = 1_000_000_000;

/// Turns frames of any length into ticks of 1/60 s.
#[derive(Clone, Debug, Default)]
pub struct Clock {
    unspent: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Run(Ticks),
    /// The process stood still for so long that the game should pause.
    Stalled,
}

impl Clock {
    pub fn advance(&mut self, elapsed: Duration) -> Step {
        if elapsed > STALL {
            return Step::Stalled;
        }
        self.unspent += elapsed.as_nanos() as u64 * u64::from(TICKS_PER_SECOND);
        let due = (self.unspent / TICK) as u32;
        self.unspent %= TICK;
        Step::Run(Ticks(due.min(MAX_TICKS_PER_FRAME)))
    }

    /// How far to draw things between the last two ticks, from 0 to 1.
    pub fn blend(&self) -> f32 {
        self.unspent as f32 / TICK as f32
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
            let ticks = (0..10 * hertz).map(|n| match clock.advance(time_of(n + 1) - time_of(n)) {
                Step::Run(ticks) => ticks.0,
                Step::Stalled => panic!("stalled at {hertz} Hz"),
            });
            assert_eq!(ticks.sum::<u32>(), 600, "{hertz} Hz");
        }
    }

    #[test]
    fn a_stall_is_never_caught_up() {
        let mut clock = Clock::default();
        assert_eq!(clock.advance(Duration::from_secs(5)), Step::Stalled);
        assert_eq!(clock.advance(Duration::from_millis(17)), Step::Run(Ticks(1)));
    }

    #[test]
    fn a_hitch_runs_a_quarter_second_at_most() {
        assert_eq!(Clock::default().advance(Duration::from_millis(900)), Step::Run(Ticks(15)));
    }
}
