//! The stages of rules version 2: six for the story, and an extra one. The first five have version
//! 1's enemies and waves.

use super::{StageRules, v1_stages};
use crate::Colour::{Blue, Green, Orange, Purple, Red, Yellow};
use crate::attacks::enemies;
use crate::attacks::v2::*;
use crate::board::CurseKind::*;
use crate::field::BulletShape::*;
use crate::waves::formations::*;
use crate::waves::wave;
use crate::{Phase, Stage};

pub static STAGES: [StageRules; 7] = [
    StageRules {
        bullet_shapes: [Moth, Flame],
        curse: Some((Ember, 2)),
        mid_boss_phases: &[(Phase(4), &DOUBLE_DATE)],
        boss_phases: &[(Phase(1), &FIRST_GLANCE), (Phase(2), &RING_BEARER), (Phase(3), &HEAD_SPIN)],
        ..v1_stages::STAGES[0]
    },
    StageRules {
        bullet_shapes: [Crystal, Star],
        curse: Some((Ice, 4)),
        mid_boss_phases: &[(Phase(5), &SLIPPERY_SLOPE)],
        boss_phases: &[
            (Phase(1), &FROSTY_RECEPTION),
            (Phase(2), &ICEBREAKER),
            (Phase(4), &COLD_SNAP),
            (Phase(3), &STONEWALL),
        ],
        ..v1_stages::STAGES[1]
    },
    StageRules {
        bullet_shapes: [Petal, Moth],
        curse: Some((Vine, 2)),
        mid_boss_phases: &[(Phase(5), &SWEET_NOTHINGS)],
        boss_phases: &[
            (Phase(1), &LOVES_ME_NOT),
            (Phase(2), &CLINGING_VINE),
            (Phase(4), &GOLDEN_HOUR),
            (Phase(3), &FULL_BLOOM),
        ],
        ..v1_stages::STAGES[2]
    },
    StageRules {
        bullet_shapes: [Cog, Arrow],
        curse: Some((Fuse, 2)),
        mid_boss_phases: &[(Phase(5), &TAG_ALONG), (Phase(6), &SPEED_DATING)],
        boss_phases: &[
            (Phase(1), &SECOND_HAND),
            (Phase(2), &MIXED_SIGNALS),
            (Phase(4), &ON_AND_OFF),
            (Phase(3), &ULTIMATUM),
        ],
        ..v1_stages::STAGES[3]
    },
    StageRules {
        bullet_shapes: [Flame, Arrow],
        curse: Some((Thorn, 2)),
        mid_boss_phases: &[(Phase(5), &GREEN_EYED)],
        boss_phases: &[
            (Phase(1), &CUPIDS_ARROWS),
            (Phase(2), &LOVE_TRIANGLE),
            (Phase(6), &BURNING_BRIDGES),
            (Phase(3), &HEARTSTRINGS),
            (Phase(4), &TILL_DEATH),
        ],
        ..v1_stages::STAGES[4]
    },
    StageRules {
        stage: Stage(6),
        id: "haunted-ballroom",
        scout_attack: enemies::wisp,
        heavy_attack: enemies::mask,
        health_percent: 150,
        flawless_bonus: 60_000,
        waves: &[
            wave(HOVERING_ROWS, Purple, Green),
            wave(PAIR, Yellow, Blue),
            wave(SWOOP, Blue, Orange),
            wave(ESCORT, Red, Yellow),
            wave(CROSSING, Green, Purple),
            wave(THREE_HEAVIES, Blue, Yellow),
        ],
        bullet_shapes: [Note, Crescent],
        curse: Some((Leech, 2)),
        mid_boss_phases: &[(Phase(6), &ARMS_LENGTH), (Phase(7), &CURFEW)],
        boss_phases: &[
            (Phase(1), &LAST_WALTZ),
            (Phase(2), &OUR_SONG),
            (Phase(3), &BRIDAL_VEIL),
            (Phase(4), &OLD_HAUNTS),
            (Phase(5), &GHOSTED),
        ],
    },
    StageRules {
        stage: Stage(7),
        id: "star-crossed",
        scout_attack: enemies::meteor,
        heavy_attack: enemies::planet,
        health_percent: 160,
        flawless_bonus: 70_000,
        waves: &[
            wave(SCOUTS_ACROSS, Yellow, Blue),
            wave(CONVOY, Purple, Green),
            wave(CROSSING, Orange, Blue),
            wave(THREE_HEAVIES, Yellow, Purple),
            wave(SWOOP, Red, Yellow),
            wave(ESCORT, Blue, Yellow),
        ],
        bullet_shapes: [Star, Orb],
        curse: Some((Stone, 2)),
        mid_boss_phases: &[(Phase(6), &SHOOTING_STAR), (Phase(7), &ON_THE_REBOUND)],
        boss_phases: &[
            (Phase(1), &HONEYMOON),
            (Phase(2), &STAR_STRUCK),
            (Phase(3), &MUTUAL_ATTRACTION),
            (Phase(4), &TOTAL_ECLIPSE),
            (Phase(5), &EVER_AFTER),
        ],
    },
];
