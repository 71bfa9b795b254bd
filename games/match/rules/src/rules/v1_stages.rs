//! The five stages of rules version 1: each one's enemy attacks, waves and boss phases.

use super::StageRules;
use crate::Colour::{Blue, Green, Orange, Purple, Red, Yellow};
use crate::attacks::{enemies, v1 as attacks};
use crate::field::BulletShape;
use crate::waves::formations::*;
use crate::waves::wave;
use crate::{Phase, Stage};

pub static STAGES: [StageRules; 5] = [
    StageRules {
        stage: Stage(1),
        id: "neon-boulevard",
        scout_attack: enemies::firefly,
        heavy_attack: enemies::lantern,
        health_percent: 100,
        flawless_bonus: 10_000,
        waves: &[
            wave(SCOUTS_ACROSS, Blue, Yellow),
            wave(LONE_HEAVY, Yellow, Blue),
            wave(SWOOP, Red, Yellow),
            wave(PAIR, Blue, Orange),
            wave(HOVERING_ROWS, Green, Purple),
            wave(ESCORT, Yellow, Red),
        ],
        bullet_shapes: [BulletShape::Gem; 2],
        curse: None,
        mid_boss_phases: &[],
        boss_phases: &[
            (Phase(1), &attacks::FIRST_GLANCE),
            (Phase(2), &attacks::RING_BEARER),
            (Phase(3), &attacks::HEAD_SPIN),
        ],
    },
    StageRules {
        stage: Stage(2),
        id: "glacier-vault",
        scout_attack: enemies::shard,
        heavy_attack: enemies::flake,
        health_percent: 110,
        flawless_bonus: 20_000,
        waves: &[
            wave(HOVERING_ROWS, Blue, Yellow),
            wave(PAIR, Purple, Green),
            wave(CROSSING, Orange, Blue),
            wave(ESCORT, Green, Purple),
            wave(SWOOP, Yellow, Purple),
            wave(CONVOY, Blue, Yellow),
        ],
        bullet_shapes: [BulletShape::Gem; 2],
        curse: None,
        mid_boss_phases: &[],
        boss_phases: &[
            (Phase(1), &attacks::FROSTY_RECEPTION),
            (Phase(2), &attacks::ICEBREAKER),
            (Phase(3), &attacks::STONEWALL),
        ],
    },
    StageRules {
        stage: Stage(3),
        id: "night-garden",
        scout_attack: enemies::wasp,
        heavy_attack: enemies::bud,
        health_percent: 120,
        flawless_bonus: 30_000,
        waves: &[
            wave(SWOOP, Green, Purple),
            wave(LONE_HEAVY, Red, Yellow),
            wave(CROSSING, Yellow, Purple),
            wave(CONVOY, Purple, Green),
            wave(HOVERING_ROWS, Orange, Blue),
            wave(THREE_HEAVIES, Yellow, Red),
        ],
        bullet_shapes: [BulletShape::Gem; 2],
        curse: None,
        mid_boss_phases: &[],
        boss_phases: &[
            (Phase(1), &attacks::LOVES_ME_NOT),
            (Phase(2), &attacks::CLINGING_VINE),
            (Phase(3), &attacks::FULL_BLOOM),
        ],
    },
    StageRules {
        stage: Stage(4),
        id: "the-clockworks",
        scout_attack: enemies::cog,
        heavy_attack: enemies::bell,
        health_percent: 130,
        flawless_bonus: 40_000,
        waves: &[
            wave(SCOUTS_ACROSS, Orange, Blue),
            wave(PAIR, Yellow, Purple),
            wave(HOVERING_ROWS, Red, Yellow),
            wave(ESCORT, Blue, Orange),
            wave(CROSSING, Green, Purple),
            wave(THREE_HEAVIES, Yellow, Blue),
        ],
        bullet_shapes: [BulletShape::Gem; 2],
        curse: None,
        mid_boss_phases: &[],
        boss_phases: &[
            (Phase(1), &attacks::SECOND_HAND),
            (Phase(2), &attacks::MIXED_SIGNALS),
            (Phase(3), &attacks::ULTIMATUM),
        ],
    },
    StageRules {
        stage: Stage(5),
        id: "heart-of-hell",
        scout_attack: enemies::imp,
        heavy_attack: enemies::eye,
        health_percent: 140,
        flawless_bonus: 50_000,
        waves: &[
            wave(CROSSING, Red, Yellow),
            wave(ESCORT, Purple, Green),
            wave(SWOOP, Orange, Blue),
            wave(CONVOY, Yellow, Purple),
            wave(HOVERING_ROWS, Blue, Yellow),
            wave(THREE_HEAVIES, Red, Yellow),
        ],
        bullet_shapes: [BulletShape::Gem; 2],
        curse: None,
        mid_boss_phases: &[],
        boss_phases: &[
            (Phase(1), &attacks::CUPIDS_ARROWS),
            (Phase(2), &attacks::LOVE_TRIANGLE),
            (Phase(3), &attacks::HEARTSTRINGS),
            (Phase(4), &attacks::TILL_DEATH),
        ],
    },
];
