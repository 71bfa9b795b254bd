//! Counts a run's score, multiplier and statistics from its events.

use crate::field::DamageSource;
use crate::{Event, PhaseEnd, Power, Rules};

/// The multiplier is stored in thousandths.
const MULTIPLIER_ONE: u32 = 1000;

#[derive(Clone, Copy, Debug)]
pub struct Score {
    pub points: u64,
    pub(crate) multiplier: u32,
}

impl Default for Score {
    fn default() -> Self {
        Self { points: 0, multiplier: MULTIPLIER_ONE }
    }
}

impl Score {
    pub fn multiplier(self) -> f32 {
        self.multiplier as f32 / MULTIPLIER_ONE as f32
    }

    pub(crate) fn decay(&mut self, rules: &Rules) {
        self.multiplier -= (self.multiplier - MULTIPLIER_ONE).div_ceil(rules.multiplier_decay);
    }

    pub(crate) fn count(&mut self, rules: &Rules, event: Event) {
        match event {
            Event::Grazed(_) => self.earn(rules.graze_points),
            Event::Absorbed { .. } => self.earn(rules.absorb_points),
            Event::EnemyDestroyed { kind, .. } => self.earn(rules.rank(kind.rank).points),
            Event::PhaseEnded { end: PhaseEnd::TimedOut, .. } => {}
            Event::PhaseEnded { end, stage, .. } => {
                self.earn(rules.phase_points);
                self.points += u64::from(end.bonus(rules.stage(stage)));
            }
            Event::BulletsScored { points, .. } => self.earn(points),
            Event::Matched(clear) => {
                let rise = Power::of(clear).times(rules.multiplier_per_power);
                self.multiplier = (self.multiplier + rise).min(rules.max_multiplier);
            }
            Event::Continued => *self = Self::default(),
            _ => {}
        }
    }

    fn earn(&mut self, points: u32) {
        self.points += u64::from(points) * u64::from(self.multiplier) / u64::from(MULTIPLIER_ONE);
    }
}

/// Totals over a run.
#[derive(Clone, Copy, Debug, Default)]
pub struct RunStats {
    pub matches: u32,
    /// The most clears in one cascade, counting the player's own.
    pub longest_cascade: u8,
    pub grazes: u32,
    pub absorbed: u32,
    pub hits: u32,
    pub continues: u32,
    pub stages_cleared: u32,
    /// Damage dealt by the weapons that chains fire.
    pub match_damage: u64,
    /// Damage dealt by the ship's automatic shot.
    pub shot_damage: u64,
}

impl RunStats {
    pub(crate) fn count(&mut self, event: Event) {
        match event {
            Event::Matched(clear) => {
                self.matches += 1;
                self.longest_cascade = self.longest_cascade.max(clear.depth + 1);
            }
            Event::Grazed(_) => self.grazes += 1,
            Event::Absorbed { .. } => self.absorbed += 1,
            Event::Hit => self.hits += 1,
            Event::Continued => self.continues += 1,
            Event::StageCleared(_) => self.stages_cleared += 1,
            Event::EnemyDamaged { damage, source: DamageSource::Match, .. } => {
                self.match_damage += u64::from(damage);
            }
            Event::EnemyDamaged { damage, .. } => self.shot_damage += u64::from(damage),
            _ => {}
        }
    }
}
