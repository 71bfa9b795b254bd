use quarters_rules::GameEvent;
use strum::IntoStaticStr;

use crate::{Item, Thing};

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Event {
    Coin {
        thing: Thing,
        worth: u32,
    },
    Crystal(Thing),
    /// A band of crystals, which makes the next jump free.
    Band,
    Hurt(Thing),
    /// The shield took a hit, and has so many `left`.
    Blocked {
        thing: Thing,
        left: u8,
    },
    Crushed {
        thing: Thing,
        coins: u32,
    },
    /// By super's second ball.
    Smashed(Thing),
    /// The ball has begun to touch a bank.
    Scraped,
    /// It has reached this whole size, from below.
    Grew {
        size: u8,
    },
    Threw,
    PutOut {
        thing: Thing,
        streak: u32,
        coins: u32,
    },
    JumpUnlocked,
    Jumped,
    /// Passed beneath a jump.
    Cleared(Thing),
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
