use serde::{Deserialize, Serialize};

use crate::Colour;
use crate::attacks::Attack;
use crate::stages::{PLANS, Plan};
use crate::tuning::{EASY_LIVES, LIVES};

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

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Unchecked {
    mode: Mode,
    difficulty: Difficulty,
    stage: Stage,
    phase: Option<u8>,
    colour: Colour,
    players: Players,
}

impl TryFrom<Unchecked> for Setup {
    type Error = String;

    fn try_from(unchecked: Unchecked) -> Result<Self, String> {
        let Unchecked { mode, difficulty, stage, phase, colour, players } = unchecked;
        let check = |number| {
            stage.phases().find(|phase| phase.0 == number).ok_or_else(|| {
                let last = stage.phases().count();
                format!("stage {} has phases 1 to {last}, not {number}", stage.0)
            })
        };
        Ok(Self { mode, difficulty, stage, phase: phase.map(check).transpose()?, colour, players })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// Stage after stage, to the last boss.
    Story,
    /// One stage, or one phase.
    Practice,
    /// Short stages that come round again, ever harder.
    Endless,
    Tutorial,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Normal,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub const fn lives(self) -> u8 {
        if matches!(self, Self::Easy) { EASY_LIVES } else { LIVES }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub enum Players {
    One = 1,
    /// One flies and one matches.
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

/// Counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Stage(u8);

impl Stage {
    pub const FIRST: Self = Self(1);
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];

    pub const fn number(self) -> u8 {
        self.0
    }

    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self.index() + 1).copied()
    }

    pub fn plan(self) -> &'static Plan {
        &PLANS[self.index()]
    }

    pub fn phases(self) -> impl Iterator<Item = Phase> + Clone {
        (1..=self.plan().attacks.len() as u8).map(Phase)
    }

    /// # Panics
    /// If the phase is not one of this stage's.
    pub fn attack(self, phase: Phase) -> &'static Attack {
        self.plan().attacks[phase.index()]
    }
}

impl TryFrom<u8> for Stage {
    type Error = String;

    fn try_from(number: u8) -> Result<Self, String> {
        let known = Self::ALL.into_iter().find(|stage| stage.0 == number);
        known.ok_or_else(|| format!("stage is 1 to {}, not {number}", Self::ALL.len()))
    }
}

/// One of a boss's phases, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Phase(u8);

impl Phase {
    pub const FIRST: Self = Self(1);

    pub const fn number(self) -> u8 {
        self.0
    }

    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }
}
