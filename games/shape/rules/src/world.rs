//! The six worlds, and sets of them.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

/// Each world has one mechanic of its own: see [`Cell::world`](crate::Cell::world).
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum World {
    #[default]
    Meadow,
    Dunes,
    Quay,
    Heights,
    Hollow,
    City,
}

impl World {
    /// In the order that a career opens them.
    pub const ALL: [Self; 6] =
        [Self::Meadow, Self::Dunes, Self::Quay, Self::Heights, Self::Hollow, Self::City];

    pub fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WorldSet(pub(crate) u8);

impl WorldSet {
    pub fn insert(&mut self, world: World) {
        self.0 |= 1 << world as u8;
    }

    pub fn contains(self, world: World) -> bool {
        self.0 & (1 << world as u8) != 0
    }

    pub fn contains_all(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }
}
