//! Follows a run's hit pauses and slow motion, and says how fast its time passes.

use quarters_cabinet::TimeEffect;
use quarters_canvas::motion::ease;

const SLOWEST: f32 = 0.2;

#[derive(Default)]
pub struct TimeScale {
    pause_left: f32,
    slow_left: f32,
    slow_length: f32,
}

impl TimeScale {
    pub fn start(&mut self, effect: TimeEffect) {
        match effect {
            TimeEffect::HitPause { seconds } => self.pause_left = self.pause_left.max(seconds),
            TimeEffect::SlowMotion { seconds } => {
                self.slow_left = seconds;
                self.slow_length = seconds;
            }
        }
    }

    /// Passes a frame of real time. Returns how much of it the run gets, from 0 to 1.
    pub fn advance(&mut self, seconds: f32) -> f32 {
        let paused = self.pause_left.min(seconds);
        self.pause_left -= paused;
        let mut share = if paused > 0.0 { 1.0 - paused / seconds } else { 1.0 };
        if self.slow_left > 0.0 {
            let recovered = ease::cubic_in(1.0 - self.slow_left / self.slow_length);
            share *= SLOWEST + (1.0 - SLOWEST) * recovered;
            self.slow_left -= seconds - paused;
        }
        share
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many milliseconds the run loses in two seconds.
    fn lost(effect: TimeEffect, hertz: u16) -> f32 {
        let mut scale = TimeScale::default();
        scale.start(effect);
        let seconds = 1.0 / f32::from(hertz);
        (0..2 * hertz).map(|_| 1000.0 * seconds * (1.0 - scale.advance(seconds))).sum()
    }

    #[test]
    fn an_effect_takes_the_same_time_at_any_frame_rate() {
        for hertz in [30, 60, 144] {
            assert!((lost(TimeEffect::HitPause { seconds: 0.07 }, hertz) - 70.0).abs() < 0.1);
            assert!((lost(TimeEffect::SlowMotion { seconds: 1.0 }, hertz) - 600.0).abs() < 15.0);
        }
    }
}
