//! What the state hash covers. Version 1 fixes the lists below: rename a field in them freely, but
//! hash a new field only in a later version's function.

use quarters_rules::{Checkpoint, hashed_fields, hashed_variants};

use crate::layout::Layout;
use crate::*;

pub fn v1(game: &Snowball) -> Checkpoint {
    Checkpoint::of(game)
}

pub fn v2(game: &Snowball) -> Checkpoint {
    v1(game).and(&game.rules.version).and(&game.ball.pending_growth)
}

hashed_fields! {
    Snowball {
        phase, age, place, last_run, ball, energy, jump, throws, streak, items, super_left,
        second_ball, tally, slope, field, layout, cleared_in_jump, hurt_at,
    }
    Place { segment, offset }
    Ball { x, drift, size, is_scraping, safety, shield }
    Energy { 0 }
    Jump { is_unlocked, is_free, in_air }
    Throw { pit, snowman, time, left }
    Items { revive, shield, super_ball }
    Tally {
        coins, hoards, crystals, pits_out, best_streak, pits_jumped, traps_jumped, most_cleared,
        rocks, trees, cabins, smashed, largest, unhurt_metres,
    }
    // Its segments follow from the rest, and would only slow the hash.
    Slope { first, ends, rng }
    Field { things, first, unmet }
    Thing { id, kind, segment, x, is_gone }
    ThingId { 0 }
    Layout { rng, laid_to, lane, rows_since_trap }
}

hashed_variants! {
    Phase {
        0 => Rolling, 1 => HitPause(left), 2 => Melting(left), 3 => OfferingRevive(left), 4 => Over,
    }
    Kind { 0 => Hazard(hazard), 1 => Coin, 2 => Hoard, 3 => Crystal, 4 => Band, 5 => Snowman }
    Hazard { 0 => Pit(fire), 1 => Rock, 2 => Tree, 3 => Cabin, 4 => Trap }
    Fire { 0 => Burning, 1 => Targeted, 2 => Out }
}
