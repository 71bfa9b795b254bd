use quarters_rules::Ticks;

use super::chains::SHORTEST_RUN;
use super::{Board, Cell, Gem, Motion, Swap, Way};
use crate::{Colour, Event};

/// What a combination is reckoned to clear, when moves are compared.
const COMBINATION_WORTH: usize = 12;

/// What a swap would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prospect {
    /// The colour that the ship would take.
    pub colour: Option<Colour>,
    /// Before any blast or cascade.
    pub gems: usize,
}

/// How many gems are in the runs through `cell`.
pub(super) fn runs_through(cell: Cell, colour_at: impl Fn(Cell) -> Option<Colour>) -> usize {
    let Some(colour) = colour_at(cell) else { return 0 };
    let reach = |way| {
        let line = std::iter::successors(cell.neighbour(way), |next| next.neighbour(way));
        line.take_while(|&next| colour_at(next) == Some(colour)).count()
    };
    let lines = [reach(Way::Left) + reach(Way::Right), reach(Way::Up) + reach(Way::Down)];
    let others: usize = lines.into_iter().filter(|others| others + 1 >= SHORTEST_RUN).sum();
    others + usize::from(others > 0)
}

impl Board {
    /// Does nothing unless both gems are at rest.
    pub fn swap(&mut self, swap: Swap, events: &mut Vec<Event>) {
        let Some(to) = swap.to() else { return };
        if let Some(cell) =
            [swap.from, to].into_iter().find(|&cell| self[cell].is_some_and(Gem::is_frozen))
        {
            events.push(Event::Refused(cell));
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
        is_free(swap.from) && swap.to().is_some_and(is_free)
    }

    /// `None` if the swap would slide back, or cannot be made.
    pub fn prospect(&self, swap: Swap) -> Option<Prospect> {
        let (from, to) = (swap.from, swap.to().filter(|_| self.can_swap(swap))?);
        self.judge(from, to, |cell| match cell {
            _ if cell == from => self[to],
            _ if cell == to => self[from],
            _ => self[cell],
        })
    }

    /// Every swap that would stand. Each pair comes twice, as either gem may be the one moved.
    pub fn moves(&self) -> impl Iterator<Item = (Swap, Prospect)> + '_ {
        let swaps = Cell::all().flat_map(|from| Way::ALL.map(|way| Swap { from, way }));
        swaps.filter_map(|swap| Some((swap, self.prospect(swap)?)))
    }

    /// `gem_at` is the board once the player has moved a gem `from` one cell `to` the next.
    fn judge(
        &self,
        from: Cell,
        to: Cell,
        gem_at: impl Fn(Cell) -> Option<Gem>,
    ) -> Option<Prospect> {
        let (moved, other) = (gem_at(to)?.kind, gem_at(from)?.kind);
        if moved.combines_with(other) {
            let colour = moved.colour().or(other.colour());
            return Some(Prospect { colour, gems: COMBINATION_WORTH });
        }
        let [led, followed] =
            [to, from].map(|cell| runs_through(cell, |cell| gem_at(cell)?.chain_colour()));
        let colour = if led > 0 { moved.colour() } else { other.colour() };
        (led + followed > 0).then_some(Prospect { colour, gems: led + followed })
    }

    pub(super) fn finish_swap(&mut self, from: Cell, to: Cell, events: &mut Vec<Event>) {
        let Some(Prospect { colour, .. }) = self.judge(from, to, |cell| self[cell]) else {
            self.exchange(from, to, |from| Motion::SlidingBack { from });
            events.push(Event::SlidBack);
            return;
        };
        self.idle = Ticks::ZERO;
        events.push(Event::Swapped { cell: to, colour });
        for cell in [from, to] {
            self[cell] = self[cell].map(|gem| Gem { was_swapped: true, ..gem });
        }
        self.set_off_combination(from, to, events);
    }

    fn exchange(&mut self, first: Cell, second: Cell, motion: impl Fn(Cell) -> Motion) {
        let leaving =
            |from| self[from].map(|gem| Gem { motion: motion(from), elapsed: Ticks::ZERO, ..gem });
        (self[first], self[second]) = (leaving(second), leaving(first));
    }
}
