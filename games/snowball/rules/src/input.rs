//! What the player asks for during one tick.

use serde::{Deserialize, Serialize};

use crate::stored_input::InputV1;
use crate::{EntityId, Item};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "InputV1", into = "InputV1")]
pub struct Input {
    pub steer: Steer,
    pub jump: bool,
    /// The pit to throw at.
    pub throw: Option<EntityId>,
    pub item: Option<Item>,
    /// Under version 1 alone: the hazard that the cabinet says the second ball touches.
    pub smash: Option<EntityId>,
    /// Where to send the super item's second ball: see [`SecondBall`](crate::SecondBall). Under
    /// version 1 it is a place on the screen, which is only drawn.
    pub second_ball: Option<[i16; 2]>,
    pub answer: Option<Answer>,
}

impl Input {
    pub const NONE: Self = Self {
        steer: Steer(0),
        jump: false,
        throw: None,
        item: None,
        smash: None,
        second_ball: None,
        answer: None,
    };
}

/// The player's answer to the offer of a revive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Revive,
    GiveUp,
}

/// Steering, from full left to full right, in few enough steps to keep a stick's replay small.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Steer(pub(crate) i8);

impl Steer {
    const STEPS: f32 = 12.0;

    /// `amount` is from −1 to 1.
    pub fn new(amount: f32) -> Self {
        Self((amount.clamp(-1.0, 1.0) * Self::STEPS).round() as i8)
    }

    pub fn amount(self) -> f32 {
        (f32::from(self.0) / Self::STEPS).clamp(-1.0, 1.0)
    }
}
