//! Rules version 2, as its differences from version 1. It is released, so it never changes.

use quarters_rules::{RulesVersion, Ticks};

use super::v2_relics::RELICS;
use super::v2_ships::{MUNITIONS, SHIPS};
use super::v2_stages::STAGES;
use super::*;
use crate::checkpoint;

pub static V2: Rules = Rules {
    version: RulesVersion(2),
    checkpoint: checkpoint::v2,
    ships: &SHIPS,
    weapons: WeaponRules { munitions: &MUNITIONS, ..V1.weapons },
    // Counters and erasing weapons give more safety than version 1 has.
    shield_power: 90,
    extra_life_power: 115,
    difficulties: &DIFFICULTIES,
    stages: &STAGES,
    story_stages: 6,
    bosses: BossRules {
        // Each has time for its line to be read.
        warning_time: Ticks(220),
        death_time: Ticks(400),
        arrival_clears_bullets: true,
        ..V1.bosses
    },
    tutorial: TutorialRules {
        lessons: &[
            (Lesson::Fly, 70),
            (Lesson::Focus, 50),
            (Lesson::Match, 2),
            (Lesson::Weapons, 4),
            (Lesson::Absorb, 15),
            (Lesson::Recolour, 1),
            (Lesson::Slow, 35),
            (Lesson::Graze, V1.grazes_per_flame),
            (Lesson::SpecialGems, 1),
            (Lesson::Meters, 1),
            (Lesson::Thaw, 2),
            (Lesson::Fight, 2),
        ],
        ..V1.tutorial
    },
    expedition: Some(&EXPEDITION),
    // A bullet scores as much as absorbing it would, so the last hit is worth timing.
    beaten_phase_bullet_points: Some(10),
    ..V1
};

/// The figures change with the difficulty too, so these steps are smaller than version 1's.
static DIFFICULTIES: [DifficultyRules; 4] = [
    DifficultyRules {
        difficulty: Difficulty::Easy,
        lives: 5,
        intensity: Intensity { count: 0.85, speed: 0.9, rate: 0.85 },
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
        intensity: Intensity { count: 1.05, speed: 1.09, rate: 1.06 },
        boss_health_percent: 100,
        has_endless_gauge: false,
    },
    DifficultyRules {
        difficulty: Difficulty::Lunatic,
        lives: 3,
        intensity: Intensity { count: 1.05, speed: 1.09, rate: 1.06 },
        boss_health_percent: 100,
        has_endless_gauge: false,
    },
];

pub(super) const V2_CURSES: CurseRules = CurseRules {
    max_embers: 4,
    ember_drain: 20,
    max_vines: 8,
    vine_spread_time: Ticks::seconds(6),
    max_thorns: 4,
    // Shorter than a barrage, so that outwaiting one can be a counter.
    thorn_time: Ticks::seconds(6),
    max_leeches: 3,
    leech_percent: 15,
    max_stones: 6,
};

pub(super) const V2_COUNTERS: CounterRules = CounterRules {
    damage_percent: 10,
    points: 1_000,
    threat_delay: Ticks(100),
    beat_interval: Ticks(100),
    beat_window: Ticks(30),
    frozen_gems: 4,
    thawed_gems: 2,
    lit_gems: 6,
    lines: 2,
    colours: 4,
    gems: 20,
};

static EXPEDITION: ExpeditionRules = ExpeditionRules {
    act_stages: [[Stage(1), Stage(2)], [Stage(3), Stage(4)], [Stage(5), Stage(6)]],
    patrol_waves: 5,
    duel_waves: 3,
    boss_waves: 1,
    boss_phases: 3,
    health_percent_per_row: 14,
    pace_per_row: 0.045,
    act_shield_percents: [80, 40, 20],
    act_harder_steps: [0, 1, 2],
    duel_shield_percent: 50,
    ranks: &[
        ExpeditionRank { health_percent: 100, extra_curses: 0, harder_steps: 0, lives_lost: 0 },
        ExpeditionRank { health_percent: 125, extra_curses: 0, harder_steps: 0, lives_lost: 0 },
        ExpeditionRank { health_percent: 125, extra_curses: 2, harder_steps: 0, lives_lost: 0 },
        ExpeditionRank { health_percent: 125, extra_curses: 2, harder_steps: 1, lives_lost: 0 },
        ExpeditionRank { health_percent: 125, extra_curses: 2, harder_steps: 1, lives_lost: 1 },
    ],
    relics: &RELICS,
    relic_sets: 5,
    choice_time: Ticks::seconds(600),
};
