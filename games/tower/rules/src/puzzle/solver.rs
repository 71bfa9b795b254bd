//! Finds the fewest moves that solve a puzzle, by trying every shorter way first.
//!
//! It uses the game's own rules for rolling and scoring. It leaves out only walking and waiting,
//! which are free, and which reach any top block.

use std::collections::BTreeMap;

use quarters_rules::Seat;

use super::{Goal, Progress, Puzzle};
use crate::event::SeatEvents;
use crate::{ColumnId, Contender, Direction, Event, Gait, Make, Rules};

/// How many positions it visits before it gives up.
pub const BUDGET: u32 = 2_000_000;

/// One grab: the column, and the rolls before letting go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Carry {
    pub column: ColumnId,
    pub rolls: Vec<Direction>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// No solution has fewer moves.
    Solved(Vec<Carry>),
    Impossible,
    /// It ran out of budget, having shown that so many moves are not enough.
    TooLarge {
        ruled_out: u32,
    },
}

pub fn moves_in(solution: &[Carry]) -> u32 {
    solution.iter().map(|carry| carry.rolls.len() as u32).sum()
}

pub fn solve(rules: &'static Rules, puzzle: &Puzzle) -> Verdict {
    solve_within(rules, puzzle, BUDGET)
}

pub fn solve_within(rules: &'static Rules, puzzle: &Puzzle, budget: u32) -> Verdict {
    let mut search = Search { goal: puzzle.goal, budget, seen: BTreeMap::new(), path: Vec::new() };
    let start = Contender::for_puzzle(rules, &puzzle.position);
    for moves in 1..=puzzle.limit() {
        if search.grab_any(&start, Progress::default(), moves) {
            return Verdict::Solved(search.path);
        } else if search.budget == 0 {
            return Verdict::TooLarge { ruled_out: moves - 1 };
        }
    }
    Verdict::Impossible
}

struct Search {
    goal: Goal,
    budget: u32,
    /// The most moves with which each position is known to fail.
    seen: BTreeMap<Vec<u8>, u32>,
    path: Vec<Carry>,
}

impl Search {
    fn grab_any(&mut self, contender: &Contender, progress: Progress, left: u32) -> bool {
        if !self.is_worth_trying(contender, progress, None, left) {
            return false;
        }
        for column in ColumnId::all().filter(|&it| contender.tower.grabbable(it).is_some()) {
            self.path.push(Carry { column, rolls: Vec::new() });
            if self.roll_on(contender, progress, column, left) {
                return true;
            }
            self.path.pop();
        }
        false
    }

    /// Rolls the held block each way, and then both keeps hold and lets go.
    fn roll_on(
        &mut self,
        contender: &Contender,
        progress: Progress,
        held: ColumnId,
        left: u32,
    ) -> bool {
        let Some((from, block)) = contender.tower.top(held) else { return false };
        for direction in Direction::BOTH {
            let Some(to) = contender.tower.landing(block, from, direction, Gait::Rolling) else {
                continue;
            };
            let (mut rolled, column, left) = (contender.clone(), to.cell.column, left - 1);
            rolled.tower.carry_out(from, to);
            self.rolls().push(direction);

            let (mut let_go, mut after, mut events) = (rolled.clone(), progress, Vec::new());
            let_go.score(column, &mut SeatEvents(Seat::FIRST, &mut events));
            for event in events {
                if let Event::At(_, event) = event {
                    after.count(event);
                }
            }
            if after.meets(self.goal, &let_go)
                || self.is_worth_trying(&rolled, progress, Some(column), left)
                    && self.roll_on(&rolled, progress, column, left)
                || self.grab_any(&let_go, after, left)
            {
                return true;
            }
            self.rolls().pop();
        }
        false
    }

    fn rolls(&mut self) -> &mut Vec<Direction> {
        &mut self.path.last_mut().expect("a grab comes before a roll").rolls
    }

    fn is_worth_trying(
        &mut self,
        contender: &Contender,
        progress: Progress,
        held: Option<ColumnId>,
        left: u32,
    ) -> bool {
        let (done, wanted) = progress.toward(self.goal, contender);
        // Each match takes a move.
        let counts_matches = matches!(self.goal, Goal::Matches(_) | Goal::Combo(_));
        let fewest = if counts_matches { wanted.saturating_sub(done).max(1) } else { 1 };
        if left < fewest || self.budget == 0 {
            return false;
        }
        self.budget -= 1;
        let failed_with = self.seen.entry(self.key(contender, held)).or_default();
        left > std::mem::replace(failed_with, left.max(*failed_with))
    }

    /// All that the rest of a solution could depend on.
    fn key(&self, contender: &Contender, held: Option<ColumnId>) -> Vec<u8> {
        let (tally, combo) = (contender.tally, contender.combo.map_or(0, |combo| combo.step));
        let counts = match self.goal {
            Goal::Matches(_) => [tally.matches, 0],
            Goal::Combo(_) => [0, combo],
            Goal::Damage(_) => [tally.damage.0, combo],
            Goal::Sides(_) | Goal::Lines(_) | Goal::Disarm => [0, 0],
        };
        let mut key = vec![held.map_or(u8::MAX, |column| column.index() as u8), counts[1] as u8];
        key.extend(counts[0].to_le_bytes());
        for blocks in ColumnId::all().map(|column| contender.tower[column].blocks()) {
            key.push(blocks.len() as u8);
            for (row, block) in blocks.iter().enumerate().filter(|(_, it)| it.make != Make::Stone) {
                let sides = block.sides.iter().fold(0, |bits, &colour| bits << 2 | colour as u8);
                let make = match block.make {
                    Make::Rocket { nose } => 2 + nose as u8,
                    make => (make == Make::Bomb).into(),
                };
                key.extend([row as u8 | make << 5, block.id.0 as u8, sides]);
            }
            key.push(u8::MAX);
        }
        let mut spent = contender.tower.spent.clone();
        spent.sort();
        key.extend(spent.as_flattened().iter().map(|id| id.0 as u8));
        key
    }
}
