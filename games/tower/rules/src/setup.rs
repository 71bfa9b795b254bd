use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    pub best_of: BestOf,
    pub classes: [Class; 2],
}

impl Default for Setup {
    fn default() -> Self {
        Self { best_of: BestOf::One, classes: [Class::Mason; 2] }
    }
}

/// The length of a game, in rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub enum BestOf {
    One = 1,
    Three = 3,
    Five = 5,
}

impl BestOf {
    pub const ALL: [Self; 3] = [Self::One, Self::Three, Self::Five];

    pub const fn rounds_to_win(self) -> u32 {
        (self as u32).div_ceil(2)
    }
}

impl From<BestOf> for u32 {
    fn from(length: BestOf) -> Self {
        length as u32
    }
}

impl TryFrom<u32> for BestOf {
    type Error = String;

    fn try_from(rounds: u32) -> Result<Self, String> {
        let known = Self::ALL.into_iter().find(|&length| length as u32 == rounds);
        known.ok_or_else(|| format!("best_of must be 1, 3 or 5, not {rounds}"))
    }
}

/// Who a player is. The classes look different and play alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Class {
    Mason,
    Sapper,
    Warden,
    Duelist,
}

impl Class {
    pub const ALL: [Self; 4] = [Self::Mason, Self::Sapper, Self::Warden, Self::Duelist];
}
