//! Every number that shapes how the game plays. Changing one changes the rules version.

use quarters_rules::Ticks;

use crate::{Damage, Reward, Strength};

// The tower

pub const COLUMNS: usize = 12;
pub const STARTING_HEIGHT: usize = 8;
pub const COLUMN_CAPACITY: usize = 20;
/// A block's side in the units of position. Every speed below divides it evenly.
pub const BLOCK: i32 = 240;
/// How long a column takes to rise by one block.
pub const RISE_TIME: Ticks = Ticks(12);
/// How long the picture takes to drop into the gap that the line timer leaves.
pub const SINK_TIME: Ticks = Ticks(12);

// The player

/// Across one column.
pub const WALK_TIME: Ticks = Ticks(10);
/// Up one block.
pub const CLIMB_TIME: Ticks = Ticks(8);
/// Down one block.
pub const FALL_TIME: Ticks = Ticks(4);
/// How near to a wall the middle of the player comes.
pub const SHOULDER: i32 = BLOCK / 5;

// Rolling

pub const ROLL_TIME: Ticks = Ticks(10);
pub const SWING_TIME: Ticks = Ticks(ROLL_TIME.0 * 8 / 5);
/// How long a direction is held before it keeps rolling. It is longer than a roll, so that an
/// unhurried tap still rolls once.
pub const ROLL_REPEAT_DELAY: Ticks = Ticks(18);
/// How long a miss locks the column and the player.
pub const MISS_LOCK: Ticks = Ticks(45);

// Matching

pub const DOWN_MATCH: Reward = Reward { own: 1, neighbour: 0, damage: Damage::blocks(2), meter: 8 };
pub const SIDE_MATCH: Reward =
    Reward { own: 1, neighbour: 1, damage: Damage::blocks(3), meter: 12 };
pub const DOUBLE_MATCH: Reward =
    Reward { own: 3, neighbour: 1, damage: Damage::blocks(8), meter: 25 };
pub const TRIPLE_MATCH: Reward =
    Reward { own: 4, neighbour: 2, damage: Damage::blocks(16), meter: 45 };
pub const METER_SEGMENT: u16 = 100;
pub const METER_SEGMENTS: u16 = 3;

// Damage

/// What each combo step after the first adds to the damage, in percent.
pub const COMBO_STEP_BONUS: u32 = 35;
/// The most that can be on its way: less than a healthy tower.
pub const DAMAGE_CAP: Damage = Damage::blocks(72);
pub const FIRST_COMBO_TIME: Ticks = Ticks(180);
pub const COMBO_TIME_LOST_A_STEP: Ticks = Ticks(20);
pub const SHORTEST_COMBO_TIME: Ticks = Ticks(20);
pub const COMEBACK_TIME: Ticks = Ticks(45);

// The line timer

pub const LINE_TIMES: [Ticks; 9] = [
    Ticks::seconds(30),
    Ticks::seconds(25),
    Ticks::seconds(20),
    Ticks::seconds(16),
    Ticks::seconds(12),
    Ticks::seconds(9),
    Ticks::seconds(6),
    Ticks::seconds(4),
    Ticks::seconds(2),
];
/// How long each entry of [`LINE_TIMES`] stays in force.
pub const LINE_STAGE_TIME: Ticks = Ticks::seconds(25);

pub const ENDLESS_STAGE_TIME: Ticks = Ticks::seconds(40);

// Classes

/// Of the Mason, the Sapper, the Warden and the Duelist.
pub const STRENGTHS: [Strength; 4] = [
    Strength { attack: 100, resistance: 0 },
    Strength { attack: 113, resistance: 0 },
    Strength { attack: 90, resistance: 25 },
    Strength { attack: 115, resistance: -15 },
];
pub const CRANE_MOVES: u8 = 4;
/// How long the crane takes to lift a block by its own height.
pub const HOIST_TIME: Ticks = CLIMB_TIME;
/// How far back the line timer goes, of its whole length.
pub const BRACE_PERCENT: u32 = 25;
pub const BULWARK_DAMAGE: Damage = Damage::blocks(24);
pub const OVERDRIVE_TIME: Ticks = Ticks::seconds(3);

// Bombs and rockets

pub const FUSE_TIME: Ticks = Ticks::seconds(10);
/// From the top of each of three columns.
pub const BOMB_DEPTH: usize = 2;
pub const ROCKET_DEPTH: usize = 4;
/// Sideways.
pub const ROCKET_REACH: usize = 3;
/// At the sender of a rocket that is turned nose up.
pub const RETURNED_ROCKET: Damage = Damage::blocks(4);

// Rounds

pub const COUNTDOWN_BEATS: u32 = 3;
pub const COUNTDOWN_BEAT: Ticks = Ticks(45);
/// Long enough to watch a tower fall.
pub const ROUND_BREAK: Ticks = Ticks::seconds(4);

/// The units covered in a tick by something that takes `time` to cover a block.
pub const fn speed(time: Ticks) -> i32 {
    BLOCK / time.0 as i32
}
