//! Coordinates on the ring-shaped tower: directions, columns and cells.

use crate::dimensions::{BLOCK, COLUMNS};

/// Left or right, as seen from outside the tower.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
}

impl Direction {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub const fn sign(self) -> i32 {
        match self {
            Self::Left => -1,
            Self::Right => 1,
        }
    }

    pub const fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

/// One of the ring's columns. Numbers grow to the right and wrap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct ColumnId(pub(crate) u8);

impl ColumnId {
    pub const fn wrapping(number: i32) -> Self {
        Self(number.rem_euclid(COLUMNS as i32) as u8)
    }

    /// The column that spans `x`, however many times round the ring that is.
    pub const fn at(x: i32) -> Self {
        Self::wrapping(x.div_euclid(BLOCK))
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..COLUMNS as u8).map(Self)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn offset(self, columns: i32) -> Self {
        Self::wrapping(self.0 as i32 + columns)
    }

    pub const fn next(self, direction: Direction) -> Self {
        self.offset(direction.sign())
    }

    /// The columns to `target` by the shorter way; negative is to the left.
    pub const fn distance_to(self, target: Self) -> i32 {
        let half = COLUMNS as i32 / 2;
        (target.0 as i32 - self.0 as i32 + half).rem_euclid(COLUMNS as i32) - half
    }
}

/// A block's place. Row 0 is the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    pub column: ColumnId,
    pub row: usize,
}
