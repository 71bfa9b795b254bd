//! What the field does to the board.

use super::{Board, Cell, Cells, Curse, Gem, Kind};
use crate::Event;

impl Board {
    /// Turns a plain gem into a flame gem. False if there is none to turn.
    pub fn kindle(&mut self, events: &mut Vec<Event>) -> bool {
        let Some(cell) = self.pick(self.untouched()) else { return false };
        if let Some(Kind::Plain(colour)) = self[cell].map(|gem| gem.kind) {
            self.make(cell, Kind::Flame(colour));
        }
        events.push(Event::Kindled(cell));
        true
    }

    /// Freezes a gem that some move does not need.
    pub fn freeze(&mut self, events: &mut Vec<Event>) {
        if self.cells_where(Gem::is_frozen).len() >= self.rules.max_frozen {
            return;
        }
        let mut choices = self.untouched();
        while let Some(cell) = self.pick(choices) {
            self.curse(cell, Some(Curse::Ice));
            if self.moves().next().is_some() {
                return events.push(Event::Frozen(cell));
            }
            self.curse(cell, None);
            choices = choices & !Cells::from(cell);
        }
    }

    /// Plants a counting gem, if it can where one move will clear it.
    pub fn plant_fuse(&mut self, events: &mut Vec<Event>) {
        if self.fuses().len() >= self.rules.max_fuses {
            return;
        }
        let matches_itself = |swap: super::Swap, colour| {
            self[swap.from].is_some_and(|gem| gem.kind.colour() == colour).then_some(swap.from)
        };
        let movable: Cells =
            self.moves().filter_map(|(swap, it)| matches_itself(swap, it.colour)).collect();
        let untouched = self.untouched();
        if let Some(cell) = self.pick(movable & untouched).or_else(|| self.pick(untouched)) {
            self.curse(cell, Some(Curse::Fuse(self.rules.fuse_time)));
            events.push(Event::FusePlanted(cell));
        }
    }

    /// Fuses burn in the field's time, so slowing it helps.
    pub fn burn_fuses(&mut self, events: &mut Vec<Event>) {
        for (cell, gem) in Cell::all().zip(self.rows.as_flattened_mut()) {
            if let Some(Gem { curse, .. }) = gem
                && let Some(Curse::Fuse(left)) = curse
                && left.count_down()
            {
                *curse = None;
                events.push(Event::FuseRanOut(cell));
            }
        }
    }

    pub fn lift_curses(&mut self, events: &mut Vec<Event>) {
        for cell in self.cells_where(Gem::is_frozen).iter() {
            self.thaw(cell, events);
        }
        self.fuses().iter().for_each(|cell| self.curse(cell, None));
    }

    pub fn fuses(&self) -> Cells {
        self.cells_where(|gem| matches!(gem.curse, Some(Curse::Fuse(_))))
    }

    pub(super) fn thaw(&mut self, cell: Cell, events: &mut Vec<Event>) {
        self.curse(cell, None);
        events.push(Event::Thawed(cell));
    }

    fn curse(&mut self, cell: Cell, curse: Option<Curse>) {
        self[cell] = self[cell].map(|gem| Gem { curse, ..gem });
    }

    fn untouched(&self) -> Cells {
        self.cells_where(|gem| gem.is_resting() && gem.curse.is_none() && !gem.kind.is_special())
    }

    fn pick(&mut self, cells: Cells) -> Option<Cell> {
        cells.iter().nth(self.rng.below(cells.len() as u32) as usize)
    }
}
