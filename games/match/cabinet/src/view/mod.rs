//! Draws the game world: the board, and the field with all that is on it.

pub mod board;
pub mod enemies;
pub mod field;
pub mod hitboxes;
pub mod ship;
mod skeleton;
mod weapons;
