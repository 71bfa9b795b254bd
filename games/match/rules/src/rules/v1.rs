//! Rules version 1: its values for the board, ship, weapons, enemies, difficulties, tutorial and
//! score. It is released, so its values and the attacks that it lists never change.

use glam::vec2;
use quarters_rules::{RulesVersion, Ticks};

use super::v1_stages::STAGES;
use super::v2::{V2_COUNTERS, V2_CURSES};
use super::*;
use crate::attacks::common;
use crate::checkpoint;
use crate::dimensions::FIELD_SIZE;

const GRAZES_PER_FLAME: u32 = 25;

pub static V1: Rules = Rules {
    version: RulesVersion(1),
    checkpoint: checkpoint::v1,

    swap_time: Ticks(8),
    slide_back_time: Ticks(8),
    clear_time: Ticks(12),
    fall_time_per_cell: Ticks(4),
    shuffle_time: Ticks(40),
    // About one shuffle in ten is playable.
    max_shuffles: 200,
    hint_delay: Ticks::seconds(6),
    max_cascade_depth: 20,
    flame_run: 4,
    prism_run: 5,
    flame_reach: 1,
    max_frozen: 12,
    max_fuses: 3,
    fuse_time: Ticks::seconds(12),
    fuse_attack: common::fuse_volley,
    // No stage or phase of this version has these curses, or a counter.
    curses: V2_CURSES,
    counters: V2_COUNTERS,

    ships: &[ShipRules {
        model: ShipModel::Darling,
        weapons: [
            Weapon::Missiles,
            Weapon::Spread,
            Weapon::Laser,
            Weapon::Drone,
            Weapon::Lightning,
            Weapon::Ring,
        ],
        board_rule: BoardRule::None,
        stats: &[],
    }],
    start: vec2(240.0, 480.0),
    edge: 14.0,
    speed: 5.6,
    focused_speed: 2.5,
    hitbox_radius: 2.5,
    graze_radius: 20.0,
    max_lives: 7,
    invulnerability_time: Ticks::seconds(2),
    hit_clear_radius: 170.0,
    hit_pause: Ticks(14),
    old_colour_time: Ticks(90),

    charge_flight: Ticks(22),
    damage_per_power: 30,
    other_colour_factor: 2,
    weapons: WEAPONS,
    shield_power: 70,
    extra_life_power: 90,
    grazes_per_flame: GRAZES_PER_FLAME,

    slow_speed: 0.35,
    slow_easing: 0.13,
    gauge_full: 36_000,
    gauge_drain: 100,
    gauge_regen: 15,
    gauge_per_match: 9_000,
    gauge_per_graze: 400,
    gauge_restart: 4_000,
    cursor_linger: Ticks(24),

    small_bullet_radius: 5.0,
    large_bullet_radius: 10.0,
    bullet_margin: 48.0,
    line_speed_step: 0.11,
    wall_pitch: 16.0,
    wall_height: 20.0,
    laser_warning: Ticks(60),
    laser_half_width: 7.0,
    min_firing_distance: 90.0,
    min_placing_distance: 64.0,
    firing_margin: 8.0,
    speed_per_growth: 0.25,

    scout: RankRules { radius: 19.0, health: 20, points: 100 },
    heavy: RankRules { radius: 32.0, health: 300, points: 800 },
    mid_boss: RankRules { radius: 46.0, health: 1, points: 2_500 },
    boss: RankRules { radius: 64.0, health: 1, points: 5_000 },
    contact_fraction: 0.5,
    target_margin: 4.0,
    hurt_flash_time: Ticks(10),
    hover_arrival: Ticks(70),
    hover_from: -60.0,

    difficulties: &[
        DifficultyRules {
            difficulty: Difficulty::Easy,
            lives: 5,
            intensity: Intensity { count: 0.65, speed: 0.8, rate: 0.75 },
            boss_health_percent: 80,
            has_endless_gauge: true,
        },
        DifficultyRules {
            difficulty: Difficulty::Normal,
            lives: 3,
            intensity: Intensity { count: 1.0, speed: 1.0, rate: 1.0 },
            boss_health_percent: 100,
            has_endless_gauge: false,
        },
        DifficultyRules {
            difficulty: Difficulty::Hard,
            lives: 3,
            intensity: Intensity { count: 1.3, speed: 1.15, rate: 1.25 },
            boss_health_percent: 100,
            has_endless_gauge: false,
        },
    ],
    stages: &STAGES,
    story_stages: 5,
    intro_time: Ticks(200),
    wave_time: Ticks(540),
    lull_time: Ticks::seconds(3),
    reinforcements: ReinforcementRules {
        interval: Ticks(65),
        stay: Ticks(70),
        rows: [[90.0, 240.0, 390.0], [150.0, 240.0, 330.0]],
        height: 130.0,
    },
    bosses: BossRules {
        enters_from: vec2(FIELD_SIZE.x / 2.0, -160.0),
        home: vec2(240.0, 135.0),
        death_position: vec2(FIELD_SIZE.x / 2.0, 190.0),
        easing: 0.03,
        drift_seconds: 11.0,
        drift_height_fraction: 0.15,
        // A player with only the board to watch matches about 1.5 times as fast.
        co_op_health_percent: 150,
        warning_time: Ticks(180),
        phase_opening: Ticks(100),
        barrage_time: Ticks(480),
        phase_limit: Ticks::seconds(50),
        growth_time: Ticks::seconds(12),
        overtime_attack: common::overtime_rings,
        death_time: Ticks(260),
        mid_boss_death_time: Ticks(170),
        arrival_clears_bullets: false,
    },
    endless_waves: 3,
    endless_growth: 0.08,
    question_time: Ticks::seconds(10),
    answer_delay: Ticks(50),
    tutorial: TutorialRules {
        lessons: &[
            (Lesson::Fly, 70),
            (Lesson::Match, 3),
            (Lesson::Absorb, 15),
            (Lesson::Recolour, 1),
            (Lesson::Slow, 35),
            (Lesson::Graze, GRAZES_PER_FLAME),
            (Lesson::Thaw, 2),
            (Lesson::Fight, 2),
        ],
        lesson_time_limit: Ticks::seconds(45),
        outro_time: Ticks(90),
        target_position: vec2(240.0, 220.0),
        attack_to_absorb: common::lesson_rings,
        attack_to_graze: common::lesson_streams,
        freeze_interval: Ticks(8),
        frozen_gems: 8,
    },
    expedition: None,

    graze_points: 20,
    absorb_points: 10,
    phase_points: 2_000,
    beaten_phase_bullet_points: None,
    multiplier_per_power: 50,
    max_multiplier: 9_900,
    multiplier_decay: 1_200,
};

