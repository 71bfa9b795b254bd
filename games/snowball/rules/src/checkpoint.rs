//! What the state hash covers. Version 1 fixes the lists below: rename a field in them freely, but
//! hash a new field only in a later version's function.

use quarters_rules::{Checkpoint, hashed_fields, hashed_variants};

use crate::spawner::Spawner;
use crate::*;

pub fn v1(game: &Snowball) -> Checkpoint {
    Checkpoint::of(game)
}

pub fn v2(game: &Snowball) -> Checkpoint {
    v1(game).and(&game.rules.version).and(&game.ball.pending_growth)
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
        0 => Rolling, 1 => HitPause(left), 2 => Melting(left), 3 => OfferingRevive(left), 4 => Over,
    }
    EntityKind {
        0 => Hazard(hazard), 1 => Coin, 2 => CoinPile, 3 => Crystal, 4 => CrystalRow, 5 => Snowman,
    }
    Hazard { 0 => Pit(fire), 1 => Rock, 2 => Tree, 3 => Cabin, 4 => Trap }
    Fire { 0 => Burning, 1 => Targeted, 2 => Out }
}
