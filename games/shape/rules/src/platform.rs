//! The solid boxes that the player stands on and crashes into.

use crate::dimensions::SIZE;

/// A solid box. Lists of them are kept in order of their left edges.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Platform {
    pub left: f32,
    pub right: f32,
    pub bottom: f32,
    pub top: f32,
}

impl Platform {
    pub fn moved(self, by: f32) -> Self {
        Self { left: self.left + by, right: self.right + by, ..self }
    }

    /// Whether a player whose middle is at `x` is over it, under it or in it.
    pub fn spans(&self, x: f32) -> bool {
        self.left < x + SIZE / 2.0 && x - SIZE / 2.0 < self.right
    }
}
