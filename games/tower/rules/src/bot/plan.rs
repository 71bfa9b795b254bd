//! Searches for the block and the rolls that give a bot the most value for its time. It values a
//! match's damage, raising low columns, defusing bombs and turning rockets.

use std::collections::VecDeque;

use arrayvec::ArrayVec;
use quarters_rules::Ticks;

use super::Style;
use super::skill::Skill;
use crate::dimensions::{COLUMN_CAPACITY, COLUMNS};
use crate::puzzle::MAX_MOVES;
use crate::{
    Block, BlockKind, Board, Cell, ColumnId, Direction, Explosive, Modifiers, Side, Tower,
};

const MAX_ROLLS: usize = MAX_MOVES as usize;
/// The value of defusing a bomb. All values are in hundredths of a block of damage.
const DEFUSE_VALUE: i32 = 2600;
/// The value of a rocket's nose pointing each way, in the order of [`Side::ALL`].
const ROCKET_VALUES: [i32; 4] = [3000, 1200, 0, 1200];
/// What one more block is worth on the lowest column, on one a block higher, and so on.
const HEIGHT_VALUES: [i32; 6] = [600, 400, 250, 140, 70, 30];

/// A block to fetch, and the rolls that make it match.
#[derive(Clone, Debug)]
pub struct Plan {
    pub column: ColumnId,
    pub rolls: ArrayVec<Direction, MAX_ROLLS>,
    pub value: i32,
    /// False for a move that is worth a miss, such as turning a rocket round.
    pub must_score: bool,
    /// About how long the walk and the rolls take.
    pub time: Ticks,
}

impl Plan {
    /// The plan with the most value per tick, among those that `skill` can see.
    pub fn best(board: &Board, skill: &Skill) -> Option<Self> {
        // A builder thinks little of time, so it goes further for a larger match.
        let overhead =
            skill.think_time.0 + if skill.style == Some(Style::Builder) { 90 } else { 0 };
        let rate = |plan: &Self| plan.value * 100 / (overhead + plan.time.0) as i32;
        // Of equal plans, this gives the first.
        Self::all(board, skill).into_iter().rev().max_by_key(rate)
    }

    /// Every useful plan that `skill` can see.
    pub fn all(board: &Board, skill: &Skill) -> Vec<Self> {
        let here = board.player.column();
        let modifiers = board.player.modifiers;
        let mut tower = board.tower.clone();
        let explosives: Vec<_> =
            if skill.handles_explosives { tower.explosives().collect() } else { Vec::new() };
        let is_seen = |offset: &i32| {
            let is_beside =
                |it: &Explosive| here.offset(*offset).distance_to(it.cell.column).abs() <= 1;
            offset.abs() <= skill.search_radius || explosives.iter().any(is_beside)
        };
        let mut plans = Vec::new();
        for offset in (-5..=6).filter(is_seen) {
            let column = here.offset(offset);
            let walk = walking_time(&tower, here, offset);
            tower.wildcard = if modifiers.has_prism {
                tower.top(column).map(|(_, block)| block.id)
            } else {
                None
            };
            for route in routes(&tower, column, skill, modifiers) {
                let value_of_match = match_value(board, &tower, column, &route, skill);
                let in_time = explosives.iter().filter(|it| walk + route.time < it.fuse);
                let harm_avoided: i32 = in_time.map(|it| harm_avoided(&tower, it, &route)).sum();
                if value_of_match.is_none() && harm_avoided <= 0 {
                    continue;
                }
                plans.push(Self {
                    column,
                    rolls: route.rolls,
                    value: value_of_match.unwrap_or(0) + harm_avoided,
                    must_score: value_of_match.is_some(),
                    time: walk + route.time,
                });
            }
        }
        plans
    }

