//! Tells a player, ahead of time, when to jump and why. It is what the jump cues sound and show.
//!
//! It plays a copy of the run forward with the jumps that it has already called, and plans the next
//! one from there. Each plan starts from the real run again, so a jump that was a little early or
//! late is allowed for.

use std::collections::VecDeque;

use quarters_rules::{Game, Ticks};

use crate::bot::planner::Planner;
use crate::dimensions::VIEW_AHEAD;
use crate::{Input, Phase, PickupKind, Runner, ShapeMatch};

const PLAN_INTERVAL: Ticks = Ticks(4);
/// The standard deviation, in ticks, of the timing that it expects of a player.
const EXPECTED_ERROR: f32 = 3.0;
/// A jump this near to a call counts as its answer.
const TOLERANCE: Ticks = Ticks(10);
/// How far past a call it looks for what the jump is for.
const REASON_SEARCH: Ticks = Ticks(50);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// Something stands in the way.
    Wall,
    /// The way falls away.
    Edge,
    /// There is one to take.
    OwnShape,
    /// There is one to avoid.
    OtherShape,
}

#[derive(Clone, Copy, Debug)]
pub struct Call {
    pub reason: Reason,
    /// The age of the run at which to jump.
    pub due: Ticks,
    /// Where the player will be then.
    pub distance: f64,
    pub height: f32,
    is_answered: bool,
}

#[derive(Default)]
pub struct Guide {
    calls: VecDeque<Call>,
    next_plan: Ticks,
}

impl Guide {
    /// Every jump is called at least this long before it is due.
    pub const LEAD: Ticks = Ticks(30);

    /// Those that are coming, and any that has only just gone by.
    pub fn calls(&self) -> impl Iterator<Item = &Call> {
        self.calls.iter()
    }

    /// Notes that the player has jumped.
    pub fn jumped(&mut self, game: &Runner) {
        let mut open = self.calls.iter_mut().filter(|call| !call.is_answered);
        if let Some(call) = open.find(|call| call.due.0.abs_diff(game.age.0) <= TOLERANCE.0) {
            call.is_answered = true;
        }
    }

    pub fn update(&mut self, game: &Runner) {
        if game.has_crashed() {
            self.calls.clear();
        }
        self.calls.retain(|call| call.due + TOLERANCE >= game.age);
        if game.phase == Phase::Running && game.age >= self.next_plan {
            self.next_plan = game.age + PLAN_INTERVAL;
            self.calls.extend(self.plan(game));
        }
    }

    fn plan(&self, game: &Runner) -> Option<Call> {
        let open = self.calls.iter().filter(|call| !call.is_answered);
        // A jump that is overdue is expected at once.
        let presses = Vec::from_iter(open.map(|call| call.due.max(game.age)));
        let last_press = presses.last().map_or(Ticks::ZERO, |&last| last + Ticks::ONE);
        let mut future = game.clone();
        // The plan starts early, so that it also weighs a press that comes too soon.
        let earliest = game.age + Self::LEAD;
        play_until(&mut future, last_press.max(earliest.saturating_sub(TOLERANCE)), &presses)?;
        // Coins are not worth a call.
        future.pickups.retain(|pickup| matches!(pickup.kind, PickupKind::Shape(_)));
        let mut due = best_press(&future)?;
        if due < earliest {
            play_until(&mut future, earliest, &[])?;
            due = best_press(&future)?;
        }
        if due > earliest + PLAN_INTERVAL {
            return None;
        }
        play_until(&mut future, due, &[])?;
        let (distance, height) = (future.distance, future.body.y);
        Some(Call { reason: reason_to_jump(future), due, distance, height, is_answered: false })
    }
}

/// The age at which to press next, if at all.
fn best_press(game: &Runner) -> Option<Ticks> {
    Some(game.age + Planner::seeing(game, VIEW_AHEAD, EXPECTED_ERROR).best_press()?)
}

/// `None` if the run ends first.
fn play_until(game: &mut Runner, age: Ticks, presses: &[Ticks]) -> Option<()> {
    let mut events = Vec::new();
    while game.age < age {
        if game.has_crashed() || game.phase == Phase::Finished {
            return None;
        }
        game.tick(&[Input::tap(presses.contains(&game.age))], &mut events);
    }
    Some(())
}

/// Finds what would happen without the jump.
fn reason_to_jump(mut game: Runner) -> Reason {
    let shape_ahead = game.pickups.iter().find_map(|pickup| match pickup.kind {
        PickupKind::Shape(shape) if pickup.x.now > 0.0 => Some(game.shape_state.classify(shape)),
        _ => None,
    });
    let mut has_fallen = !game.body.is_grounded();
    for _ in 0..REASON_SEARCH.0 {
        let next = game.age + Ticks::ONE;
        if play_until(&mut game, next, &[]).is_none() {
            return if has_fallen { Reason::Edge } else { Reason::Wall };
        }
        has_fallen |= !game.body.is_grounded() && !game.has_crashed();
    }
    match shape_ahead {
        Some(ShapeMatch::Right) => Reason::OwnShape,
        Some(ShapeMatch::Wrong) => Reason::OtherShape,
        _ if has_fallen => Reason::Edge,
        _ => Reason::Wall,
    }
}
