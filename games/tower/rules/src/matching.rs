//! Compares a block's sides with those that they touch, and finds the reward.

use crate::{Block, BlockKind, Cell, Damage, Direction, Rules, Side, Tower};

/// What a match gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reward {
    /// New blocks in the column of the match.
    pub own: usize,
    /// New blocks in each neighbour that was matched.
    pub neighbour: usize,
    /// The damage before the combo bonus and the attacker's strength.
    pub damage: Damage,
    pub meter: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    /// No block there, or another colour.
    Nothing,
    Match,
    /// The colours agree, but the blocks have scored against each other before.
    AlreadyScored,
}

/// How each side of a block meets its neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contacts([Contact; 4]);

impl Contacts {
    pub fn on(&self, side: Side) -> Contact {
        self.0[side as usize]
    }

    pub fn matched(&self) -> impl Iterator<Item = Side> + use<> {
        let contacts = *self;
        Side::ALL.into_iter().filter(move |&side| contacts.on(side) == Contact::Match)
    }

    pub fn matched_neighbours(&self) -> impl Iterator<Item = Direction> + use<> {
        let contacts = *self;
        Direction::BOTH
            .into_iter()
            .filter(move |&way| contacts.on(Side::facing(way)) == Contact::Match)
    }

    pub fn reward(&self, rules: &Rules) -> Option<Reward> {
        match self.matched().count() {
            0 => None,
            1 if self.on(Side::Down) == Contact::Match => Some(rules.down_match),
            1 => Some(rules.side_match),
            2 => Some(rules.double_match),
            _ => Some(rules.triple_match),
        }
    }
}

impl Cell {
    pub fn beside(self, side: Side) -> Option<Self> {
        Some(match side {
            Side::Up => Self { row: self.row + 1, ..self },
            Side::Down => Self { row: self.row.checked_sub(1)?, ..self },
            Side::Left => Self { column: self.column.next(Direction::Left), ..self },
            Side::Right => Self { column: self.column.next(Direction::Right), ..self },
        })
    }
}

impl Tower {
    /// How `block` would meet its neighbours at `cell`. Its present cell counts as empty.
    pub fn contacts(&self, block: Block, cell: Cell) -> Contacts {
        Contacts(Side::ALL.map(|side| {
            let Some(other) = self.neighbour(cell, side) else { return Contact::Nothing };
            let agrees = self.wildcard == Some(block.id)
                || other.colour(side.opposite()) == block.colour(side);
            if other.id == block.id
                || !agrees
                || [block.kind, other.kind].contains(&BlockKind::Stone)
            {
                Contact::Nothing
            } else if self.have_scored(block.id, other.id) {
                Contact::AlreadyScored
            } else {
                Contact::Match
            }
        }))
    }

    pub(crate) fn neighbour(&self, cell: Cell, side: Side) -> Option<Block> {
        self.block(cell.beside(side)?)
    }
}
