//! Every number that sets how the game feels. Lengths are in field units, and speeds in units a
//! step. The field takes one step a tick, unless it is slowed.

use glam::{Vec2, vec2};
use quarters_rules::Ticks;

// The board.
pub const SWAP_TIME: Ticks = Ticks(8);
pub const SLIDE_BACK_TIME: Ticks = Ticks(8);
pub const CLEAR_TIME: Ticks = Ticks(12);
pub const FALL_TIME_A_CELL: Ticks = Ticks(4);
pub const SHUFFLE_TIME: Ticks = Ticks(40);
pub const HINT_DELAY: Ticks = Ticks::seconds(6);
/// A cascade that would go deeper is ended by a reshuffle.
pub const DEEPEST_CASCADE: u8 = 20;
pub const MOST_FROZEN: usize = 12;
pub const MOST_FUSES: usize = 3;
pub const FUSE_TIME: Ticks = Ticks::seconds(12);

// The ship.
pub const FIELD: Vec2 = vec2(480.0, 560.0);
pub const START: Vec2 = vec2(240.0, 480.0);
/// How near the ship's middle can come to the field's edge.
pub const EDGE: f32 = 14.0;
pub const SPEED: f32 = 5.6;
pub const FOCUSED_SPEED: f32 = 2.5;
pub const HITBOX: f32 = 2.5;
pub const GRAZE_REACH: f32 = 20.0;
pub const LIVES: u8 = 3;
pub const EASY_LIVES: u8 = 5;
pub const MOST_LIVES: u8 = 7;
pub const SAFETY_TIME: Ticks = Ticks::seconds(2);
/// How far round the ship a hit clears bullets.
pub const MERCY_REACH: f32 = 170.0;
pub const HIT_PAUSE: Ticks = Ticks(14);
pub const OLD_COLOUR_TIME: Ticks = Ticks(90);
pub const LASER_WARNING: Ticks = Ticks(60);

// Weapons.
/// From the board to the ship.
pub const CHARGE_FLIGHT: Ticks = Ticks(22);
pub const DAMAGE_A_POWER: u32 = 30;
pub const PEA_INTERVAL: Ticks = Ticks(7);
pub const PEA_DAMAGE: u32 = 1;
/// In power, of blue and of green.
pub const SHIELD_PRICE: u32 = 70;
pub const LIFE_PRICE: u32 = 90;
pub const GRAZES_A_FLAME: u32 = 25;

// The slow gauge, in hundredths of a tick of slowness.
pub const SLOW_SPEED: f32 = 0.35;
pub const GAUGE_FULL: u32 = 36_000;
pub const GAUGE_DRAIN: u32 = 100;
pub const GAUGE_CREEP: u32 = 15;
pub const GAUGE_A_MATCH: u32 = 9_000;
pub const GAUGE_A_GRAZE: u32 = 400;
/// An emptied gauge works again from here, so that the field does not stutter.
pub const GAUGE_RESTART: u32 = 4_000;
/// How long after its last step the cursor counts as moving.
pub const CURSOR_LINGER: Ticks = Ticks(24);

// Stages.
pub const INTRO_TIME: Ticks = Ticks(200);
pub const WAVE_TIME: Ticks = Ticks(540);
pub const LULL_TIME: Ticks = Ticks::seconds(3);
pub const WARNING_TIME: Ticks = Ticks(180);
/// A boss fires for this long between lulls.
pub const BARRAGE_TIME: Ticks = Ticks(480);
/// Between a phase's name and its first shot.
pub const PHASE_OPENING: Ticks = Ticks(100);
pub const PHASE_LIMIT: Ticks = Ticks::seconds(50);
/// Past its limit, a last phase gains its whole first strength again in each stretch this long.
pub const GROWTH_TIME: Ticks = Ticks::seconds(12);
pub const FALL_OF_A_BOSS: Ticks = Ticks(260);
pub const QUESTION_TIME: Ticks = Ticks::seconds(10);
/// An answer this soon is taken to be a press left over from play.
pub const DEAF_TIME: Ticks = Ticks(50);

// Score. The multiplier is in thousandths.
pub const GRAZE_POINTS: u32 = 20;
pub const ABSORB_POINTS: u32 = 10;
pub const PHASE_POINTS: u32 = 2_000;
/// Times the stage's number.
pub const FLAWLESS_BONUS: u32 = 10_000;
pub const MULTIPLIER_A_POWER: u32 = 50;
pub const HIGHEST_MULTIPLIER: u32 = 9_900;
/// Each tick the multiplier loses one part in so many of what it has above 1.
pub const MULTIPLIER_DECAY: u32 = 1_200;
