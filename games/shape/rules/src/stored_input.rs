//! An input as replays hold it. These types are frozen: their order is the format.

use serde::{Deserialize, Serialize};

use crate::Input;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct InputV1 {
    press: bool,
}

impl From<Input> for InputV1 {
    fn from(input: Input) -> Self {
        Self { press: input.press }
    }
}

impl From<InputV1> for Input {
    fn from(stored: InputV1) -> Self {
        Self::tap(stored.press)
    }
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct InputV2 {
    press: bool,
    held: bool,
}

impl From<Input> for InputV2 {
    fn from(input: Input) -> Self {
        Self { press: input.press, held: input.held }
    }
}

impl From<InputV2> for Input {
    fn from(stored: InputV2) -> Self {
        Self { press: stored.press, held: stored.held }
    }
}
