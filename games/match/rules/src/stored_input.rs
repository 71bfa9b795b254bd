//! An input as replays and packets store it, and its conversions to and from `Input`. These types
//! are frozen, because the order of their fields and variants is the stored format.

use serde::{Deserialize, Serialize};

use crate::board::{Cell, Direction, Swap};
use crate::{Answer, Input, Selection, Steer};

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct InputV1 {
    /// In sixteenths of full speed, across and down.
    steer: [i8; 2],
    focus: bool,
    slow: bool,
    #[serde(rename = "hand")]
    selection: SelectionV1,
    swap: Option<(CellV1, DirectionV1)>,
    answer: Option<AnswerV1>,
}

/// A cell's index along the rows of an 8 × 8 board. An index off the board fails to load.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
struct CellV1(Cell);

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
enum SelectionV1 {
    #[default]
    Away,
    Over(CellV1),
    Holding(CellV1),
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum DirectionV1 {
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
            selection: match input.selection {
                Selection::None => SelectionV1::Away,
                Selection::Hovering(cell) => SelectionV1::Over(CellV1(cell)),
                Selection::Holding(cell) => SelectionV1::Holding(CellV1(cell)),
            },
            swap: input.swap.map(|swap| {
                let direction = match swap.direction {
                    Direction::Up => DirectionV1::Up,
                    Direction::Down => DirectionV1::Down,
                    Direction::Left => DirectionV1::Left,
                    Direction::Right => DirectionV1::Right,
                };
                (CellV1(swap.from), direction)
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
            selection: match stored.selection {
                SelectionV1::Away => Selection::None,
                SelectionV1::Over(cell) => Selection::Hovering(cell.0),
                SelectionV1::Holding(cell) => Selection::Holding(cell.0),
            },
            swap: stored.swap.map(|(from, direction)| {
                let direction = match direction {
                    DirectionV1::Up => Direction::Up,
                    DirectionV1::Down => Direction::Down,
                    DirectionV1::Left => Direction::Left,
                    DirectionV1::Right => Direction::Right,
                };
                Swap { from: from.0, direction }
            }),
            answer: stored.answer.map(|answer| match answer {
                AnswerV1::Yes => Answer::Yes,
                AnswerV1::No => Answer::No,
            }),
        }
    }
}
