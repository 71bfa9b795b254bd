//! The events that a tick reports, for effects, sound and statistics.

use quarters_rules::{GameEvent, Outcome, Seat};
use strum::IntoStaticStr;

use crate::{
    Ability, Block, BlockId, Cell, ColumnId, Contacts, Damage, Direction, Lesson, RollKind, Side,
    Slot, Talent,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Event {
    /// A beat before the round: 3, 2, 1.
    Countdown {
        beats_left: u32,
    },
    RoundStarted,
    LinesQuickened,
    /// A score attack is about to end.
    SecondsLeft(u32),
    RoundEnded {
        outcome: Outcome,
    },
    GameEnded {
        outcome: Outcome,
    },
    Learnt(Lesson),
    /// The lesson was failed and will be tried again, or its time is up.
    LessonMissed(Lesson),
    /// A puzzle has gone back to before a grab.
    Undone,
    Solved {
        moves: u32,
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
    /// The block underfoot is stone, or the last of its column.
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
    /// A talent added this much to the match that has just been made.
    Bonus {
        talent: Talent,
        percent: u32,
    },
    Missed {
        cell: Cell,
    },
    Raised {
        column: ColumnId,
        blocks: usize,
    },
    /// A match or a bulwark took this much off the damage that was coming.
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
    /// An ability was used. `sim` counts this event under the ability's name.
    Used {
        ability: Ability,
    },
    /// The meter is too low, or the ability would do nothing.
    AbilityRefused {
        slot: Slot,
    },
    /// A bomb or a rocket has landed on this tower.
    Planted {
        cell: Cell,
        block: Block,
        replaced: BlockId,
    },
    /// A block on this tower has been turned to stone.
    Petrified {
        cell: Cell,
    },
    Defused {
        cell: Cell,
    },
    Exploded {
        cell: Cell,
    },
    RocketFired {
        cell: Cell,
        nose: Side,
    },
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
    Bomb,
    Rocket,
    OwnAbility,
}

impl GameEvent for Event {
    fn kind(&self) -> &'static str {
        match self {
            Self::At(_, SeatEvent::Used { ability }) => ability.into(),
            Self::At(_, SeatEvent::RocketFired { nose: Side::Up, .. }) => "rocket_returned",
            Self::At(_, event) => event.into(),
            _ => self.into(),
        }
    }

    fn is_like(&self, other: &Self) -> bool {
        let seat = |event: &Self| match *event {
            Self::At(seat, _) => Some(seat),
            _ => None,
        };
        self.kind() == other.kind() && seat(self) == seat(other)
    }

    fn needs_confirmation(&self) -> bool {
        matches!(self, Self::RoundEnded { .. })
    }
}

/// Lets one tower's rules report events without knowing which seat they are.
pub(crate) struct SeatEvents<'a>(pub Seat, pub &'a mut Vec<Event>);

impl SeatEvents<'_> {
    pub fn push(&mut self, event: SeatEvent) {
        self.1.push(Event::At(self.0, event));
    }
}
