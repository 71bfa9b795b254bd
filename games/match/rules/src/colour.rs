//! The six colours that gems, bullets, enemies and the ship share, and a bullet's colour, which may
//! also be white.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Colour {
    Red,
    Orange,
    Yellow,
    Green,
    Blue,
    Purple,
}

impl Colour {
    pub const ALL: [Self; 6] =
        [Self::Red, Self::Orange, Self::Yellow, Self::Green, Self::Blue, Self::Purple];
}

/// A bullet's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BulletColour {
    /// A white bullet hurts the ship whatever the ship's colour.
    White,
    Of(Colour),
}
