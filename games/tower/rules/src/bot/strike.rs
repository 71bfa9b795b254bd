//! Searches for the rolls that score most during a strike.

use arrayvec::ArrayVec;
use quarters_rules::{Seat, Ticks};

use super::plan::Plan;
use super::skill::Skill;
use crate::event::SeatEvents;
use crate::{Board, ColumnId, Direction, RollMode};

/// The plan for a strike that begins within a column of the player. Its value is its damage.
pub fn best_plan(board: &Board, skill: &Skill) -> Option<Plan> {
    let depth = usize::from(board.rules().strike_rolls).min(skill.search_depth + 2);
    let mut best = None;
    for column in [0, -1, 1].map(|offset| board.player.column().offset(offset)) {
        if board.tower.grabbable(column).is_some() {
            let rolls = ArrayVec::new();
            let plan = Plan { column, rolls, value: 0, must_score: false, time: Ticks::ZERO };
            extend(board, column, &plan, depth, &mut best);
        }
    }
    best
}

/// Tries one more roll each way, with the held block on top of `held`.
fn extend(board: &Board, held: ColumnId, so_far: &Plan, depth: usize, best: &mut Option<Plan>) {
    let Some((from, block)) = board.tower.top(held) else { return };
    for direction in Direction::BOTH {
        let Some(to) = board.tower.landing(block, from, direction, RollMode::Rolling) else {
            continue;
        };
        let mut board = board.clone();
        let mut plan = so_far.clone();
        board.tower.apply_roll(from, to);
        plan.rolls.push(direction);
        if board.tower.contacts(to.block, to.cell).reward(board.rules()).is_some() {
            let travel = plan.rolls.iter().map(|direction| direction.sign()).sum();
            let unheard = &mut SeatEvents(Seat::FIRST, &mut Vec::new());
            plan.value += board.score(to.cell.column, travel, unheard).unwrap_or_default().0 as i32;
            if best.as_ref().is_none_or(|best| plan.value > best.value) {
                *best = Some(plan.clone());
            }
        }
        if plan.rolls.len() < depth {
            extend(&board, to.cell.column, &plan, depth, best);
        }
    }
}
