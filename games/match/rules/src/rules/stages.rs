//! The types of the rules table's entries for stages, enemies and bosses.

use glam::Vec2;
use quarters_rules::Ticks;

use crate::attacks::Attack;
use crate::board::CurseKind;
use crate::field::emitter::FirePattern;
use crate::field::{BulletShape, Rank};
use crate::waves::Wave;
use crate::{Phase, Stage};

#[derive(Clone, Copy)]
pub struct StageRules {
    pub stage: Stage,
    /// The stage's permanent name, for setups and for looking up its display name.
    pub id: &'static str,

    pub scout_attack: FirePattern,
    pub heavy_attack: FirePattern,
    /// The health of the stage's enemies, as a percentage of their rank's.
    pub health_percent: u32,
    /// Points for a phase that is beaten without a hit.
    pub flawless_bonus: u32,
    pub waves: &'static [Wave],
    /// The shapes of the bullets that scouts and heavies fire.
    pub bullet_shapes: [BulletShape; 2],
    /// The stage's own curse, and how many gems take it in each barrage. One does in each wave.
    pub curse: Option<(CurseKind, u8)>,
    /// A stage with none of these has no mid-boss.
    pub mid_boss_phases: PhaseList,
    pub boss_phases: PhaseList,
}

/// Phases in the order fought. Each keeps its number if others are put before it.
pub type PhaseList = &'static [(Phase, &'static Attack)];

impl StageRules {
    /// The mid-boss's phases and then the boss's.
    pub fn attacks(&self) -> impl Iterator<Item = (Phase, &'static Attack)> + Clone + use<> {
        self.mid_boss_phases.iter().chain(self.boss_phases).copied()
    }

    pub fn phases(&self) -> impl Iterator<Item = Phase> + Clone + use<> {
        self.attacks().map(|(phase, _)| phase)
    }

    pub fn phases_of(&self, rank: Rank) -> PhaseList {
        if rank == Rank::MidBoss { self.mid_boss_phases } else { self.boss_phases }
    }

    /// Whose phase this is.
    pub fn rank_of(&self, phase: Phase) -> Rank {
        let is_mid_boss = self.mid_boss_phases.iter().any(|listed| listed.0 == phase);
        if is_mid_boss { Rank::MidBoss } else { Rank::Boss }
    }

    /// The same boss's next phase.
    pub fn phase_after(&self, phase: Phase) -> Option<Phase> {
        let phases = self.phases_of(self.rank_of(phase)).iter().map(|listed| listed.0);
        phases.skip_while(|&earlier| earlier != phase).nth(1)
    }

    /// # Panics
    /// If the phase is not one of this stage's. A setup is checked for that.
    pub fn attack(&self, phase: Phase) -> &'static Attack {
        self.attacks().find(|listed| listed.0 == phase).expect("a checked phase").1
    }
}

#[derive(Clone, Copy)]
pub struct RankRules {
    /// The radius within which the ship's shots hit.
    pub radius: f32,
    /// A boss ignores this, because each phase sets its health.
    pub health: u32,
    pub points: u32,
}

/// Extra scouts for a player who clears a wave early.
#[derive(Clone, Copy)]
pub struct ReinforcementRules {
    pub interval: Ticks,
    pub stay: Ticks,
    /// The x of each scout. Groups alternate between the two rows.
    pub rows: [[f32; 3]; 2],
    pub height: f32,
}

#[derive(Clone, Copy)]
pub struct BossRules {
    pub enters_from: Vec2,
    /// Where a boss hovers while it fights.
    pub home: Vec2,
    /// Where a beaten boss drifts to explode.
    pub death_position: Vec2,
    /// The fraction of the distance to its goal that a boss covers in a step.
    pub easing: f32,
    /// The time for one sway to both sides and back.
    pub drift_seconds: f32,
    /// The height of the sway, as a fraction of its width.
    pub drift_height_fraction: f32,
    pub co_op_health_percent: u32,

    pub warning_time: Ticks,
    /// The time between a phase's start and its first shot.
    pub phase_opening: Ticks,
    /// A boss fires for this long between lulls.
    pub barrage_time: Ticks,
    pub phase_limit: Ticks,
    /// In overtime, a last phase gains its original number of bullets again in each stretch this
    /// long.
    pub growth_time: Ticks,
    /// The attack that is added to a last phase in overtime.
    pub overtime_attack: FirePattern,
    pub death_time: Ticks,
    pub mid_boss_death_time: Ticks,
    /// Whether the waves' last bullets vanish as a boss arrives, so that its name is clear of them.
    pub arrival_clears_bullets: bool,
}
