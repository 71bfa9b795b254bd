//! Says when the next frame is due, so that a still or hidden window costs almost nothing.

use std::time::Duration;

use web_time::Instant;

/// Bounds the frame rate where the display does not.
const MIN_FRAME_TIME: Duration = Duration::from_millis(3);
/// For a frame that does not wait for the display: a still one, or one that the processor draws.
const UNSYNCED_FRAME_TIME: Duration = Duration::from_millis(16);
/// A picture that has been still for this many frames is looked at less often.
const FRAMES_UNTIL_IDLE: u32 = 60;
/// Short enough to notice the quickest tap on a pad, which a browser reports only when asked.
const IDLE_FRAME_TIME: Duration = Duration::from_millis(33);
/// Short enough to keep an online match going.
const NOT_SHOWN_FRAME_TIME: Duration = Duration::from_millis(50);
const HIDDEN_FRAME_TIME: Duration = Duration::from_millis(250);

/// What came of a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Drawn,
    /// It looked the same as the last, which the window still shows.
    Unchanged,
    /// The window is minimised or covered, and nobody else needs its frames.
    Hidden,
    /// The window would not take a picture, or is hidden during an online match.
    NotShown,
}

pub struct FramePacer {
    pub next_frame: Instant,
    /// A software adapter may show each frame at once, and would then draw as many as it can.
    pub has_vsync: bool,
    still_frames: u32,
    last_drawn: Option<Instant>,
}

impl Default for FramePacer {
    fn default() -> Self {
        Self { next_frame: Instant::now(), has_vsync: true, still_frames: 0, last_drawn: None }
    }
}

impl FramePacer {
    /// Returns the time since the frame before started, if both were drawn.
    pub fn end_frame(&mut self, started: Instant, outcome: Outcome) -> Option<Duration> {
        self.still_frames =
            if outcome == Outcome::Unchanged { self.still_frames.saturating_add(1) } else { 0 };
        self.next_frame = started
            + match outcome {
                Outcome::Drawn if self.has_vsync => MIN_FRAME_TIME,
                Outcome::Drawn => UNSYNCED_FRAME_TIME,
                Outcome::Unchanged if !self.is_idle() => UNSYNCED_FRAME_TIME,
                Outcome::Unchanged => IDLE_FRAME_TIME,
                Outcome::NotShown => NOT_SHOWN_FRAME_TIME,
                Outcome::Hidden => HIDDEN_FRAME_TIME,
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
        self.next_frame = self.next_frame.min(Instant::now() + MIN_FRAME_TIME);
        self.still_frames = 0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_still_picture_is_looked_at_less_often_until_the_player_does_something() {
        let mut pacer = FramePacer::default();
        let now = Instant::now();
        for _ in 0..FRAMES_UNTIL_IDLE {
            pacer.end_frame(now, Outcome::Unchanged);
        }
        assert_eq!(pacer.next_frame - now, IDLE_FRAME_TIME);
        pacer.wake();
        pacer.end_frame(now, Outcome::Unchanged);
        assert_eq!(pacer.next_frame - now, UNSYNCED_FRAME_TIME);
    }

    #[test]
    fn without_vsync_about_sixty_frames_are_drawn_a_second() {
        let now = Instant::now();
        let waits = [true, false].map(|has_vsync| {
            let mut pacer = FramePacer { has_vsync, ..FramePacer::default() };
            pacer.end_frame(now, Outcome::Drawn);
            (pacer.next_frame - now).as_millis()
        });
        assert_eq!(waits, [3, 16]);
    }

    #[test]
    fn only_the_time_between_two_drawn_frames_is_a_frame_time() {
        let mut pacer = FramePacer::default();
        let mut now = Instant::now();
        let outcomes = [Outcome::Drawn, Outcome::Drawn, Outcome::Unchanged, Outcome::Drawn];
        let times = outcomes.map(|outcome| {
            now += Duration::from_millis(20);
            pacer.end_frame(now, outcome)
        });
        assert_eq!(times, [None, Some(Duration::from_millis(20)), None, None]);
    }
}
