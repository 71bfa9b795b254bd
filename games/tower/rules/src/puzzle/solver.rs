//! Finds the fewest moves that solve a puzzle, by trying every shorter way first.
//!
//! It uses the game's own rules for rolling and scoring. It leaves out only walking and waiting,
//! which are free, and which reach any top block.

use std::collections::BTreeMap;

use quarters_rules::Seat;
use xxhash_rust::xxh3::xxh3_128;

use super::{Goal, Progress, Puzzle};
use crate::event::SeatEvents;
use crate::{BlockKind, Board, ColumnId, Direction, Event, RollMode, Rules};

/// How many positions the solver visits before it gives up. Each takes under 40 bytes to remember,
/// whatever the tower's size.
pub const MAX_POSITIONS: u32 = 2_000_000;
/// How many positions the solver visits between two reports of its progress.
const POSITIONS_PER_REPORT: u32 = 4096;

/// One grab: the column, and the rolls before letting go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grab {
    pub column: ColumnId,
    pub rolls: Vec<Direction>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SolveResult {
    /// No solution has fewer moves.
    Solved(Vec<Grab>),
    Impossible,
    /// The search gave up, having shown that `ruled_out` moves are not enough.
    TooLarge {
        ruled_out: u32,
    },
}

pub fn move_count(solution: &[Grab]) -> u32 {
    solution.iter().map(|grab| grab.rolls.len() as u32).sum()
}

pub fn solve(rules: &'static Rules, puzzle: &Puzzle) -> SolveResult {
    solve_within(rules, puzzle, MAX_POSITIONS, &|_| {})
}

/// `report` is told now and then how much of the budget of positions is left.
pub fn solve_within(
    rules: &'static Rules,
    puzzle: &Puzzle,
    budget: u32,
    report: &dyn Fn(u32),
) -> SolveResult {
    let mut search =
        Search { goal: puzzle.goal, budget, report, seen: BTreeMap::new(), path: Vec::new() };
    let start = Board::for_puzzle(rules, &puzzle.position);
    for moves in 1..=puzzle.limit() {
        if search.try_grabs(&start, Progress::default(), moves) {
            return SolveResult::Solved(search.path);
        } else if search.budget == 0 {
            return SolveResult::TooLarge { ruled_out: moves - 1 };
        }
    }
    SolveResult::Impossible
}

struct Search<'a> {
    goal: Goal,
    budget: u32,
    report: &'a dyn Fn(u32),
    /// The most moves with which each position is known to fail, by the hash of its key. Among two
    /// million 128-bit hashes, the chance that two are the same is under one in 10²⁶.
    seen: BTreeMap<u128, u32>,
    path: Vec<Grab>,
}

impl Search<'_> {
    fn try_grabs(&mut self, board: &Board, progress: Progress, left: u32) -> bool {
        if !self.is_worth_trying(board, progress, None, left) {
            return false;
        }
        for column in ColumnId::all().filter(|&it| board.tower.grabbable(it).is_some()) {
            self.path.push(Grab { column, rolls: Vec::new() });
            if self.try_rolls(board, progress, column, left) {
                return true;
            }
            self.path.pop();
        }
        false
    }

    /// Rolls the held block each way, and after each roll tries both holding on and letting go.
    fn try_rolls(&mut self, board: &Board, progress: Progress, held: ColumnId, left: u32) -> bool {
        let Some((from, block)) = board.tower.top(held) else { return false };
        for direction in Direction::BOTH {
            let Some(to) = board.tower.landing(block, from, direction, RollMode::Rolling) else {
                continue;
            };
            let mut rolled = board.clone();
            let column = to.cell.column;
            let left = left - 1;
            rolled.tower.apply_roll(from, to);
            self.rolls().push(direction);

            let mut released = rolled.clone();
            let mut after = progress;
            let mut events = Vec::new();
            released.score(column, &mut SeatEvents(Seat::FIRST, &mut events));
            for event in events {
                if let Event::At(_, event) = event {
                    after.count(event);
                }
            }
            if after.meets(self.goal, &released) {
                return true;
            }
            if self.is_worth_trying(&rolled, progress, Some(column), left)
                && self.try_rolls(&rolled, progress, column, left)
            {
                return true;
            }
            if self.try_grabs(&released, after, left) {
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
        board: &Board,
        progress: Progress,
        held: Option<ColumnId>,
        left: u32,
    ) -> bool {
        let (done, wanted) = progress.toward(self.goal, board);
        // Each match takes a move.
        let counts_matches = matches!(self.goal, Goal::Matches(_) | Goal::Combo(_));
        let fewest = if counts_matches { wanted.saturating_sub(done).max(1) } else { 1 };
        if left < fewest || self.budget == 0 {
            return false;
        }
        self.budget -= 1;
        if self.budget.is_multiple_of(POSITIONS_PER_REPORT) {
            (self.report)(self.budget);
        }
        let failed_with = self.seen.entry(xxh3_128(&self.key(board, held))).or_default();
        if left <= *failed_with {
            return false;
        }
        *failed_with = left;
        true
    }

    /// A position's key, which holds all that the rest of a solution could depend on.
    fn key(&self, board: &Board, held: Option<ColumnId>) -> Vec<u8> {
        let tally = board.tally;
        let combo = board.combo.map_or(0, |combo| combo.step);
        let counts = match self.goal {
            Goal::Matches(_) => [tally.matches, 0],
            Goal::Combo(_) => [0, combo],
            Goal::Damage(_) => [tally.damage.0, combo],
            Goal::Sides(_) | Goal::Lines(_) | Goal::Disarm => [0, 0],
        };
        let mut key = vec![held.map_or(u8::MAX, |column| column.index() as u8), counts[1] as u8];
        key.extend(counts[0].to_le_bytes());
        for blocks in ColumnId::all().map(|column| board.tower[column].blocks()) {
            key.push(blocks.len() as u8);
            for (row, block) in
                blocks.iter().enumerate().filter(|(_, it)| it.kind != BlockKind::Stone)
            {
                let sides = block.sides.iter().fold(0, |bits, &colour| bits << 2 | colour as u8);
                let kind = match block.kind {
                    BlockKind::Rocket { nose } => 2 + nose as u8,
                    kind => (kind == BlockKind::Bomb).into(),
                };
                key.extend([row as u8 | kind << 5, block.id.0 as u8, sides]);
            }
            key.push(u8::MAX);
        }
        let mut scored_pairs = board.tower.scored_pairs.clone();
        scored_pairs.sort();
        key.extend(scored_pairs.as_flattened().iter().map(|id| id.0 as u8));
        key
    }
}
