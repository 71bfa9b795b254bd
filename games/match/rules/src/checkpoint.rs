//! Computes each rules version's state hash, and lists the fields that it covers. Version 1's lists
//! are frozen: a field may be renamed, but a new one is hashed only in a later version's function.

use quarters_rules::{Checkpoint, Hashed, hashed_fields, hashed_variants};

use crate::board::{Board, Cell, Curse, Gem, GemKind, Motion};
use crate::director::StagePlan;
use crate::expedition::{Expedition, Step, Trail};
use crate::field::emitter::Intensity;
use crate::field::*;
use crate::*;

pub fn v1(game: &BulletHell) -> Checkpoint {
    Checkpoint::of(game)
}

pub fn v2(game: &BulletHell) -> Checkpoint {
    let director = &game.director;
    let mut checkpoint = v1(game)
        .and(&game.rules.version)
        .and(&(game.setup.ship, game.setup.rank))
        .and(&(game.relics, game.relic_counts))
        .and(&(game.kept_chain, game.field.freeze))
        .and(&(director.boss_rank, director.counter))
        .and(&(director.plan, director.wave_after_boss))
        .and(&game.expedition);
    game.field.weapons.munitions.add_to(&mut checkpoint);
    checkpoint
}

hashed_fields! {
    BulletHell {
        setup, age, board, field, director, tutorial, charges, field_clock, gauge,
        grazes_toward_flame, selection, cursor_moving, pilot, score, stats, question, ending,
    }
    Setup { mode, difficulty, stage, phase, colour, players }
    Stage { 0 }
    Phase { 0 }
    Director { setup, stage, round, section, clock, attack_clock, overtime, was_hit, rng }
    Tutorial { lesson, clock, count, outro, target_colour }
    Charge { colour, power, from, remaining }
    Power { 0 }
    FieldClock { speed, step_fraction, hit_pause }
    SlowGauge { level, is_endless, is_spent, is_slowing }
    Score { points, multiplier }
    RunStats {
        matches, longest_cascade, grazes, absorbed, hits, continues, stages_cleared, match_damage,
        shot_damage,
    }
    Question { kind, age }

    Board { rows, depths, idle_time, is_settled, rng }
    Cell { 0 }
    Gem { kind, curse, motion, elapsed, depth, was_swapped }

    Field { ship, bullets, lasers, enemies, weapons, age, intensity, is_lull, rng }
    Ship {
        position, swept_from, is_focused, colour, old_colours, lives, invulnerability, shield,
        extra_life, kind,
    }
    PowerMeter { stored, capacity }
    Bullet { position, velocity, colour, size, path, age, was_grazed }
    Path { rotation, bends_until, split }
    Split { at_age, pieces, speed }
    Laser { from, angle, sweep, burn, age }
    Enemy { kind, colours, position, route, age, health, full_health, hurt_flash, is_shielded }
    EnemyKind { stage, rank }
    Intensity { count, speed, rate }
    Weapons { projectiles, beams, drones, rings }
    Projectile { kind, colour, position, velocity, age, damage }
    Beam { half_width, remaining, damage }
    Drone { position, remaining, damage }
    Ring { centre, radius, reach, damage }
}

// Only version 2 and later have these.
hashed_fields! {
    RelicSet { 0 }
    CounterProgress { count, clock, colours }
    StagePlan { waves, mid_boss_after, boss, max_phases }
    Expedition { seed, route, step }
    Munition { colour, position, velocity, reach, age, place, damage }
}

impl Hashed for Trail {
    fn add_to(&self, checkpoint: &mut Checkpoint) {
        self.lanes().add_to(checkpoint);
    }
}

hashed_variants! {
    Mode { 0 => Story, 1 => Practice, 2 => Endless, 3 => Tutorial, 4 => Expedition }
    ShipModel { 0 => Darling, 1 => Locket, 2 => Rascal }
    Step { 0 => Fight, 1 => Relic, 2 => Route }
    Difficulty { 0 => Easy, 1 => Normal, 2 => Hard, 3 => Lunatic }
    Players { 1 => One, 2 => Two }
    Colour { 0 => Red, 1 => Orange, 2 => Yellow, 3 => Green, 4 => Blue, 5 => Purple }
    Section {
        0 => Intro, 1 => Wave { number, layout, is_mirrored }, 2 => Warning, 3 => Phase(phase),
        4 => BossDying, 5 => Done,
    }
    Lesson {
        0 => Fly, 1 => Match, 2 => Absorb, 3 => Recolour, 4 => Slow, 5 => Graze, 6 => Thaw,
        7 => Fight, 8 => Focus, 9 => Weapons, 10 => SpecialGems, 11 => Meters,
    }
    Selection { 0 => None, 1 => Hovering(cell), 2 => Holding(cell) }
    QuestionKind { 0 => Continue, 1 => TradeHalves, 2 => Relic, 3 => Route }
    Ending { 0 => Victory, 1 => Defeat }

    GemKind { 0 => Plain(colour), 1 => Flame(colour), 2 => Star(colour), 3 => Prism }
    Curse {
        0 => Ice, 1 => Fuse(remaining), 2 => Ember, 3 => Vine(remaining), 4 => Thorn(remaining),
        5 => Leech, 6 => Stone,
    }
    Motion {
        0 => Resting, 1 => Swapping { from, leads }, 2 => SlidingBack { from }, 3 => Clearing,
        4 => Falling { rows }, 5 => Shuffling { from },
    }

    ShipKind { 0 => Normal, 1 => Tutorial, 2 => Unarmed }
    BulletColour { 0 => White, 1 => Of(colour) }
    BulletSize { 0 => Small, 1 => Large }
    Rank { 0 => Scout, 1 => Heavy, 2 => Boss, 3 => MidBoss }
    Route { 0 => Curve { points, length }, 1 => Hover { position, stay }, 2 => Toward(goal) }
    ProjectileKind { 0 => AutoShot, 1 => Missile(number), 2 => Pellet, 3 => Dart }
}
