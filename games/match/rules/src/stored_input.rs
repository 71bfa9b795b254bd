//! An input as replays and packets store it, and its conversions to and from `Input`. These types
//! are frozen, because the order of their fields and variants is the stored format.

use serde::{Deserialize, Serialize};

use crate::board::{Cell, Direction, Swap};
use crate::{Answer, Input, Selection, Steer};

pub type InputV1 = StoredInput<DirectionV1, AnswerV1>;
pub type InputV2 = StoredInput<DirectionV2, AnswerV2>;

/// The versions differ in the directions `D` and the answers `A` that they can store.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct StoredInput<D, A> {
    /// In sixteenths of full speed, across and down.
    steer: [i8; 2],
    focus: bool,
    slow: bool,
    #[serde(rename = "hand")]
    selection: SelectionV1,
    swap: Option<(CellV1, D)>,
    answer: Option<A>,
}

/// A cell's index along the rows of an 8 × 8 board. An index off the board fails to load.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
struct CellV1(Cell);

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum SelectionV1 {
    Away,
    Over(CellV1),
    Holding(CellV1),
}

/// The frozen form of a value.
pub trait Stored<T>: Sized {
    /// Returns `None` for a value that this version lacks.
    fn store(value: T) -> Option<Self>;
    fn load(self) -> T;
}

/// Declares a frozen enum that has some of another enum's variants.
macro_rules! stored_enum {
    ($stored:ident of $live:ident { $($variant:ident $(($value:ident: $type:ty))?),+ }) => {
        #[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
        pub enum $stored {
            $($variant $(($type))?),+
        }

        impl Stored<$live> for $stored {
            fn store(live: $live) -> Option<Self> {
                $(if let $live::$variant $(($value))? = live {
                    return Some(Self::$variant $(($value))?);
                })+
                None
            }

            fn load(self) -> $live {
                match self {
                    $(Self::$variant $(($value))? => $live::$variant $(($value))?),+
                }
            }
        }
    };
}

stored_enum!(DirectionV1 of Direction { Up, Down, Left, Right });
stored_enum!(DirectionV2 of Direction { Up, Down, Left, Right, UpLeft, UpRight, DownLeft, DownRight });
stored_enum!(AnswerV1 of Answer { Yes, No });
stored_enum!(AnswerV2 of Answer { Yes, No, Pick(index: u8) });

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

impl<D: Stored<Direction>, A: Stored<Answer>> Default for StoredInput<D, A> {
    fn default() -> Self {
        Input::default().into()
    }
}

impl<D: Stored<Direction>, A: Stored<Answer>> From<Input> for StoredInput<D, A> {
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
            swap: input.swap.and_then(|swap| Some((CellV1(swap.from), D::store(swap.direction)?))),
            answer: input.answer.and_then(A::store),
        }
    }
}

impl<D: Stored<Direction>, A: Stored<Answer>> From<StoredInput<D, A>> for Input {
    fn from(stored: StoredInput<D, A>) -> Self {
        Self {
            steer: Steer(stored.steer),
            focus: stored.focus,
            slow: stored.slow,
            selection: match stored.selection {
                SelectionV1::Away => Selection::None,
                SelectionV1::Over(cell) => Selection::Hovering(cell.0),
                SelectionV1::Holding(cell) => Selection::Holding(cell.0),
            },
            swap: stored
                .swap
                .map(|(from, direction)| Swap { from: from.0, direction: direction.load() }),
            answer: stored.answer.map(A::load),
        }
    }
}
