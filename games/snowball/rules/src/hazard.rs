//! All that stands on the slope to be hit or rolled up.

use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hazard {
    Pit(Fire),
    Rock,
    Tree,
    Cabin,
    /// A trap spans the slope, so it must be jumped.
    Trap,
    Other(Thing),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fire {
    Burning,
    /// Still burning, with a throw on its way.
    Targeted,
    Out,
}

/// What version 2 adds. The order is hashed, and is that of the rules' table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Thing {
    Pinecone,
    Mitten,
    Present,
    Sledge,
    Fish,
    Lantern,
    Skis,
    Duck,
    Suitcase,
    Marshmallow,
    Skier,
    Penguin,
    Fence,
    Barrel,
    Log,
    Tent,
    IceBlock,
    Snowcat,
    Wagon,
    Carriage,
    Engine,
    Tower,
    Yeti,
    Hotel,
    Crag,
    Geyser,
    Lava,
    Chasm,
    Tunnel,
    Bridge,
}

impl Hazard {
    pub const PIT: Self = Self::Pit(Fire::Burning);
    const FIRST_FIVE: [Self; 5] = [Self::PIT, Self::Rock, Self::Tree, Self::Cabin, Self::Trap];
    pub const COUNT: usize = Self::FIRST_FIVE.len() + Thing::VARIANTS.len();

    pub fn all() -> impl Iterator<Item = Self> {
        Self::FIRST_FIVE.into_iter().chain(Thing::VARIANTS.iter().map(|&thing| Self::Other(thing)))
    }

    /// Its place in [`Self::all`].
    pub fn index(self) -> usize {
        match self {
            Self::Pit(_) => 0,
            Self::Rock => 1,
            Self::Tree => 2,
            Self::Cabin => 3,
            Self::Trap => 4,
            Self::Other(thing) => Self::FIRST_FIVE.len() + thing as usize,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Pit(_) => "pit",
            Self::Rock => "rock",
            Self::Tree => "tree",
            Self::Cabin => "cabin",
            Self::Trap => "trap",
            Self::Other(thing) => thing.into(),
        }
    }
}
