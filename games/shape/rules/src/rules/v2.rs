//! Rules version 2, as its differences from version 1. It is released, so it never changes.

use std::sync::OnceLock;

use quarters_rules::{RulesVersion, Ticks};

use super::{
    HeadStartRules, JumpArc, Mechanics, RouteRules, Rules, StyleRules, Tier, TierRole, V1,
    set_courses, v1,
};
use crate::dimensions::{BEAT_LENGTH, SIZE};
use crate::{World, checkpoint};

pub static V2: Rules = Rules {
    version: RulesVersion(2),
    checkpoint: checkpoint::v2,
    stores_held_button: true,
    held_button_jumps: true,
    style: Some(StyleRules {
        close_call_gap: 0.3,
        clean_landing_gap: 0.35,
        narrow_platform_width: 5.5 * SIZE,
        trick_range: 2.4,
        points: [20, 30, 10, 150],
        moves_per_multiplier: 4,
        top_multiplier: 4,
        chain_lengths: [30.0, 36.0, 42.0, 50.0],
    }),
    head_start: HeadStartRules { booster_length: 250.0, ..V1.head_start },
    route: Some(RouteRules {
        worlds: &World::ALL,
        visit_length: 380.0,
        border_length: 10.0,
        fork_after: 260.0,
        fork_notice: 200.0,
        own_pattern_weight: 5,
        new_pattern_weight: 4,
    }),
    set_courses: &set_courses::V2,
    tiers: &[LESSONS, GENTLE, STEADY, TRICKY, FIERCE, WILD, FORKS],
    patterns: OnceLock::new(),
    ..V1
};

pub const MECHANICS: Mechanics = Mechanics {
    hazard_inset: 0.22,
    spike_height: 0.4,
    spring_height: 0.25,
    // A flight of a beat and a half.
    spring_slope: 3.0,
    crumble_length: 4.0 * SIZE,
    lift_height: 2.0 * SIZE,
    lift_stroke_length: BEAT_LENGTH,
    updraught_slope: 1.3,
    updraught_pull: 2.0,
    orb_margin: 0.9,
    orb_jump: JumpArc::new(1.2, BEAT_LENGTH),
    flip_slope: 1.0,
};

const LESSONS: Tier = Tier {
    role: TierRole::Lesson,
    patterns: &[],
    file: include_str!("../../patterns/v2/lessons.txt"),
    ..v1::GENTLE
};

const FORKS: Tier = Tier {
    role: TierRole::Fork,
    window: Ticks(7),
    file: include_str!("../../patterns/v2/forks.txt"),
    ..LESSONS
};

const GENTLE: Tier = Tier { file: include_str!("../../patterns/v2/gentle.txt"), ..v1::GENTLE };
const STEADY: Tier = Tier { file: include_str!("../../patterns/v2/steady.txt"), ..v1::STEADY };
const FIERCE: Tier = Tier { file: include_str!("../../patterns/v2/fierce.txt"), ..v1::FIERCE };

const WILD: Tier = Tier {
    from: 2200.0,
    weight: 500,
    patterns: &[],
    file: include_str!("../../patterns/v2/wild.txt"),
    ..FIERCE
};

const TRICKY: Tier = Tier {
    patterns: &[
        "narrow towers",
        "rising towers",
        "quick hurdles",
        "window",
        "duck and jump",
        "sky fork",
        "battlements",
        "drop through",
        "slalom",
        "hurdles under a roof",
        "skipping stones",
    ],
    file: include_str!("../../patterns/v2/tricky.txt"),
    ..v1::TRICKY
};
