//! Makes puzzles by building random towers until the solver proves one of the wanted length. It
//! makes the daily puzzle.

use std::ops::RangeInclusive;

use quarters_rules::{Rng, Seed};

use super::solver::{SolveResult, Solver, move_count};
use super::{Draft, Goal, Puzzle};
use crate::{Block, BlockId, BlockKind, Rules, Side};

/// A tower that the solver cannot settle in so many positions is passed over.
const POSITIONS_PER_TOWER: u32 = 4000;

/// What kind of puzzle to look for.
#[derive(Clone, Debug)]
pub struct Recipe {
    pub goal: Goal,
    pub width: usize,
    /// How many blocks are not stone.
    pub blocks: usize,
    /// These replace some of the top blocks. A rocket's nose is turned at random.
    pub explosives: &'static [BlockKind],
    /// The fewest moves that solve it.
    pub moves: RangeInclusive<u32>,
}

const ROCKET: BlockKind = BlockKind::Rocket { nose: Side::Down };

const DAILY_RECIPES: [Recipe; 7] = [
    Recipe { goal: Goal::Combo(4), width: 5, blocks: 5, explosives: &[], moves: 5..=6 },
    Recipe { goal: Goal::Sides(3), width: 4, blocks: 6, explosives: &[], moves: 4..=5 },
    Recipe { goal: Goal::Damage(24), width: 5, blocks: 6, explosives: &[], moves: 4..=5 },
    Recipe { goal: Goal::Lines(4), width: 4, blocks: 5, explosives: &[], moves: 4..=5 },
    Recipe {
        goal: Goal::Disarm,
        width: 5,
        blocks: 4,
        explosives: &[BlockKind::Bomb, ROCKET],
        moves: 4..=5,
    },
    Recipe { goal: Goal::Sides(2), width: 4, blocks: 4, explosives: &[], moves: 4..=5 },
    Recipe { goal: Goal::Combo(5), width: 5, blocks: 6, explosives: &[], moves: 6..=7 },
];

pub struct Generator {
    rules: &'static Rules,
    recipe: Recipe,
    title: String,
    rng: Rng,
    /// The tower that is being tried.
    candidate: Option<(Draft, Solver)>,
}

impl Generator {
    pub fn new(rules: &'static Rules, recipe: Recipe, title: &str, seed: Seed) -> Self {
        Self { rules, recipe, title: title.into(), rng: seed.stream("puzzle"), candidate: None }
    }

    /// `seed` is the day's. Days in a row have different goals.
    pub fn daily(rules: &'static Rules, title: &str, seed: Seed) -> Self {
        let recipe = &DAILY_RECIPES[(seed.0 % DAILY_RECIPES.len() as u64) as usize];
        Self::new(rules, recipe.clone(), title, seed)
    }

    /// Searches up to so many positions. Returns a puzzle once one is proved, with the fewest moves
    /// as its gold. The result does not depend on how the search is divided.
    pub fn advance(&mut self, positions: u32) -> Option<Puzzle> {
        for _ in 0..positions {
            let Some((draft, solver)) = &mut self.candidate else {
                self.candidate = self.next_candidate();
                continue;
            };
            match solver.advance(1) {
                None => {}
                Some(SolveResult::Solved(solution))
                    if self.recipe.moves.contains(&move_count(&solution)) =>
                {
                    let text = draft.text(&self.title, Some(move_count(&solution)));
                    self.candidate = None;
                    return text.parse().ok();
                }
                Some(_) => self.candidate = None,
            }
        }
        None
    }

    pub fn finish(&mut self) -> Puzzle {
        loop {
            if let Some(puzzle) = self.advance(POSITIONS_PER_TOWER) {
                return puzzle;
            }
        }
    }

    /// `None` if the random tower is no puzzle, as when its goal is already met.
    fn next_candidate(&mut self) -> Option<(Draft, Solver)> {
        let draft = self.random_draft();
        let puzzle: Puzzle = draft.text("", None).parse().ok()?;
        let solver = Solver::new(self.rules, &puzzle, POSITIONS_PER_TOWER);
        Some((draft, solver.up_to(*self.recipe.moves.end())))
    }

    fn random_draft(&mut self) -> Draft {
        let Recipe { goal, width, blocks, explosives, .. } = self.recipe;
        let rng = &mut self.rng;
        let mut draft = Draft::bare(width, goal);
        for column in &mut draft.columns {
            if rng.percent(35) {
                column.push(Block::stone(BlockId(0)));
            }
        }
        for index in 0..blocks {
            let mut block = Block::random(BlockId(0), 4, rng);
            // The explosives come last, so that they are seldom buried.
            if let Some(&kind) = explosives.get(blocks - 1 - index) {
                block = Block { kind, ..block }.turned(rng.below(3) as i32 - 1);
            }
            let low_columns = (0..width).filter(|&it| draft.columns[it].len() < 4);
            draft.start = rng.pick(&Vec::from_iter(low_columns));
            draft.columns[draft.start].push(block);
        }
        draft
    }
}
