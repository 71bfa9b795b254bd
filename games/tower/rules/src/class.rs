//! What sets the four classes apart.

use serde::{Deserialize, Serialize};

use crate::Strength;
use crate::tuning::{METER_SEGMENT, STRENGTHS};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Class {
    Mason,
    Sapper,
    Warden,
    Duelist,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Ability {
    Crane,
    Foundation,
    Bomb,
    Rocket,
    Brace,
    Bulwark,
    Overdrive,
    Prism,
}

/// One of a player's two ability buttons. In a puzzle they undo, and start again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Slot {
    First,
    Second,
}

impl Slot {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];
}

impl Class {
    pub const ALL: [Self; 4] = [Self::Mason, Self::Sapper, Self::Warden, Self::Duelist];

    pub const fn strength(self) -> Strength {
        STRENGTHS[self as usize]
    }

    pub const fn abilities(self) -> [Ability; 2] {
        match self {
            Self::Mason => [Ability::Crane, Ability::Foundation],
            Self::Sapper => [Ability::Bomb, Ability::Rocket],
            Self::Warden => [Ability::Brace, Ability::Bulwark],
            Self::Duelist => [Ability::Overdrive, Ability::Prism],
        }
    }
}

impl Ability {
    /// In segments of the meter.
    pub const fn segments(self) -> u16 {
        match self {
            Self::Crane | Self::Bomb | Self::Brace => 1,
            Self::Rocket | Self::Overdrive => 2,
            Self::Foundation | Self::Bulwark | Self::Prism => 3,
        }
    }

    pub const fn cost(self) -> u16 {
        self.segments() * METER_SEGMENT
    }
}
