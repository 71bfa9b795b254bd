//! The game's part of the player's profile: menu choices, stages reached and records.

use std::collections::{BTreeMap, BTreeSet};

use match_rules::{Colour, Difficulty, Mode, Phase, Players, Rules, Setup, Stage};
use quarters_cabinet::{BestByRules, Score, Speed};
use quarters_rules::{RulesTable, RulesVersion};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Save {
    /// The difficulty that was last chosen in the menus.
    pub difficulty: Difficulty,
    /// The ship colour that was last chosen in the menus.
    pub colour: Colour,
    pub cursor_jumps: CursorJumps,
    pub has_done_tutorial: bool,
    /// The latest stage that a story has reached, and so can start from.
    pub furthest_stage: Stage,
    pub solo: BTreeMap<Difficulty, Records>,
    pub co_op: BTreeMap<Difficulty, Records>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    pub story_score: u64,
    pub endless_score: u64,
    /// The game speed at which `story_score` was set.
    pub story_speed: Speed,
    /// The game speed at which `endless_score` was set.
    pub endless_speed: Speed,
    #[serde(skip_serializing_if = "BestByRules::is_empty")]
    pub story_by_rules: BestByRules<Score>,
    #[serde(skip_serializing_if = "BestByRules::is_empty")]
    pub endless_by_rules: BestByRules<Score>,
    pub victories: u32,
    /// Phases beaten without a hit, as stage and phase: `2-3`.
    pub flawless: BTreeSet<String>,
}

impl Records {
    pub fn raise_best(&mut self, mode: Mode, rules: RulesVersion, reached: Score) {
        let (score, speed, by_rules) = match mode {
            Mode::Story => (&mut self.story_score, &mut self.story_speed, &mut self.story_by_rules),
            Mode::Endless => {
                (&mut self.endless_score, &mut self.endless_speed, &mut self.endless_by_rules)
            }
            Mode::Practice | Mode::Tutorial => return,
        };
        let best = by_rules.raise(Score::new(*score, *speed), rules, reached);
        *score = best.value;
        *speed = best.speed;
    }
}

/// When the cursor jumps between legal moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CursorJumps {
    Gamepad,
    Always,
    Never,
}

impl CursorJumps {
    pub const ALL: [Self; 3] = [Self::Gamepad, Self::Always, Self::Never];

    pub fn applies(self, is_on_pad: bool) -> bool {
        self == Self::Always || self == Self::Gamepad && is_on_pad
    }
}

impl Default for Save {
    fn default() -> Self {
        Self {
            difficulty: Difficulty::Easy,
            colour: Colour::Blue,
            cursor_jumps: CursorJumps::Gamepad,
            has_done_tutorial: false,
            furthest_stage: Stage::FIRST,
            solo: BTreeMap::new(),
            co_op: BTreeMap::new(),
        }
    }
}

fn phase_key(stage: Stage, phase: Phase) -> String {
    format!("{}-{}", stage.number(), phase.number())
}

impl Save {
    pub fn is_new(&self) -> bool {
        !self.has_done_tutorial && self.solo.is_empty() && self.co_op.is_empty()
    }

    /// Whether a story has reached this stage, in the newest rules' order of play.
    pub fn has_reached(&self, stage: Stage) -> bool {
        let order = |stage| Rules::newest().stages.iter().position(|listed| listed.stage == stage);
        order(stage) <= order(self.furthest_stage)
    }

    /// Whether the story has been won on this difficulty or a harder one, alone or in co-op.
    pub fn has_won_on(&self, difficulty: Difficulty) -> bool {
        let mut records = self.solo.range(difficulty..).chain(self.co_op.range(difficulty..));
        records.any(|(_, records)| records.victories > 0)
    }

    pub fn records(&self, setup: &Setup) -> Option<&Records> {
        let table = if setup.players == Players::One { &self.solo } else { &self.co_op };
        table.get(&setup.difficulty)
    }

    pub fn records_mut(&mut self, setup: &Setup) -> &mut Records {
        let table = if setup.players == Players::One { &mut self.solo } else { &mut self.co_op };
        table.entry(setup.difficulty).or_default()
    }

    /// The best scores for a setup, or `None` for a mode that keeps no score.
    pub fn best(&self, setup: &Setup) -> Option<BestByRules<Score>> {
        let none = Records::default();
        let records = self.records(setup).unwrap_or(&none);
        match setup.mode {
            Mode::Story => Some(
                records
                    .story_by_rules
                    .including(Score::new(records.story_score, records.story_speed)),
            ),
            Mode::Endless => Some(
                records
                    .endless_by_rules
                    .including(Score::new(records.endless_score, records.endless_speed)),
            ),
            Mode::Practice | Mode::Tutorial => None,
        }
    }

    pub fn is_flawless(&self, setup: &Setup, phase: Phase) -> bool {
        self.records(setup)
            .is_some_and(|records| records.flawless.contains(&phase_key(setup.stage, phase)))
    }

    pub fn mark_flawless(&mut self, setup: &Setup, stage: Stage, phase: Phase) {
        self.records_mut(setup).flawless.insert(phase_key(stage, phase));
    }
}
