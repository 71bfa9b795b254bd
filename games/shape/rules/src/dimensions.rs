//! The sizes of the view and the sky cycle. The art depends on them, so no rules version changes
//! them.

use quarters_rules::Ticks;

pub const VIEW_WIDTH: f32 = 17.8;
/// The player stays a quarter of the way across.
pub const VIEW_BEHIND: f32 = VIEW_WIDTH / 4.0;
pub const VIEW_AHEAD: f32 = VIEW_WIDTH - VIEW_BEHIND;
/// Objects exist this far beyond each edge of the view, so that none is seen to come or go.
pub const MARGIN: f32 = 1.5;
/// The player's width and height, and the side of a cell in a pattern.
pub const SIZE: f32 = 0.8;

pub const SKY_COLORS: u32 = 12;
/// How long the sky takes to blend from one colour to the next.
pub const SKY_STEP: Ticks = Ticks::seconds(40);
