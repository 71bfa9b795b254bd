//! A moment of a replay that is to be saved as a moving picture.

use std::time::Duration;

use quarters_canvas::Canvas;

/// The time that each of a clip's frames is shown for.
pub const CLIP_FRAME_TIME: Duration = Duration::from_millis(50);

pub trait Clip {
    /// Fills an empty canvas with the next frame. Returns false when there are no more.
    fn draw_next(&mut self, canvas: &mut Canvas) -> bool;
}
