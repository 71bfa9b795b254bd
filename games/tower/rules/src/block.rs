//! A block: its four coloured sides, its kind, and how it turns.

use quarters_rules::Rng;

use crate::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Red,
    Yellow,
    Green,
    Blue,
}

impl Colour {
    pub const ALL: [Self; 4] = [Self::Red, Self::Yellow, Self::Green, Self::Blue];
}

/// A block's sides, clockwise as seen from outside the tower.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Up,
    Right,
    Down,
    Left,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub const fn facing(direction: Direction) -> Self {
        match direction {
            Direction::Left => Self::Left,
            Direction::Right => Self::Right,
        }
    }
}

/// Identifies a block within its tower. Blocks are numbered as they are made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BlockId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    pub id: BlockId,
    /// In the order of [`Side::ALL`].
    pub(crate) sides: [Colour; 4],
    pub kind: BlockKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockKind {
    Plain,
    /// Stone cannot be grabbed, and matches nothing.
    Stone,
    Bomb,
    Rocket {
        nose: Side,
    },
}

impl BlockKind {
    pub const fn is_explosive(self) -> bool {
        matches!(self, Self::Bomb | Self::Rocket { .. })
    }
}

impl Block {
    /// A plain block, whose sides are among the first so many colours.
    pub(crate) fn random(id: BlockId, colours: usize, rng: &mut Rng) -> Self {
        let sides = std::array::from_fn(|_| rng.pick(&Colour::ALL[..colours]));
        Self { id, sides, kind: BlockKind::Plain }
    }

    pub(crate) const fn stone(id: BlockId) -> Self {
        Self { id, sides: [Colour::Red; 4], kind: BlockKind::Stone }
    }

    pub fn colour(&self, side: Side) -> Colour {
        self.sides[side as usize]
    }

    /// The block after `quarters` clockwise quarter turns. Negative turns are anticlockwise.
    pub fn turned(mut self, quarters: i32) -> Self {
        let quarters = quarters.rem_euclid(4) as usize;
        self.sides.rotate_right(quarters);
        if let BlockKind::Rocket { nose } = &mut self.kind {
            *nose = Side::ALL[(*nose as usize + quarters) % 4];
        }
        self
    }
}
