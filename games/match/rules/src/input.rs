use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use crate::board::{Cell, Swap};
use crate::stored_input::InputV1;

/// In co-op each player's input is read only for the half that they have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "InputV1", into = "InputV1")]
pub struct Input {
    pub steer: Steer,
    pub focus: bool,
    pub slow: bool,
    pub hand: Hand,
    pub swap: Option<Swap>,
    pub answer: Option<Answer>,
}

/// A share of the ship's full speed, across and down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Steer(pub(crate) [i8; 2]);

impl Steer {
    const FULL: f32 = 16.0;

    pub fn new(share: Vec2) -> Self {
        Self((share.clamp_length_max(1.0) * Self::FULL).to_array().map(|it| it.round() as i8))
    }

    /// Never longer than 1, so diagonals are no faster.
    pub fn share(self) -> Vec2 {
        (vec2(self.0[0].into(), self.0[1].into()) / Self::FULL).clamp_length_max(1.0)
    }
}

/// Where the player is on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hand {
    #[default]
    Away,
    /// A cursor. A mouse that only hovers is away.
    Over(Cell),
    Holding(Cell),
}

impl Hand {
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Away => None,
            Self::Over(cell) | Self::Holding(cell) => Some(cell),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Yes,
    No,
}
