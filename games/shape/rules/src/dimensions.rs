//! The view and the sky. The art is built on these, so they are the same in every rules version.

use quarters_rules::Ticks;

pub const VIEW_WIDTH: f32 = 17.8;
/// The player stays a quarter of the way across.
pub const VIEW_BEHIND: f32 = VIEW_WIDTH / 4.0;
pub const VIEW_AHEAD: f32 = VIEW_WIDTH - VIEW_BEHIND;
/// Things exist this far beyond each edge of the view, so that none is seen to come or go.
pub const MARGIN: f32 = 1.5;
/// The player's width and height, and the side of a cell in a pattern.
pub const SIZE: f32 = 0.8;

pub const SKY_COLORS: u32 = 12;
pub const SKY_STEP: Ticks = Ticks::seconds(40);
