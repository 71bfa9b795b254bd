//! An input as replays and packets hold it. These types are frozen: their order is the format.

use serde::{Deserialize, Serialize};

use crate::board::{Cell, Swap, Way};
use crate::{Answer, Hand, Input, Steer};

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct InputV1 {
    /// In sixteenths of full speed, across and down.
    steer: [i8; 2],
    focus: bool,
    slow: bool,
    hand: HandV1,
    swap: Option<(CellV1, WayV1)>,
    answer: Option<AnswerV1>,
}

/// Counted along the rows of an 8 × 8 board. Reading one that is off the board fails.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
struct CellV1(Cell);

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
enum HandV1 {
    #[default]
    Away,
    Over(CellV1),
    Holding(CellV1),
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum WayV1 {
    Up,
    Down,
    Left,
    Right,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum AnswerV1 {
    Yes,
    No,
}

impl TryFrom<u8> for CellV1 {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, &'static str> {
        Cell::try_from(index).map(Self)
    }
}

impl From<CellV1> for u8 {
    fn from(cell: CellV1) -> Self {
        cell.0.index() as Self
    }
}

impl From<Input> for InputV1 {
    fn from(input: Input) -> Self {
        Self {
            steer: input.steer.0,
            focus: input.focus,
            slow: input.slow,
            hand: match input.hand {
                Hand::Away => HandV1::Away,
                Hand::Over(cell) => HandV1::Over(CellV1(cell)),
                Hand::Holding(cell) => HandV1::Holding(CellV1(cell)),
            },
            swap: input.swap.map(|swap| {
                let way = match swap.way {
                    Way::Up => WayV1::Up,
                    Way::Down => WayV1::Down,
                    Way::Left => WayV1::Left,
                    Way::Right => WayV1::Right,
                };
                (CellV1(swap.from), way)
            }),
            answer: input.answer.map(|answer| match answer {
                Answer::Yes => AnswerV1::Yes,
                Answer::No => AnswerV1::No,
            }),
        }
    }
}

impl From<InputV1> for Input {
    fn from(stored: InputV1) -> Self {
        Self {
            steer: Steer(stored.steer),
            focus: stored.focus,
            slow: stored.slow,
            hand: match stored.hand {
                HandV1::Away => Hand::Away,
                HandV1::Over(cell) => Hand::Over(cell.0),
                HandV1::Holding(cell) => Hand::Holding(cell.0),
            },
            swap: stored.swap.map(|(from, way)| {
                let way = match way {
                    WayV1::Up => Way::Up,
                    WayV1::Down => Way::Down,
                    WayV1::Left => Way::Left,
                    WayV1::Right => Way::Right,
                };
                Swap { from: from.0, way }
            }),
            answer: stored.answer.map(|answer| match answer {
                AnswerV1::Yes => Answer::Yes,
                AnswerV1::No => Answer::No,
            }),
        }
    }
}
