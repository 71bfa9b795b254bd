//! One player's input for one tick: steering, focus and slow motion for the ship, a selection and a
//! swap for the board, and the answer to a question.

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use crate::board::{Cell, Swap};
use crate::stored_input::InputV2;

/// In co-op, only the fields for the half that the player has are read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "InputV2", into = "InputV2")]
pub struct Input {
    pub steer: Steer,
    /// Flies at the slower, focused speed.
    pub focus: bool,
    /// Slows the field, using the gauge.
    pub slow: bool,
    pub selection: Selection,
    pub swap: Option<Swap>,
    pub answer: Option<Answer>,
}

/// The ship's velocity as a fraction of its full speed, in sixteenths, across and down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Steer(pub(crate) [i8; 2]);

impl Steer {
    const FULL: f32 = 16.0;

    pub fn new(vector: Vec2) -> Self {
        Self((vector.clamp_length_max(1.0) * Self::FULL).to_array().map(|axis| axis.round() as i8))
    }

    /// The vector is never longer than 1, so diagonals are no faster.
    pub fn vector(self) -> Vec2 {
        (vec2(self.0[0].into(), self.0[1].into()) / Self::FULL).clamp_length_max(1.0)
    }
}

/// The cell of the board that the player has selected.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Selection {
    #[default]
    None,
    /// The key or pad cursor is on this cell. A mouse that only hovers selects nothing.
    Hovering(Cell),
    /// The player has picked up this cell's gem.
    Holding(Cell),
}

impl Selection {
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::None => None,
            Self::Hovering(cell) | Self::Holding(cell) => Some(cell),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Yes,
    No,
    /// A relic of those on offer, or a lane of the map, counted from 0.
    Pick(u8),
}
