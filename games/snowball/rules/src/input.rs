use serde::{Deserialize, Serialize};

use crate::stored_input::InputV1;
use crate::{Item, ThingId};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "InputV1", into = "InputV1")]
pub struct Input {
    pub steer: Steer,
    pub jump: bool,
    /// The pit to throw at.
    pub throw: Option<ThingId>,
    pub item: Option<Item>,
    /// The hazard that super's second ball is touching. That ball lives on the screen, so whoever
    /// has the screen says what it touches.
    pub smash: Option<ThingId>,
    /// Where the second ball is, in hundredths of the lens. It is only for showing a replay.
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

/// To the offer of a revive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Revive,
    GiveUp,
}

/// From full left to full right, in few enough steps to keep a stick's replay small.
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
