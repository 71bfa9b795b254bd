//! Every number that sets how the game feels. Lengths are in units, and speeds in units a second.

use quarters_rules::Ticks;

pub const VIEW_WIDTH: f32 = 17.8;
/// The player stays a quarter of the way across.
pub const VIEW_BEHIND: f32 = VIEW_WIDTH / 4.0;
pub const VIEW_AHEAD: f32 = VIEW_WIDTH - VIEW_BEHIND;
/// The player's width and height, and the side of a cell in a pattern.
pub const SIZE: f32 = 0.8;

pub const JUMP_HEIGHT: f32 = 2.4;
pub const JUMP_LENGTH: f32 = 4.8;
/// A corner missed by less than this counts as cleared.
pub const CORNER_GRACE: f32 = 0.15;
/// A press this long before landing still jumps.
pub const JUMP_BUFFER: Ticks = Ticks(5);
/// And so does one this far past an edge.
pub const EDGE_GRACE: f32 = 0.6;

/// Flight is reckoned by ground covered, not by time, so a jump has one shape at any speed. These
/// slopes are rise over run.
pub const JUMP_SLOPE: f32 = 4.0 * JUMP_HEIGHT / JUMP_LENGTH;
/// The slope lost over each unit.
pub const GRAVITY: f32 = 2.0 * JUMP_SLOPE / JUMP_LENGTH;
pub const HOP_SLOPE: f32 = 1.7;
pub const DROP_SLOPE: f32 = -7.0;
pub const DASH_LENGTH: f32 = 3.2;
pub const GLIDE_SLOPE: f32 = -0.2;
pub const GLIDE_LENGTH: f32 = 5.6;

pub const START_SPEED: f32 = 8.0;
pub const TOP_SPEED: f32 = 14.0;
/// Gained each second.
pub const SPEED_CREEP: f32 = 0.03;
/// The least speed, at the start and from `FLOOR_DISTANCE` on.
pub const SPEED_FLOOR: [f32; 2] = [6.0, 12.0];
pub const FLOOR_DISTANCE: f32 = 2000.0;
pub const TRANSFORM_SLOWDOWN: f32 = 2.5;
pub const WRONG_SHAPE_SPEEDUP: f32 = 0.7;

pub const FULL_BAR: u8 = 5;
/// After a transformation, for as long as the old shape does no harm.
pub const OLD_SHAPE_GRACE: Ticks = Ticks::seconds(1);

/// From the player's middle to a pickup's. A wrong shape must be hit more squarely.
pub const REACH: f32 = 0.8;
pub const WRONG_SHAPE_REACH: f32 = 0.6;
/// A coin is worth one more from each of these speeds.
pub const COIN_SPEEDS: [f32; 2] = [10.0, 12.5];
/// In coins.
pub const GEM_WORTH: u32 = 5;
pub const MAGNET_RADII: [f32; 3] = [125.0 / 72.0, 187.5 / 72.0, 250.0 / 72.0];
pub const MAGNET_SPEED: f32 = 650.0 / 72.0;

/// Everything stops for this long when the shield breaks.
pub const HIT_PAUSE: Ticks = Ticks(7);
/// For this long afterwards, whatever the player runs into is smashed too.
pub const SHIELD_GRACE: Ticks = Ticks(75);

pub const HEAD_START_LENGTH: f32 = 300.0;
pub const HEAD_START_SPEED: f32 = 60.0;
pub const HEAD_START_HEIGHT: f32 = 3.2;
/// The ground over which it slows to running speed.
pub const HEAD_START_BRAKING: f32 = 30.0;
pub const HEAD_START_COIN_GAP: f32 = 12.0;

/// Level ground before the first pattern, and the coins along it.
pub const OPENING_LENGTH: f32 = 16.0;
pub const OPENING_COINS: u8 = 6;
/// The distance between milestones.
pub const MILESTONE: u32 = 100;

pub const SKY_COLORS: u32 = 12;
pub const SKY_STEP: Ticks = Ticks::seconds(40);
