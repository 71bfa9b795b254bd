//! Swaps two gems, slides them back if they match nothing, previews what a swap would do, and lists
//! the legal moves.

use quarters_rules::Ticks;

use super::chains::MIN_RUN_LENGTH;
use super::{Board, Cell, CellSet, Direction, Gem, Motion, Swap};
use crate::rules::BoardRule;
use crate::{Colour, Event};

/// The gems that a combination is assumed to clear, when moves are compared.
const GEMS_PER_COMBINATION: usize = 12;

/// What a swap would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SwapPreview {
    /// The colour that the ship would take.
    pub colour: Option<Colour>,
    /// The gems that it would clear, before any blast or cascade.
    pub gems: usize,
}

/// How many gems are in the runs through `cell`.
pub(super) fn runs_through(cell: Cell, colour_at: impl Fn(Cell) -> Option<Colour>) -> usize {
    let Some(colour) = colour_at(cell) else { return 0 };
    let reach = |direction| {
        let line =
            std::iter::successors(cell.neighbour(direction), |next| next.neighbour(direction));
        line.take_while(|&next| colour_at(next) == Some(colour)).count()
    };
    let lines = [
        reach(Direction::Left) + reach(Direction::Right),
        reach(Direction::Up) + reach(Direction::Down),
    ];
    let others: usize = lines.into_iter().filter(|others| others + 1 >= MIN_RUN_LENGTH).sum();
    others + usize::from(others > 0)
}

impl Board {
    /// Starts a swap, if both gems are at rest.
    pub fn swap(&mut self, swap: Swap, events: &mut Vec<Event>) {
        let Some(to) = swap.to() else { return };
        if let Some(cell) =
            [swap.from, to].into_iter().find(|&cell| self[cell].is_some_and(Gem::is_locked))
        {
            events.push(Event::SwapRefused(cell));
        } else if self.can_swap(swap) {
            self.exchange(swap.from, to, |from| Motion::Swapping {
                from,
                leads: from == swap.from,
            });
            events.push(Event::SwapBegan);
        }
    }

    pub fn can_swap(&self, swap: Swap) -> bool {
        let is_free = |cell| self[cell].is_some_and(Gem::can_swap);
        is_free(swap.from)
            && swap.to().is_some_and(is_free)
            && self.directions().contains(&swap.direction)
    }

    /// The directions in which a gem may be swapped.
    pub fn directions(&self) -> &'static [Direction] {
        if self.bent_rule == BoardRule::SwapsDiagonally {
            &Direction::WITH_DIAGONALS
        } else {
            &Direction::ALL
        }
    }

    /// Returns `None` if the swap would slide back, or cannot be made.
    pub fn preview(&self, swap: Swap) -> Option<SwapPreview> {
        if !self.can_swap(swap) {
            return None;
        }
        let from = swap.from;
        let to = swap.to()?;
        self.preview_on(from, to, |cell| match cell {
            _ if cell == from => self[to],
            _ if cell == to => self[from],
            _ => self[cell],
        })
    }

    /// Every swap that would succeed. Each pair comes twice, because either gem may be the one
    /// moved.
    pub fn moves(&self) -> impl Iterator<Item = (Swap, SwapPreview)> + '_ {
        let swaps = Cell::all().flat_map(|from| {
            self.directions().iter().map(move |&direction| Swap { from, direction })
        });
        swaps.filter_map(|swap| Some((swap, self.preview(swap)?)))
    }

    /// The cells of the runs that a swap would make, where they would be cleared.
    pub fn cells_matched_by(&self, swap: Swap) -> CellSet {
        let Some(to) = swap.to() else { return CellSet::NONE };
        let colour_at = |cell| match cell {
            _ if cell == swap.from => self[to]?.chain_colour(),
            _ if cell == to => self[swap.from]?.chain_colour(),
            _ => self[cell]?.chain_colour(),
        };
        let is_in_line =
            |cell: Cell, end: Cell| cell.row() == end.row() || cell.column() == end.column();
        CellSet::filtered(|cell| {
            (is_in_line(cell, swap.from) || is_in_line(cell, to))
                && runs_through(cell, colour_at) > 0
        })
    }

    /// The gems that a swap would match, where they are before it.
    pub fn gems_matched_by(&self, swap: Swap) -> CellSet {
        let Some(to) = swap.to() else { return CellSet::NONE };
        let before = |cell| match cell {
            _ if cell == swap.from => to,
            _ if cell == to => swap.from,
            _ => cell,
        };
        self.cells_matched_by(swap).iter().map(before).collect()
    }

    /// Previews a swap, given `gem_at`, which reads the board as it is after the swap.
    fn preview_on(
        &self,
        from: Cell,
        to: Cell,
        gem_at: impl Fn(Cell) -> Option<Gem>,
    ) -> Option<SwapPreview> {
        let moved = gem_at(to)?.kind;
        let other = gem_at(from)?.kind;
        if moved.combines_with(other) {
            let colour = moved.colour().or(other.colour());
            return Some(SwapPreview { colour, gems: GEMS_PER_COMBINATION });
        }
        let [moved_gems, other_gems] =
            [to, from].map(|cell| runs_through(cell, |cell| gem_at(cell)?.chain_colour()));
        let colour = if moved_gems > 0 { moved.colour() } else { other.colour() };
        (moved_gems + other_gems > 0)
            .then_some(SwapPreview { colour, gems: moved_gems + other_gems })
    }

    pub(super) fn finish_swap(&mut self, from: Cell, to: Cell, events: &mut Vec<Event>) {
        let Some(SwapPreview { colour, .. }) = self.preview_on(from, to, |cell| self[cell]) else {
            self.exchange(from, to, |from| Motion::SlidingBack { from });
            events.push(Event::SlidBack);
            return;
        };
        self.idle_time = Ticks::ZERO;
        events.push(Event::Swapped { cell: to, colour });
        for cell in [from, to] {
            self[cell] = self[cell].map(|gem| Gem { was_swapped: true, ..gem });
        }
        self.set_off_combination(from, to, events);
    }

    fn exchange(&mut self, first: Cell, second: Cell, motion: impl Fn(Cell) -> Motion) {
        let leaving =
            |from| self[from].map(|gem| Gem { motion: motion(from), elapsed: Ticks::ZERO, ..gem });
        let new_first = leaving(second);
        let new_second = leaving(first);
        self[first] = new_first;
        self[second] = new_second;
    }
}
