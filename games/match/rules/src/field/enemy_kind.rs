//! The kinds of enemy: each stage has a scout, a heavy and a boss, and may have a mid-boss.

use super::emitter::FirePattern;
use crate::{Rules, Stage};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EnemyKind {
    pub stage: Stage,
    pub rank: Rank,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rank {
    Scout,
    Heavy,
    MidBoss,
    Boss,
}

impl EnemyKind {
    /// A mid-boss counts as a boss.
    pub fn is_boss(self) -> bool {
        matches!(self.rank, Rank::MidBoss | Rank::Boss)
    }

    pub(super) fn health(self, rules: &Rules) -> u32 {
        rules.rank(self.rank).health * rules.stage(self.stage).health_percent / 100
    }

    /// Returns `None` for a boss, whose attacks the director fires.
    pub(super) fn attack(self, rules: &Rules) -> Option<FirePattern> {
        match self.rank {
            Rank::Scout => Some(rules.stage(self.stage).scout_attack),
            Rank::Heavy => Some(rules.stage(self.stage).heavy_attack),
            Rank::MidBoss | Rank::Boss => None,
        }
    }
}
