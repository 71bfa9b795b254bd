//! Rules version 2, as its differences from version 1. It is released, so it never changes.

use quarters_rules::{RulesVersion, Ticks};

use super::*;
use crate::Ability::*;
use crate::checkpoint;

pub static V2: Rules = Rules {
    version: RulesVersion(2),
    has_assist: true,
    checkpoint: checkpoint::v2,

    classes: CLASSES,
    endless_class: None,
    ability_costs: &[
        (Crane, 1),
        (Foundation, 3),
        (Bomb, 1),
        (Rocket, 2),
        (Brace, 1),
        (Bulwark, 3),
        (Overdrive, 2),
        (Prism, 3),
        (Flatten, 1),
        (Strike, 2),
        (Dye, 1),
        (Petrify, 2),
        (Blast, 1),
        (Booster, 2),
        (Buttress, 2),
        (Transmute, 2),
    ],
    overdrive_time: Ticks(150),
    run_up_bonus: 40,
    longest_run_up: 5,
    wanted_colour_bonus: 100,
    flatten_blocks: 3,
    strike_rolls: 6,
    petrify_blocks: 3,
    unpetrified_tops: 5,
    blast_blocks: 4,
    blast_damage: Damage::blocks(2),
    booster_blocks: 7,
    buttress_lines: 3,
    buttress_columns: 3,
    transmute_columns: 4,

    bombs_chain: true,
    // A good rival defuses nearly every bomb, so without these the Sapper would fade with skill.
    bomb_crater: 2,
    rocket_spread: 2,
    rolls_stay_on_top: true,

    puzzles: &v2_puzzles::PUZZLES,
    packs: &v2_puzzles::PACKS,
    tutorial: TutorialRules {
        extra_lessons: v2_lessons::LESSONS,
        forgives_misses: true,
        max_fuse_once_turned: Ticks::seconds(1),
        ..V1.tutorial
    },
    fights: &v2_climb::FIGHTS,
    twists: TwistRules {
        stone_percent: 25,
        ragged_reach: 3,
        storm_interval: Ticks::seconds(9),
        giant_rows: 7,
    },
    score_attack_time: Some(Ticks::seconds(120)),
    score_attack_warning: Ticks::seconds(10),
    ..V1
};

/// Attack is set so that every pairing is even. `docs/developers/bots.md` has the figures.
const CLASSES: &[ClassRules] = &[
    ClassRules {
        class: Class::Mason,
        strength: Strength { attack: 100, resistance: 0 },
        meter_gain: 92,
        talent: None,
        abilities: [Crane, Foundation],
        solo_abilities: [Crane, Foundation],
    },
    ClassRules {
        class: Class::Sapper,
        strength: Strength { attack: 108, resistance: -9 },
        meter_gain: 126,
        talent: None,
        abilities: [Bomb, Rocket],
        solo_abilities: [Blast, Booster],
    },
    ClassRules {
        class: Class::Warden,
        strength: Strength { attack: 96, resistance: 11 },
        meter_gain: 114,
        talent: None,
        abilities: [Brace, Bulwark],
        solo_abilities: [Brace, Buttress],
    },
    ClassRules {
        class: Class::Duelist,
        strength: Strength { attack: 118, resistance: -18 },
        meter_gain: 62,
        talent: None,
        abilities: [Overdrive, Prism],
        solo_abilities: [Overdrive, Prism],
    },
    ClassRules {
        class: Class::Bowler,
        strength: Strength { attack: 79, resistance: -2 },
        meter_gain: 112,
        talent: Some(Talent::RunUp),
        abilities: [Flatten, Strike],
        solo_abilities: [Flatten, Strike],
    },
    ClassRules {
        class: Class::Alchemist,
        strength: Strength { attack: 60, resistance: 6 },
        meter_gain: 68,
        talent: Some(Talent::WantedColour),
        abilities: [Dye, Petrify],
        solo_abilities: [Dye, Transmute],
    },
];
