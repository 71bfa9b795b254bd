//! The `App` trait, through which a platform runs the arcade, the `WindowSettings` that an app asks
//! for, and `close_on_panic`, which lets an app save during a panic.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::time::Duration;

use quarters_canvas::sound::Cues;
use quarters_canvas::{Canvas, Font, Quality};

use crate::{Clip, Description, DeviceEvent, PlatformEvent, PlatformRequest};

/// A program that a platform can run.
pub trait App {
    fn event(&mut self, event: DeviceEvent);
    fn platform_event(&mut self, event: PlatformEvent);
    fn take_requests(&mut self) -> Vec<PlatformRequest>;
    /// A clip to draw and encode, which is answered by [`PlatformEvent::ClipEncoded`].
    fn take_clip(&mut self) -> Option<Box<dyn Clip>> {
        None
    }
    /// Advances by `elapsed`, and fills an empty canvas and cue list.
    fn frame(&mut self, elapsed: Duration, canvas: &mut Canvas, cues: &mut Cues);
    /// The last frame in words, for a screen reader.
    fn description(&self) -> Option<&Description> {
        None
    }
    fn window_settings(&self) -> WindowSettings;
    /// Saves whatever is unsaved. The program is about to end, perhaps in a panic.
    fn close(&mut self);
}

/// What the program wants of its window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WindowSettings {
    pub fullscreen: bool,
    /// `None` lets the platform choose the quality.
    pub quality: Option<Quality>,
    /// How many percent larger than usual to draw.
    pub extra_zoom: u8,
    /// A font for a browser to fetch. A failure is told by [`PlatformEvent::FontFailed`].
    pub wanted_font: Option<Font>,
    /// Whether text is being typed, so that an input method may help.
    pub is_typing: bool,
    pub hide_pointer: bool,
    /// Whether to listen to the tilt sensor.
    pub tilt: bool,
    /// Whether to keep the screen on. A system does not count a pad or a tilt as activity.
    pub keep_awake: bool,
    /// Whether a friend is waiting on this program's frames, even while its window is hidden.
    pub is_online: bool,
    /// Where the window was last left. It is read only as the window opens.
    pub placement: Option<WindowPlacement>,
    pub quit: bool,
}

impl WindowSettings {
    pub fn zoom(&self) -> f32 {
        1.0 + f32::from(self.extra_zoom) / 100.0
    }
}

/// A desktop window's size and place, in physical pixels. With no position the size is in logical
/// pixels, because Wayland tells a window neither where it is nor, at first, its scale.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct WindowPlacement {
    pub position: Option<[i32; 2]>,
    /// The size when it is not maximised.
    pub size: [u32; 2],
    pub is_maximized: bool,
}

/// Runs `work`, and lets the app save before any panic goes further.
pub fn close_on_panic<A: App + ?Sized, R>(app: &mut A, work: impl FnOnce(&mut A) -> R) -> R {
    catch_unwind(AssertUnwindSafe(|| work(app))).unwrap_or_else(|panic| {
        app.close();
        resume_unwind(panic)
    })
}
