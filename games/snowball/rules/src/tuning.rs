//! Every number that sets how the game feels.

use quarters_rules::Ticks;

/// These two are in world units, as heights are.
pub const SEGMENT_LENGTH: f32 = 200.0;
pub const HALF_WIDTH: f32 = 2000.0;
/// Everything is in place this many segments ahead, and stays this many behind.
pub const SIGHT: i64 = 240;
pub const BEHIND: i64 = 48;

/// In segments a second: at the start, and from `SPEED_UP_SECONDS` on.
pub const SPEED: [f32; 2] = [20.0, 45.0];
pub const SPEED_UP_SECONDS: f32 = 300.0;

/// Across the slope, a second.
pub const STEER_SPEED: f32 = 2.0 / 1.2;
/// From straight on to full steering.
pub const STEER_TIME: Ticks = Ticks(5);
/// Outward, a second, for each unit of curve at top speed.
pub const CURVE_PUSH: f32 = 0.14;
pub const SHARPEST_CURVE: f32 = 3.0;

pub const START_SIZE: f32 = 1.0;
pub const LEAST_SIZE: f32 = 0.6;
/// Size `s` is reached after `GROWTH_SECONDS × s × (s − 1)`: 2 at one minute, and 3 at three.
pub const GROWTH_SECONDS: f32 = 30.0;
/// The ball's radius across the slope is the first, plus the second for each unit of size.
pub const RADIUS: [f32; 2] = [0.03, 0.08];
/// The part of its radius that a hazard or a bank has to touch. A graze is forgiven.
pub const SOLID_PART: f32 = 0.8;
/// How far outside its radius it picks things up.
pub const PICKUP_REACH: f32 = 0.12;
/// Size lost a second.
pub const SCRAPE: f32 = 0.2;
/// How far the ball can ride up a bank.
pub const BANK_DEPTH: f32 = 0.06;
pub const SAFETY: Ticks = Ticks::seconds(1);
pub const HIT_PAUSE: Ticks = Ticks(4);

pub const FULL_ENERGY: u8 = 100;
/// Enough for the first two pits, so that a newcomer's first throw works.
pub const START_ENERGY: u8 = 40;
pub const CRYSTAL_ENERGY: u8 = 20;
pub const THROW_COST: u8 = 20;
pub const JUMP_COST: u8 = 25;
/// A throw takes the second, unless its pit would arrive sooner, and never less than the first.
pub const THROW_TIME: [Ticks; 2] = [Ticks(8), Ticks(26)];
pub const JUMP_TIME: Ticks = Ticks(54);
/// In one run. It is the first challenge.
pub const PITS_TO_UNLOCK_JUMP: u32 = 5;
/// Each pit in a row pays one more coin than the last, up to this.
pub const BEST_STREAK_BONUS: u32 = 8;
/// In coins.
pub const HOARD_WORTH: u32 = 5;

pub const SHIELD_HITS: u8 = 3;
pub const SUPER_TIME: Ticks = Ticks::seconds(25);
/// After super, and after a revive.
pub const LONG_SAFETY: Ticks = Ticks::seconds(2);
pub const MELT_TIME: Ticks = Ticks(50);
/// With no answer by then, a revive is kept for another day.
pub const OFFER_TIME: Ticks = Ticks::seconds(15);

/// A hazard is in sight for this many seconds before it arrives.
pub const WARNING_SECONDS: f32 = 1.5;
/// The camera is never lower than this above the ball's ground, nor nearer behind it.
pub const LOWEST_EYE: f32 = 1700.0;
pub const NEAREST_EYE: f32 = 3000.0;

/// Each of these falls from the first number toward the second without ever reaching it, and is
/// halfway there at the third, in metres.
pub const ROW_SECONDS: [f32; 3] = [1.7, 0.36, 4000.0];
pub const GAP_WIDTH: [f32; 3] = [0.85, 0.29, 5000.0];
/// The part of the rest of a row that is left empty.
pub const EMPTINESS: [f32; 3] = [0.4, 0.0, 2000.0];
/// In metres.
pub const FIRST_ROW: i64 = 40;
pub const FIRST_TRAP: i64 = 200;
/// From a band of crystals to its trap. A jump that was under way at the band has landed by then.
pub const BAND_LEAD_SECONDS: f32 = 1.5;
pub const MILESTONE: u32 = 100;
