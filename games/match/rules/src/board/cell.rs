use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

pub const SIDE: u8 = 8;
pub const CELLS: usize = (SIDE * SIDE) as usize;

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

    pub fn neighbour(self, way: Way) -> Option<Self> {
        let [across, down] = way.step();
        Self::at(self.column() + across, self.row() + down)
    }

    /// The way to `other`, if that is next to it.
    pub fn way_to(self, other: Self) -> Option<Way> {
        Way::ALL.into_iter().find(|&way| self.neighbour(way) == Some(other))
    }
}

impl TryFrom<u8> for Cell {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, &'static str> {
        (usize::from(index) < CELLS).then_some(Self(index)).ok_or("a cell is off the board")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Up,
    Down,
    Left,
    Right,
}

impl Way {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// Across and down.
    pub const fn step(self) -> [i32; 2] {
        [[0, -1], [0, 1], [-1, 0], [1, 0]][self as usize]
    }
}

/// Moves the gem in `from` one cell, and its neighbour the other way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swap {
    pub from: Cell,
    pub way: Way,
}

impl Swap {
    pub fn to(self) -> Option<Cell> {
        self.from.neighbour(self.way)
    }
}

/// A set of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells(u64);

impl Cells {
    pub const NONE: Self = Self(0);

    pub fn those(is_in: impl Fn(Cell) -> bool) -> Self {
        Cell::all().filter(|&cell| is_in(cell)).collect()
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

    /// Every cell next to one of these.
    pub fn neighbours(self) -> Self {
        self.iter().flat_map(|cell| Way::ALL.map(|way| cell.neighbour(way))).flatten().collect()
    }
}

impl From<Cell> for Cells {
    fn from(cell: Cell) -> Self {
        Self(1 << cell.0)
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::NONE, |all, cell| all | cell)
    }
}

impl<T: Into<Self>> BitOr<T> for Cells {
    type Output = Self;

    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Self>> BitOrAssign<T> for Cells {
    fn bitor_assign(&mut self, other: T) {
        *self = *self | other;
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Not for Cells {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}
