//! Boards with no chain and at least one move.

use super::swapping::runs_through;
use super::{Board, CELLS, Cell, Gem, Kind, Motion};
use crate::Colour;

impl Board {
    pub(super) fn is_playable(&self) -> bool {
        !Cell::all().any(|cell| self.is_in_a_run(cell)) && self.moves().next().is_some()
    }

    fn is_in_a_run(&self, cell: Cell) -> bool {
        runs_through(cell, |cell| self[cell]?.chain_colour()) > 0
    }

    /// Gives every plain gem a new colour.
    pub(super) fn deal(&mut self) {
        let plain = self.cells_where(|gem| !gem.kind.is_special());
        loop {
            for cell in plain.iter() {
                // At most four colours make a run here, so one of the six is found.
                let first = self.rng.below(Colour::ALL.len() as u32) as usize;
                for &colour in Colour::ALL.iter().cycle().skip(first).take(Colour::ALL.len()) {
                    self.make(cell, Kind::Plain(colour));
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

    /// Moves the same gems to new places. If no order of them will do, it thaws and recolours.
    pub(super) fn reshuffle(&mut self) {
        let mut origins: [Cell; CELLS] = [Cell::MIDDLE; CELLS];
        Cell::all().for_each(|cell| origins[cell.index()] = cell);
        let is_playable = (0..self.rules.max_shuffles).any(|_| {
            for last in (1..CELLS).rev() {
                let other = self.rng.below(last as u32 + 1) as usize;
                self.rows.as_flattened_mut().swap(last, other);
                origins.swap(last, other);
            }
            self.is_playable()
        });
        if !is_playable {
            for cell in self.cells_where(Gem::is_frozen).iter() {
                self[cell] = self[cell].map(|gem| Gem { curse: None, ..gem });
            }
            self.deal();
        }
        for (gem, from) in self.rows.as_flattened_mut().iter_mut().flatten().zip(origins) {
            gem.begin(Motion::Shuffling { from });
            gem.depth = 0;
        }
    }
}
