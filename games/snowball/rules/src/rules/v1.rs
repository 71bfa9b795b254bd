//! Rules version 1. It is released, so its values never change.

use quarters_rules::{RulesVersion, Ticks};

use super::*;
use crate::Hazard::{Cabin, Rock, Tree};
use crate::checkpoint;

const PIT: Hazard = Hazard::PIT;

pub static V1: Rules = Rules {
    version: RulesVersion(1),
    checkpoint: checkpoint::v1,

    start_speed: 20.0,
    top_speed: 45.0,
    speed_up_seconds: 300.0,
    milestone: 100,

    steer_speed: 2.0 / 1.2,
    steer_time: Ticks(5),
    autosteer_gain: 12.0,
    curve_push: 0.14,
    bank: BankRules {
        depth: 0.06,
        scrape: 0.2,
        scrape_starts: 0.01,
        scrape_lasts: 0.002,
        slide_fraction: 0.25,
        max_slide: 0.004,
    },

    start_size: 1.0,
    min_size: 0.6,
    // Size 2 at one minute, and size 3 at three.
    growth_seconds: 30.0,
    base_radius: 0.03,
    radius_per_size: 0.08,
    solid_fraction: 0.8,
    front_fraction: 0.6,
    pickup_reach: 0.12,
    invulnerable_time: Ticks::seconds(1),
    hit_pause: Ticks(4),

    full_energy: 100,
    // Enough for the first two pits, so that a newcomer's first throw works.
    start_energy: 40,
    crystal_energy: 20,
    throw_cost: 20,
    jump_cost: 25,
    throw_time: Ticks(26),
    min_throw_time: Ticks(8),
    throw_lead: Ticks(2),
    jump_time: Ticks(54),
    pits_to_unlock_jump: 5,

    max_streak_coins: 8,
    coin_pile_value: 5,
    smash_coins: 1,

    shield_hits: 3,
    super_time: Ticks::seconds(25),
    long_invulnerable_time: Ticks::seconds(2),
    melt_time: Ticks(50),
    melt_speed_fraction: 0.5,
    offer_time: Ticks::seconds(15),

    pit: HazardRules {
        half_width: 0.17,
        damage: 0.3,
        crushing: None,
        can_be_jumped: true,
        behaviour: Behaviour::Still,
    },
    rock: HazardRules {
        half_width: 0.16,
        damage: 0.2,
        crushing: Some(Crushing { size: 2.0, coins: 2 }),
        can_be_jumped: true,
        behaviour: Behaviour::Still,
    },
    tree: HazardRules {
        half_width: 0.15,
        damage: 0.2,
        crushing: Some(Crushing { size: 3.0, coins: 4 }),
        can_be_jumped: false,
        behaviour: Behaviour::Still,
    },
    cabin: HazardRules {
        half_width: 0.31,
        damage: 0.2,
        crushing: Some(Crushing { size: 4.0, coins: 12 }),
        can_be_jumped: false,
        behaviour: Behaviour::Still,
    },
    trap: HazardRules {
        half_width: 2.0,
        damage: 0.4,
        crushing: None,
        can_be_jumped: true,
        behaviour: Behaviour::Still,
    },
    regions: &[
        RegionRules { region: Region::Forest, hazards: &[PIT, Rock, Rock, Tree, Tree] },
        RegionRules { region: Region::Village, hazards: &[PIT, Rock, Tree, Cabin, Cabin] },
        RegionRules { region: Region::Glacier, hazards: &[PIT, Rock, Rock, Rock, Tree] },
        RegionRules { region: Region::Night, hazards: &[PIT, PIT, Rock, Tree, Cabin] },
    ],
    region_length: 1000,

    route: RouteRules {
        opening_length: 120,
        opening_rise: -3000.0,
        // Most are gentle enough to see over, as no hazard may stand where a crest hides it.
        sections: &[
            SectionRules { shape: SectionShape::Straight, weight: 2, seconds: 4.5, grade: 0.15 },
            SectionRules { shape: SectionShape::Hill, weight: 2, seconds: 3.3, grade: 0.26 },
            SectionRules { shape: SectionShape::Curve, weight: 4, seconds: 5.0, grade: 0.16 },
            SectionRules { shape: SectionShape::SCurve, weight: 2, seconds: 3.3, grade: 0.09 },
        ],
        downhill_percent: 76,
        uphill_fraction: 0.45,
        sharpest_curve: 3.0,
        curve_fraction: RandomRange(0.45, 1.0),
        length_factor: RandomRange(1.0, 1.4),
        grade_factor: RandomRange(0.7, 1.0),
        warning_seconds: 1.5,
        warning_margin: 6,
        // Under half of the lowest hazard's height.
        seen_from: 120.0,
    },

    rows: RowRules {
        first_row: 40,
        seconds_apart: DifficultyCurve { first: 1.7, limit: 0.36, halfway: 4000.0 },
        spacing_factor: RandomRange(0.9, 1.2),
        gap_width: DifficultyCurve { first: 0.85, limit: 0.29, halfway: 5000.0 },
        emptiness: DifficultyCurve { first: 0.4, limit: 0.0, halfway: 2000.0 },
        // No ball fits through it, but one pit of a wall put out makes room for a ball of size 3.
        min_space: 0.1,
        extra_space: RandomRange(0.0, 0.5),
        last_edge: 0.86,

        gap_limit: 0.97,
        gap_overshoot: 0.2,
        steering_fraction: 0.75,
        turn_seconds: 0.22,
        gap_move_fraction: RandomRange(0.45, 1.0),
        max_gap_move: 1.1,

        wall_percent: 24,
        wall_gap_fraction: 0.85,
        coin_piles: 2,
        // Too close behind the pit to be swerved into.
        coin_pile_spacing: 3,
        snowman_x: 1.22,
        snowman_behind: 2,

        first_trap: 200,
        trap_percent: 11,
        min_rows_between_traps: 4,
        crystal_row_lead_seconds: 1.5,
        landing_seconds: 0.6,
        coins_for_a_trap: 5,

        crystal_percent: 48,
        crystal_offset: RandomRange(-0.02, 0.02),
        pickup_limit: 0.8,
        coins_percent: 70,
        max_coins: 4,
        coin_spacing: 4,
    },
    mountain: None,
};
