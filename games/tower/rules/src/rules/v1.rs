//! The values of rules version 1, including its classes, ladders and tutorial lessons. It is
//! released, so these values and the puzzles that it names never change.

use quarters_rules::{RulesVersion, Ticks};

use super::*;
use crate::checkpoint;
use crate::dimensions::BLOCK;

pub static V1: Rules = Rules {
    version: RulesVersion(1),
    checkpoint: checkpoint::v1,

    starting_height: 8,
    rise_time: Ticks(12),
    sink_time: Ticks(12),

    walk_time: Ticks(10),
    climb_time: Ticks(8),
    fall_time: Ticks(4),
    player_half_width: BLOCK / 5,

    roll_time: Ticks(10),
    swing_time: Ticks(16),
    // Longer than a roll, so that an unhurried tap still rolls once.
    roll_repeat_delay: Ticks(18),
    miss_lock: Ticks(45),

    down_match: Reward { own: 1, neighbour: 0, damage: Damage::blocks(2), meter: 8 },
    side_match: Reward { own: 1, neighbour: 1, damage: Damage::blocks(3), meter: 12 },
    double_match: Reward { own: 3, neighbour: 1, damage: Damage::blocks(8), meter: 25 },
    triple_match: Reward { own: 4, neighbour: 2, damage: Damage::blocks(16), meter: 45 },
    meter_segment: 100,
    meter_segments: 3,

    combo_step_bonus: 35,
    // The cap is less than the blocks in a starting tower.
    damage_cap: Damage::blocks(72),
    first_combo_time: Ticks(180),
    combo_time_lost_per_step: Ticks(20),
    min_combo_time: Ticks(20),
    comeback_time: Ticks(45),

    line_times: LineTimes::new(&[
        Ticks::seconds(30),
        Ticks::seconds(25),
        Ticks::seconds(20),
        Ticks::seconds(16),
        Ticks::seconds(12),
        Ticks::seconds(9),
        Ticks::seconds(6),
        Ticks::seconds(4),
        Ticks::seconds(2),
    ]),
    line_stage_time: Ticks::seconds(25),
    endless_stage_time: Ticks::seconds(40),

    classes: &[
        ClassRules {
            class: Class::Mason,
            strength: Strength { attack: 100, resistance: 0 },
            abilities: [Ability::Crane, Ability::Foundation],
        },
        ClassRules {
            class: Class::Sapper,
            strength: Strength { attack: 113, resistance: 0 },
            abilities: [Ability::Bomb, Ability::Rocket],
        },
        ClassRules {
            class: Class::Warden,
            strength: Strength { attack: 90, resistance: 25 },
            abilities: [Ability::Brace, Ability::Bulwark],
        },
        ClassRules {
            class: Class::Duelist,
            strength: Strength { attack: 115, resistance: -15 },
            abilities: [Ability::Overdrive, Ability::Prism],
        },
    ],
    endless_class: Class::Mason,
    ability_costs: &[
        (Ability::Crane, 1),
        (Ability::Foundation, 3),
        (Ability::Bomb, 1),
        (Ability::Rocket, 2),
        (Ability::Brace, 1),
        (Ability::Bulwark, 3),
        (Ability::Overdrive, 2),
        (Ability::Prism, 3),
    ],
    crane_moves: 4,
    hoist_time: Ticks(8),
    foundation_rows: 1,
    brace_percent: 25,
    bulwark_damage: Damage::blocks(24),
    overdrive_time: Ticks::seconds(3),
    overdrive_speed: 2,

    fuse_time: Ticks::seconds(10),
    bomb_reach: 1,
    bomb_depth: 2,
    bombs_chain: false,
    rocket_depth: 4,
    rocket_reach: 3,
    returned_rocket: Damage::blocks(4),

    countdown_beats: 3,
    countdown_beat: Ticks(45),
    // Long enough to watch a tower fall.
    round_break: Ticks::seconds(4),

    ladders: [
        Ladder { name: "bronze", levels: [1, 1, 2, 2] },
        Ladder { name: "silver", levels: [2, 2, 3, 3] },
        Ladder { name: "gold", levels: [3, 4, 4, 5] },
    ],
    ladder_classes: [Class::Mason, Class::Sapper, Class::Warden, Class::Duelist],
    puzzles: &[
        "one-good-turn",
        "keep-rolling",
        "leg-up",
        "two-of-a-kind",
        "corner-stone",
        "pothole",
        "hat-trick",
        "detour",
        "this-way-up",
        "short-fuse",
        "heavy-hitter",
        "snug",
        "well-well",
        "moving-house",
        "double-trouble",
        "wrecking-crew",
        "small-company",
        "long-run-up",
        "four-on-the-floor",
        "high-five",
        "fireworks",
        "deep-end",
        "keystone",
        "crescendo",
        "six-pack",
        "bomb-squad",
        "master-joiner",
        "landslide",
        "musical-chairs",
        "lucky-seven",
        "juggler",
        "perfect-ten",
    ],
    tutorial: TutorialRules {
        lessons: LESSONS,
        filler_row: "YGRB RBYG GYBR BRGY YGRB RBYG GYBR BRGY YGRB RBYG GYBR BRGY",
        pause: Ticks(90),
        flag: ColumnId::wrapping(4),
        incoming: Damage::blocks(4),
        rival_combo_time: Ticks::seconds(9),
        line_time: Ticks::seconds(12),
        max_line_time_once_filled: Ticks::seconds(2),
    },
};

