//! What the state hash covers. Version 1 fixes the lists below: rename a field in them freely, but
//! hash a new field only in a later version's function.

use quarters_rules::{Checkpoint, Hashed, hashed_fields, hashed_variants};

use crate::spawner::Spawner;
use crate::*;

pub fn v1(game: &Snowball) -> Checkpoint {
    Checkpoint::of(game)
}

pub fn v2(game: &Snowball) -> Checkpoint {
    v1(game)
        .and(&game.rules.version)
        .and(&game.ball.pending_growth)
        .and(&game.jump.is_high)
        .and(&game.flying_ball)
        .and(&game.patches)
        .and(&game.mountain)
        .and(&game.load)
        .and(&game.combo)
        .and(&game.chase)
        .and(&game.pace)
}

hashed_fields! {
    Snowball {
        phase, age, position, last_distance, ball, energy, jump, throws, streak, items, super_left,
        second_ball, stats, slope, entities, spawner, cleared_in_jump, hurt_at,
    }
    SlopePosition { segment, offset }
    Ball { x, x_speed, size, is_scraping, invulnerable, shield }
    Energy { 0 }
    Jump { is_unlocked, is_free, in_air }
    Throw { pit, snowman, time, left }
    Items { revive, shield, super_ball }
    RunStats {
        coins, coin_piles, crystals, pits_out, best_streak, pits_jumped, traps_jumped,
        max_cleared_in_jump, rocks, trees, cabins, smashed, max_size, unhurt_metres,
    }
    // The slope's segments follow from the rest, and would only slow the hash.
    Slope { first, ends, rng }
    EntityList { ring, first, next_unreached }
    Entity { id, kind, segment, x, is_gone }
    EntityId { 0 }
    Spawner { rng, spawned_to, lane, rows_since_trap }
}

hashed_variants! {
    Phase {
        0 => Rolling, 1 => HitPause(left), 2 => Melting(left), 3 => OfferingRevive(left), 4 => Over, 5 => Arriving(left),
    }
    EntityKind {
        0 => Hazard(hazard), 1 => Coin, 2 => CoinPile, 3 => Crystal, 4 => CrystalRow, 5 => Snowman,
        6 => Ramp, 7 => Cliff, 8 => Landmark, 9 => Lair,
    }
    Hazard { 0 => Pit(fire), 1 => Rock, 2 => Tree, 3 => Cabin, 4 => Trap, 5 => Other(thing) }
    Fire { 0 => Burning, 1 => Targeted, 2 => Out }
}

// Version 2 adds these.

hashed_fields! {
    SecondBall { x, ahead }
    Patch { surface, from, to, x, half_width }
    Mountain { rng, leg, rights }
    Leg { number, region, start, end }
    Load { total, stuck }
    Combo { points, moves, left }
    Chase { end, size_needed }
}

hashed_variants! {
    Surface { 0 => Ice, 1 => Powder, 2 => Pool, 3 => Berm }
    Region {
        0 => Forest, 1 => Village, 2 => Glacier, 3 => Night, 4 => Resort, 5 => Springs, 6 => Railway,
        7 => Volcano,
    }
}

impl Hashed for Thing {
    fn add_to(&self, checkpoint: &mut Checkpoint) {
        (*self as u8).add_to(checkpoint);
    }
}
