//! Lays the curses that bosses put on gems, runs their timers, and lifts them.

use super::{Board, Cell, CellSet, Curse, CurseKind, Gem, SIDE};
use crate::Event;

impl Board {
    /// Curses a gem, unless the board has as many of that kind as it may.
    pub fn lay_curse(&mut self, kind: CurseKind, events: &mut Vec<Event>) {
        let rules = &self.rules.curses;
        let anywhere = self.plain_resting_cells();
        let has_room = |max| self.cursed_with(kind).len() < max;
        match kind {
            CurseKind::Ice => self.freeze(events),
            CurseKind::Fuse => self.plant_fuse(events),
            CurseKind::Ember if has_room(rules.max_embers) => {
                self.curse_one(Curse::Ember, anywhere, events)
            }
            CurseKind::Vine if has_room(rules.max_vines) => {
                self.curse_one(Curse::Vine(rules.vine_spread_time), anywhere, events)
            }
            CurseKind::Thorn if has_room(rules.max_thorns) => {
                self.curse_one(Curse::Thorn(rules.thorn_time), self.easily_matched_cells(), events)
            }
            CurseKind::Leech if has_room(rules.max_leeches) => {
                self.curse_one(Curse::Leech, self.easily_matched_cells(), events)
            }
            CurseKind::Stone if has_room(rules.max_stones) => {
                let is_high = |cell: Cell| cell.row() < i32::from(SIDE) - 2;
                self.curse_one(Curse::Stone, anywhere & CellSet::filtered(is_high), events)
            }
            _ => {}
        }
    }

    pub fn freeze(&mut self, events: &mut Vec<Event>) {
        self.freeze_among(!CellSet::NONE, events);
    }

    pub(crate) fn freeze_among(&mut self, cells: CellSet, events: &mut Vec<Event>) {
        if self.cells_where(Gem::is_frozen).len() < self.rules.max_frozen {
            self.curse_one(Curse::Ice, cells & self.plain_resting_cells(), events);
        }
    }

    /// Puts a fuse on a gem, preferring one that a single move would clear.
    pub fn plant_fuse(&mut self, events: &mut Vec<Event>) {
        if self.fuses().len() >= self.rules.max_fuses {
            return;
        }
        let candidates = self.plain_resting_cells();
        let movable = self.movable_cells() & candidates;
        if let Some(cell) = self.pick_random(movable).or_else(|| self.pick_random(candidates)) {
            self.set_curse(cell, Some(Curse::Fuse(self.rules.fuse_time)));
            events.push(Event::FusePlanted(cell));
        }
    }

    /// Runs the curses for one step of the field, so slow motion slows them too.
    pub fn step_curses(&mut self, events: &mut Vec<Event>) {
        for cell in Cell::all() {
            // A timer that runs on changes no chain, so it leaves the board settled.
            let Some(gem) = &mut self.rows.as_flattened_mut()[cell.index()] else { continue };
            let has_sunk = cell.row() == i32::from(SIDE) - 1 && gem.is_resting();
            let has_run_out = match &mut gem.curse {
                Some(Curse::Fuse(time) | Curse::Thorn(time) | Curse::Vine(time)) => {
                    time.count_down()
                }
                _ => false,
            };
            match gem.curse {
                Some(Curse::Fuse(_)) if has_run_out => {
                    gem.curse = None;
                    events.push(Event::FuseRanOut(cell));
                }
                Some(Curse::Vine(_)) if has_run_out => {
                    gem.curse = Some(Curse::Vine(self.rules.curses.vine_spread_time));
                    self.spread_vine(cell, events);
                }
                Some(Curse::Thorn(_)) if has_run_out => self.lift_curse(cell, events),
                Some(Curse::Stone) if has_sunk => self.lift_curse(cell, events),
                _ => {}
            }
        }
    }

    pub fn remove_curses(&mut self, events: &mut Vec<Event>) {
        for cell in self.cells_where(|gem| gem.curse.is_some()).iter() {
            self.lift_curse(cell, events);
        }
    }

    pub fn fuses(&self) -> CellSet {
        self.cursed_with(CurseKind::Fuse)
    }

    pub fn cursed_with(&self, kind: CurseKind) -> CellSet {
        self.cells_where(|gem| gem.curse.map(Curse::kind) == Some(kind))
    }

    pub(super) fn thaw(&mut self, cell: Cell, events: &mut Vec<Event>) {
        self.set_curse(cell, None);
        events.push(Event::Thawed(cell));
    }

    pub(super) fn lift_curse(&mut self, cell: Cell, events: &mut Vec<Event>) {
        match self[cell].and_then(|gem| gem.curse).map(Curse::kind) {
            Some(CurseKind::Ice) => events.push(Event::Thawed(cell)),
            Some(CurseKind::Fuse) | None => {}
            Some(kind) => events.push(Event::CurseLifted { cell, kind }),
        }
        self.set_curse(cell, None);
    }

    fn spread_vine(&mut self, from: Cell, events: &mut Vec<Event>) {
        let rules = &self.rules.curses;
        if self.cursed_with(CurseKind::Vine).len() < rules.max_vines {
            let beside = CellSet::from(from).neighbours() & self.plain_resting_cells();
            self.curse_one(Curse::Vine(rules.vine_spread_time), beside, events);
        }
    }

    /// Curses a random one of `choices`, but never one that would leave the board without a move.
    fn curse_one(&mut self, curse: Curse, mut choices: CellSet, events: &mut Vec<Event>) {
        while let Some(cell) = self.pick_random(choices) {
            self.set_curse(cell, Some(curse));
            if self.moves().next().is_some() {
                events.push(match curse {
                    Curse::Ice => Event::Frozen(cell),
                    _ => Event::Cursed { cell, kind: curse.kind() },
                });
                return;
            }
            self.set_curse(cell, None);
            choices = choices & !CellSet::from(cell);
        }
    }

    fn set_curse(&mut self, cell: Cell, curse: Option<Curse>) {
        self[cell] = self[cell].map(|gem| Gem { curse, ..gem });
    }

    /// The gems that can themselves be moved into a match.
    fn movable_cells(&self) -> CellSet {
        let mut movable = CellSet::NONE;
        for (swap, preview) in self.moves() {
            if self[swap.from].is_some_and(|gem| gem.kind.colour() == preview.colour) {
                movable |= swap.from;
            }
        }
        movable
    }

    /// The plain gems that one move would clear or, if there are none, all plain gems.
    pub(super) fn easily_matched_cells(&self) -> CellSet {
        let plain = self.plain_resting_cells();
        let movable = plain & self.movable_cells();
        if movable.is_empty() { plain } else { movable }
    }

    pub(super) fn plain_resting_cells(&self) -> CellSet {
        self.cells_where(|gem| gem.is_resting() && gem.curse.is_none() && !gem.kind.is_special())
    }

    pub(super) fn pick_random(&mut self, cells: CellSet) -> Option<Cell> {
        cells.iter().nth(self.rng.below(cells.len() as u32) as usize)
    }
}
