//! The types of the rules table's entries for stages, enemies and bosses.

use glam::Vec2;
use quarters_rules::Ticks;

use crate::attacks::Attack;
use crate::field::emitter::FirePattern;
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
    /// The boss's phases, in the order fought. Each keeps its number if others are put before it.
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
}
