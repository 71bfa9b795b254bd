//! What a tick reports to effects, sound and progress.

use quarters_rules::GameEvent;
use strum::IntoStaticStr;

use crate::{Entity, Hazard, Item, Move, Side, Surface};

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Event {
    Coin {
        entity: Entity,
        value: u32,
    },
    Crystal(Entity),
    /// The ball crossed a row of crystals, which makes the next jump free.
    #[strum(serialize = "band")]
    CrystalRow,
    Hurt(Entity),
    /// The shield took a hit, and has so many `left`.
    Blocked {
        entity: Entity,
        left: u8,
    },
    Crushed {
        entity: Entity,
        coins: u32,
    },
    /// The ball rolled up something that could never hurt it.
    Gathered {
        entity: Entity,
        coins: u32,
    },
    /// The ball rolled over the snow on a pit that had been put out.
    Fed(Entity),
    KnockedOff(Hazard),
    /// The combo has gained a move.
    #[strum(serialize = "combo")]
    Moved(Move),
    ComboEnded {
        moves: u32,
        coins: u32,
    },
    /// A ramp, a cliff or a geyser threw the ball into the air.
    Launched,
    Entered(Surface),
    SetPiece,
    Forked(Side),
    ChaseBegan,
    ChaseWon {
        coins: u32,
    },
    Bitten,
    /// A descent has reached its ending.
    Arrived,
    /// The second ball of the super item destroyed a hazard.
    Smashed(Entity),
    /// The ball has begun to touch a bank.
    Scraped,
    /// The ball has grown to this whole size.
    Grew {
        size: u8,
    },
    Threw,
    PutOut {
        entity: Entity,
        streak: u32,
        coins: u32,
    },
    JumpUnlocked,
    Jumped,
    /// The ball jumped over a hazard.
    Cleared(Entity),
    Landed,
    Refused(Refusal),
    Used(Item),
    SuperEnded,
    Milestone {
        metres: u32,
    },
    Melted,
    Revived,
    Finished,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoEnergy,
    JumpLocked,
}

impl GameEvent for Event {
    fn kind(&self) -> &'static str {
        self.into()
    }
}
