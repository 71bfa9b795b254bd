//! The points at which the HUD, the view and the sound all signal danger or success.

use quarters_rules::Ticks;
use tower_rules::Damage;

/// With this many lines or fewer, a tower is in danger.
pub const DANGEROUS_LINES: usize = 3;
/// With this much of its fuse left, an explosive flashes and beeps faster.
pub const URGENT_FUSE: Ticks = Ticks::seconds(3);
/// A combo of this many matches fires its character up, and brings in more music.
pub const LONG_COMBO: u32 = 3;
/// A combo of this many matches is called out, and makes the music urgent.
pub const GREAT_COMBO: u32 = 6;
/// A match that deals this much stops play for a moment, and is called out.
pub const BIG_DAMAGE: Damage = Damage::blocks(20);
