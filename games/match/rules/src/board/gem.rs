//! One gem: its kind, any curse on it, and the motion that it is in.

use quarters_rules::Ticks;

use super::Cell;
use crate::{Colour, Rules};

/// A moving gem already occupies its destination cell. Only its picture is still on the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gem {
    pub kind: GemKind,
    pub curse: Option<Curse>,
    pub motion: Motion,
    /// The time since the motion began.
    pub elapsed: Ticks,
    /// The number of clears in a row that led to the gem being here.
    pub(crate) depth: u8,
    /// The player just swapped this gem, so a special gem from its chain appears in its cell.
    pub(crate) was_swapped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GemKind {
    Plain(Colour),
    Flame(Colour),
    Star(Colour),
    Prism,
}

/// What a boss has done to a gem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Curse {
    /// The gem neither swaps nor matches.
    Ice,
    /// The boss fires a volley when this time runs out.
    Fuse(Ticks),
    /// Drains the slow gauge, until a match on it or beside it.
    Ember,
    /// The gem matches but cannot be swapped. It spreads to a neighbour when this time runs out.
    Vine(Ticks),
    /// Clearing the gem fires a volley. The thorn withers when this time runs out.
    Thorn(Ticks),
    /// Weakens every chain, until the gem is cleared.
    Leech,
    /// The gem neither swaps nor matches, until a blast hits it or it sinks to the bottom row.
    Stone,
}

/// A curse without its timer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum CurseKind {
    Ember,
    Ice,
    Vine,
    Fuse,
    Thorn,
    Leech,
    Stone,
}

impl Curse {
    pub const fn kind(self) -> CurseKind {
        match self {
            Self::Ice => CurseKind::Ice,
            Self::Fuse(_) => CurseKind::Fuse,
            Self::Ember => CurseKind::Ember,
            Self::Vine(_) => CurseKind::Vine,
            Self::Thorn(_) => CurseKind::Thorn,
            Self::Leech => CurseKind::Leech,
            Self::Stone => CurseKind::Stone,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Resting,
    /// `leads` is true for the gem that the player moved, and false for its neighbour.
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

impl GemKind {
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
    pub const fn new(kind: GemKind) -> Self {
        Self {
            kind,
            curse: None,
            motion: Motion::Resting,
            elapsed: Ticks::ZERO,
            depth: 0,
            was_swapped: false,
        }
    }

    pub fn is_resting(self) -> bool {
        self.motion == Motion::Resting
    }

    pub fn is_frozen(self) -> bool {
        self.curse == Some(Curse::Ice)
    }

    /// Whether a curse keeps the gem from being swapped.
    pub fn is_locked(self) -> bool {
        matches!(self.curse, Some(Curse::Ice | Curse::Vine(_) | Curse::Stone))
    }

    pub fn can_swap(self) -> bool {
        self.is_resting() && !self.is_locked()
    }

    /// Whether the gem is resting in its cell or falling into it.
    pub(super) fn is_placed(self) -> bool {
        matches!(self.motion, Motion::Resting | Motion::Falling { .. })
    }

    /// The colour that the gem matches as, if it can be part of a chain now.
    pub(super) fn chain_colour(self) -> Option<Colour> {
        let is_covered = matches!(self.curse, Some(Curse::Ice | Curse::Stone));
        if self.is_placed() && !is_covered { self.kind.colour() } else { None }
    }

    pub(super) fn begin(&mut self, motion: Motion) {
        self.motion = motion;
        self.elapsed = Ticks::ZERO;
    }
}
