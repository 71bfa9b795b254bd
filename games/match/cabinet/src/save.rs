//! The game's part of the player's profile: menu choices, stages reached, records and the
//! expedition. Release 1 may share the profile, and refuses a difficulty or a stage that it lacks,
//! so those are kept in fields of their own.

use std::collections::{BTreeMap, BTreeSet};

use match_rules::{Colour, Difficulty, Players, Rules, Setup, ShipModel, Stage};
use quarters_cabinet::{BestByRules, Score};
use quarters_rules::{RulesTable, RulesVersion};
use serde::{Deserialize, Serialize};

use crate::expeditions::Expeditions;
use crate::records::{Records, is_default};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Save {
    /// The difficulty that was last chosen in the menus, or Hard for Lunatic.
    difficulty: Difficulty,
    #[serde(skip_serializing_if = "is_default")]
    is_lunatic_chosen: bool,
    /// The ship colour that was last chosen in the menus.
    pub colour: Colour,
    #[serde(skip_serializing_if = "is_default")]
    pub ship: ShipModel,
    pub cursor_jumps: CursorJumps,
    pub has_done_tutorial: bool,
    /// The latest of release 1's stages that a story has reached.
    furthest_stage: Stage,
    #[serde(skip_serializing_if = "is_default")]
    furthest_newer_stage: Option<Stage>,
    pub solo: BTreeMap<Difficulty, Records>,
    pub co_op: BTreeMap<Difficulty, Records>,
    #[serde(skip_serializing_if = "is_default")]
    lunatic_solo: Records,
    #[serde(skip_serializing_if = "is_default")]
    lunatic_co_op: Records,
    #[serde(skip_serializing_if = "is_default")]
    pub expedition: Expeditions,
    #[serde(skip_serializing_if = "is_default")]
    pub tips_seen: BTreeSet<String>,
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
            is_lunatic_chosen: false,
            colour: Colour::Blue,
            ship: ShipModel::default(),
            cursor_jumps: CursorJumps::Gamepad,
            has_done_tutorial: false,
            furthest_stage: Stage::FIRST,
            furthest_newer_stage: None,
            solo: BTreeMap::new(),
            co_op: BTreeMap::new(),
            lunatic_solo: Records::default(),
            lunatic_co_op: Records::default(),
            expedition: Expeditions::default(),
            tips_seen: BTreeSet::new(),
        }
    }
}

impl Save {
    pub fn is_new(&self) -> bool {
        !self.has_done_tutorial
            && self.solo.is_empty()
            && self.co_op.is_empty()
            && self.tips_seen.is_empty()
    }

    /// The setup of a story with the choices that were last made in the menus.
    pub fn chosen_setup(&self) -> Setup {
        let is_lunatic = self.is_lunatic_chosen && self.difficulty == Difficulty::Hard;
        let difficulty = if is_lunatic { Difficulty::Lunatic } else { self.difficulty };
        Setup { difficulty, colour: self.colour, ship: self.ship, ..Setup::default() }
    }

    pub fn choose_difficulty(&mut self, difficulty: Difficulty) {
        self.difficulty = difficulty.min(Difficulty::Hard);
        self.is_lunatic_chosen = difficulty == Difficulty::Lunatic;
    }

    pub fn furthest_stage(&self) -> Stage {
        self.furthest_newer_stage.unwrap_or(self.furthest_stage)
    }

    /// Whether a story may start at this stage. Winning one opens every stage, and the extra one.
    pub fn has_reached(&self, stage: Stage) -> bool {
        let order = |stage| Rules::newest().stages.iter().position(|listed| listed.stage == stage);
        order(stage) <= order(self.furthest_stage()) || self.has_won_on(Difficulty::Easy)
    }

    pub fn reach(&mut self, stage: Stage) {
        if stage <= self.furthest_stage() {
            return;
        }
        if Rules::of(RulesVersion::FIRST).stages.iter().any(|listed| listed.stage == stage) {
            self.furthest_stage = stage;
        } else {
            self.furthest_newer_stage = Some(stage);
        }
    }

    /// Whether the story has been won on this difficulty or a harder one, alone or in co-op.
    pub fn has_won_on(&self, difficulty: Difficulty) -> bool {
        let listed = self.solo.range(difficulty..).chain(self.co_op.range(difficulty..));
        let mut records =
            listed.map(|(_, records)| records).chain([&self.lunatic_solo, &self.lunatic_co_op]);
        records.any(|records| records.victories > 0)
    }

    pub fn records(&self, setup: &Setup) -> Option<&Records> {
        match (setup.difficulty, setup.players) {
            (Difficulty::Lunatic, Players::One) => Some(&self.lunatic_solo),
            (Difficulty::Lunatic, Players::Two) => Some(&self.lunatic_co_op),
            (difficulty, Players::One) => self.solo.get(&difficulty),
            (difficulty, Players::Two) => self.co_op.get(&difficulty),
        }
    }

    pub fn records_mut(&mut self, setup: &Setup) -> &mut Records {
        match (setup.difficulty, setup.players) {
            (Difficulty::Lunatic, Players::One) => &mut self.lunatic_solo,
            (Difficulty::Lunatic, Players::Two) => &mut self.lunatic_co_op,
            (difficulty, Players::One) => self.solo.entry(difficulty).or_default(),
            (difficulty, Players::Two) => self.co_op.entry(difficulty).or_default(),
        }
    }

    /// The best scores for a setup, or `None` for a mode that keeps no score.
    pub fn best(&self, setup: &Setup) -> Option<BestByRules<Score>> {
        self.records(setup).unwrap_or(&Records::default()).best(setup)
    }
}
