use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::time::Duration;

use quarters_canvas::sound::Cues;
use quarters_canvas::{Canvas, Quality};

use crate::DeviceEvent;

/// A program that a platform can run.
pub trait App {
    fn event(&mut self, event: DeviceEvent);
    fn file_dropped(&mut self, file: DroppedFile);
    /// Moves on by `elapsed`, and fills an empty canvas and cue list.
    fn frame(&mut self, elapsed: Duration, canvas: &mut Canvas, cues: &mut Cues);
    fn wishes(&self) -> Wishes;
    /// Saves whatever is unsaved. The program is about to end, perhaps in a panic.
    fn close(&mut self);
}

/// A file that was dropped on the window.
pub struct DroppedFile {
    pub name: String,
    /// Or why it could not be read.
    pub contents: Result<Vec<u8>, String>,
}

impl DroppedFile {
    /// A platform reads no more of a file than this.
    pub const MOST_BYTES: usize = 1 << 20;
}

/// What the program wants of its window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wishes {
    pub fullscreen: bool,
    /// `None` leaves it to the platform.
    pub quality: Option<Quality>,
    pub hide_pointer: bool,
    pub quit: bool,
}

/// Runs `work`, and lets the app save before any panic goes further.
pub fn close_on_panic<A: App + ?Sized, R>(app: &mut A, work: impl FnOnce(&mut A) -> R) -> R {
    catch_unwind(AssertUnwindSafe(|| work(app))).unwrap_or_else(|panic| {
        app.close();
        resume_unwind(panic)
    })
}
