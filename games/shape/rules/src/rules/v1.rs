//! Rules version 1. It is released, so its values and the drawings that it names never change.

use std::sync::OnceLock;

use quarters_rules::{RulesVersion, Ticks};

use super::{HeadStartRules, JumpArc, Rules, Tier, TierRole, v2};
use crate::dimensions::SIZE;
use crate::{Shape, checkpoint};

pub static V1: Rules = Rules {
    version: RulesVersion(1),
    checkpoint: checkpoint::v1,
    stores_held_button: false,

    jump: JumpArc::new(2.4, 4.8),
    held_button_jumps: false,
    corner_grace: 0.15,
    jump_buffer: Ticks(5),
    edge_grace: 0.6,

    hop_slope: 1.7,
    drop_slope: -7.0,
    dash_length: 3.2,
    glide_slope: -0.2,
    glide_length: 5.6,

    // None of this version's patterns has a cell that these apply to.
    mechanics: v2::MECHANICS,
    style: None,

    start_speed: 8.0,
    top_speed: 14.0,
    acceleration: 0.03,
    first_min_speed: 6.0,
    last_min_speed: 12.0,
    min_speed_distance: 2000.0,
    transform_slowdown: 2.5,
    wrong_shape_speedup: 0.7,

    shapes: &[Shape::Circle, Shape::Square, Shape::Triangle, Shape::Star],
    // The circle's hop lets a newcomer recover from an early jump.
    first_shape: Shape::Circle,
    full_bar: 5,
    previous_shape_grace: Ticks::seconds(1),

    reach: 0.8,
    wrong_shape_reach: 0.6,
    coin_speeds: &[10.0, 12.5],
    gem_value: 5,
    magnet_radii: [125.0 / 72.0, 187.5 / 72.0, 250.0 / 72.0],
    magnet_speed: 650.0 / 72.0,

    hit_pause: Ticks(7),
    shield_grace: Ticks(75),
    head_start: HeadStartRules {
        length: 300.0,
        booster_length: 0.0,
        speed: 60.0,
        height: 3.2,
        climb_fraction: 0.1,
        ramp_distance: 30.0,
        coin_gap: 12.0,
    },

    opening_length: 16.0,
    opening_coins: 6,
    opening_coin_gap: 2.0 * SIZE,
    milestone: 100,
    route: None,
    set_courses: &[],
    tiers: &[GENTLE, STEADY, TRICKY, FIERCE],
    patterns_between_repeats: 6,
    arc_coin_offsets: &[-1.8, -0.95, 0.0, 0.95, 1.8],
    patterns: OnceLock::new(),
};

pub const GENTLE: Tier = Tier {
    role: TierRole::Random,
    from: 0.0,
    weight: 10,
    window: Ticks(9),
    run_up: 8.8,
    patterns: &[
        "hurdle",
        "step",
        "two hurdles",
        "bridge",
        "plateau",
        "stairs up",
        "low arch",
        "stepping stones",
        "post",
    ],
    file: "",
};

pub const STEADY: Tier = Tier {
    role: TierRole::Random,
    from: 80.0,
    weight: 30,
    window: Ticks(9),
    run_up: 8.0,
    patterns: &[
        "three posts",
        "stairs",
        "two towers",
        "fork",
        "tunnel mouth",
        "floating pair",
        "down the hill",
        "hurdle on a roof",
        "over or under",
        "long wall",
        "hop into a tunnel",
    ],
    file: "",
};

pub const TRICKY: Tier = Tier {
    role: TierRole::Random,
    from: 250.0,
    weight: 70,
    window: Ticks(7),
    run_up: 7.2,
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
    ],
    file: "",
};

/// This tier begins further off than a minute at top speed can reach.
pub const FIERCE: Tier = Tier {
    role: TierRole::Random,
    from: 850.0,
    weight: 150,
    window: Ticks(4),
    run_up: 7.2,
    patterns: &[
        "needles",
        "high wall",
        "skyline",
        "high wire",
        "letterbox",
        "three tall posts",
        "tall post",
        "floating run",
    ],
    file: "",
};
