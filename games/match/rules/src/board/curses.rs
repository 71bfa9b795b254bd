//! Changes that the field makes to gems: a boss's ice and fuses, and the flame gems that grazing
//! earns.

use super::{Board, Cell, CellSet, Curse, Gem, GemKind};
use crate::Event;

impl Board {
    /// Turns a plain gem into a flame gem. Returns false if there is none to turn.
    pub fn make_flame_gem(&mut self, events: &mut Vec<Event>) -> bool {
        let Some(cell) = self.pick_random(self.plain_resting_cells()) else { return false };
        if let Some(GemKind::Plain(colour)) = self[cell].map(|gem| gem.kind) {
            self.set_kind(cell, GemKind::Flame(colour));
        }
        events.push(Event::FlameGemEarned(cell));
        true
    }

    /// Freezes a random gem, but never one that would leave the board without a move.
    pub fn freeze(&mut self, events: &mut Vec<Event>) {
        if self.cells_where(Gem::is_frozen).len() >= self.rules.max_frozen {
            return;
        }
        let mut choices = self.plain_resting_cells();
        while let Some(cell) = self.pick_random(choices) {
            self.set_curse(cell, Some(Curse::Ice));
            if self.moves().next().is_some() {
                events.push(Event::Frozen(cell));
                return;
            }
            self.set_curse(cell, None);
            choices = choices & !CellSet::from(cell);
        }
    }

    /// Puts a fuse on a gem, preferring one that a single move would clear.
    pub fn plant_fuse(&mut self, events: &mut Vec<Event>) {
        if self.fuses().len() >= self.rules.max_fuses {
            return;
        }
        let mut movable = CellSet::NONE;
        for (swap, preview) in self.moves() {
            if self[swap.from].is_some_and(|gem| gem.kind.colour() == preview.colour) {
                movable |= swap.from;
            }
        }
        let candidates = self.plain_resting_cells();
        if let Some(cell) =
            self.pick_random(movable & candidates).or_else(|| self.pick_random(candidates))
        {
            self.set_curse(cell, Some(Curse::Fuse(self.rules.fuse_time)));
            events.push(Event::FusePlanted(cell));
        }
    }

    /// Counts fuses down by one step of the field, so slow motion slows them too.
    pub fn burn_fuses(&mut self, events: &mut Vec<Event>) {
        for (cell, gem) in Cell::all().zip(self.rows.as_flattened_mut()) {
            if let Some(Gem { curse, .. }) = gem
                && let Some(Curse::Fuse(remaining)) = curse
                && remaining.count_down()
            {
                *curse = None;
                events.push(Event::FuseRanOut(cell));
            }
        }
    }

    pub fn remove_curses(&mut self, events: &mut Vec<Event>) {
        for cell in self.cells_where(Gem::is_frozen).iter() {
            self.thaw(cell, events);
        }
        for cell in self.fuses().iter() {
            self.set_curse(cell, None);
        }
    }

    pub fn fuses(&self) -> CellSet {
        self.cells_where(|gem| matches!(gem.curse, Some(Curse::Fuse(_))))
    }

    pub(super) fn thaw(&mut self, cell: Cell, events: &mut Vec<Event>) {
        self.set_curse(cell, None);
        events.push(Event::Thawed(cell));
    }

    fn set_curse(&mut self, cell: Cell, curse: Option<Curse>) {
        self[cell] = self[cell].map(|gem| Gem { curse, ..gem });
    }

    fn plain_resting_cells(&self) -> CellSet {
        self.cells_where(|gem| gem.is_resting() && gem.curse.is_none() && !gem.kind.is_special())
    }

    fn pick_random(&mut self, cells: CellSet) -> Option<Cell> {
        cells.iter().nth(self.rng.below(cells.len() as u32) as usize)
    }
}
