//! Chooses the graphics quality from measured frame times.
//!
//! A display that waits for its refresh hides how much time is to spare. So the quality goes down
//! when frames are late, and is tried a step higher only at a change of screen, where it is not
//! seen to change.

use std::time::Duration;

use quarters_canvas::Quality;

/// Frames are judged by the median of this much time, so that a hitch or two changes nothing.
const WINDOW: Duration = Duration::from_millis(1500);
const MIN_FRAMES_PER_WINDOW: usize = 8;
/// Under 48 frames a second.
const LATE: Duration = Duration::from_millis(21);
/// A step up needs this many good windows in a row. The number doubles with each step down.
const GOOD_WINDOWS_TO_RISE: u32 = 5;
/// Lower quality has helped if it has cut the frame time to this fraction.
const HELPFUL_FRACTION: f32 = 0.9;

pub struct AutoQuality {
    quality: Quality,
    highest: Quality,
    /// The frame times of the window that is being measured.
    times: Vec<Duration>,
    late: Duration,
    good_windows: u32,
    good_windows_needed: u32,
    /// The quality and the frame time at which the present run of late windows began.
    first_late: Option<(Quality, Duration)>,
}

impl AutoQuality {
    pub fn new(highest: Quality) -> Self {
        Self {
            quality: highest,
            highest,
            times: Vec::new(),
            late: LATE,
            good_windows: 0,
            good_windows_needed: GOOD_WINDOWS_TO_RISE,
            first_late: None,
        }
    }

    pub fn quality(&self) -> Quality {
        self.quality
    }

    /// `time` is between two frames that were both drawn.
    pub fn record(&mut self, time: Duration) {
        self.times.push(time);
        if self.times.len() < MIN_FRAMES_PER_WINDOW || self.times.iter().sum::<Duration>() < WINDOW
        {
            return;
        }
        self.times.sort();
        let median = self.times[self.times.len() / 2];
        self.times.clear();
        if median <= self.late {
            self.good_windows += 1;
            self.first_late = None;
        } else {
            self.good_windows = 0;
            self.answer_late_window(median);
        }
    }

    pub fn screen_changed(&mut self) {
        self.times.clear();
        if self.good_windows >= self.good_windows_needed
            && self.quality < self.highest
            && let Some(higher) = self.quality.higher()
        {
            self.good_windows = 0;
            self.change_to(higher);
        }
    }

    fn answer_late_window(&mut self, median: Duration) {
        let (first_quality, first_median) = *self.first_late.get_or_insert((self.quality, median));
        if let Some(lower) = self.quality.lower() {
            self.good_windows_needed = self.good_windows_needed.saturating_mul(2);
            self.change_to(lower);
        } else if first_quality > self.quality && median > first_median.mul_f32(HELPFUL_FRACTION) {
            // The display itself is slow, as on a phone that is saving power.
            self.late = median.mul_f32(1.25);
            self.first_late = None;
            self.change_to(first_quality);
        }
    }

    fn change_to(&mut self, quality: Quality) {
        tracing::info!(?quality, "automatic quality changed");
        self.quality = quality;
    }
}

#[cfg(test)]
mod tests {
    use Quality::{High, Low, Medium};

    use super::*;

    /// Plays with a change of screen every 20 s, and lists each quality as it is taken.
    fn qualities(seconds: u64, mut milliseconds: impl FnMut(Quality, u64) -> u64) -> Vec<Quality> {
        let mut auto = AutoQuality::new(High);
        let mut taken = vec![High];
        let mut now = 0;
        while now < 1000 * seconds {
            let time = milliseconds(auto.quality(), now);
            if (now + time) / 20_000 > now / 20_000 {
                auto.screen_changed();
            }
            now += time;
            auto.record(Duration::from_millis(time));
            taken.push(auto.quality());
        }
        taken.dedup();
        taken
    }

    #[test]
    fn hitches_change_nothing() {
        assert_eq!(qualities(60, |_, now| if now % 1000 < 17 { 200 } else { 16 }), [High]);
    }

    #[test]
    fn the_quality_falls_a_step_at_a_time_until_frames_are_on_time() {
        assert_eq!(
            qualities(19, |quality, _| if quality == High { 33 } else { 16 }),
            [High, Medium]
        );
        assert_eq!(qualities(19, |quality, _| [16, 25, 50][quality as usize]), [High, Medium, Low]);
    }

    #[test]
    fn a_step_that_is_too_slow_is_tried_ever_more_rarely() {
        let taken = qualities(1800, |quality, _| if quality == High { 33 } else { 16 });
        assert!(taken.len() <= 14 && !taken.contains(&Low), "{taken:?}");
    }

    #[test]
    fn the_quality_comes_back_after_a_slow_spell() {
        let time = |quality, now| if now < 10_000 && quality == High { 33 } else { 16 };
        assert_eq!(qualities(60, time), [High, Medium, High]);
    }

    #[test]
    fn a_display_that_runs_at_30_hertz_keeps_high_quality() {
        assert_eq!(qualities(600, |_, _| 33), [High, Medium, Low, High]);
    }
}
