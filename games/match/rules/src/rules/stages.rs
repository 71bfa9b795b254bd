//! The table's entries for stages, their enemies and their bosses.

use glam::Vec2;
use quarters_rules::Ticks;

use crate::attacks::Attack;
use crate::field::guns::Fire;
use crate::stages::Wave;
use crate::{Phase, Stage};

pub struct StageRules {
    pub stage: Stage,
    /// What a setup may call it, besides its number.
    pub id: &'static str,
    pub name: &'static str,
    pub boss: &'static str,
    pub scout_attack: Fire,
    pub heavy_attack: Fire,
    /// Its enemies' health, against their rank's.
    pub health_percent: u32,
    /// For a phase that is beaten without a hit.
    pub flawless_bonus: u32,
    pub waves: &'static [Wave],
    /// In the order that they are fought. Each keeps its number if others are put before it.
    pub phases: &'static [(Phase, &'static Attack)],
}

impl StageRules {
    pub fn phases(&self) -> impl Iterator<Item = Phase> + Clone + use<> {
        self.phases.iter().map(|(phase, _)| *phase)
    }

    pub fn first_phase(&self) -> Phase {
        self.phases[0].0
    }

    pub fn phase_after(&self, phase: Phase) -> Option<Phase> {
        self.phases().skip_while(|&earlier| earlier != phase).nth(1)
    }

    /// # Panics
    /// If the phase is not one of this stage's. A setup is checked for that.
    pub fn attack(&self, phase: Phase) -> &'static Attack {
        self.phases.iter().find(|listed| listed.0 == phase).expect("a checked phase").1
    }
}

#[derive(Clone, Copy)]
pub struct RankRules {
    /// What shots must come within.
    pub radius: f32,
    /// A boss's is set by each phase.
    pub health: u32,
    pub points: u32,
}

/// Scouts that fill the wait, for a player who has cleared the field early.
#[derive(Clone, Copy)]
pub struct StragglerRules {
    pub interval: Ticks,
    pub stay: Ticks,
    /// Groups take turns at these places across the field.
    pub posts: [[f32; 3]; 2],
    pub height: f32,
}

#[derive(Clone, Copy)]
pub struct BossRules {
    pub enters_from: Vec2,
    /// Where a boss hangs while it fights.
    pub perch: Vec2,
    pub falls_at: Vec2,
    /// The part of the way to its goal that it covers in a step.
    pub easing: f32,
    /// For one sway to each side of its perch.
    pub drift_seconds: f32,
    /// How far up and down it sways, against how far across.
    pub drift_height_part: f32,
    pub co_op_health_percent: u32,

    pub warning_time: Ticks,
    /// Between a phase's name and its first shot.
    pub phase_opening: Ticks,
    /// A boss fires for this long between lulls.
    pub barrage_time: Ticks,
    pub phase_limit: Ticks,
    /// Past its limit, a last phase gains its whole first strength again in each stretch this long.
    pub growth_time: Ticks,
    /// Added to a last phase that has outlived its limit.
    pub overtime_attack: Fire,
    pub fall_time: Ticks,
}
