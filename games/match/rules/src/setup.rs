//! The choices that start a run, and how they are read from JSON and checked.

use serde::{Deserialize, Serialize};

use crate::expedition::{Map, Resume};
use crate::stage_number::NumberOrName;
use crate::{Colour, Phase, RelicSet, Rules, Stage};

/// The fields after `players` are left out of JSON at their defaults, so that release 1 reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Setup {
    pub mode: Mode,
    pub difficulty: Difficulty,
    /// Where the run starts. An expedition follows its map instead.
    pub stage: Stage,
    /// With a phase, the run starts at that phase of the stage.
    pub phase: Option<Phase>,
    pub colour: Colour,
    pub players: Players,
    #[serde(skip_serializing_if = "is_default")]
    pub ship: ShipModel,
    /// The relics that an expedition or a practice starts with.
    #[serde(skip_serializing_if = "is_default")]
    pub relics: RelicSet,
    /// How hard an expedition is, from 1. `None` is 1.
    #[serde(skip_serializing_if = "is_default")]
    pub rank: Option<u8>,
    /// How many sets of relics an expedition offers from. `None` is all of them.
    #[serde(skip_serializing_if = "is_default")]
    pub relic_sets: Option<u8>,
    /// A date, as in 20270131, that takes the place of an expedition's seed.
    #[serde(skip_serializing_if = "is_default")]
    pub daily: Option<u32>,
    /// Where an expedition was put down.
    #[serde(skip_serializing_if = "is_default")]
    pub resume: Option<Resume>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Setup {
    pub fn rank(&self) -> u8 {
        self.rank.unwrap_or(1)
    }

    pub(crate) fn check(&self, rules: &Rules) -> Result<(), String> {
        if !rules.difficulties.iter().any(|listed| listed.difficulty == self.difficulty) {
            return Err(format!("it has no difficulty {}", <&str>::from(self.difficulty)));
        }
        if !rules.ships.iter().any(|listed| listed.model == self.ship) {
            return Err(format!("it has no ship {}", <&str>::from(self.ship)));
        }
        let Some(stage) = rules.stages.iter().find(|listed| listed.stage == self.stage) else {
            return Err(format!("it has no stage {}", self.stage.0));
        };
        if let Some(phase) = self.phase
            && !stage.phases().any(|listed| listed == phase)
        {
            let last = stage.phases().count();
            return Err(format!("stage {} has phases 1 to {last}, not {}", self.stage.0, phase.0));
        }
        for relic in self.relics.iter() {
            if !rules.relics().iter().any(|listed| listed.relic == relic) {
                return Err(format!("it has no relic {}", <&str>::from(relic)));
            }
            if !matches!(self.mode, Mode::Expedition | Mode::Practice) {
                return Err("relics is only for an expedition or a practice".into());
            }
        }
        if self.mode == Mode::Expedition {
            return self.check_expedition(rules);
        }
        if (self.rank, self.relic_sets, self.daily, self.resume) != (None, None, None, None) {
            return Err("rank, relic_sets, daily and resume are only for an expedition".into());
        }
        Ok(())
    }

    fn check_expedition(&self, rules: &Rules) -> Result<(), String> {
        let expedition = rules.expedition.ok_or("it has no mode expedition")?;
        let limits = [
            ("rank", self.rank, expedition.ranks.len() as u8),
            ("relic_sets", self.relic_sets, expedition.relic_sets),
        ];
        for (field, given, max) in limits {
            if let Some(given) = given.filter(|given| !(1..=max).contains(given)) {
                return Err(format!("{field} is 1 to {max}, not {given}"));
            }
        }
        if self.phase.is_some() || self.stage != Stage::FIRST {
            return Err("an expedition follows its map, and takes no stage or phase".into());
        }
        match self.resume {
            Some(resume) => resume.check(rules, &Map::new(expedition, resume.seed)),
            None => Ok(()),
        }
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
            ship: ShipModel::default(),
            relics: RelicSet::default(),
            rank: None,
            relic_sets: None,
            daily: None,
            resume: None,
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
    #[serde(default)]
    ship: ShipModel,
    #[serde(default)]
    relics: RelicSet,
    rank: Option<u8>,
    relic_sets: Option<u8>,
    daily: Option<u32>,
    resume: Option<Resume>,
}

impl TryFrom<Unchecked> for Setup {
    type Error = String;

    fn try_from(unchecked: Unchecked) -> Result<Self, String> {
        let Unchecked { mode, difficulty, stage, phase, colour, players, .. } = unchecked;
        let Unchecked { ship, relics, rank, relic_sets, daily, resume, .. } = unchecked;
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
        Ok(Self {
            mode,
            difficulty,
            stage,
            phase,
            colour,
            players,
            ship,
            relics,
            rank,
            relic_sets,
            daily,
            resume,
        })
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
    /// Fights along a branching map, with a relic after each.
    Expedition,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum ShipModel {
    #[default]
    Darling,
    Locket,
    Rascal,
}

impl ShipModel {
    pub const ALL: [Self; 3] = [Self::Darling, Self::Locket, Self::Rascal];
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
    Lunatic,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Hard, Self::Lunatic];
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
