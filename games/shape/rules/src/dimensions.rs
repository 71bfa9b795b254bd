//! The sizes of the view, the sky cycle and the grid. The art and the course files depend on them,
//! so no rules version changes them.

use quarters_rules::Ticks;

pub const VIEW_WIDTH: f32 = 17.8;
pub const VIEW_BEHIND: f32 = VIEW_WIDTH / 4.0;
pub const VIEW_AHEAD: f32 = VIEW_WIDTH - VIEW_BEHIND;
/// Objects exist this far beyond each edge of the view, so that none is seen to come or go.
pub const MARGIN: f32 = 1.5;
/// The player's width and height, and the side of a cell in a pattern.
pub const SIZE: f32 = 0.8;

pub const SKY_COLORS: u32 = 12;
/// How long the sky takes to blend from one colour to the next.
pub const SKY_STEP: Ticks = Ticks::seconds(40);

/// The rows of a pattern or a set course.
pub const ROWS: usize = 10;
/// One beat of a set course, which is also the length of a jump.
pub const CELLS_PER_BEAT: usize = 6;
pub const CELLS_PER_BAR: usize = 4 * CELLS_PER_BEAT;
pub const BEAT_LENGTH: f32 = CELLS_PER_BEAT as f32 * SIZE;
