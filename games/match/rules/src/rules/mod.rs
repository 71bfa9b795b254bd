//! The table of rules: every number, content list and switch that a run plays by.
//!
//! Lengths are in field units, speeds in units a step, and angles in turns. The field takes one step
//! a tick, unless it is slowed. An attack keeps its own numbers in its own file, and a table lists it.

mod stages;
mod v1;
mod v1_stages;
mod v2;
mod weapons;

use std::fmt;

use glam::Vec2;
use quarters_rules::{Checkpoint, RulesTable, RulesVersion, Ticks};

use crate::field::guns::{Fire, Heat};
use crate::field::{Calibre, Rank};
use crate::{BulletHell, Difficulty, Lesson, Stage};
pub use stages::{BossRules, RankRules, StageRules, StragglerRules};
pub use v1::V1;
pub use v2::V2;
pub use weapons::*;

pub struct Rules {
    pub version: RulesVersion,
    pub checkpoint: fn(&BulletHell) -> Checkpoint,

    // The board
    pub swap_time: Ticks,
    pub slide_back_time: Ticks,
    pub clear_time: Ticks,
    pub fall_time_per_cell: Ticks,
    pub shuffle_time: Ticks,
    /// A board that is still not playable after so many shuffles is dealt again.
    pub max_shuffles: usize,
    pub hint_delay: Ticks,
    /// A cascade that would go deeper is ended by a reshuffle.
    pub deepest_cascade: u8,
    /// The gems in a line that leave a flame gem.
    pub flame_run: usize,
    /// The gems in a line that leave a prism.
    pub prism_run: usize,
    /// How many cells each way a flame gem clears. Two swapped together reach one more.
    pub flame_reach: u8,
    pub max_frozen: usize,
    pub max_fuses: usize,
    pub fuse_time: Ticks,
    /// What a counting gem sets off when it runs out.
    pub fuse_attack: Fire,

    // The ship
    pub start: Vec2,
    /// How near the ship's middle can come to the field's edge.
    pub edge: f32,
    pub speed: f32,
    pub focused_speed: f32,
    pub hitbox: f32,
    pub graze_reach: f32,
    pub max_lives: u8,
    pub safety_time: Ticks,
    /// How far round the ship a hit clears bullets.
    pub mercy_reach: f32,
    pub hit_pause: Ticks,
    pub old_colour_time: Ticks,

    // The ship's weapons
    /// A chain's time from the board to the ship.
    pub charge_flight: Ticks,
    pub damage_per_power: u32,
    /// The factor on damage of any colour but the enemy's own.
    pub other_colour_factor: u32,
    pub weapons: WeaponRules,
    /// In power, of blue.
    pub shield_price: u32,
    /// In power, of green.
    pub life_price: u32,
    pub grazes_per_flame: u32,

    // Slowing. The gauge is in hundredths of a tick of slowness.
    pub slow_speed: f32,
    /// The most that the field's speed changes in a tick.
    pub slow_easing: f32,
    pub gauge_full: u32,
    pub gauge_drain: u32,
    pub gauge_creep: u32,
    pub gauge_per_match: u32,
    pub gauge_per_graze: u32,
    /// An emptied gauge works again from here, so that the field does not stutter.
    pub gauge_restart: u32,
    /// How long after its last step the cursor counts as moving.
    pub cursor_linger: Ticks,

    // Enemy fire
    pub small_bullet_radius: f32,
    pub large_bullet_radius: f32,
    /// How far outside the field a bullet lives, since some curve back in.
    pub bullet_margin: f32,
    /// How much faster each bullet of a line is than the one behind it.
    pub line_speed_step: f32,
    /// From bullet to bullet in a wall, and how far above the field it starts.
    pub wall_pitch: f32,
    pub wall_height: f32,
    pub laser_warning: Ticks,
    pub laser_half_width: f32,
    /// An enemy nearer to the ship than this holds its fire, as nobody could react.
    pub point_blank: f32,
    /// An enemy fires only from this far inside the field.
    pub firing_margin: f32,
    /// The speed that bullets gain as their number doubles.
    pub speed_per_growth: f32,

