use quarters_rules::Ticks;

use super::Cell;
use crate::{Colour, Rules};

/// A gem is in its cell from the moment that it sets off for it, and the picture follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gem {
    pub kind: Kind,
    pub curse: Option<Curse>,
    pub motion: Motion,
    /// Since the motion began.
    pub elapsed: Ticks,
    /// How many clears in a row have led to its being here.
    pub(crate) depth: u8,
    /// If so, a special gem made by its chain appears in its place.
    pub(crate) was_swapped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Plain(Colour),
    Flame(Colour),
    Star(Colour),
    Prism,
}

/// What a boss has done to a gem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Curse {
    /// It neither swaps nor matches.
    Ice,
    /// It fires a volley when this runs out.
    Fuse(Ticks),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Resting,
    /// The gem that the player moved `leads`.
    Swapping {
        from: Cell,
        leads: bool,
    },
    SlidingBack {
        from: Cell,
    },
    Clearing,
    Falling {
        rows: u8,
    },
    Shuffling {
        from: Cell,
    },
}

impl Motion {
    pub fn length(self, rules: &Rules) -> Ticks {
        match self {
            Self::Resting => Ticks::ZERO,
            Self::Swapping { .. } => rules.swap_time,
            Self::SlidingBack { .. } => rules.slide_back_time,
            Self::Clearing => rules.clear_time,
            Self::Falling { rows } => Ticks(rules.fall_time_per_cell.0 * rows as u32),
            Self::Shuffling { .. } => rules.shuffle_time,
        }
    }
}

impl Kind {
    pub const fn colour(self) -> Option<Colour> {
        match self {
            Self::Plain(colour) | Self::Flame(colour) | Self::Star(colour) => Some(colour),
            Self::Prism => None,
        }
    }

    pub const fn is_special(self) -> bool {
        !matches!(self, Self::Plain(_))
    }

    /// Whether swapping the two sets them off with no chain.
    pub fn combines_with(self, other: Self) -> bool {
        self == Self::Prism || other == Self::Prism || self.is_special() && other.is_special()
    }
}

impl Gem {
    pub const fn new(kind: Kind) -> Self {
        let (motion, elapsed) = (Motion::Resting, Ticks::ZERO);
        Self { kind, curse: None, motion, elapsed, depth: 0, was_swapped: false }
    }

    pub fn is_resting(self) -> bool {
        self.motion == Motion::Resting
    }

    pub fn is_frozen(self) -> bool {
        self.curse == Some(Curse::Ice)
    }

    pub fn can_swap(self) -> bool {
        self.is_resting() && !self.is_frozen()
    }

    /// Whether it is where it will stay, or on its way there.
    pub(super) fn is_placed(self) -> bool {
        matches!(self.motion, Motion::Resting | Motion::Falling { .. })
    }

    /// The colour with which it counts toward a chain.
    pub(super) fn chain_colour(self) -> Option<Colour> {
        self.kind.colour().filter(|_| self.is_placed() && !self.is_frozen())
    }

    pub(super) fn begin(&mut self, motion: Motion) {
        (self.motion, self.elapsed) = (motion, Ticks::ZERO);
    }
}
