//! The names of the classes and their abilities, and the two ability buttons. The table of rules
//! says what each class and ability does.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Class {
    Mason,
    Sapper,
    Warden,
    Duelist,
    Bowler,
    Alchemist,
}

impl Class {
    /// The classes of every rules version.
    pub const ALL: [Self; 6] =
        [Self::Mason, Self::Sapper, Self::Warden, Self::Duelist, Self::Bowler, Self::Alchemist];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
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
    Flatten,
    Strike,
    Dye,
    Petrify,
    Blast,
    Booster,
    Buttress,
    Transmute,
}

impl Ability {
    /// Whether it acts on the other tower.
    pub const fn is_thrown(self) -> bool {
        matches!(self, Self::Bomb | Self::Rocket | Self::Petrify)
    }
}

/// One of a player's two ability buttons. In a puzzle they undo, and start again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    First,
    Second,
}

impl Slot {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];
}
