//! What the state hash covers. Version 1 fixes the lists below: rename a field in them freely, but
//! hash a new field only in a later version's function.

use quarters_rules::{Checkpoint, hashed_fields, hashed_variants};

use crate::route::Route;
use crate::terrain::{PatternPicker, Terrain};
use crate::*;

pub fn v1(game: &Runner) -> Checkpoint {
    Checkpoint::of(game).and(&game.setup.magnet)
}

pub fn v2(game: &Runner) -> Checkpoint {
    let mut checkpoint = v1(game)
        .and(&game.rules.version)
        .and(&game.is_jump_held)
        .and(&game.body.is_upside_down)
        .and(&game.body.footing)
        .and(&game.style)
        .and(&game.obstacles().zones.len())
        .and(&game.terrain.route)
        .and(&game.course_run);
    for platform in game.platforms() {
        checkpoint = checkpoint.and(&platform.kind);
    }
    for zone in &game.obstacles().zones {
        checkpoint = checkpoint.and(zone);
    }
    checkpoint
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
    Terrain { obstacles, spawns, end, picker }
    Obstacles { platforms }
    Platform { left, right, bottom, top }
    PickupSpawn { kind, x, y }
    PatternPicker { rng, distance, recent }
    Magnet { 0 }
}

hashed_variants! {
    Phase { 0 => HeadStart, 1 => Running, 2 => Waiting(left), 3 => Crashed, 4 => Respawning(left), 5 => Finished }
    AirState { 0 => Grounded, 1 => OffEdge(past), 2 => Jumping, 3 => Straight(left), 4 => Falling, 5 => Floating(spent) }
    Shape { 0 => Circle, 1 => Square, 2 => Triangle, 3 => Star }
    PickupKind { 0 => Coin, 1 => Gem, 2 => Shape(shape) }
    SpawnKind { 0 => Coin, 1 => Gem, 2 => RightShape, 3 => WrongShape }
}

// Version 2 adds these.

hashed_fields! {
    Style { points, chain, distance_left }
    Zone { left, right, bottom, top, kind }
    Route { rng, distance, visited }
    WorldSet { 0 }
    CourseRun { gems, checkpoint, next_checkpoint, crashes }
    RespawnPoint { distance, body }
}

hashed_variants! {
    Footing { 0 => Firm, 1 => Cracking(run), 2 => Broken(top) }
    Mount { 0 => Floor, 1 => Ceiling }
    ZoneKind { 0 => Spring(mount), 1 => Updraught, 2 => Orb, 3 => GravityUp, 4 => GravityDown }
    PlatformKind {
        0 => Block, 1 => Crumbling, 2 => RisingLift, 3 => SinkingLift, 4 => Spikes(mount),
        5 => Gate(shape),
    }
}
