//! An expedition's map: rows of nodes in three lanes, and the ways from each row to the next.

use quarters_rules::{Rng, Seed};

use crate::Stage;
use crate::rules::ExpeditionRules;

pub const ACTS: usize = 3;
/// The last row of each act is its boss.
pub const ROWS_PER_ACT: usize = 5;
pub const ROWS: usize = ACTS * ROWS_PER_ACT;
pub const LANES: usize = 3;
/// The lane of a row that has one node.
pub const MIDDLE_LANE: u8 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum NodeKind {
    /// Waves, for a relic.
    Patrol,
    /// Harder waves and a mid-boss, for a relic and part of a shield.
    Duel,
    /// No fight and no relic, but a life.
    Haven,
    Boss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub kind: NodeKind,
    pub stage: Stage,
    /// Whether it leads to each lane of the next row.
    pub exits: [bool; LANES],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map(pub [[Option<Node>; LANES]; ROWS]);

impl Map {
    pub fn new(rules: &ExpeditionRules, seed: u32) -> Self {
        let mut rng = Seed(seed.into()).stream("map");
        let mut rows = [[None; LANES]; ROWS];
        for (row, nodes) in rows.iter_mut().enumerate() {
            for (lane, kind) in kinds_in_row(row, &mut rng).into_iter().enumerate() {
                let Some(kind) = kind else { continue };
                // Two nodes of one kind in a row differ in stage, so that each is a real choice.
                let stages = rules.act_stages[row / ROWS_PER_ACT];
                let twin = nodes.iter().flatten().find(|node: &&Node| node.kind == kind);
                let stage = match twin {
                    Some(twin) => stages[usize::from(twin.stage == stages[0])],
                    None => rng.pick(&stages),
                };
                nodes[lane] = Some(Node { kind, stage, exits: exits(row, lane, &mut rng) });
            }
        }
        Self(rows)
    }

    pub fn node(&self, row: usize, lane: u8) -> Option<Node> {
        *self.0.get(row)?.get(usize::from(lane))?
    }
}

impl Node {
    pub fn leads_to(self, lane: u8) -> bool {
        self.exits.get(usize::from(lane)) == Some(&true)
    }
}

fn is_boss_row(row: usize) -> bool {
    row % ROWS_PER_ACT == ROWS_PER_ACT - 1
}

/// A row of three has a patrol and a duel. Late in an act its third node is a haven.
fn kinds_in_row(row: usize, rng: &mut Rng) -> [Option<NodeKind>; LANES] {
    if row == 0 {
        return [None, Some(NodeKind::Patrol), None];
    }
    if is_boss_row(row) {
        return [None, Some(NodeKind::Boss), None];
    }
    let third = if is_boss_row(row + 1) {
        NodeKind::Haven
    } else {
        rng.pick(&[NodeKind::Patrol, NodeKind::Duel])
    };
    let mut kinds = [NodeKind::Patrol, NodeKind::Duel, third];
    kinds.rotate_left(rng.below(LANES as u32) as usize);
    if rng.percent(50) {
        kinds.reverse();
    }
    kinds.map(Some)
}

/// Between two rows of three, a node leads to its own lane and to one beside it.
fn exits(row: usize, lane: usize, rng: &mut Rng) -> [bool; LANES] {
    match lane {
        _ if row == ROWS - 1 => [false; LANES],
        _ if is_boss_row(row + 1) => [false, true, false],
        _ if row == 0 || is_boss_row(row) => [true; LANES],
        0 => [true, true, false],
        1 => rng.pick(&[[true, true, false], [false, true, true]]),
        _ => [false, true, true],
    }
}
