//! An input as replays and packets hold it. These types are frozen: their order is the format.

use serde::{Deserialize, Serialize};

use crate::{Direction, Input, Slot};

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct InputV1 {
    heading: Option<DirectionV1>,
    grab: bool,
    ability: Option<SlotV1>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum DirectionV1 {
    Left,
    Right,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum SlotV1 {
    First,
    Second,
}

impl From<Input> for InputV1 {
    fn from(input: Input) -> Self {
        Self {
            heading: input.heading.map(|heading| match heading {
                Direction::Left => DirectionV1::Left,
                Direction::Right => DirectionV1::Right,
            }),
            grab: input.grab,
            ability: input.ability.map(|slot| match slot {
                Slot::First => SlotV1::First,
                Slot::Second => SlotV1::Second,
            }),
        }
    }
}

impl From<InputV1> for Input {
    fn from(stored: InputV1) -> Self {
        Self {
            heading: stored.heading.map(|heading| match heading {
                DirectionV1::Left => Direction::Left,
                DirectionV1::Right => Direction::Right,
            }),
            grab: stored.grab,
            ability: stored.ability.map(|slot| match slot {
                SlotV1::First => Slot::First,
                SlotV1::Second => Slot::Second,
            }),
        }
    }
}
