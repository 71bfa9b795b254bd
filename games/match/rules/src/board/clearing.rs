//! Clears chains, leaves special gems in their place, and sets off special gems and their
//! combinations.

use arrayvec::ArrayVec;

use super::chains::{Chain, MIN_RUN_LENGTH};
use super::{
    Board, CELL_COUNT, Cell, CellSet, Curse, CurseKind, Direction, Gem, GemKind, Motion, SIDE,
};
use crate::{Colour, Event, Rules};

/// The gems that one chain or combination cleared, including those caught in its blasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clear {
    pub cells: CellSet,
    pub centre: Cell,
    pub colour: Colour,
    /// The step of the cascade. It is 0 for the player's own match.
    pub depth: u8,
}

impl Clear {
    /// Whether it goes along a row from its centre. An L does both this and the next.
    pub fn runs_across(self) -> bool {
        self.extends(Direction::Left) || self.extends(Direction::Right)
    }

    pub fn runs_down(self) -> bool {
        self.extends(Direction::Up) || self.extends(Direction::Down)
    }

    fn extends(self, direction: Direction) -> bool {
        self.centre.neighbour(direction).is_some_and(|cell| self.cells.contains(cell))
    }
}

/// The shape that a special gem clears.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blast {
    /// A square that extends `reach` cells in each direction.
    Square { reach: u8 },
    /// A row and a column, and `reach` more on each side of them.
    Cross { reach: u8 },
    /// A row, a column and both diagonals.
    EightWay,
    /// Gems all over the board.
    Scatter(CellSet),
}

impl Blast {
    pub fn cells(self, centre: Cell) -> CellSet {
        CellSet::filtered(|cell| {
            let across = cell.column().abs_diff(centre.column()) as u8;
            let down = cell.row().abs_diff(centre.row()) as u8;
            match self {
                Self::Square { reach } => across.max(down) <= reach,
                Self::Cross { reach } => across.min(down) <= reach,
                Self::EightWay => across.min(down) == 0 || across == down,
                Self::Scatter(cells) => cells.contains(cell),
            }
        })
    }
}

fn cell_of(index: usize) -> Cell {
    Cell::try_from(index as u8).expect("chains lie on the board")
}

fn special_gem_for(rules: &Rules, chain: Chain) -> Option<GemKind> {
    if chain.longest_run >= rules.prism_run {
        Some(GemKind::Prism)
    } else if chain.corner.is_some() {
        Some(GemKind::Star(chain.colour))
    } else if chain.longest_run >= rules.flame_run {
        Some(GemKind::Flame(chain.colour))
    } else {
        None
    }
}

impl Board {
    /// Clears the chains that are at rest, and returns the cells of the others. A chain waits for
    /// its last gem to land, so that a four is never cleared as a three.
    pub(super) fn clear_chains(&mut self, events: &mut Vec<Event>) -> CellSet {
        let gems = self.rows.as_flattened();
        let colours: [_; CELL_COUNT] = std::array::from_fn(|index| gems[index]?.chain_colour());
        let mut ready = ArrayVec::<_, { CELL_COUNT / MIN_RUN_LENGTH }>::new();
        let mut waiting = CellSet::NONE;
        let mut in_chains = CellSet::NONE;
        for chain in self.finder.find(&colours, SIDE.into()) {
            let members = || chain.gems.iter().filter_map(|&index| gems[index]);
            let cells: CellSet = chain.gems.iter().copied().map(cell_of).collect();
            let depth = members().map(|gem| gem.depth).max().unwrap_or(0);
            in_chains |= cells;
            if depth > self.rules.max_cascade_depth || !members().all(Gem::is_resting) {
                waiting |= cells;
                continue;
            }
            let swapped =
                chain.gems.iter().find(|&&index| gems[index].is_some_and(|gem| gem.was_swapped));
            let middle = chain.gems[chain.gems.len() / 2];
            let centre = cell_of(swapped.copied().or(chain.corner).unwrap_or(middle));
            ready.push((
                Clear { cells, centre, colour: chain.colour, depth },
                special_gem_for(self.rules, chain),
            ));
        }
        for (clear, special) in ready {
            self.clear(clear, in_chains & !clear.cells, events);
            if let Some(kind) = special {
                self[clear.centre] = Some(Gem::new(kind));
                events.push(Event::SpecialGemMade { cell: clear.centre, kind });
            }
        }
        waiting
    }

