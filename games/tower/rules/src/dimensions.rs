//! The size of a tower, and the units of position and speed. Puzzle files and the art are built on
//! these, so they are the same in every rules version.

use quarters_rules::Ticks;

pub const COLUMNS: usize = 12;
pub const COLUMN_CAPACITY: usize = 20;
/// A block's side in the units of position. Every speed in the rules divides it evenly.
pub const BLOCK: i32 = 240;

/// The units covered in a tick by something that takes `time` to cover a block.
pub const fn speed(time: Ticks) -> i32 {
    BLOCK / time.0 as i32
}
