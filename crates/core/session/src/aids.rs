//! What helped the player of a run, which its inputs alone cannot show.

use serde::{Deserialize, Serialize};

/// Replays store these fields by position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aids {
    pub is_slowed: bool,
    pub is_assisted: bool,
    /// Whether it went on from a replay.
    pub is_taken_over: bool,
}

impl Aids {
    /// Every aid that either has.
    pub fn with(self, other: Self) -> Self {
        Self {
            is_slowed: self.is_slowed || other.is_slowed,
            is_assisted: self.is_assisted || other.is_assisted,
            is_taken_over: self.is_taken_over || other.is_taken_over,
        }
    }

    /// The names that JSON gives them.
    pub fn names(self) -> Vec<&'static str> {
        let all = [
            ("slowed", self.is_slowed),
            ("assisted", self.is_assisted),
            ("taken_over", self.is_taken_over),
        ];
        all.into_iter().filter(|(_, is_used)| *is_used).map(|(name, _)| name).collect()
    }
}
