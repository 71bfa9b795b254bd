//! What the state hash covers. Version 1 fixes the lists below: rename a field in them freely, but
//! hash a new field only in a later version's function.

use quarters_rules::{Checkpoint, hashed_fields, hashed_variants};

use crate::course::{Course, Route};
use crate::pattern::{Role, Spot};
use crate::*;

pub fn v1(game: &Runner) -> Checkpoint {
    Checkpoint::of(game).and(&game.setup.magnet)
}

pub fn v2(game: &Runner) -> Checkpoint {
    v1(game).and(&game.rules.version).and(&game.is_jump_held)
}

hashed_fields! {
    Runner {
        phase, age, distance, last_run, height, body, pace, power, has_shield, shield_grace, pickups,
        tally, course,
    }
    Body { x, y, slope, flight, buffered }
    Pace { 0 }
    Power { shape, next, bar, old, old_grace, rng }
    Pickup { prize, x, y, is_pulled }
    Tally {
        coins, gems, jumps, tricks, right_shapes, wrong_shapes, transformations, clean_metres,
        top_pace, time_at_top_speed,
    }
    Course { platforms, spots, end, route }
    Platform { left, right, bottom, top }
    Spot { role, x, y }
    Route { rng, distance, recent }
    Magnet { 0 }
}

hashed_variants! {
    Phase { 0 => HeadStart, 1 => Running, 2 => HitPause(left), 3 => Crashed }
    Flight { 0 => Grounded, 1 => OffEdge(past), 2 => Jumping, 3 => Held(left), 4 => Falling }
    Shape { 0 => Circle, 1 => Square, 2 => Triangle, 3 => Star }
    Prize { 0 => Coin, 1 => Gem, 2 => Shape(shape) }
    Role { 0 => Coin, 1 => Gem, 2 => RightShape, 3 => WrongShape }
}
