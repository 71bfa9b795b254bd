//! What a run starts with: its mode, the jump, purchases and the ball's skin.

use quarters_rules::{Level, is_default};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use crate::{Region, Rules};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    /// Whether the first challenge is done. If not, doing it unlocks the jump within the run.
    pub jump: bool,
    pub items: Items,
    /// The skin affects no rule, and is stored so that a replay looks the same.
    pub skin: Skin,
    // Release 1 refuses a field that it does not know, so these are left out when unused.
    #[serde(skip_serializing_if = "is_default")]
    pub mode: Mode,
    /// The first region of an endless run, in place of the forest.
    #[serde(skip_serializing_if = "is_default")]
    pub region: Option<Region>,
    #[serde(skip_serializing_if = "is_default")]
    pub upgrades: Upgrades,
}

impl Setup {
    /// The same, without whatever these rules lack.
    pub fn limited_to(self, rules: &Rules) -> Self {
        let Self { jump, items, skin, .. } = self;
        if rules.mountain.is_some() { self } else { Self { jump, items, skin, ..Self::default() } }
    }

    pub(crate) fn check(&self, rules: &Rules) -> Result<(), String> {
        if *self != self.limited_to(rules) {
            return Err(format!(
                "rules {} have no descent, first region or upgrades",
                rules.version
            ));
        }
        if self.mode == Mode::Descent && self.region.is_some() {
            return Err("a descent starts at the summit, so it takes no `region`".into());
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    Endless,
    /// Five legs against the clock.
    Descent,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Upgrades {
    /// More energy at the start.
    pub flask: Level,
    /// Less damage from a hit.
    pub packing: Level,
    /// A longer reach for pickups and litter.
    pub magnet: Level,
    /// More time between the moves of a combo.
    pub rhythm: Level,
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
