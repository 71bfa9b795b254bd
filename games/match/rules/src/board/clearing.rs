//! Chains, the special gems that they leave, and what those do.

use arrayvec::ArrayVec;

use super::chains::{Chain, SHORTEST_RUN};
use super::{Board, CELLS, Cell, Cells, Curse, Gem, Kind, Motion, SIDE};
use crate::{Colour, Event, Rules};

/// A chain or a combination, with all that it set off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clear {
    pub cells: Cells,
    pub centre: Cell,
    pub colour: Colour,
    /// 0 for the player's own match.
    pub depth: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blast {
    /// A square that reaches so far each way.
    Burst { reach: u8 },
    /// A row and a column, and so many more on each side of them.
    Cross { reach: u8 },
    /// A row, a column and both diagonals.
    Compass,
    /// Gems all over the board.
    Scatter(Cells),
}

impl Blast {
    pub fn cells(self, centre: Cell) -> Cells {
        Cells::those(|cell| {
            let across = cell.column().abs_diff(centre.column()) as u8;
            let down = cell.row().abs_diff(centre.row()) as u8;
            match self {
                Self::Burst { reach } => across.max(down) <= reach,
                Self::Cross { reach } => across.min(down) <= reach,
                Self::Compass => across.min(down) == 0 || across == down,
                Self::Scatter(cells) => cells.contains(cell),
            }
        })
    }
}

fn cell_of(index: usize) -> Cell {
    Cell::try_from(index as u8).expect("chains lie on the board")
}

fn left_by(rules: &Rules, chain: Chain) -> Option<Kind> {
    if chain.longest_run >= rules.prism_run {
        Some(Kind::Prism)
    } else if chain.corner.is_some() {
        Some(Kind::Star(chain.colour))
    } else if chain.longest_run >= rules.flame_run {
        Some(Kind::Flame(chain.colour))
    } else {
        None
    }
}

impl Board {
    /// Returns the chains that must wait. One with a gem still falling does, so that a four is
    /// never cleared as a three.
    pub(super) fn clear_chains(&mut self, events: &mut Vec<Event>) -> Cells {
        let gems = self.rows.as_flattened();
        let colours: [_; CELLS] = std::array::from_fn(|index| gems[index]?.chain_colour());
        let mut ready = ArrayVec::<_, { CELLS / SHORTEST_RUN }>::new();
        let (mut waiting, mut in_chains) = (Cells::NONE, Cells::NONE);
        for chain in self.finder.find(&colours, SIDE.into()) {
            let members = || chain.gems.iter().filter_map(|&index| gems[index]);
            let cells: Cells = chain.gems.iter().copied().map(cell_of).collect();
            let depth = members().map(|gem| gem.depth).max().unwrap_or(0);
            in_chains |= cells;
            if depth > self.rules.deepest_cascade || !members().all(Gem::is_resting) {
                waiting |= cells;
                continue;
            }
            let swapped = chain.gems.iter().find(|&&it| gems[it].is_some_and(|it| it.was_swapped));
            let middle = chain.gems[chain.gems.len() / 2];
            let centre = cell_of(swapped.copied().or(chain.corner).unwrap_or(middle));
            ready.push((
                Clear { cells, centre, colour: chain.colour, depth },
                left_by(self.rules, chain),
            ));
        }
        for (clear, special) in ready {
            self.clear(clear, in_chains & !clear.cells, events);
            if let Some(kind) = special {
                self[clear.centre] = Some(Gem::new(kind));
                events.push(Event::Forged { cell: clear.centre, kind });
            }
        }
        waiting
    }

