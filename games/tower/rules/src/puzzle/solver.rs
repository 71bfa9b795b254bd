//! Finds the fewest moves that solve a puzzle, by trying every shorter way first.
//!
//! It uses the game's own rules for rolling and scoring. It leaves out only walking and waiting,
//! which are free, and which reach any top block.

use std::collections::BTreeMap;
use std::fmt;

use arrayvec::ArrayVec;
use quarters_rules::Seat;
use xxhash_rust::xxh3::xxh3_128;

use super::{Goal, MAX_MOVES, Progress, Puzzle};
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

/// As its column from 1, and then `<` or `>` for each roll.
impl fmt::Display for Grab {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.column.index() + 1)?;
        for &direction in &self.rolls {
            f.write_str(if direction == Direction::Left { "<" } else { ">" })?;
        }
        Ok(())
    }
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
    let mut solver = Solver::new(rules, puzzle, budget);
    loop {
        if let Some(result) = solver.advance(POSITIONS_PER_REPORT) {
            return result;
        }
        report(solver.budget);
    }
}

/// A search that can be run a little at a time.
pub struct Solver {
    goal: Goal,
    start: Board,
    limit: u32,
    /// How many moves the present pass allows.
    moves: u32,
    budget: u32,
    /// The most moves with which each position is known to fail, by the hash of its key. Among two
    /// million 128-bit hashes, the chance that two are the same is under one in 10²⁶.
    seen: BTreeMap<u128, u32>,
    /// The positions still to try in this pass, the next one last.
    stack: Vec<Node>,
}

struct Node {
    board: Board,
    progress: Progress,
    /// The column whose top block is held.
    held: Option<ColumnId>,
    path: ArrayVec<Step, { MAX_MOVES as usize }>,
}

#[derive(Clone, Copy)]
struct Step {
    /// `None` if the block was already held.
    grabbed: Option<ColumnId>,
    direction: Direction,
}

fn grabs_of(path: &[Step]) -> Vec<Grab> {
    let mut grabs: Vec<Grab> = Vec::new();
    for step in path {
        if let Some(column) = step.grabbed {
            grabs.push(Grab { column, rolls: Vec::new() });
        }
        grabs.last_mut().expect("a grab comes before a roll").rolls.push(step.direction);
    }
    grabs
}

impl Solver {
    /// `budget` is how many positions it may visit in all.
    pub fn new(rules: &'static Rules, puzzle: &Puzzle, budget: u32) -> Self {
        Self {
            goal: puzzle.goal,
            start: Board::for_puzzle(rules, &puzzle.position),
            limit: puzzle.limit(),
            moves: 0,
            budget,
            seen: BTreeMap::new(),
            stack: Vec::new(),
        }
    }

    /// The same search, giving up on solutions of more than so many moves.
    pub fn up_to(self, moves: u32) -> Self {
        Self { limit: self.limit.min(moves), ..self }
    }

    /// The most moves that are known not to be enough.
    pub fn ruled_out(&self) -> u32 {
        self.moves.saturating_sub(1)
    }

    /// Visits up to so many positions. Returns the result, if the search has ended.
    pub fn advance(&mut self, positions: u32) -> Option<SolveResult> {
        for _ in 0..positions {
            if self.budget == 0 {
                return Some(SolveResult::TooLarge { ruled_out: self.ruled_out() });
            }
            let Some(node) = self.stack.pop() else {
                if self.moves == self.limit {
                    return Some(SolveResult::Impossible);
                }
                self.moves += 1;
                let board = self.start.clone();
                self.push(Node {
                    board,
                    progress: Progress::default(),
                    held: None,
                    path: ArrayVec::new(),
                });
                continue;
            };
            self.budget -= 1;
            if self.is_new(&node)
                && let Some(solution) = self.expand(&node)
            {
                return Some(SolveResult::Solved(solution));
            }
        }
        None
    }

    fn moves_left(&self, node: &Node) -> u32 {
        self.moves - node.path.len() as u32
    }

    /// Keeps a position for later, unless too few moves are left for it.
    fn push(&mut self, node: Node) {
        let (done, wanted) = node.progress.toward(self.goal, &node.board);
        // Each match takes a move.
        let counts_matches = matches!(self.goal, Goal::Matches(_) | Goal::Combo(_));
        let fewest = if counts_matches { wanted.saturating_sub(done).max(1) } else { 1 };
        if self.moves_left(&node) >= fewest {
            self.stack.push(node);
        }
    }

    fn is_new(&mut self, node: &Node) -> bool {
        let left = self.moves_left(node);
        let failed_with = self.seen.entry(xxh3_128(&self.key(&node.board, node.held))).or_default();
        let is_new = left > *failed_with;
        *failed_with = left.max(*failed_with);
        is_new
    }

    /// Tries each roll, and after it both holding on and letting go. Returns a solution if one of
    /// them meets the goal.
    fn expand(&mut self, node: &Node) -> Option<Vec<Grab>> {
        let first_child = self.stack.len();
        let tower = &node.board.tower;
        for column in ColumnId::all() {
            let top = match node.held {
                Some(held) if held == column => tower.top(column),
                Some(_) => None,
                None => tower.grabbable(column),
            };
            let Some((from, block)) = top else { continue };
            for direction in Direction::BOTH {
                let Some(to) = tower.landing(block, from, direction, RollMode::Rolling) else {
                    continue;
                };
                let mut path = node.path.clone();
                path.push(Step { grabbed: node.held.is_none().then_some(column), direction });
                let mut board = node.board.clone();
                board.tower.apply_roll(from, to);
                let holding =
                    Node { board, progress: node.progress, held: Some(to.cell.column), path };
                let released = holding.released(to.cell.column);
                if released.progress.meets(self.goal, &released.board) {
                    return Some(grabs_of(&released.path));
                }
                self.push(holding);
                self.push(released);
            }
        }
        self.stack[first_child..].reverse();
        None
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

impl Node {
    fn released(&self, column: ColumnId) -> Self {
        let mut board = self.board.clone();
        let mut progress = self.progress;
        let mut events = Vec::new();
        // A puzzle has no class, so no run-up counts.
        board.score(column, 0, &mut SeatEvents(Seat::FIRST, &mut events));
        for event in events {
            if let Event::At(_, event) = event {
                progress.count(event);
            }
        }
        Self { board, progress, held: None, path: self.path.clone() }
    }
}
