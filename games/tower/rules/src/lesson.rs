//! The things that a lesson can teach.

use serde::{Deserialize, Serialize};

use crate::{Ability, Talent};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lesson {
    Walk,
    Roll,
    Match,
    Combo,
    Cancel,
    Line,
    Defuse,
    TurnRocket,
    #[serde(untagged)]
    Talent(Talent),
    #[serde(untagged)]
    Ability(Ability),
}

impl Lesson {
    /// Its name in a setup and in a profile.
    pub fn name(self) -> &'static str {
        match self {
            Self::Walk => "walk",
            Self::Roll => "roll",
            Self::Match => "match",
            Self::Combo => "combo",
            Self::Cancel => "cancel",
            Self::Line => "line",
            Self::Defuse => "defuse",
            Self::TurnRocket => "turn_rocket",
            Self::Talent(talent) => talent.into(),
            Self::Ability(ability) => ability.into(),
        }
    }
}
