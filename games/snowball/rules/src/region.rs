//! The regions that the slope passes through.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Region {
    Forest,
    Village,
    Glacier,
    Night,
    Resort,
    Springs,
    Railway,
    Volcano,
}

impl Region {
    pub const ALL: [Self; 8] = [
        Self::Forest,
        Self::Village,
        Self::Glacier,
        Self::Night,
        Self::Resort,
        Self::Springs,
        Self::Railway,
        Self::Volcano,
    ];

    pub fn name(self) -> &'static str {
        self.into()
    }
}
