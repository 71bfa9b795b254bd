//! Positions on the board: a cell, a direction, a swap and a set of cells.

use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

pub const SIDE: u8 = 8;
pub const CELL_COUNT: usize = (SIDE * SIDE) as usize;

/// A place on the board. Row 0 is at the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(pub(crate) u8);

impl Cell {
    pub const MIDDLE: Self = Self(SIDE * SIDE / 2 + SIDE / 2 - 1);

    pub fn at(column: i32, row: i32) -> Option<Self> {
        let side = i32::from(SIDE);
        let is_inside = (0..side).contains(&column) && (0..side).contains(&row);
        is_inside.then(|| Self((row * side + column) as u8))
    }

    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..SIDE * SIDE).map(Self)
    }

    pub const fn column(self) -> i32 {
        (self.0 % SIDE) as i32
    }

    pub const fn row(self) -> i32 {
        (self.0 / SIDE) as i32
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub fn neighbour(self, direction: Direction) -> Option<Self> {
        let [across, down] = direction.step();
        Self::at(self.column() + across, self.row() + down)
    }

    /// The direction to `other`, if it touches this cell at a side or a corner.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::WITH_DIAGONALS
            .into_iter()
            .find(|&direction| self.neighbour(direction) == Some(other))
    }
}

impl TryFrom<u8> for Cell {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, &'static str> {
        if usize::from(index) < CELL_COUNT {
            Ok(Self(index))
        } else {
            Err("a cell is off the board")
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
    UpLeft,
    UpRight,
    DownLeft,
    DownRight,
}

impl Direction {
    /// The four directions that every ship can swap in.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];
    pub const WITH_DIAGONALS: [Self; 8] = [
        Self::Up,
        Self::Down,
        Self::Left,
        Self::Right,
        Self::UpLeft,
        Self::UpRight,
        Self::DownLeft,
        Self::DownRight,
    ];

    /// The offset of one move, in columns and rows.
    pub const fn step(self) -> [i32; 2] {
        match self {
            Self::Up => [0, -1],
            Self::Down => [0, 1],
            Self::Left => [-1, 0],
            Self::Right => [1, 0],
            Self::UpLeft => [-1, -1],
            Self::UpRight => [1, -1],
            Self::DownLeft => [-1, 1],
            Self::DownRight => [1, 1],
        }
    }
}

/// Exchanges the gem in `from` with its neighbour in a direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swap {
    pub from: Cell,
    pub direction: Direction,
}

impl Swap {
    pub fn to(self) -> Option<Cell> {
        self.from.neighbour(self.direction)
    }
}

/// A set of cells, as one bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet(pub(crate) u64);

impl CellSet {
    pub const NONE: Self = Self(0);

    pub fn filtered(is_in: impl Fn(Cell) -> bool) -> Self {
        Cell::all().filter(|&cell| is_in(cell)).collect()
    }

    pub fn row(row: i32) -> Self {
        Self::filtered(|cell| cell.row() == row)
    }

    pub const fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.0 & 1 == 1
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Cell> {
        Cell::all().filter(move |&cell| self.contains(cell))
    }

    pub fn overlaps(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Every cell next to one of these.
    pub fn neighbours(self) -> Self {
        self.iter()
            .flat_map(|cell| Direction::ALL.map(|direction| cell.neighbour(direction)))
            .flatten()
            .collect()
    }
}

impl From<Cell> for CellSet {
    fn from(cell: Cell) -> Self {
        Self(1 << cell.0)
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::NONE, |all, cell| all | cell)
    }
}

impl<T: Into<Self>> BitOr<T> for CellSet {
    type Output = Self;

    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Self>> BitOrAssign<T> for CellSet {
    fn bitor_assign(&mut self, other: T) {
        *self = *self | other;
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Not for CellSet {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}

/// A part of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Region {
    Top,
    Bottom,
    Sides,
    Middle,
    Corners,
    Diagonals,
}

impl Region {
    pub fn cells(self) -> CellSet {
        let last = i32::from(SIDE) - 1;
        CellSet::filtered(|cell| {
            let from_side = cell.column().min(last - cell.column());
            let from_end = cell.row().min(last - cell.row());
            match self {
                Self::Top => cell.row() < 2,
                Self::Bottom => cell.row() > last - 2,
                Self::Sides => from_side == 0,
                Self::Middle => from_side >= 2 && from_end >= 2,
                Self::Corners => from_side < 2 && from_end < 2,
                Self::Diagonals => from_side == from_end,
            }
        })
    }
}
