//! The fade from black that follows a change of screen.

use quarters_canvas::motion::Since;

const FADE_SECONDS: f32 = 0.3;

pub struct Fade {
    started: Since,
}

impl Default for Fade {
    fn default() -> Self {
        Self { started: Since::NOW }
    }
}

impl Fade {
    pub fn advance(&mut self, seconds: f32) {
        self.started.advance(seconds);
    }

    /// From 1, black, to 0.
    pub fn darkness(&self) -> f32 {
        self.started.fading(FADE_SECONDS)
    }

    pub fn start(&mut self) {
        self.started = Since::NOW;
    }

    pub fn finish(&mut self) {
        self.started = Since::LONG_AGO;
    }
}
