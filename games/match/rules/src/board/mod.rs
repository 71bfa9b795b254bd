//! The match-3 board, which knows nothing of the field. One tick moves gems, clears chains, drops
//! new gems and reshuffles if no move is left. The board also hints at a move for an idle player.

mod cell;
pub mod chains;
mod clearing;
mod curses;
mod gem;
mod gifts;
mod shuffling;
mod swapping;

use std::ops::{Index, IndexMut};

use quarters_rules::{Rng, Ticks};

use crate::rules::BoardRule;
use crate::{Colour, Event, Rules};
pub use cell::{CELL_COUNT, Cell, CellSet, Direction, Region, SIDE, Swap};
use chains::ChainFinder;
pub use clearing::{Blast, Clear};
pub use gem::{Curse, CurseKind, Gem, GemKind, Motion};
pub use gifts::Special;
pub use swapping::SwapPreview;

#[derive(Clone)]
pub struct Board {
    pub rules: &'static Rules,
    pub(crate) rows: [[Option<Gem>; SIDE as usize]; SIDE as usize],
    /// The cascade depth that gems take on as they next fall in each column.
    pub(crate) depths: [u8; SIDE as usize],
    /// The time since the last successful swap.
    pub(crate) idle_time: Ticks,
    /// Every gem is at rest, with no chain and at least one move.
    pub(crate) is_settled: bool,
    pub(crate) rng: Rng,
    /// The rule that the player's ship bends.
    pub bent_rule: BoardRule,
    pub(crate) ship_colour: Colour,
    /// How many cells each way a flame gem clears.
    pub(crate) flame_reach: u8,
    finder: ChainFinder,
}

impl Index<Cell> for Board {
    type Output = Option<Gem>;

    fn index(&self, cell: Cell) -> &Option<Gem> {
        &self.rows.as_flattened()[cell.index()]
    }
}

impl IndexMut<Cell> for Board {
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Gem> {
        self.is_settled = false;
        &mut self.rows.as_flattened_mut()[cell.index()]
    }
}

impl Board {
    pub fn new(rules: &'static Rules, rng: Rng) -> Self {
        let mut board = Self {
            rules,
            rows: [[Some(Gem::new(GemKind::Plain(Colour::Red))); SIDE as usize]; SIDE as usize],
            depths: [0; SIDE as usize],
            idle_time: Ticks::ZERO,
            is_settled: false,
            rng,
            bent_rule: BoardRule::None,
            ship_colour: Colour::Blue,
            flame_reach: rules.flame_reach,
            finder: ChainFinder::for_cells(CELL_COUNT),
        };
        board.randomise_colours();
        board.is_settled = true;
        board
    }

    pub fn tick(&mut self, events: &mut Vec<Event>) {
        self.idle_time += Ticks::ONE;
        if self.is_settled {
            return;
        }
        self.advance_motions(events);
        let waiting = self.clear_chains(events);
        self.drop_gems();
        self.end_cascades(waiting);
        self.settle(events);
    }

    pub fn is_settled(&self) -> bool {
        self.is_settled
    }

    pub fn gems(&self) -> impl Iterator<Item = (Cell, Gem)> + '_ {
        Cell::all().filter_map(|cell| Some((cell, self[cell]?)))
    }

    pub fn cells_where(&self, is_wanted: impl Fn(Gem) -> bool) -> CellSet {
        CellSet::filtered(|cell| self[cell].is_some_and(&is_wanted))
    }

    /// The best move, once the player has been idle for a while.
    pub fn hint(&self) -> Option<Swap> {
        if self.idle_time < self.rules.hint_delay {
            return None;
        }
        self.moves().max_by_key(|(_, preview)| preview.gems).map(|(swap, _)| swap)
    }

    fn advance_motions(&mut self, events: &mut Vec<Event>) {
        let rules = self.rules;
        let mut landed = CellSet::NONE;
        let mut swapped = arrayvec::ArrayVec::<_, CELL_COUNT>::new();
        for cell in Cell::all() {
            let Some(gem) = self[cell].as_mut().filter(|gem| !gem.is_resting()) else { continue };
            gem.elapsed += Ticks::ONE;
            let motion = gem.motion;
            if gem.elapsed < motion.length(rules) {
                continue;
            }
            gem.begin(Motion::Resting);
            match motion {
                Motion::Swapping { from, leads: true } => swapped.push((from, cell)),
                Motion::Clearing => self[cell] = None,
                Motion::Falling { .. } => landed |= cell,
                _ => {}
            }
        }
        for (from, to) in swapped {
            self.finish_swap(from, to, events);
        }
        if !landed.is_empty() {
            events.push(Event::Landed(landed));
        }
    }

    /// Gems at rest fall into the holes under them. A moving gem holds up those above it.
    fn drop_gems(&mut self) {
        for column in 0..i32::from(SIDE) {
            let cell = |row| Cell::at(column, row).expect("a row of the board");
            let depth = self.depths[column as usize];
            let falling = |mut gem: Gem, rows: i32| {
                gem.begin(Motion::Falling { rows: rows as u8 });
                Some(Gem { depth: gem.depth.max(depth), ..gem })
            };
            let mut holes = 0;
            for row in (0..i32::from(SIDE)).rev() {
                match self[cell(row)] {
                    None => holes += 1,
                    Some(gem) if !gem.is_resting() => holes = 0,
                    Some(gem) if holes > 0 => {
                        self[cell(row)] = None;
                        self[cell(row + holes)] = falling(gem, holes);
                    }
                    Some(_) => {}
                }
            }
            for row in 0..holes {
                let colour = self.new_colour();
                self[cell(row)] = falling(Gem::new(GemKind::Plain(colour)), holes);
            }
        }
    }

    fn new_colour(&mut self) -> Colour {
        match self.bent_rule {
            BoardRule::FavoursOwnColour { percent } if self.rng.percent(percent) => {
                self.ship_colour
            }
            _ => self.rng.pick(&Colour::ALL),
        }
    }

    /// Resets the cascade depth of gems that have come to rest outside any chain.
    fn end_cascades(&mut self, waiting: CellSet) {
        for cell in (self.cells_where(Gem::is_resting) & !waiting).iter() {
            self[cell] = self[cell].map(|gem| Gem { depth: 0, was_swapped: false, ..gem });
        }
        for (column, depth) in self.depths.iter_mut().enumerate() {
            if self.rows.iter().all(|row| row[column].is_some_and(Gem::is_placed)) {
                *depth = 0;
            }
        }
    }

    fn settle(&mut self, events: &mut Vec<Event>) {
        if self.cells_where(Gem::is_resting).len() < CELL_COUNT {
            return;
        }
        if self.is_playable() {
            self.is_settled = true;
        } else {
            self.reshuffle();
            events.push(Event::Shuffled);
        }
    }
}
