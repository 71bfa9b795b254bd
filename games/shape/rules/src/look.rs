//! The player's outfit. It affects no rule, and is stored so that a replay looks the same.

use quarters_rules::is_default;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Look {
    pub trail: Trail,
    pub face: Face,
    pub palette: Palette,
    #[serde(skip_serializing_if = "is_default")]
    pub hat: Hat,
    #[serde(skip_serializing_if = "is_default")]
    pub companion: Companion,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Trail {
    #[default]
    Plain,
    Bubbles,
    Leaves,
    Notes,
    Embers,
    Rainbow,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Face {
    #[default]
    Eager,
    Sleepy,
    Cat,
    Shades,
    Cyclops,
    Dapper,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Palette {
    #[default]
    Slate,
    Forest,
    Berry,
    Desert,
    Neon,
    Gilded,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Hat {
    #[default]
    Bare,
    Cap,
    Propeller,
    Feather,
    Wizard,
    Crown,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Companion {
    #[default]
    Alone,
    Bee,
    Chick,
    Koi,
    Robot,
    Comet,
}
