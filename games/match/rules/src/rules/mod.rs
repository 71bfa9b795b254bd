//! The `Rules` type: every number, content list and switch that a run plays by, except an attack's
//! own numbers. Lengths are in field units, speeds in units per step, and angles in turns. The
//! field takes one step a tick, unless it is slowed.

mod expedition;
mod ships;
mod stages;
mod v1;
mod v1_stages;
mod v2;
mod v2_relics;
mod v2_ships;
mod v2_stages;
mod weapons;

use std::fmt;

use glam::Vec2;
use quarters_rules::{Checkpoint, RulesTable, RulesVersion, Ticks};

use crate::field::emitter::{FirePattern, Intensity};
use crate::field::{BulletSize, Rank};
use crate::{BulletHell, Difficulty, Lesson, Relic, ShipModel, Stage};
pub use expedition::*;
pub use ships::{BoardRule, ShipRules};
pub use stages::{BossRules, RankRules, ReinforcementRules, StageRules};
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
    /// How long a gem takes to fall one cell.
    pub fall_time_per_cell: Ticks,
    pub shuffle_time: Ticks,
    /// A board that is still not playable after this many shuffles is recoloured.
    pub max_shuffles: usize,
    pub hint_delay: Ticks,
    /// A cascade that would go deeper is ended by a reshuffle.
    pub max_cascade_depth: u8,
    /// The gems in a line that leave a flame gem.
    pub flame_run: usize,
    /// The gems in a line that leave a prism.
    pub prism_run: usize,
    /// How many cells each way a flame gem clears. Two swapped together reach one more.
    pub flame_reach: u8,
    pub max_frozen: usize,
    pub max_fuses: usize,
    pub fuse_time: Ticks,
    /// The attack that a fuse sets off when it runs out.
    pub fuse_attack: FirePattern,
    pub curses: CurseRules,
    pub counters: CounterRules,

    // The ship
    pub ships: &'static [ShipRules],
    pub start: Vec2,
    /// How near the ship's middle can come to the field's edge.
    pub edge: f32,
    pub speed: f32,
    pub focused_speed: f32,
    pub hitbox_radius: f32,
    pub graze_radius: f32,
    pub max_lives: u8,
    pub invulnerability_time: Ticks,
    /// A hit erases the bullets within this distance of the ship.
    pub hit_clear_radius: f32,
    /// As frozen bullets thaw, those within this distance of the ship are erased.
    pub thaw_clear_radius: f32,
    /// How long the field freezes after a hit.
    pub hit_pause: Ticks,
    /// How long the ship's previous colour stays safe.
    pub old_colour_time: Ticks,

    // The ship's weapons
    /// A chain's time from the board to the ship.
    pub charge_flight: Ticks,
    pub damage_per_power: u32,
    /// The factor on damage of any colour but the enemy's own.
    pub other_colour_factor: u32,
    pub weapons: WeaponRules,
    /// The blue power that earns a shield.
    pub shield_power: u32,
    /// The green power that earns a life.
    pub extra_life_power: u32,
    pub grazes_per_flame: u32,

    // Slow motion. The gauge is in hundredths of a slowed tick.
    pub slow_speed: f32,
    /// The most that the field's speed changes in a tick.
    pub slow_easing: f32,
    pub gauge_full: u32,
    /// What each slowed tick costs.
    pub gauge_drain: u32,
    /// What each tick at full speed gives back.
    pub gauge_regen: u32,
    pub gauge_per_match: u32,
    pub gauge_per_graze: u32,
    /// An emptied gauge works again from this level, so that the field does not stutter.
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
    /// The distance between the bullets of a wall.
    pub wall_pitch: f32,
    /// How far above the field a wall starts.
    pub wall_height: f32,
    pub laser_warning: Ticks,
    pub laser_half_width: f32,
    /// An enemy nearer to the ship than this holds its fire, as nobody could react.
    pub min_firing_distance: f32,
    /// A figure leaves out any bullet that would appear nearer to the ship than this.
    pub min_placing_distance: f32,
    /// An enemy fires only from this far inside the field.
    pub firing_margin: f32,
    /// The speed that bullets gain as their number doubles.
    pub speed_per_growth: f32,

    // Enemies
    pub scout: RankRules,
    pub heavy: RankRules,
    pub mid_boss: RankRules,
    pub boss: RankRules,
    /// The fraction of an enemy's radius that hurts the ship on contact.
    pub contact_fraction: f32,
    /// An enemy can be hit from this far outside the field.
    pub target_margin: f32,
    /// How long an enemy flashes after a chain's weapon hits it.
    pub hurt_flash_time: Ticks,
    /// How long a hovering enemy takes to come down.
    pub hover_arrival: Ticks,
    /// The y from which a hovering enemy comes down.
    pub hover_from: f32,

    // Stages
    pub difficulties: &'static [DifficultyRules],
    /// The stages, in the order of the story.
    pub stages: &'static [StageRules],
    /// How many of them the story has. Each of the rest is an extra stage, played by itself.
    pub story_stages: usize,
    pub intro_time: Ticks,
    pub wave_time: Ticks,
    pub lull_time: Ticks,
    pub reinforcements: ReinforcementRules,
    pub bosses: BossRules,
    pub endless_waves: u8,
    /// The fraction by which each round of an endless run raises the number of bullets.
    pub endless_growth: f32,
    /// How long a question waits before it counts as a no.
    pub question_time: Ticks,
    /// A question ignores answers for this long, as they may be presses left over from play.
    pub answer_delay: Ticks,
    pub tutorial: TutorialRules,
    /// `None` in a version that has no expedition.
    pub expedition: Option<&'static ExpeditionRules>,

    // Score. The multiplier is in thousandths.
    pub graze_points: u32,
    pub absorb_points: u32,
    pub phase_points: u32,
    /// Points for each bullet on the field as a phase is beaten. With `None` they only vanish.
    pub beaten_phase_bullet_points: Option<u32>,
    pub multiplier_per_power: u32,
    pub max_multiplier: u32,
    /// Each step takes 1 / `multiplier_decay` off the part of the multiplier that is above 1.
    pub multiplier_decay: u32,
}

