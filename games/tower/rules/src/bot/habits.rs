//! What makes a rival play like a person: how it moves while it looks for a match, how its style
//! changes its pace, and the slips that it makes.

use quarters_rules::{Rng, Seat, Ticks};

use super::Style;
use super::plan::Plan;
use crate::{Board, Direction, Input, Round};

/// A combo chaser takes this long over each match of a burst, or a quarter of its usual time if it
/// is slow.
const BURST_SEARCH_TIME: u32 = 25;
const LONGEST_BURST: u32 = 5;
/// A search this short is made standing still.
pub const SHORT_SEARCH: Ticks = Ticks(50);
/// How long a counter-puncher holds a match ready.
pub const LONGEST_AMBUSH: Ticks = Ticks(70);

/// Shares a rival's searching time out among its moves.
#[derive(Default)]
pub struct Pace {
    /// The time that hurrying has saved. The next unhurried search takes that much longer, up to
    /// three times its usual length, and the rest is forgiven.
    owed: u32,
}

impl Pace {
    pub fn search_time(&mut self, usual: Ticks, style: Style, round: &Round, seat: Seat) -> Ticks {
        let hurried = match style {
            Style::ComboChaser => round[seat]
                .combo
                .is_some_and(|combo| combo.step < LONGEST_BURST)
                .then_some(BURST_SEARCH_TIME.clamp(usual.0 / 4, usual.0)),
            Style::CounterPuncher => is_threatened(round, seat).then_some(usual.0 / 3),
            Style::Builder | Style::Bomber => None,
        };
        if let Some(hurried) = hurried {
            self.owed += usual.0 - hurried;
            return Ticks(hurried);
        }
        let repaid = self.owed.min(2 * usual.0);
        self.owed = 0;
        Ticks(usual.0 + repaid)
    }
}

pub fn is_threatened(round: &Round, seat: Seat) -> bool {
    round.pending_damage.incoming(seat).whole_blocks() > 0
}

/// One thing that a rival does while it looks for a match.
#[derive(Clone, Copy, Default)]
pub struct Fidget {
    input: Input,
    left: Ticks,
}

impl Fidget {
    /// Strolls, stops to look, or picks a block up and puts it down again.
    pub fn input(&mut self, board: &Board, rng: &mut Rng) -> Input {
        if self.left.is_zero() {
            let can_grab = board.tower.grabbable(board.player.column()).is_some();
            let idle = Input::default();
            let (input, ticks) = if self.input.grab {
                // A step with the block still in hand would roll it.
                (idle, 6)
            } else if self.input.heading.is_some() {
                (Input { grab: can_grab && rng.percent(40), ..idle }, 20 + rng.below(25))
            } else {
                (Input { heading: Some(rng.pick(&Direction::BOTH)), ..idle }, 8 + rng.below(16))
            };
            *self = Self { input, left: Ticks(ticks) };
        }
        self.left.count_down();
        self.input
    }
}

/// Rolls once too often, lets go a roll early, or sets off the wrong way and turns back.
pub fn spoil(plan: &mut Plan, rng: &mut Rng) {
    let Some(&last) = plan.rolls.last() else { return };
    if plan.rolls.remaining_capacity() < 2 {
        return;
    }
    match rng.below(3) {
        0 if plan.rolls.len() > 1 => plan.rolls.truncate(plan.rolls.len() - 1),
        1 => {
            let first = plan.rolls[0];
            plan.rolls.insert(0, first);
            plan.rolls.insert(0, first.opposite());
        }
        _ => plan.rolls.push(last),
    }
}
