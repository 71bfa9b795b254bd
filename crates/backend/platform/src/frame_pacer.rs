//! Says when the next frame is due, so that a still or hidden window costs almost nothing.

use std::time::Duration;

use web_time::Instant;

/// Bounds the frame rate where the display does not.
const MIN_FRAME_TIME: Duration = Duration::from_millis(3);
/// With nothing to draw there is no display to wait for.
const STILL_FRAME_TIME: Duration = Duration::from_millis(16);
/// A picture that has been still for this many frames is looked at less often.
const FRAMES_UNTIL_IDLE: u32 = 60;
/// Short enough to notice a pad's press, and to keep an online match going while hidden.
const IDLE_FRAME_TIME: Duration = Duration::from_millis(50);

/// What came of a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Drawn,
    /// It looked the same as the last, which the window still shows.
    Unchanged,
    Hidden,
}

pub struct FramePacer {
    pub next_frame: Instant,
    still_frames: u32,
    last_drawn: Option<Instant>,
}

impl Default for FramePacer {
    fn default() -> Self {
        Self { next_frame: Instant::now(), still_frames: 0, last_drawn: None }
    }
}

impl FramePacer {
    /// Returns the time since the frame before started, if both were drawn.
    pub fn end_frame(&mut self, started: Instant, outcome: Outcome) -> Option<Duration> {
        self.still_frames =
            if outcome == Outcome::Unchanged { self.still_frames.saturating_add(1) } else { 0 };
        self.next_frame = started
            + match outcome {
                Outcome::Drawn => MIN_FRAME_TIME,
                Outcome::Unchanged if !self.is_idle() => STILL_FRAME_TIME,
                Outcome::Unchanged | Outcome::Hidden => IDLE_FRAME_TIME,
            };
        let before = self.last_drawn;
        self.last_drawn = (outcome == Outcome::Drawn).then_some(started);
        Some(self.last_drawn? - before?)
    }

    pub fn is_idle(&self) -> bool {
        self.still_frames >= FRAMES_UNTIL_IDLE
    }

    /// Brings the next frame forward, to answer the player at once.
    pub fn wake(&mut self) {
        if self.is_idle() {
            self.next_frame = Instant::now();
        }
        self.still_frames = 0;
    }
}
