//! The game speed setting, which slows offline play, and the note that it adds to a slowed score.

use std::fmt::Display;

use quarters_text::text;
use serde::{Deserialize, Serialize};

/// How fast offline games run, from 50 to 100%.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "f32")]
pub struct Speed(u8);

impl Speed {
    pub const FULL: Self = Self(100);

    pub fn percent(self) -> u8 {
        self.0
    }

    pub fn share(self) -> f32 {
        f32::from(self.0) / 100.0
    }

    pub fn stepped(self, step: i32) -> Self {
        Self::from(f32::from(self.0) + 10.0 * step as f32)
    }

    /// Writes a score, and adds the speed if the game was slowed.
    pub fn marking(self, score: impl Display) -> String {
        if self == Self::FULL {
            score.to_string()
        } else {
            text!("score-at-speed", score = score.to_string(), percent = self.0)
        }
    }
}

impl Default for Speed {
    fn default() -> Self {
        Self::FULL
    }
}

impl From<f32> for Speed {
    fn from(percent: f32) -> Self {
        Self((percent.round() as u8).clamp(50, 100))
    }
}
