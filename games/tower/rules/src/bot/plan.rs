//! Finding a match that is worth the time it takes.

use std::collections::VecDeque;

use arrayvec::ArrayVec;
use quarters_rules::Ticks;

use super::skill::Skill;
use crate::tuning::{CLIMB_TIME, COLUMN_CAPACITY, COLUMNS, FALL_TIME, WALK_TIME};
use crate::{Block, Cell, ColumnId, Contender, Direction, Tower};

const MOST_ROLLS: usize = 6;
/// What one more block is worth on the lowest column, on one a block higher, and so on.
const WORTH_OF_HEIGHT: [i32; 6] = [600, 400, 250, 140, 70, 30];

/// A block to fetch, and the rolls that make it match.
#[derive(Clone, Debug)]
pub struct Plan {
    pub column: ColumnId,
    pub rolls: ArrayVec<Direction, MOST_ROLLS>,
}

impl Plan {
    /// The plan with the most worth for its time, among those that `skill` can see.
    pub fn best(contender: &Contender, skill: &Skill) -> Option<Self> {
        let here = contender.player.column();
        let mut best: Option<(i32, Self)> = None;
        for offset in -skill.reach..=skill.reach {
            let column = here.offset(offset);
            let setting_out = skill.thinks_for + walking_time(&contender.tower, here, offset);
            for route in routes(&contender.tower, column, skill) {
                let Some(worth) = worth(&contender.tower, column, &route, skill) else { continue };
                let rate = worth * 100 / (setting_out + route.time).0 as i32;
                if best.as_ref().is_none_or(|(best_rate, _)| rate > *best_rate) {
                    best = Some((rate, Self { column, rolls: route.rolls }));
                }
            }
        }
        best.map(|(_, plan)| plan)
    }

    /// Damage may have changed the tower since the plan was made.
    pub fn still_scores(&self, tower: &Tower) -> bool {
        let roll = |(cell, block), &direction| {
            tower.landing(block, cell, direction).map(|landing| (landing.cell, landing.block))
        };
        let end =
            tower.grabbable(self.column).and_then(|top| self.rolls.iter().try_fold(top, roll));
        end.is_some_and(|(cell, block)| tower.contacts(block, cell).reward().is_some())
    }
}

/// Where some rolls leave a block.
#[derive(Clone)]
struct Route {
    cell: Cell,
    block: Block,
    rolls: ArrayVec<Direction, MOST_ROLLS>,
    time: Ticks,
}

/// The fewest rolls to each place and way up that the top of `column` can reach.
fn routes(tower: &Tower, column: ColumnId, skill: &Skill) -> Vec<Route> {
    let start = |(cell, block)| Route { cell, block, rolls: ArrayVec::new(), time: Ticks::ZERO };
    let mut frontier: VecDeque<_> = tower.grabbable(column).map(start).into_iter().collect();
    let mut found: Vec<Route> = Vec::new();
    while let Some(from) = frontier.pop_front() {
        for direction in Direction::BOTH {
            let Some(to) = tower.landing(from.block, from.cell, direction) else { continue };
            if found.iter().any(|route| (route.cell, route.block) == (to.cell, to.block)) {
                continue;
            }
            let time = from.time + to.kind.time() + skill.hesitates_for;
            let mut route =
                Route { cell: to.cell, block: to.block, rolls: from.rolls.clone(), time };
            route.rolls.push(direction);
            if route.rolls.len() < skill.foresight.min(MOST_ROLLS) {
                frontier.push_back(route.clone());
            }
            found.push(route);
        }
    }
    found
}

/// In hundredths of a block of damage, or `None` if the route does not end in a match.
fn worth(tower: &Tower, origin: ColumnId, route: &Route, skill: &Skill) -> Option<i32> {
    let contacts = tower.contacts(route.block, route.cell);
    let reward = contacts.reward()?;
    let before = tower.columns.each_ref().map(|column| column.height());
    let mut after = before;
    after[origin.index()] -= 1;
    after[route.cell.column.index()] += 1 + reward.own;
    for direction in contacts.matched_neighbours() {
        after[route.cell.column.next(direction).index()] += reward.neighbour;
    }
    let floor = tower.lines().saturating_sub(1);
    let gain = safety(after, floor) - safety(before, floor);
    Some(reward.damage.0 as i32 + gain * skill.prudence / 100)
}

fn safety(heights: [usize; COLUMNS], floor: usize) -> i32 {
    let above_floor = heights.map(|height| height.min(COLUMN_CAPACITY).saturating_sub(floor));
    above_floor.into_iter().flat_map(|blocks| WORTH_OF_HEIGHT.iter().take(blocks)).sum()
}

fn walking_time(tower: &Tower, from: ColumnId, offset: i32) -> Ticks {
    let height = |steps: i32| tower[from.offset(steps * offset.signum())].height() as u32;
    let step_time = |step| {
        let (here, there) = (height(step), height(step + 1));
        WALK_TIME.0
            + there.saturating_sub(here) * CLIMB_TIME.0
            + here.saturating_sub(there) * FALL_TIME.0 / 2
    };
    Ticks((0..offset.abs()).map(step_time).sum())
}
