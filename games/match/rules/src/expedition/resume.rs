//! What a setup holds of an expedition that was put down, and the checks on it.

use serde::{Deserialize, Serialize};

use super::{MIDDLE_LANE, Map, NodeKind, ROWS};
use crate::{Rules, ScoreSources};

/// No run comes near this, and sums of such scores cannot overflow.
const MAX_POINTS: u64 = 1_000_000_000_000;

/// A fight that was under way starts again, with the lives and meters that were left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Resume {
    pub seed: u32,
    pub route: Trail,
    pub step: Step,
    pub lives: u8,
    /// The shield meter's power, in halves.
    pub shield: u8,
    /// The life meter's power, in halves.
    pub life: u8,
    pub score: ScoreSources,
}

/// What is left to do at the last node of the route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Step {
    Fight,
    Relic,
    Route,
}

/// The lane that was taken in each row so far. JSON has it as a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<u8>", into = "Vec<u8>")]
pub struct Trail {
    lanes: [u8; ROWS],
    row: usize,
}

impl Trail {
    pub(super) const START: Self = {
        let mut lanes = [0; ROWS];
        lanes[0] = MIDDLE_LANE;
        Self { lanes, row: 0 }
    };

    pub fn lanes(&self) -> &[u8] {
        &self.lanes[..=self.row]
    }

    /// The row of the last node, from 0.
    pub fn row(self) -> usize {
        self.row
    }

    pub fn lane(self) -> u8 {
        self.lanes[self.row]
    }

    pub(super) fn push(&mut self, lane: u8) {
        self.row += 1;
        self.lanes[self.row] = lane;
    }
}

impl TryFrom<Vec<u8>> for Trail {
    type Error = String;

    fn try_from(given: Vec<u8>) -> Result<Self, String> {
        if !(1..=ROWS).contains(&given.len()) {
            return Err(format!("a route has 1 to {ROWS} lanes, not {}", given.len()));
        }
        let mut lanes = [0; ROWS];
        lanes[..given.len()].copy_from_slice(&given);
        Ok(Self { lanes, row: given.len() - 1 })
    }
}

impl From<Trail> for Vec<u8> {
    fn from(trail: Trail) -> Self {
        trail.lanes().to_vec()
    }
}

impl Resume {
    pub(crate) fn check(&self, rules: &Rules, map: &Map) -> Result<(), String> {
        let mut last = None;
        for (row, &lane) in self.route.lanes().iter().enumerate() {
            let is_joined = last.is_none_or(|node: super::Node| node.leads_to(lane));
            last = map.node(row, lane).filter(|_| is_joined);
            if last.is_none() {
                return Err(format!("the route leaves the map in row {}", row + 1));
            }
        }
        let is_haven = last.is_some_and(|node| node.kind == NodeKind::Haven);
        let is_last_row = self.route.row() == ROWS - 1;
        if is_haven && self.step != Step::Route || is_last_row && self.step != Step::Fight {
            return Err("the route's last node has no such step".into());
        }
        if !(1..=rules.max_lives).contains(&self.lives) {
            return Err(format!("lives is 1 to {}, not {}", rules.max_lives, self.lives));
        }
        if self.score.all().iter().any(|&points| points > MAX_POINTS) {
            return Err(format!("a score is at most {MAX_POINTS}"));
        }
        Ok(())
    }
}
