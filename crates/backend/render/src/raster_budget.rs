//! How long each frame may spend on rasterising sprites.

use std::time::Duration;

use quarters_canvas::Canvas;
use web_time::Instant;

/// For the first frame of a screen, when most of its art is new.
const FIRST_FRAME: Duration = Duration::from_millis(45);
/// The least and the most in a menu, where a blurred picture is worse than a late frame.
const IN_MENU: [Duration; 2] = [Duration::from_millis(15), Duration::from_millis(100)];
const IN_PLAY: [Duration; 2] = [Duration::from_millis(1), Duration::from_millis(8)];

#[derive(Default)]
pub struct RasterBudget {
    last_frame: Option<Instant>,
}

impl RasterBudget {
    /// The budget grows with the frame time, so that a slow device sharpens its picture as soon.
    pub fn next_frame(&mut self, canvas: &Canvas, is_first: bool) -> Duration {
        let now = Instant::now();
        let frame_time = self.last_frame.replace(now).map_or(Duration::ZERO, |last| now - last);
        if is_first {
            FIRST_FRAME
        } else if canvas.is_in_play && canvas.screen_change.is_none() {
            (frame_time / 10).clamp(IN_PLAY[0], IN_PLAY[1])
        } else {
            (frame_time / 2).clamp(IN_MENU[0], IN_MENU[1])
        }
    }
}
