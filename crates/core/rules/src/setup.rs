//! What several games' setups share.

use serde::{Deserialize, Serialize};

/// For `skip_serializing_if`, on a field that an earlier release would refuse.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// An upgrade's level from 1 to 3, or 0 for none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32")]
pub struct Level(u8);

impl Level {
    pub const HIGHEST: Self = Self(3);

    pub const fn get(self) -> u8 {
        self.0
    }
}

impl TryFrom<u32> for Level {
    type Error = String;

    fn try_from(level: u32) -> Result<Self, String> {
        if level > u32::from(Self::HIGHEST.0) {
            return Err(format!("an upgrade's level is from 0 to 3, not {level}"));
        }
        Ok(Self(level as u8))
    }
}
