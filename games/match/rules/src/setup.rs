//! The choices that start a run (mode, difficulty, stage, phase, colour and players), and how they
//! are read from JSON and checked.

use serde::{Deserialize, Serialize};

use crate::stage_number::NumberOrName;
use crate::{Colour, Phase, Rules, Stage};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Setup {
    pub mode: Mode,
    pub difficulty: Difficulty,
    /// Where the run starts.
    pub stage: Stage,
    /// With a phase, the run starts at that phase of the stage's boss.
    pub phase: Option<Phase>,
    pub colour: Colour,
    pub players: Players,
}

impl Setup {
    pub(crate) fn check(&self, rules: &Rules) -> Result<(), String> {
        if !rules.difficulties.iter().any(|listed| listed.difficulty == self.difficulty) {
            return Err(format!("it has no difficulty {}", <&str>::from(self.difficulty)));
        }
        let Some(stage) = rules.stages.iter().find(|listed| listed.stage == self.stage) else {
            return Err(format!("it has no stage {}", self.stage.0));
        };
        if let Some(phase) = self.phase
            && !stage.phases().any(|listed| listed == phase)
        {
            let last = stage.phases.len();
            return Err(format!("stage {} has phases 1 to {last}, not {}", self.stage.0, phase.0));
        }
        Ok(())
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            mode: Mode::Story,
            difficulty: Difficulty::Normal,
            stage: Stage::FIRST,
            phase: None,
            colour: Colour::Blue,
            players: Players::One,
        }
    }
}

/// A setup as JSON gives it, before a phase's name is looked up.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Unchecked {
    mode: Mode,
    difficulty: Difficulty,
    stage: Stage,
    phase: Option<NumberOrName>,
    colour: Colour,
    players: Players,
}

impl TryFrom<Unchecked> for Setup {
    type Error = String;

    fn try_from(unchecked: Unchecked) -> Result<Self, String> {
        let Unchecked { mode, difficulty, stage, phase, colour, players } = unchecked;
        let (stage, phase) = match phase {
            None => (stage, None),
            Some(NumberOrName::Number(number)) => (stage, Some(Phase(number))),
            Some(NumberOrName::Name(name)) => {
                // A phase's name implies its stage, which overrides the default stage.
                let (its_stage, phase) = Phase::named(&name)?;
                if stage != its_stage && stage != Stage::FIRST {
                    return Err(format!("{name} is in stage {}, not {}", its_stage.0, stage.0));
                }
                (its_stage, Some(phase))
            }
        };
        Ok(Self { mode, difficulty, stage, phase, colour, players })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// Stage after stage, to the last boss.
    Story,
    /// One stage, or one phase.
    Practice,
    /// Short stages that repeat, harder each time.
    Endless,
    Tutorial,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Normal,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub enum Players {
    One = 1,
    /// One player flies and the other matches.
    Two = 2,
}

impl TryFrom<u8> for Players {
    type Error = String;

    fn try_from(count: u8) -> Result<Self, String> {
        match count {
            1 => Ok(Self::One),
            2 => Ok(Self::Two),
            _ => Err(format!("players is 1 or 2, not {count}")),
        }
    }
}

impl From<Players> for u8 {
    fn from(players: Players) -> Self {
        players as Self
    }
}
