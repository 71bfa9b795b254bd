//! The permanent numbers that setups and profiles use for stages and phases, and how one is looked
//! up by name. The order of play is set by the rules table, not by these numbers.

use quarters_rules::RulesTable;
use serde::{Deserialize, Serialize};

use crate::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "NumberOrName")]
pub struct Stage(pub(crate) u8);

/// One of a boss's phases. Each stage numbers its own, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Phase(pub(crate) u8);

/// How a setup names a stage or a phase.
#[derive(Deserialize)]
#[serde(untagged, expecting = "a stage or a phase is a small whole number, or a name")]
pub(crate) enum NumberOrName {
    Number(u8),
    Name(String),
}

impl Stage {
    pub const FIRST: Self = Self(1);
    /// The stages of every rules version.
    pub const ALL: [Self; 7] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    pub const fn number(self) -> u8 {
        self.0
    }

    /// The stage's index in [`Self::ALL`].
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }
}

impl TryFrom<NumberOrName> for Stage {
    type Error = String;

    fn try_from(given: NumberOrName) -> Result<Self, String> {
        match given {
            NumberOrName::Number(number) => {
                let known = Self::ALL.into_iter().find(|stage| stage.0 == number);
                known.ok_or_else(|| format!("stage is 1 to {}, not {number}", Self::ALL.len()))
            }
            NumberOrName::Name(name) => {
                let mut stages = Rules::ALL.iter().flat_map(|rules| rules.stages);
                let known = stages.find(|rules| rules.id == name).map(|rules| rules.stage);
                known.ok_or_else(|| format!("there is no stage named {name:?}"))
            }
        }
    }
}

impl Phase {
    pub const FIRST: Self = Self(1);

    pub const fn number(self) -> u8 {
        self.0
    }

    /// The phase of that name in any version, with its stage.
    pub(crate) fn named(name: &str) -> Result<(Stage, Self), String> {
        for rules in Rules::ALL.iter().flat_map(|rules| rules.stages) {
            if let Some((phase, _)) = rules.attacks().find(|(_, attack)| attack.id == name) {
                return Ok((rules.stage, phase));
            }
        }
        Err(format!("there is no phase named {name:?}"))
    }
}