/// Weapons that must be aimed deal more damage, and those that also protect deal less.
const WEAPONS: WeaponRules = WeaponRules {
    projectile_life: Ticks::seconds(4),
    projectile_radius: 4.0,
    projectile_margin: 20.0,
    auto_shot: AutoShotRules { interval: Ticks(7), damage: 1, speed: 14.0, muzzle: 12.0 },
    missiles: MissileRules {
        count: ByPower { base: 1.0, per_power: 1.0, max: 14.0 },
        fan: 0.7,
        launch_speed: 5.0,
        speed: 9.0,
        steering_per_step: 0.01,
        max_steering: 0.22,
        wait_at: vec2(240.0, 220.0),
        wait_radius: 90.0,
        wait_lap: Ticks(70),
    },
    spread: SpreadRules {
        damage: Fraction(3, 1),
        pellets_per_power: 2,
        extra_pellets: 7,
        max_pellets: 31,
        fan: 0.17,
        speeds: [11.0, 10.0],
    },
    beam: BeamRules {
        damage: Fraction(3, 2),
        half_width: ByPower { base: 9.0, per_power: 1.5, max: 36.0 },
        lifetime: Ticks(40),
        pulse: Ticks(4),
    },
    drone: DroneRules {
        lifetime: Ticks::seconds(6),
        interval: Ticks(20),
        dart_speed: 15.0,
        orbit: vec2(52.0, 34.0),
        lap: Ticks(150),
        easing: 0.14,
    },
    lightning: LightningRules { damage: Fraction(4, 5), max_targets: 4, carried: Fraction(2, 3) },
    ring: RingRules {
        damage: Fraction(1, 2),
        reach: ByPower { base: 90.0, per_power: 18.0, max: 620.0 },
        speed: 10.0,
    },
    munitions: &[],
};
