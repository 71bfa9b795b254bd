//! Finding a match that is worth the time it takes.

use std::collections::VecDeque;

use arrayvec::ArrayVec;
use quarters_rules::Ticks;

use super::skill::Skill;
use crate::dimensions::{COLUMN_CAPACITY, COLUMNS};
use crate::puzzle::MAX_MOVES;
use crate::{Block, Cell, ColumnId, Contender, Direction, Explosive, Knack, Make, Side, Tower};

const MAX_ROLLS: usize = MAX_MOVES as usize;
/// In hundredths of a block of damage.
const DEFUSING_WORTH: i32 = 2600;
/// By the side that a rocket's nose is on.
const ROCKET_WORTH: [i32; 4] = [3000, 1200, 0, 1200];
/// What one more block is worth on the lowest column, on one a block higher, and so on.
const WORTH_OF_HEIGHT: [i32; 6] = [600, 400, 250, 140, 70, 30];

/// A block to fetch, and the rolls that make it match.
#[derive(Clone, Debug)]
pub struct Plan {
    pub column: ColumnId,
    pub rolls: ArrayVec<Direction, MAX_ROLLS>,
    pub worth: i32,
    /// False for a move that is worth a miss, such as turning a rocket round.
    pub must_score: bool,
}

impl Plan {
    /// The plan with the most worth for its time, among those that `skill` can see.
    pub fn best(contender: &Contender, skill: &Skill) -> Option<Self> {
        let (here, knack) = (contender.player.column(), contender.player.knack);
        let mut tower = contender.tower.clone();
        let explosives: Vec<_> = tower.explosives().filter(|_| skill.minds_explosives).collect();
        let is_seen = |offset: &i32| {
            let is_beside = |it: &Explosive| here.offset(*offset).way_to(it.cell.column).abs() <= 1;
            offset.abs() <= skill.reach || explosives.iter().any(is_beside)
        };
        let mut best: Option<(i32, Self)> = None;
        for offset in (-5..=6).filter(is_seen) {
            let column = here.offset(offset);
            let walk = walking_time(&tower, here, offset);
            tower.wild = tower.top(column).filter(|_| knack.has_prism).map(|(_, block)| block.id);
            for route in routes(&tower, column, skill, knack) {
                let of_match = worth(&tower, column, &route, skill);
                let in_time = explosives.iter().filter(|it| walk + route.time < it.fuse);
                let relief: i32 = in_time.map(|it| relief(&tower, it, &route)).sum();
                let Some(worth) = of_match.map(|it| it + relief).or((relief > 0).then_some(relief))
                else {
                    continue;
                };
                let rate = worth * 100 / (skill.thinks_for + walk + route.time).0 as i32;
                if best.as_ref().is_none_or(|(best_rate, _)| rate > *best_rate) {
                    let must_score = of_match.is_some();
                    best = Some((rate, Self { column, rolls: route.rolls, worth, must_score }));
                }
            }
        }
        best.map(|(_, plan)| plan)
    }

    /// Damage may have changed the tower since the plan was made.
    pub fn still_works(&self, Contender { tower, player, .. }: &Contender) -> bool {
        let roll = |(cell, block), (index, &direction)| {
            let landing = tower.landing(block, cell, direction, player.knack.gait(index))?;
            Some((landing.cell, landing.block))
        };
        let end = tower
            .grabbable(self.column)
            .and_then(|top| self.rolls.iter().enumerate().try_fold(top, roll));
        let is_sure = !self.must_score || player.knack.has_prism;
        end.is_some_and(|(cell, block)| {
            is_sure || tower.contacts(block, cell).reward(tower.rules).is_some()
        })
    }
}

/// How much less harm a bomb or a rocket will do after a route.
fn relief(tower: &Tower, explosive: &Explosive, route: &Route) -> i32 {
    let is_carried = explosive.block.id == route.block.id;
    match (explosive.block.make, route.block.make) {
        (Make::Rocket { nose: before }, Make::Rocket { nose }) if is_carried => {
            ROCKET_WORTH[nose as usize] - ROCKET_WORTH[before as usize]
        }
        (Make::Bomb, _) => {
            let touches =
                |side: Side| is_carried || route.cell.beside(side) == Some(explosive.cell);
            DEFUSING_WORTH
                * i32::from(tower.contacts(route.block, route.cell).matched().any(touches))
        }
        _ => 0,
    }
}

/// Where some rolls leave a block.
#[derive(Clone)]
struct Route {
    cell: Cell,
    block: Block,
    rolls: ArrayVec<Direction, MAX_ROLLS>,
    time: Ticks,
}

/// The fewest rolls to each place and way up that the top of `column` can reach.
fn routes(tower: &Tower, column: ColumnId, skill: &Skill, knack: Knack) -> Vec<Route> {
    let start = |(cell, block)| Route { cell, block, rolls: ArrayVec::new(), time: Ticks::ZERO };
    let mut frontier: VecDeque<_> = tower.grabbable(column).map(start).into_iter().collect();
    let mut found: Vec<Route> = Vec::new();
    while let Some(from) = frontier.pop_front() {
        for direction in Direction::BOTH {
            let gait = knack.gait(from.rolls.len());
            let Some(to) = tower.landing(from.block, from.cell, direction, gait) else { continue };
            if found.iter().any(|route| (route.cell, route.block) == (to.cell, to.block)) {
                continue;
            }
            let time = from.time + to.kind.time(tower.rules) + skill.hesitates_for;
            let mut route =
                Route { cell: to.cell, block: to.block, rolls: from.rolls.clone(), time };
            route.rolls.push(direction);
            if route.rolls.len() < skill.foresight {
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
    let reward = contacts.reward(tower.rules)?;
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
        tower.rules.walk_time.0
            + there.saturating_sub(here) * tower.rules.climb_time.0
            + here.saturating_sub(there) * tower.rules.fall_time.0 / 2
    };
    Ticks((0..offset.abs()).map(step_time).sum())
}
