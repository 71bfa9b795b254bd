//! What a run starts with: purchased items, the time of day and the player's appearance.

use quarters_rules::{TICKS_PER_SECOND, Ticks};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use crate::Rules;
use crate::dimensions::{SKY_COLORS, SKY_STEP};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    pub magnet: Magnet,
    pub shield: bool,
    pub head_start: bool,
    /// The sky at the start. It affects no rule, and is stored so that a replay looks the same.
    pub time_of_day: TimeOfDay,
    /// The player's outfit. It affects no rule either.
    pub look: Look,
}

/// A level from 1 to 3, or 0 for none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32")]
pub struct Magnet(pub(crate) u8);

impl Magnet {
    pub const STRONGEST: Self = Self(3);

    pub fn radius(self, rules: &Rules) -> Option<f32> {
        Some(rules.magnet_radii[usize::from(self.0.checked_sub(1)?)])
    }
}

impl TryFrom<u32> for Magnet {
    type Error = String;

    fn try_from(level: u32) -> Result<Self, String> {
        if level > u32::from(Self::STRONGEST.0) {
            return Err(format!("a magnet's level is from 0 to 3, not {level}"));
        }
        Ok(Self(level as u8))
    }
}

/// Seconds since the sky had its first colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "u32")]
pub struct TimeOfDay(u32);

impl TimeOfDay {
    const DAY: Ticks = Ticks(SKY_COLORS * SKY_STEP.0);

    /// The time of day `time` later, rounded down to a second.
    pub fn after(self, time: Ticks) -> Self {
        Self::from(self.0 + time.0 / TICKS_PER_SECOND)
    }

    /// How many colours the sky has been through, `time` later.
    pub fn sky_position(self, time: Ticks) -> f32 {
        Ticks((Ticks::seconds(self.0).0 + time.0 % Self::DAY.0) % Self::DAY.0).fraction_of(SKY_STEP)
    }
}

impl From<u32> for TimeOfDay {
    fn from(seconds: u32) -> Self {
        Self(seconds % (Self::DAY.0 / TICKS_PER_SECOND))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Look {
    pub trail: Trail,
    pub face: Face,
    pub palette: Palette,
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
