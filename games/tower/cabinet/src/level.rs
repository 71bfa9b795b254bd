//! The computer's five levels of play, and their names.

use quarters_rules::Occupant;
use quarters_text::text_for;
use serde::{Deserialize, Serialize};

/// How well the computer plays, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "u8")]
pub struct Level(u8);

impl Level {
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];

    pub fn of(occupant: &Occupant) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.occupant() == *occupant)
    }

    pub fn occupant(self) -> Occupant {
        Occupant::bot(self.0)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn name(self) -> &'static str {
        text_for!("tower-level", &self.0.to_string())
    }
}

impl From<u8> for Level {
    fn from(number: u8) -> Self {
        Self(number.clamp(1, Self::ALL.len() as u8))
    }
}