    // Enemies
    pub scout: RankRules,
    pub heavy: RankRules,
    pub boss: RankRules,
    /// The part of an enemy's radius that hurts the ship.
    pub ramming_part: f32,
    /// An enemy can be hit from this far outside the field.
    pub target_margin: f32,
    /// How long an enemy shows that a match struck it.
    pub hurt_flash_time: Ticks,
    /// How long one that hovers takes to come down, and from where.
    pub hover_arrival: Ticks,
    pub hover_from: f32,

    // Stages
    pub difficulties: &'static [DifficultyRules],
    /// In the order of the story.
    pub stages: &'static [StageRules],
    pub intro_time: Ticks,
    pub wave_time: Ticks,
    pub lull_time: Ticks,
    pub stragglers: StragglerRules,
    pub bosses: BossRules,
    pub endless_waves: u8,
    /// What each boss of an endless run adds to the fire.
    pub endless_growth: f32,
    pub question_time: Ticks,
    /// An answer this soon is taken to be a press left over from play.
    pub deaf_time: Ticks,
    pub tutorial: TutorialRules,

    // Score. The multiplier is in thousandths.
    pub graze_points: u32,
    pub absorb_points: u32,
    pub phase_points: u32,
    /// For each bullet on the field as a phase is broken. With `None` they only vanish.
    pub broken_phase_bullet_points: Option<u32>,
    pub multiplier_per_power: u32,
    pub max_multiplier: u32,
    /// Each step the multiplier loses one part in so many of what it has above 1.
    pub multiplier_decay: u32,
}

pub struct DifficultyRules {
    pub difficulty: Difficulty,
    pub lives: u8,
    pub heat: Heat,
    pub boss_health_percent: u32,
    pub has_endless_gauge: bool,
}

#[derive(Clone, Copy)]
pub struct TutorialRules {
    /// Each with its goal: steps flown, swaps, bullets, and so on.
    pub lessons: &'static [(Lesson, u32)],
    /// A lesson moves on by itself after this long, so that nobody is stuck.
    pub patience: Ticks,
    pub praise_time: Ticks,
    /// Where the enemy that is practised on hovers.
    pub sentry_at: Vec2,
    pub attack_to_absorb: Fire,
    pub attack_to_graze: Fire,
    /// The thawing lesson freezes a gem this often, while fewer than `frozen_gems` are frozen.
    pub freeze_interval: Ticks,
    pub frozen_gems: usize,
}

impl TutorialRules {
    /// A lesson's place in the order, from 0.
    pub fn index_of(&self, lesson: Lesson) -> usize {
        self.lessons.iter().position(|listed| listed.0 == lesson).expect("a listed lesson")
    }
}

impl Rules {
    /// # Panics
    /// If this version lacks the difficulty. A setup is checked for that.
    pub fn difficulty(&self, difficulty: Difficulty) -> &'static DifficultyRules {
        let mut all = self.difficulties.iter();
        all.find(|rules| rules.difficulty == difficulty).expect("a checked difficulty")
    }

    /// # Panics
    /// If this version lacks the stage. A setup is checked for that.
    pub fn stage(&self, stage: Stage) -> &'static StageRules {
        self.stages.iter().find(|rules| rules.stage == stage).expect("a checked stage")
    }

    pub fn stage_after(&self, stage: Stage) -> Option<Stage> {
        let index = self.stages.iter().position(|rules| rules.stage == stage)?;
        Some(self.stages.get(index + 1)?.stage)
    }

    pub fn rank(&self, rank: Rank) -> &RankRules {
        match rank {
            Rank::Scout => &self.scout,
            Rank::Heavy => &self.heavy,
            Rank::Boss => &self.boss,
        }
    }

    pub fn bullet_radius(&self, calibre: Calibre) -> f32 {
        match calibre {
            Calibre::Small => self.small_bullet_radius,
            Calibre::Large => self.large_bullet_radius,
        }
    }
}

impl RulesTable for Rules {
    const ALL: &'static [&'static Self] = &[&V1, &V2];

    fn version(&self) -> RulesVersion {
        self.version
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "rules {}", self.version)
    }
}
