//! Changes to gems that the player has earned on the field: special gems, new colours and blasts.

use super::chains::MIN_RUN_LENGTH;
use super::{Blast, Board, Cell, CellSet, Clear, GemKind, SIDE};
use crate::{Colour, Event};

/// A kind of special gem, without its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Special {
    Flame,
    Prism,
}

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

    /// Makes a special gem of one that a single move would clear.
    pub(crate) fn give_special_gem(&mut self, special: Special, events: &mut Vec<Event>) {
        let Some(cell) = self.pick_random(self.easily_matched_cells()) else { return };
        let Some(GemKind::Plain(colour)) = self[cell].map(|gem| gem.kind) else { return };
        let kind = match special {
            Special::Flame => GemKind::Flame(colour),
            Special::Prism => GemKind::Prism,
        };
        self.set_kind(cell, kind);
        events.push(Event::SpecialGemGiven { cell, kind });
    }

    /// Gives a colour to a plain gem beside one that has it.
    pub(crate) fn recolour_gem(&mut self, colour: Colour, events: &mut Vec<Event>) {
        let own = self.cells_where(|gem| gem.kind.colour() == Some(colour));
        if let Some(cell) = self.pick_random(self.plain_resting_cells() & own.neighbours() & !own) {
            self.paint(cell, colour, events);
        }
    }

    /// Gives a colour to the lowest gems of a column, enough to make a chain.
    pub(crate) fn fill_column(&mut self, column: i32, colour: Colour, events: &mut Vec<Event>) {
        let is_low = |cell: Cell| cell.row() >= i32::from(SIDE) - MIN_RUN_LENGTH as i32;
        let cells = CellSet::filtered(|cell| cell.column() == column && is_low(cell));
        for cell in (cells & self.plain_resting_cells()).iter() {
            self.paint(cell, colour, events);
        }
    }

    /// Sets off a random gem as if it were a flame gem.
    pub(crate) fn blast(&mut self, events: &mut Vec<Event>) {
        let Some(centre) = self.pick_random(self.plain_resting_cells()) else { return };
        let Some(colour) = self[centre].and_then(|gem| gem.kind.colour()) else { return };
        let blast = Blast::Square { reach: self.flame_reach };
        events.push(Event::Detonated { cell: centre, blast, colour });
        self.clear(
            Clear { cells: blast.cells(centre), centre, colour, depth: 0 },
            CellSet::NONE,
            events,
        );
    }

    fn paint(&mut self, cell: Cell, colour: Colour, events: &mut Vec<Event>) {
        self.set_kind(cell, GemKind::Plain(colour));
        events.push(Event::GemRecoloured { cell, colour });
    }
}