    /// Sets off two swapped gems, if they combine.
    pub(super) fn set_off_combination(&mut self, from: Cell, to: Cell, events: &mut Vec<Event>) {
        let Some(moved) = self[to].map(|gem| gem.kind) else { return };
        let Some(other) = self[from].map(|gem| gem.kind) else { return };
        let (blast, colour) = match (moved, other) {
            (GemKind::Prism, GemKind::Prism) => {
                self.clear_everything(from, to, events);
                return;
            }
            (
                GemKind::Prism,
                kind @ (GemKind::Plain(colour) | GemKind::Flame(colour) | GemKind::Star(colour)),
            )
            | (
                kind @ (GemKind::Plain(colour) | GemKind::Flame(colour) | GemKind::Star(colour)),
                GemKind::Prism,
            ) => {
                let plain =
                    self.cells_where(|gem| gem.kind == GemKind::Plain(colour) && gem.can_swap());
                for cell in plain.iter() {
                    self.set_kind(cell, kind);
                }
                self.set_kind(
                    if moved == GemKind::Prism { to } else { from },
                    GemKind::Plain(colour),
                );
                (Blast::Scatter(self.of_colour(colour)), colour)
            }
            (GemKind::Plain(_), _) | (_, GemKind::Plain(_)) => return,
            (GemKind::Flame(colour), GemKind::Flame(_)) => {
                (Blast::Square { reach: self.flame_reach + 1 }, colour)
            }
            (GemKind::Star(colour), GemKind::Star(_)) => (Blast::EightWay, colour),
            (GemKind::Flame(colour) | GemKind::Star(colour), _) => {
                (Blast::Cross { reach: self.flame_reach }, colour)
            }
        };
        if !matches!(blast, Blast::Scatter(_)) {
            for cell in [from, to] {
                self.set_kind(cell, GemKind::Plain(colour));
            }
        }
        events.push(Event::Detonated { cell: to, blast, colour });
        let clear = Clear { cells: blast.cells(to), centre: to, colour, depth: 0 };
        self.clear(clear, CellSet::NONE, events);
    }

    /// Clears the board for two prisms. Each colour is a clear of its own, so all six weapons fire.
    fn clear_everything(&mut self, from: Cell, to: Cell, events: &mut Vec<Event>) {
        let prisms = self.cells_where(|gem| gem.kind == GemKind::Prism) | from | to;
        for cell in prisms.iter() {
            self.set_kind(cell, GemKind::Plain(Colour::Red));
        }
        for cell in self.cells_where(Gem::is_frozen).iter() {
            self.thaw(cell, events);
        }
        for colour in Colour::ALL {
            let cells = self.of_colour(colour);
            events.push(Event::Detonated { cell: to, blast: Blast::Scatter(cells), colour });
            self.clear(Clear { cells, centre: to, colour, depth: 0 }, !cells, events);
        }
    }

    /// Clears the cells of `start` and whatever their special gems reach, except those in `spared`.
    pub(super) fn clear(&mut self, start: Clear, spared: CellSet, events: &mut Vec<Event>) {
        let mut reached = start.cells;
        let mut seen = spared;
        let mut cleared = CellSet::NONE;
        while let Some(cell) = (reached & !seen).iter().next() {
            seen |= cell;
            let Some(mut gem) = self[cell].filter(|gem| gem.is_placed()) else { continue };
            match gem.curse.take() {
                Some(Curse::Ice) => {
                    self.thaw(cell, events);
                    continue;
                }
                Some(Curse::Fuse(_)) => events.push(Event::Defused(cell)),
                Some(Curse::Thorn(_)) => events.push(Event::ThornCleared(cell)),
                Some(curse) => events.push(Event::CurseLifted { cell, kind: curse.kind() }),
                None => {}
            }
            gem.begin(Motion::Clearing);
            self[cell] = Some(gem);
            cleared |= cell;
            let depth = &mut self.depths[cell.column() as usize];
            *depth = (*depth).max(start.depth + 1);
            let (blast, colour) = match gem.kind {
                GemKind::Plain(_) => continue,
                GemKind::Flame(colour) => (Blast::Square { reach: self.flame_reach }, colour),
                GemKind::Star(colour) => (Blast::Cross { reach: 0 }, colour),
                GemKind::Prism => (Blast::Scatter(self.of_colour(start.colour)), start.colour),
            };
            events.push(Event::Detonated { cell, blast, colour });
            reached |= blast.cells(cell);
        }
        for cell in (cleared.neighbours() & self.cells_where(Gem::is_frozen)).iter() {
            self.thaw(cell, events);
        }
        for cell in (cleared.neighbours() & self.cursed_with(CurseKind::Ember)).iter() {
            self.lift_curse(cell, events);
        }
        if !cleared.is_empty() {
            events.push(Event::Matched(Clear { cells: cleared, ..start }));
        }
    }

    fn of_colour(&self, colour: Colour) -> CellSet {
        self.cells_where(|gem| gem.kind.colour() == Some(colour) && gem.is_placed())
    }

    pub(super) fn set_kind(&mut self, cell: Cell, kind: GemKind) {
        self[cell] = self[cell].map(|gem| Gem { kind, ..gem });
    }
}