pub struct DifficultyRules {
    pub difficulty: Difficulty,
    pub lives: u8,
    pub intensity: Intensity,
    pub boss_health_percent: u32,
    pub has_endless_gauge: bool,
}

/// The curses other than ice and fuses.
#[derive(Clone, Copy)]
pub struct CurseRules {
    pub max_embers: usize,
    /// What each ember takes from the slow gauge on each step.
    pub ember_drain: u32,
    pub max_vines: usize,
    pub vine_spread_time: Ticks,
    pub max_thorns: usize,
    pub thorn_time: Ticks,
    pub max_leeches: usize,
    /// The share of a chain's power that each leech takes.
    pub leech_percent: u32,
    pub max_stones: usize,
}

#[derive(Clone, Copy)]
pub struct CounterRules {
    /// The share of a phase's health that a counter takes.
    pub damage_percent: u32,
    pub points: u32,
    /// How far into a barrage the white fire starts.
    pub threat_delay: Ticks,
    pub beat_interval: Ticks,
    /// How long each beat is lit.
    pub beat_window: Ticks,
    /// The gems of a column that are frozen, and how many must be thawed.
    pub frozen_gems: u32,
    pub thawed_gems: u32,
    pub lit_gems: u32,
    /// The matches along a row, or down a column, that a counter takes.
    pub lines: u32,
    pub colours: u32,
    pub gems: u32,
}

#[derive(Clone, Copy)]
pub struct TutorialRules {
    /// Each lesson with its goal: a number of steps flown, swaps, bullets and so on.
    pub lessons: &'static [(Lesson, u32)],
    /// A lesson moves on by itself after this long, so that nobody is stuck.
    pub lesson_time_limit: Ticks,
    pub outro_time: Ticks,
    /// Where the practice target hovers.
    pub target_position: Vec2,
    pub attack_to_absorb: FirePattern,
    pub attack_to_graze: FirePattern,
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

    /// # Panics
    /// If this version lacks the ship. A setup is checked for that.
    pub fn ship(&self, model: ShipModel) -> &'static ShipRules {
        self.ships.iter().find(|rules| rules.model == model).expect("a checked ship")
    }

    /// # Panics
    /// If this version lacks the relic. A setup is checked for that.
    pub fn relic(&self, relic: Relic) -> &'static RelicRules {
        self.relics().iter().find(|rules| rules.relic == relic).expect("a checked relic")
    }

    pub fn relics(&self) -> &'static [RelicRules] {
        self.expedition.map_or(&[], |expedition| expedition.relics)
    }

    pub fn story(&self) -> &'static [StageRules] {
        &self.stages[..self.story_stages]
    }

    pub fn is_extra(&self, stage: Stage) -> bool {
        self.story().iter().all(|rules| rules.stage != stage)
    }

    /// The next stage of the story.
    pub fn stage_after(&self, stage: Stage) -> Option<Stage> {
        let index = self.story().iter().position(|rules| rules.stage == stage)?;
        Some(self.story().get(index + 1)?.stage)
    }

    pub fn rank(&self, rank: Rank) -> &RankRules {
        match rank {
            Rank::Scout => &self.scout,
            Rank::Heavy => &self.heavy,
            Rank::MidBoss => &self.mid_boss,
            Rank::Boss => &self.boss,
        }
    }

    pub fn bullet_radius(&self, size: BulletSize) -> f32 {
        match size {
            BulletSize::Small => self.small_bullet_radius,
            BulletSize::Large => self.large_bullet_radius,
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
