//! The abilities that change a tower's shape or colours directly.

use crate::dimensions::COLUMNS;
use crate::event::SeatEvents;
use crate::{Block, BlockKind, Board, Cause, Cell, ColumnId, Damage, SeatEvent, Side};

impl Board {
    /// Every column from the lowest to the highest. Among equals, the nearest to the player is first.
    fn columns_by_height(&self) -> [ColumnId; COLUMNS] {
        let here = self.player.column();
        let mut columns = std::array::from_fn(|index| ColumnId::wrapping(index as i32));
        columns.sort_by_key(|&it| (self.tower[it].height(), here.distance_to(it).abs()));
        columns
    }

    /// The top of the highest column, if it is at least two above the lowest and is not held.
    pub(crate) fn peak(&self) -> Option<Cell> {
        let held = self.player.hold().map(|hold| hold.column);
        let column = self.columns_by_height().into_iter().rfind(|&it| Some(it) != held)?;
        let (cell, _) = self.tower.top(column)?;
        (cell.row > self.tower.lines()).then_some(cell)
    }

    pub(crate) fn flatten(&mut self, events: &mut SeatEvents) {
        for _ in 0..self.rules().flatten_blocks {
            let Some(peak) = self.peak() else { return };
            self.destroy(peak, Cause::OwnAbility, events);
            self.raise(self.columns_by_height()[0], 1, events);
        }
    }

    /// Blows the peaks off the tower, and scores damage for them.
    pub(crate) fn blast(&mut self, events: &mut SeatEvents) {
        let rules = self.rules();
        if let Some(cell) = self.peak() {
            events.push(SeatEvent::Exploded { cell });
        }
        for _ in 0..rules.blast_blocks {
            let Some(peak) = self.peak() else { return };
            self.destroy(peak, Cause::OwnAbility, events);
            self.tally.damage = Damage(self.tally.damage.0 + rules.blast_damage.0);
        }
    }

    pub(crate) fn boost(&mut self, events: &mut SeatEvents) {
        for _ in 0..self.rules().booster_blocks {
            self.raise(self.columns_by_height()[0], 1, events);
        }
    }

    /// Raises the lowest columns as a line falls, if a buttress is waiting for one.
    pub(crate) fn use_buttress(&mut self, events: &mut SeatEvents) {
        if self.buttressed_lines == 0 {
            return;
        }
        self.buttressed_lines -= 1;
        for column in self.columns_by_height().into_iter().take(self.rules().buttress_columns) {
            self.raise(column, 1, events);
        }
    }

    pub(crate) fn dye(&mut self) {
        for column in &mut self.tower.columns {
            if let Some(top) = column.blocks.last_mut() {
                top.sides[Side::Up as usize] = self.wanted_colour;
            }
        }
    }

    pub(crate) fn transmute(&mut self, events: &mut SeatEvents) {
        for column in self.columns_by_height().into_iter().take(self.rules().transmute_columns) {
            if let Some(top) = self.tower[column].blocks.last_mut() {
                top.sides = [self.wanted_colour; 4];
            }
            self.raise(column, 1, events);
        }
    }

    /// A tower always keeps some blocks that can be played.
    pub(crate) fn can_be_petrified(&self) -> bool {
        self.replaceable_tops().count() > self.rules().unpetrified_tops
    }

    pub(crate) fn petrify(&mut self, events: &mut SeatEvents) {
        for _ in 0..self.rules().petrify_blocks {
            if self.can_be_petrified()
                && let Some((cell, block)) = self.pick_replaceable_top()
            {
                let stone = Block { kind: BlockKind::Stone, ..block };
                self.tower[cell.column].blocks[cell.row] = stone;
                events.push(SeatEvent::Petrified { cell });
            }
        }
    }
}
