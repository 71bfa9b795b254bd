//! Draws the game world: the board, and the field with all that is on it.

pub mod board;
mod board_border;
pub mod bullets;
pub mod enemies;
pub mod field;
mod figures;
pub mod hitboxes;
mod munitions;
pub mod ship;
mod skeleton;
mod weapons;
