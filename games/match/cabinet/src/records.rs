//! The records for one difficulty and number of players: best scores, victories, and each phase's
//! tries and captures.

use std::collections::{BTreeMap, BTreeSet};

use match_rules::{Mode, Phase, Rules, Setup, Stage};
use quarters_cabinet::{BestByRules, Score, Speed};
use quarters_rules::{RulesTable, RulesVersion};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    pub story_score: u64,
    pub endless_score: u64,
    /// The game speed at which `story_score` was set.
    pub story_speed: Speed,
    /// The game speed at which `endless_score` was set.
    pub endless_speed: Speed,
    #[serde(skip_serializing_if = "is_default")]
    pub story_by_rules: BestByRules<Score>,
    #[serde(skip_serializing_if = "is_default")]
    pub endless_by_rules: BestByRules<Score>,
    #[serde(skip_serializing_if = "is_default")]
    pub extra_by_rules: BestByRules<Score>,
    #[serde(skip_serializing_if = "is_default")]
    pub expedition_by_rules: BestByRules<Score>,
    pub victories: u32,
    /// Phases beaten without a hit, as stage and phase: `2-3`.
    pub flawless: BTreeSet<String>,
    /// By stage and phase, as in `flawless`.
    #[serde(skip_serializing_if = "is_default")]
    phases: BTreeMap<String, PhaseRecord>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PhaseRecord {
    pub tries: u32,
    /// The tries that beat the phase without a hit.
    pub captures: u32,
    /// The most points scored during one try.
    pub best_by_rules: BestByRules<Score>,
}

pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

pub fn is_extra(setup: &Setup) -> bool {
    setup.mode == Mode::Story && Rules::newest().is_extra(setup.stage)
}

fn phase_key(stage: Stage, phase: Phase) -> String {
    format!("{}-{}", stage.number(), phase.number())
}

impl Records {
    /// The best scores for a setup, or `None` for a mode that keeps no score.
    pub fn best(&self, setup: &Setup) -> Option<BestByRules<Score>> {
        Some(match setup.mode {
            Mode::Story if is_extra(setup) => self.extra_by_rules.clone(),
            Mode::Story => {
                self.story_by_rules.including(Score::new(self.story_score, self.story_speed))
            }
            Mode::Endless => {
                self.endless_by_rules.including(Score::new(self.endless_score, self.endless_speed))
            }
            Mode::Expedition => self.expedition_by_rules.clone(),
            Mode::Practice | Mode::Tutorial => return None,
        })
    }

    pub fn raise_best(&mut self, setup: &Setup, rules: RulesVersion, reached: Score) {
        // Only release 1's modes have a plain field.
        let (by_rules, plain) = match setup.mode {
            Mode::Story if is_extra(setup) => (&mut self.extra_by_rules, None),
            Mode::Story => {
                (&mut self.story_by_rules, Some((&mut self.story_score, &mut self.story_speed)))
            }
            Mode::Endless => (
                &mut self.endless_by_rules,
                Some((&mut self.endless_score, &mut self.endless_speed)),
            ),
            Mode::Expedition => (&mut self.expedition_by_rules, None),
            Mode::Practice | Mode::Tutorial => return,
        };
        if let Some((score, speed)) = plain {
            let best = by_rules.raise(Score::new(*score, *speed), rules, reached);
            *score = best.value;
            *speed = best.speed;
        } else {
            by_rules.raise(Score::default(), rules, reached);
        }
    }

    /// Release 1 stored only that a phase had been captured, which counts as one try and one capture.
    pub fn phase(&self, stage: Stage, phase: Phase) -> PhaseRecord {
        let key = phase_key(stage, phase);
        let mut record = self.phases.get(&key).cloned().unwrap_or_default();
        record.captures = record.captures.max(self.flawless.contains(&key).into());
        record.tries = record.tries.max(record.captures);
        record
    }

    pub fn change_phase(
        &mut self,
        stage: Stage,
        phase: Phase,
        change: impl FnOnce(&mut PhaseRecord),
    ) {
        let mut record = self.phase(stage, phase);
        change(&mut record);
        if record.captures > 0 {
            self.flawless.insert(phase_key(stage, phase));
        }
        self.phases.insert(phase_key(stage, phase), record);
    }
}
