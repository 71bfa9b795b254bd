//! The old picture that fades out over a new screen.

use quarters_canvas::ScreenChange;
use quarters_canvas::motion::{Since, ease};

/// How the old picture leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FadeStyle {
    /// It grows, as if the player moved through it.
    Forward,
    /// It shrinks away.
    Back,
    /// It stays in place, and is soon gone. This is for screens that share their picture.
    Dissolve,
}

pub struct Fade {
    number: u32,
    style: FadeStyle,
    started: Since,
    /// The first frame of a screen is slow, and that time must not use the fade up.
    frames: u32,
}

impl Default for Fade {
    fn default() -> Self {
        Self { number: 0, style: FadeStyle::Forward, started: Since::NOW, frames: 0 }
    }
}

impl Fade {
    pub fn advance(&mut self, seconds: f32) {
        self.frames = self.frames.saturating_add(1);
        self.started.advance(if self.frames <= 2 { seconds.min(1.0 / 60.0) } else { seconds });
    }

    /// With `moves` false the old picture only fades.
    pub fn screen_change(&self, moves: bool) -> Option<ScreenChange> {
        let (seconds, growth) = match self.style {
            FadeStyle::Forward => (0.3, 0.14),
            FadeStyle::Back => (0.26, -0.1),
            FadeStyle::Dissolve => (0.14, 0.0),
        };
        let along = self.started.rising(seconds);
        let zoom = if moves { 1.0 + growth * ease::quad_out(along) } else { 1.0 };
        let opacity = 1.0 - ease::quad_out(along);
        (along < 1.0).then_some(ScreenChange { number: self.number, opacity, zoom })
    }

    pub fn start(&mut self, style: FadeStyle) {
        *self = Self { number: self.number.wrapping_add(1), style, ..Self::default() };
    }

    pub fn finish(&mut self) {
        self.started = Since::LONG_AGO;
    }
}
