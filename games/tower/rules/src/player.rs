//! The player's character: its position on the tower and its state of motion.

use quarters_rules::{Ticks, Tracked};

use crate::dimensions::BLOCK;
use crate::input::InputBuffer;
use crate::{ColumnId, Direction, Hold, Modifiers, Tower};

#[derive(Clone, Debug)]
pub struct Player {
    /// The position round the ring. It never wraps, so a camera can follow it without a seam.
    pub x: Tracked<i32>,
    /// The level of the feet above the base.
    pub y: Tracked<i32>,
    pub facing: Direction,
    pub motion: Motion,
    pub modifiers: Modifiers,
    pub(crate) input_buffer: InputBuffer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Standing,
    Walking,
    Climbing,
    /// Stepping from the top of a wall onto it, which finishes by itself.
    Vaulting {
        onto: ColumnId,
    },
    Falling,
    /// Carried by a rising column.
    Riding,
    Holding(Hold),
    Stumbling {
        left: Ticks,
    },
}

impl Player {
    pub(crate) fn standing_on(tower: &Tower, column: ColumnId) -> Self {
        Self {
            x: Tracked::at(column.index() as i32 * BLOCK + BLOCK / 2),
            y: Tracked::at(tower[column].surface()),
            facing: Direction::Right,
            motion: Motion::Standing,
            modifiers: Modifiers::default(),
            input_buffer: InputBuffer::default(),
        }
    }

    pub fn column(&self) -> ColumnId {
        ColumnId::at(self.x.now)
    }

    pub fn hold(&self) -> Option<Hold> {
        match self.motion {
            Motion::Holding(hold) => Some(hold),
            _ => None,
        }
    }

    /// Whether grab is down and will take a block as soon as it can.
    pub fn wants_grab(&self) -> bool {
        self.input_buffer.wants_grab
    }

    /// The distance to the edge of the column underfoot.
    pub(crate) fn gap(&self, direction: Direction) -> i32 {
        let across = self.x.now.rem_euclid(BLOCK);
        match direction {
            Direction::Left => across,
            Direction::Right => BLOCK - across,
        }
    }

    /// Lifts the player out of any block that has come up from below.
    pub(crate) fn stay_on_top(&mut self, tower: &Tower) {
        self.y.now = self.y.now.max(tower[self.column()].surface());
    }
}