/// The lessons and their pauses take under three minutes. In the later lessons every roll
/// matches, so that only the new idea is hard.
const LESSONS: &[LessonRules] = &[
    LessonRules {
        lesson: Lesson::Walk,
        goal: 1,
        time_limit: Ticks::seconds(20),
        picture: &[
            ".    .     .    .    YBRG .    .    .    .    .    .    .",
            ".    .     .    GRYB RGBY .    .    .    BYGR .    .    .",
            "RYGB *BGYR YRBG BYRG GBYR RBGY YGRB GYBR RGYB BRGY YBGR GRBY",
        ],
        filler_rows: 3,
    },
    LessonRules {
        lesson: Lesson::Roll,
        goal: 3,
        time_limit: Ticks::seconds(20),
        picture: &[
            ".    *RYGB .    .    .    .    .    .    .    .    .    .",
            "#    #     #    #    #    #    #    #    #    #    #    #",
        ],
        filler_rows: 3,
    },
    LessonRules {
        lesson: Lesson::Match,
        goal: 1,
        time_limit: Ticks::seconds(32),
        picture: &[
            ".    *RYGB .    .    .    .    .    .    .    .    .    .",
            "GYBR YGRB  GRYB RBGY YGBR BYRG GRBY YBGR BGRY GYRB YRBG GBYR",
        ],
        filler_rows: 3,
    },
    LessonRules {
        lesson: Lesson::Combo,
        goal: 3,
        time_limit: Ticks::seconds(32),
        picture: &[
            ".    *RRRR .    .    .    .    .    .    .    .    .    .",
            "RRRR RRRR  RRRR RRRR RRRR RRRR RRRR RRRR RRRR RRRR RRRR RRRR",
            "RYGB RGBY  RBYG RYGB RGBY RBYG RYGB RGBY RBYG RYGB RGBY RBYG",
        ],
        filler_rows: 3,
    },
    LessonRules {
        lesson: Lesson::Cancel,
        goal: 1,
        time_limit: Ticks::seconds(32),
        picture: &[
            ".    *BBBB .    .    .    .    .    .    .    .    .    .",
            "BBBB BBBB  BBBB BBBB BBBB BBBB BBBB BBBB BBBB BBBB BBBB BBBB",
            "BYGR BGRY  BRYG BYGR BGRY BRYG BYGR BGRY BRYG BYGR BGRY BRYG",
        ],
        filler_rows: 3,
    },
    LessonRules {
        lesson: Lesson::Line,
        goal: 1,
        time_limit: Ticks::seconds(32),
        picture: &[
            "YRGB RBYG *GGGG .   BYRG GRBY YBGR RGYB BRYG GYRB YGBR RYBG",
            "GBYR RYBG BGRY .    YRGB BYGR RGBY GBRY YRGB BGYR RBGY GRYB",
            "BYRG GRYB YBGR GGGG RGBY YBRG GYBR BRGY RYGB GBRY BYGR YGRB",
        ],
        filler_rows: 0,
    },
];
