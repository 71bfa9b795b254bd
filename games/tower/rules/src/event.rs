use quarters_rules::{GameEvent, Outcome, Seat};
use strum::IntoStaticStr;

use crate::{Block, Cell, ColumnId, Contacts, Damage, Direction, RollKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Event {
    /// A beat before the round: 3, 2, 1.
    Countdown {
        beats_left: u32,
    },
    RoundStarted,
    LinesQuickened,
    RoundEnded {
        outcome: Outcome,
    },
    GameEnded {
        outcome: Outcome,
    },
    At(Seat, SeatEvent),
}

/// Something that happened on one player's tower.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum SeatEvent {
    Climbed,
    Landed,
    Grabbed,
    /// The block underfoot is the last of its column.
    GrabRefused,
    Rolled {
        direction: Direction,
        kind: RollKind,
    },
    /// A roll came to rest.
    Settled {
        kind: RollKind,
    },
    Bumped {
        direction: Direction,
    },
    /// A block was let go without having been rolled.
    Released,
    GripLost,
    /// `cell` is where the block was before its column rose.
    Matched {
        cell: Cell,
        block: Block,
        contacts: Contacts,
        step: u32,
        damage: Damage,
    },
    Missed {
        cell: Cell,
    },
    Raised {
        column: ColumnId,
        blocks: usize,
    },
    /// A match took this much off the damage that was coming.
    Cancelled {
        damage: Damage,
    },
    ComboDropped {
        steps: u32,
    },
    DamageLanded {
        blocks: u32,
    },
    LineLost,
    Destroyed {
        cell: Cell,
        block: Block,
        cause: Cause,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Damage,
    LineTimer,
}

impl GameEvent for Event {
    fn kind(&self) -> &'static str {
        match self {
            Self::At(_, event) => event.into(),
            _ => self.into(),
        }
    }
}

/// Lets one tower's rules report events without knowing which seat they are.
pub(crate) struct SeatEvents<'a>(pub Seat, pub &'a mut Vec<Event>);

impl SeatEvents<'_> {
    pub fn push(&mut self, event: SeatEvent) {
        self.1.push(Event::At(self.0, event));
    }
}