    /// Checks the plan again, since damage may have changed the tower.
    pub fn still_works(&self, Board { tower, player, .. }: &Board) -> bool {
        let Some((mut cell, mut block)) = tower.grabbable(self.column) else { return false };
        for (index, &direction) in self.rolls.iter().enumerate() {
            let roll_mode = player.modifiers.roll_mode(index);
            let Some(landing) = tower.landing(block, cell, direction, roll_mode) else {
                return false;
            };
            cell = landing.cell;
            block = landing.block;
        }
        !self.must_score
            || player.modifiers.has_prism
            || tower.contacts(block, cell).reward(tower.rules).is_some()
    }
}

/// How much less harm a bomb or a rocket will do after a route.
fn harm_avoided(tower: &Tower, explosive: &Explosive, route: &Route) -> i32 {
    let is_carried = explosive.block.id == route.block.id;
    match (explosive.block.kind, route.block.kind) {
        (BlockKind::Rocket { nose: before }, BlockKind::Rocket { nose }) if is_carried => {
            ROCKET_VALUES[nose as usize] - ROCKET_VALUES[before as usize]
        }
        (BlockKind::Bomb, _) => {
            let touches =
                |side: Side| is_carried || route.cell.beside(side) == Some(explosive.cell);
            let is_defused = tower.contacts(route.block, route.cell).matched().any(touches);
            if is_defused { DEFUSE_VALUE } else { 0 }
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

/// The shortest route to each cell and rotation that the top of `column` can reach.
fn routes(tower: &Tower, column: ColumnId, skill: &Skill, modifiers: Modifiers) -> Vec<Route> {
    let mut frontier = VecDeque::new();
    if let Some((cell, block)) = tower.grabbable(column) {
        frontier.push_back(Route { cell, block, rolls: ArrayVec::new(), time: Ticks::ZERO });
    }
    let mut found: Vec<Route> = Vec::new();
    while let Some(from) = frontier.pop_front() {
        for direction in Direction::BOTH {
            let roll_mode = modifiers.roll_mode(from.rolls.len());
            let Some(to) = tower.landing(from.block, from.cell, direction, roll_mode) else {
                continue;
            };
            if found.iter().any(|route| (route.cell, route.block) == (to.cell, to.block)) {
                continue;
            }
            let time = from.time + to.kind.time(tower.rules) + skill.press_delay;
            let mut route =
                Route { cell: to.cell, block: to.block, rolls: from.rolls.clone(), time };
            route.rolls.push(direction);
            if route.rolls.len() < skill.search_depth {
                frontier.push_back(route.clone());
            }
            found.push(route);
        }
    }
    found
}

/// The value of the match that a route ends in, if it ends in one.
fn match_value(
    board: &Board,
    tower: &Tower,
    origin: ColumnId,
    route: &Route,
    skill: &Skill,
) -> Option<i32> {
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
    let travel = route.rolls.iter().map(|direction| direction.sign()).sum();
    let damage = reward.damage.scaled(100 + board.talent_bonus(route.block, contacts, travel));
    Some(damage.0 as i32 + gain * skill.safety_weight / 100)
}

/// Scores a tower's shape. Blocks on the lowest columns count the most.
fn safety(heights: [usize; COLUMNS], floor: usize) -> i32 {
    let above_floor = heights.map(|height| height.min(COLUMN_CAPACITY).saturating_sub(floor));
    above_floor.into_iter().flat_map(|blocks| HEIGHT_VALUES.iter().take(blocks)).sum()
}

fn walking_time(tower: &Tower, from: ColumnId, offset: i32) -> Ticks {
    let height = |steps: i32| tower[from.offset(steps * offset.signum())].height() as u32;
    let step_time = |step| {
        let here = height(step);
        let there = height(step + 1);
        tower.rules.walk_time.0
            + there.saturating_sub(here) * tower.rules.climb_time.0
            + here.saturating_sub(there) * tower.rules.fall_time.0 / 2
    };
    Ticks((0..offset.abs()).map(step_time).sum())
}
