//! What the state hash covers. Version 1 fixes the lists below: rename a field in them freely, but
//! hash a new field only in a later version's function.

use quarters_rules::{Checkpoint, hashed_fields, hashed_variants};

use crate::pattern::{PickupSpawn, SpawnKind};
use crate::terrain::{PatternPicker, Terrain};
use crate::*;

pub fn v1(game: &Runner) -> Checkpoint {
    Checkpoint::of(game).and(&game.setup.magnet)
}

pub fn v2(game: &Runner) -> Checkpoint {
    v1(game).and(&game.rules.version).and(&game.is_jump_held)
}

hashed_fields! {
    Runner {
        phase, age, distance, last_dx, height, body, speed, shape_state, has_shield, shield_grace,
        pickups, stats, terrain,
    }
    Body { x, y, slope, air_state, jump_buffer }
    RunSpeed { 0 }
    ShapeState { shape, next, bar, previous, previous_grace, rng }
    Pickup { kind, x, y, is_pulled }
    RunStats {
        coins, gems, jumps, tricks, right_shapes, wrong_shapes, transformations,
        metres_before_wrong_shape, peak_speed, time_at_top_speed,
    }
    Terrain { platforms, spawns, end, picker }
    Platform { left, right, bottom, top }
    PickupSpawn { kind, x, y }
    PatternPicker { rng, distance, recent }
    Magnet { 0 }
}

hashed_variants! {
    Phase { 0 => HeadStart, 1 => Running, 2 => HitPause(left), 3 => Crashed }
    AirState { 0 => Grounded, 1 => OffEdge(past), 2 => Jumping, 3 => Straight(left), 4 => Falling }
    Shape { 0 => Circle, 1 => Square, 2 => Triangle, 3 => Star }
    PickupKind { 0 => Coin, 1 => Gem, 2 => Shape(shape) }
    SpawnKind { 0 => Coin, 1 => Gem, 2 => RightShape, 3 => WrongShape }
}
