//! The world's units and how much of it exists at once. The art and the camera are built on these,
//! so they are the same in every rules version.

/// The length of a segment in world units, which heights are also measured in.
pub const SEGMENT_LENGTH: f32 = 200.0;
/// From the middle of the slope to a bank, in world units.
pub const HALF_WIDTH: f32 = 2000.0;
/// Everything is in place this many segments ahead of the ball.
pub const SEGMENTS_AHEAD: i64 = 240;
/// Everything stays until it is this many segments behind the ball.
pub const SEGMENTS_BEHIND: i64 = 48;
/// The camera is never lower than this above the ball's ground.
pub const MIN_EYE_HEIGHT: f32 = 1700.0;
/// The camera is never nearer than this behind the ball.
pub const MIN_EYE_DISTANCE: f32 = 3000.0;
