//! The fade from black that follows a change of screen.

use std::collections::BTreeSet;

use quarters_canvas::motion::Since;

const FADE_SECONDS: f32 = 0.3;

pub struct Fade {
    started: Since,
    /// The games that start the fade after the next frame in which they are shown.
    queued: BTreeSet<&'static str>,
}

impl Default for Fade {
    fn default() -> Self {
        Self { started: Since::NOW, queued: BTreeSet::new() }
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

    /// Ends the fade, and forgets those that are queued.
    pub fn finish(&mut self) {
        self.started = Since::LONG_AGO;
        self.queued.clear();
    }

    /// For a game whose screens are opened or closed from outside, as by a dropped file.
    pub fn queue_for(&mut self, game: &'static str) {
        self.queued.insert(game);
    }

    /// True once after each `queue_for`.
    pub fn take_queued(&mut self, game: &str) -> bool {
        self.queued.remove(game)
    }
}
