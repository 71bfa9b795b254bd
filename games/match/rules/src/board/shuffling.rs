//! Fills and reshuffles the board, so that it has no chain and at least one move.

use super::swapping::runs_through;
use super::{Board, CELL_COUNT, Cell, Gem, GemKind, Motion};
use crate::Colour;

impl Board {
    pub(super) fn is_playable(&self) -> bool {
        !Cell::all().any(|cell| self.is_in_a_run(cell)) && self.moves().next().is_some()
    }

    fn is_in_a_run(&self, cell: Cell) -> bool {
        runs_through(cell, |cell| self[cell]?.chain_colour()) > 0
    }

    /// Gives every plain gem a new colour.
    pub(super) fn randomise_colours(&mut self) {
        let plain = self.cells_where(|gem| !gem.kind.is_special());
        loop {
            for cell in plain.iter() {
                // At most four colours make a run here, so one of the six is found.
                let first = self.rng.below(Colour::ALL.len() as u32) as usize;
                for &colour in Colour::ALL.iter().cycle().skip(first).take(Colour::ALL.len()) {
                    self.set_kind(cell, GemKind::Plain(colour));
                    if !self.is_in_a_run(cell) {
                        break;
                    }
                }
            }
            if self.moves().next().is_some() {
                return;
            }
        }
    }

    /// Moves the same gems to new cells. If no shuffle is playable, it frees and recolours them.
    pub(super) fn reshuffle(&mut self) {
        let mut origins: [Cell; CELL_COUNT] = [Cell::MIDDLE; CELL_COUNT];
        for cell in Cell::all() {
            origins[cell.index()] = cell;
        }
        let mut is_playable = false;
        for _ in 0..self.rules.max_shuffles {
            for last in (1..CELL_COUNT).rev() {
                let other = self.rng.below(last as u32 + 1) as usize;
                self.rows.as_flattened_mut().swap(last, other);
                origins.swap(last, other);
            }
            is_playable = self.is_playable();
            if is_playable {
                break;
            }
        }
        if !is_playable {
            for cell in self.cells_where(Gem::is_locked).iter() {
                self[cell] = self[cell].map(|gem| Gem { curse: None, ..gem });
            }
            self.randomise_colours();
        }
        for (gem, from) in self.rows.as_flattened_mut().iter_mut().flatten().zip(origins) {
            gem.begin(Motion::Shuffling { from });
            gem.depth = 0;
        }
    }
}
