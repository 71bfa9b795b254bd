//! Drawing the two halves.

pub mod backdrop;
pub mod board;
pub mod cast;
pub mod field;
mod puppet;
pub mod ship;
mod weapons;
