//! Finds a better move than one that was played, and tries it out.

use std::cmp::Reverse;

use quarters_rules::{Bot, Seat, Seed, Ticks};

use super::{Move, MoveTracker};
use crate::bot::plan::Plan;
use crate::bot::planner::Planner;
use crate::bot::skill::Skill;
use crate::{Damage, Topplers};

/// How many of the plans that look best are played out.
const PLANS_TRIED: usize = 4;
/// A smaller difference is not worth a player's attention.
const MIN_COST: Damage = Damage::blocks(1);

/// The coach sees the whole ring, but presses no faster than a quick person, and suggests no more
/// rolls than one can follow.
const COACH: Skill = Skill {
    think_time: Ticks::ZERO,
    press_delay: Ticks(5),
    search_radius: 6,
    search_depth: 4,
    error_percent: 0,
    safety_weight: 40,
    abilities: &[],
    handles_explosives: true,
    careless_percent: 0,
    style: None,
};

/// `game` is as it stood when `played` began.
pub fn better_move(game: &Topplers, seat: Seat, played: &Move) -> Option<Move> {
    let mut plans = Plan::all(&game.round[seat], &COACH);
    plans.retain(|plan| plan.must_score && (plan.time.0 as usize) < played.inputs.len());
    plans.sort_by_key(|plan| (Reverse(plan.value), plan.time));
    let mut best: Option<Move> = None;
    for plan in plans.into_iter().take(PLANS_TRIED) {
        let Some(tried) = play_out(game.clone(), seat, plan, played) else { continue };
        let is_worth_telling = tried.gain.total().0 >= played.gain.total().0 + MIN_COST.0;
        if is_worth_telling && best.as_ref().is_none_or(|it| tried.gain.total() > it.gain.total()) {
            best = Some(tried);
        }
    }
    best
}

/// Plays a plan while the rival does as it did. `None` if that takes longer than `played` did, or
/// if the tower changes so that the plan has to be dropped.
fn play_out(mut game: Topplers, seat: Seat, plan: Plan, played: &Move) -> Option<Move> {
    let mut bot = Planner::following(plan.clone(), COACH, Seed::default().stream("coach"));
    let mut tracker = MoveTracker::default();
    for &recorded in &played.inputs {
        let mut inputs = recorded;
        inputs[seat.index()] = bot.input(&game, seat);
        if tracker.tick(&mut game, inputs, seat) {
            let tried = tracker.finish()?;
            let is_as_planned =
                tried.grab.column == plan.column && tried.grab.rolls == plan.rolls[..];
            return is_as_planned.then_some(tried);
        }
    }
    None
}
