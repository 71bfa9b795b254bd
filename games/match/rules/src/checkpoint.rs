//! What the state hash covers. Version 1 fixes the lists below: rename a field in them freely, but
//! hash a new field only in a later version's function.

use quarters_rules::{Checkpoint, hashed_fields, hashed_variants};

use crate::board::{Board, Cell, Curse, Gem, Kind, Motion};
use crate::field::guns::Heat;
use crate::field::*;
use crate::*;

pub fn v1(game: &BulletHell) -> Checkpoint {
    Checkpoint::of(game)
}

pub fn v2(game: &BulletHell) -> Checkpoint {
    v1(game).and(&game.rules.version)
}

hashed_fields! {
    BulletHell {
        setup, age, board, field, director, tutorial, charges, pace, gauge, embers, hand,
        cursor_moving, pilot, score, tally, question, ending,
    }
    Setup { mode, difficulty, stage, phase, colour, players }
    Stage { 0 }
    Phase { 0 }
    Director { setup, stage, round, act, clock, firing, overtime, was_hit, rng }
    Tutorial { lesson, clock, done, praise, wanted }
    Charge { colour, power, from, left }
    Power { 0 }
    Pace { speed, lead, pause }
    SlowGauge { level, is_endless, is_spent, is_slowing }
    Score { points, multiplier }
    Tally {
        matches, longest_cascade, grazes, absorbed, hits, continues, stages_cleared, match_damage,
        shot_damage,
    }
    Question { topic, age }

    Board { rows, depths, idle, is_settled, rng }
    Cell { 0 }
    Gem { kind, curse, motion, elapsed, depth, was_swapped }

    Field { ship, bullets, lasers, enemies, arsenal, age, heat, is_lull, rng }
    Ship { at, swept_from, is_focused, colour, old_colours, lives, safety, shield, life, rig }
    Savings { saved, price }
    Bullet { at, velocity, ink, calibre, path, age, was_grazed }
    Path { rotor, bends_until, split }
    Split { at_age, pieces, speed }
    Laser { from, angle, sweep, burn, age }
    Enemy { species, colours, at, route, age, health, full_health, smarting, is_shielded }
    Species { stage, rank }
    Heat { count, speed, rate }
    Arsenal { projectiles, beams, drones, rings }
    Projectile { form, colour, at, velocity, age, damage }
    Beam { half_width, left, damage }
    Drone { at, left, damage }
    Ring { centre, radius, reach, damage }
}

hashed_variants! {
    Mode { 0 => Story, 1 => Practice, 2 => Endless, 3 => Tutorial }
    Difficulty { 0 => Easy, 1 => Normal, 2 => Hard }
    Players { 1 => One, 2 => Two }
    Colour { 0 => Red, 1 => Orange, 2 => Yellow, 3 => Green, 4 => Blue, 5 => Purple }
    Act {
        0 => Intro, 1 => Wave { number, layout, is_mirrored }, 2 => Warning, 3 => Phase(phase),
        4 => BossFalls, 5 => Done,
    }
    Lesson {
        0 => Fly, 1 => Match, 2 => Absorb, 3 => Recolour, 4 => Slow, 5 => Graze, 6 => Thaw,
        7 => Fight,
    }
    Hand { 0 => Away, 1 => Over(cell), 2 => Holding(cell) }
    Topic { 0 => Continue, 1 => TradeHalves }
    Ending { 0 => Victory, 1 => Defeat }

    Kind { 0 => Plain(colour), 1 => Flame(colour), 2 => Star(colour), 3 => Prism }
    Curse { 0 => Ice, 1 => Fuse(left) }
    Motion {
        0 => Resting, 1 => Swapping { from, leads }, 2 => SlidingBack { from }, 3 => Clearing,
        4 => Falling { rows }, 5 => Shuffling { from },
    }

    Rig { 0 => Usual, 1 => Trainer, 2 => Bare }
    Ink { 0 => White, 1 => Of(colour) }
    Calibre { 0 => Small, 1 => Large }
    Rank { 0 => Scout, 1 => Heavy, 2 => Boss }
    Route { 0 => Curve { points, length }, 1 => Hover { at, stay }, 2 => Toward(goal) }
    Form { 0 => Pea, 1 => Missile(number), 2 => Pellet, 3 => Dart }
}