    /// Does nothing unless the two gems combine.
    pub(super) fn set_off_combination(&mut self, from: Cell, to: Cell, events: &mut Vec<Event>) {
        let Some([moved, other]) = self[to].zip(self[from]).map(|(a, b)| [a.kind, b.kind]) else {
            return;
        };
        let (blast, colour) = match (moved, other) {
            (Kind::Prism, Kind::Prism) => return self.clear_everything(from, to, events),
            (
                Kind::Prism,
                kind @ (Kind::Plain(colour) | Kind::Flame(colour) | Kind::Star(colour)),
            )
            | (
                kind @ (Kind::Plain(colour) | Kind::Flame(colour) | Kind::Star(colour)),
                Kind::Prism,
            ) => {
                let plain =
                    self.cells_where(|gem| gem.kind == Kind::Plain(colour) && gem.can_swap());
                plain.iter().for_each(|cell| self.make(cell, kind));
                self.make(if moved == Kind::Prism { to } else { from }, Kind::Plain(colour));
                (Blast::Scatter(self.of_colour(colour)), colour)
            }
            (Kind::Plain(_), _) | (_, Kind::Plain(_)) => return,
            (Kind::Flame(colour), Kind::Flame(_)) => {
                (Blast::Burst { reach: self.rules.flame_reach + 1 }, colour)
            }
            (Kind::Star(colour), Kind::Star(_)) => (Blast::Compass, colour),
            (Kind::Flame(colour) | Kind::Star(colour), _) => {
                (Blast::Cross { reach: self.rules.flame_reach }, colour)
            }
        };
        if !matches!(blast, Blast::Scatter(_)) {
            [from, to].into_iter().for_each(|cell| self.make(cell, Kind::Plain(colour)));
        }
        events.push(Event::Detonated { cell: to, blast, colour });
        let clear = Clear { cells: blast.cells(to), centre: to, colour, depth: 0 };
        self.clear(clear, Cells::NONE, events);
    }

    /// Each colour is a clear of its own, so all six weapons fire.
    fn clear_everything(&mut self, from: Cell, to: Cell, events: &mut Vec<Event>) {
        let prisms = self.cells_where(|gem| gem.kind == Kind::Prism) | from | to;
        prisms.iter().for_each(|cell| self.make(cell, Kind::Plain(Colour::Red)));
        for cell in self.cells_where(Gem::is_frozen).iter() {
            self.thaw(cell, events);
        }
        for colour in Colour::ALL {
            let cells = self.of_colour(colour);
            events.push(Event::Detonated { cell: to, blast: Blast::Scatter(cells), colour });
            self.clear(Clear { cells, centre: to, colour, depth: 0 }, !cells, events);
        }
    }

    /// Clears `start`'s cells and whatever their special gems reach, but for those `spared`.
    fn clear(&mut self, start: Clear, spared: Cells, events: &mut Vec<Event>) {
        let (mut reached, mut seen, mut cleared) = (start.cells, spared, Cells::NONE);
        while let Some(cell) = (reached & !seen).iter().next() {
            seen |= cell;
            let Some(mut gem) = self[cell].filter(|gem| gem.is_placed()) else { continue };
            match gem.curse.take() {
                Some(Curse::Ice) => {
                    self.thaw(cell, events);
                    continue;
                }
                Some(Curse::Fuse(_)) => events.push(Event::Defused(cell)),
                None => {}
            }
            gem.begin(Motion::Clearing);
            self[cell] = Some(gem);
            cleared |= cell;
            let depth = &mut self.depths[cell.column() as usize];
            *depth = (*depth).max(start.depth + 1);
            let (blast, colour) = match gem.kind {
                Kind::Plain(_) => continue,
                Kind::Flame(colour) => (Blast::Burst { reach: self.rules.flame_reach }, colour),
                Kind::Star(colour) => (Blast::Cross { reach: 0 }, colour),
                Kind::Prism => (Blast::Scatter(self.of_colour(start.colour)), start.colour),
            };
            events.push(Event::Detonated { cell, blast, colour });
            reached |= blast.cells(cell);
        }
        for cell in (cleared.neighbours() & self.cells_where(Gem::is_frozen)).iter() {
            self.thaw(cell, events);
        }
        events.extend(
            (!cleared.is_empty()).then_some(Event::Matched(Clear { cells: cleared, ..start })),
        );
    }

    fn of_colour(&self, colour: Colour) -> Cells {
        self.cells_where(|gem| gem.kind.colour() == Some(colour) && gem.is_placed())
    }

    pub(super) fn make(&mut self, cell: Cell, kind: Kind) {
        self[cell] = self[cell].map(|gem| Gem { kind, ..gem });
    }
}
