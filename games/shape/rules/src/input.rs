//! The state of the game's one button during a tick.

use serde::{Deserialize, Serialize};

use crate::stored_input::InputV2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "InputV2", into = "InputV2")]
pub struct Input {
    /// The button went down on this tick.
    pub press: bool,
    /// The button is down.
    pub held: bool,
}

impl Input {
    /// A press that is let go at once, or no input at all.
    pub const fn tap(press: bool) -> Self {
        Self { press, held: false }
    }
}
