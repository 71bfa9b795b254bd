//! The points at which the HUD, the view and the sound all signal danger.

use quarters_rules::Ticks;

/// With this many lines or fewer, a tower is in danger.
pub const DANGEROUS_LINES: usize = 3;
/// With this much of its fuse left, an explosive flashes and beeps faster.
pub const URGENT_FUSE: Ticks = Ticks::seconds(3);
