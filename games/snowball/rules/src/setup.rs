//! What a run starts with: the jump, purchased items and the ball's skin.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    /// Whether the first challenge is done. If not, doing it unlocks the jump within the run.
    pub jump: bool,
    pub items: Items,
    /// The skin affects no rule, and is stored so that a replay looks the same.
    pub skin: Skin,
}

/// How many of each the player has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Items {
    pub revive: u8,
    pub shield: u8,
    #[serde(rename = "super")]
    pub super_ball: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Shield,
    Super,
}

impl Items {
    pub fn count(mut self, item: Item) -> u8 {
        *self.count_mut(item)
    }

    pub(crate) fn count_mut(&mut self, item: Item) -> &mut u8 {
        match item {
            Item::Shield => &mut self.shield,
            Item::Super => &mut self.super_ball,
        }
    }
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Skin {
    #[default]
    Powder,
    Sprinkles,
    Football,
    Orange,
    Disco,
    Frosty,
    Ladybird,
    Eyeball,
    Moon,
    Gold,
}
