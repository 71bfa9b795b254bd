//! An input as replays hold it. These types are frozen: their order is the format.

use serde::{Deserialize, Serialize};

use crate::{Answer, EntityId, Input, Item, Steer};

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct InputV1 {
    /// In twelfths of full steering.
    steer: i8,
    jump: bool,
    throw: Option<u32>,
    item: Option<ItemV1>,
    smash: Option<u32>,
    second_ball: Option<[i16; 2]>,
    answer: Option<AnswerV1>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum ItemV1 {
    Shield,
    Super,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum AnswerV1 {
    Revive,
    GiveUp,
}

impl From<Input> for InputV1 {
    fn from(input: Input) -> Self {
        Self {
            steer: input.steer.0,
            jump: input.jump,
            throw: input.throw.map(|id| id.0),
            item: input.item.map(|item| match item {
                Item::Shield => ItemV1::Shield,
                Item::Super => ItemV1::Super,
            }),
            smash: input.smash.map(|id| id.0),
            second_ball: input.second_ball,
            answer: input.answer.map(|answer| match answer {
                Answer::Revive => AnswerV1::Revive,
                Answer::GiveUp => AnswerV1::GiveUp,
            }),
        }
    }
}

impl From<InputV1> for Input {
    fn from(stored: InputV1) -> Self {
        Self {
            steer: Steer(stored.steer),
            jump: stored.jump,
            throw: stored.throw.map(EntityId),
            item: stored.item.map(|item| match item {
                ItemV1::Shield => Item::Shield,
                ItemV1::Super => Item::Super,
            }),
            smash: stored.smash.map(EntityId),
            second_ball: stored.second_ball,
            answer: stored.answer.map(|answer| match answer {
                AnswerV1::Revive => Answer::Revive,
                AnswerV1::GiveUp => Answer::GiveUp,
            }),
        }
    }
}
