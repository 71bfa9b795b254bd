//! The game speed setting, which slows offline play, and the notes that a slowed or an assisted
//! score gets.

use std::fmt::{self, Display};

use quarters_text::text;
use serde::{Deserialize, Serialize, Serializer};

/// An assisted run's speed is stored as this much less, as in 99.75. Every record already keeps its
/// speed, so each keeps this mark too, and release 1 reads it as the nearest whole percent.
const ASSISTED_OFFSET: f32 = 0.25;

/// How fast offline games run, from 50 to 100%. A run's speed also says whether it had an assist,
/// and then counts as a little lower.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(from = "f32")]
pub struct Speed {
    percent: u8,
    is_unaided: bool,
}

impl Speed {
    /// With no assist.
    pub const FULL: Self = Self { percent: 100, is_unaided: true };

    pub fn percent(self) -> u8 {
        self.percent
    }

    pub fn share(self) -> f32 {
        f32::from(self.percent) / 100.0
    }

    pub fn stepped(self, step: i32) -> Self {
        Self::from(f32::from(self.percent) + 10.0 * step as f32)
    }

    pub fn is_slowed(self) -> bool {
        self.percent < Self::FULL.percent
    }

    pub fn is_assisted(self) -> bool {
        !self.is_unaided
    }

    pub fn assisted(self) -> Self {
        Self { is_unaided: false, ..self }
    }

    /// The speed of a run that was played partly at each of the two.
    pub fn combined(self, other: Self) -> Self {
        Self {
            percent: self.percent.min(other.percent),
            is_unaided: self.is_unaided && other.is_unaided,
        }
    }

    /// Writes a score, and adds the speed if the game was slowed, and a note if it was assisted.
    pub fn marking(self, score: impl Display) -> String {
        let mut marked = score.to_string();
        if self.is_slowed() {
            marked = text!("score-at-speed", score = marked, percent = self.percent);
        }
        if self.is_assisted() {
            marked = text!("score-assisted", score = marked);
        }
        marked
    }

    fn stored(self) -> f32 {
        f32::from(self.percent) - if self.is_unaided { 0.0 } else { ASSISTED_OFFSET }
    }
}

impl Default for Speed {
    fn default() -> Self {
        Self::FULL
    }
}

impl From<f32> for Speed {
    fn from(stored: f32) -> Self {
        Self {
            percent: (stored.round() as u8).clamp(50, 100),
            is_unaided: stored.round() - stored != ASSISTED_OFFSET,
        }
    }
}

/// As it is stored.
impl Display for Speed {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.stored().fmt(formatter)
    }
}

impl Serialize for Speed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.is_unaided {
            serializer.serialize_u8(self.percent)
        } else {
            serializer.serialize_f32(self.stored())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_assist_is_stored_with_the_speed_and_marks_the_score() {
        let slowed = Speed::from(70.0);
        let both = Speed::FULL.assisted().combined(slowed);
        assert_eq!([slowed, both].map(|speed| speed.to_string()), ["70", "69.75"]);
        assert_eq!([Speed::from(69.75), Speed::from(70.4)], [both, slowed]);
        assert_eq!(both.marking("9 m"), "9 m at 70% speed (assisted)");
        assert!(slowed < Speed::FULL.assisted() && Speed::FULL.assisted() < Speed::FULL);
    }
}
