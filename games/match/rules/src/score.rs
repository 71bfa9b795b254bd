//! Counts a run's score, multiplier and statistics from its events.

use serde::{Deserialize, Serialize};

use crate::field::{DamageSource, Field, Hazard};
use crate::{Director, Event, Phase, PhaseEnd, Power, Rules, Section, Stage};

/// The multiplier is stored in thousandths.
const MULTIPLIER_ONE: u32 = 1000;

#[derive(Clone, Copy, Debug)]
pub struct Score {
    pub points: u64,
    pub sources: ScoreSources,
    pub(crate) multiplier: u32,
}

/// Where a score's points came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ScoreSources {
    pub enemies: u64,
    /// Phases, their bonuses and counters.
    pub bosses: u64,
    /// Bullets that were absorbed, or turned into points.
    pub bullets: u64,
    pub grazes: u64,
}

impl ScoreSources {
    pub fn all(self) -> [u64; 4] {
        [self.enemies, self.bosses, self.bullets, self.grazes]
    }
}

impl Default for Score {
    fn default() -> Self {
        Self::from_sources(ScoreSources::default())
    }
}

impl Score {
    pub(crate) fn from_sources(sources: ScoreSources) -> Self {
        Self { points: sources.all().iter().sum(), sources, multiplier: MULTIPLIER_ONE }
    }

    pub fn multiplier(self) -> f32 {
        self.multiplier as f32 / MULTIPLIER_ONE as f32
    }

    pub(crate) fn decay(&mut self, rules: &Rules) {
        self.multiplier -= (self.multiplier - MULTIPLIER_ONE).div_ceil(rules.multiplier_decay);
    }

    pub(crate) fn count(&mut self, rules: &Rules, event: Event) {
        let multiplier = u64::from(self.multiplier);
        let multiplied = |points: u32| u64::from(points) * multiplier / u64::from(MULTIPLIER_ONE);
        let sources = &mut self.sources;
        let (source, points) = match event {
            Event::Grazed(_) => (&mut sources.grazes, multiplied(rules.graze_points)),
            Event::Absorbed { .. } => (&mut sources.bullets, multiplied(rules.absorb_points)),
            Event::BulletsScored { points, .. } => (&mut sources.bullets, multiplied(points)),
            Event::EnemyDestroyed { kind, .. } => {
                (&mut sources.enemies, multiplied(rules.rank(kind.rank).points))
            }
            Event::Countered => (&mut sources.bosses, multiplied(rules.counters.points)),
            Event::PhaseEnded { end, stage, .. } if end != PhaseEnd::TimedOut => {
                let bonus = u64::from(end.bonus(rules.stage(stage)));
                (&mut sources.bosses, multiplied(rules.phase_points) + bonus)
            }
            Event::Matched(clear) => {
                let rise = Power::of(clear).times(rules.multiplier_per_power);
                self.multiplier = (self.multiplier + rise).min(rules.max_multiplier);
                return;
            }
            Event::Continued => {
                *self = Self::default();
                return;
            }
            _ => return,
        };
        *source += points;
        self.points += points;
    }
}

/// What took a life, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HitRecord {
    pub hazard: Hazard,
    pub stage: Stage,
    /// `None` in the waves.
    pub phase: Option<Phase>,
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
    pub last_hit: Option<HitRecord>,
    pub continues: u32,
    pub stages_cleared: u32,
    /// Damage dealt by the weapons that chains fire.
    pub match_damage: u64,
    /// Damage dealt by the ship's automatic shot.
    pub shot_damage: u64,
}

impl RunStats {
    pub(crate) fn count(&mut self, event: Event, field: &Field, director: &Director) {
        match event {
            Event::Matched(clear) => {
                self.matches += 1;
                self.longest_cascade = self.longest_cascade.max(clear.depth + 1);
            }
            Event::Grazed(_) => self.grazes += 1,
            Event::Absorbed { .. } => self.absorbed += 1,
            Event::Hit => {
                let phase =
                    if let Section::Phase(phase) = director.section { Some(phase) } else { None };
                self.hits += 1;
                self.last_hit = field.last_hazard.map(|hazard| HitRecord {
                    hazard,
                    stage: director.stage,
                    phase,
                });
            }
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
