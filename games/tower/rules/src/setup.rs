//! What is chosen and checked before a game: the mode, a ladder's rung, the number of rounds and
//! the classes.

use serde::{Deserialize, Serialize};

use crate::climb::FightNumber;
use crate::puzzle::Puzzle;
use crate::{Class, Lesson, Rules};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    pub mode: Mode,
    pub best_of: BestOf,
    pub classes: [Class; 2],
    /// An assist: the seat whose misses lock nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub no_miss_lock: Option<u8>,
}

impl Setup {
    pub(crate) fn check(&self, rules: &Rules) -> Result<(), String> {
        if let Some(class) = self.classes.iter().find(|&&class| !rules.has_class(class)) {
            return Err(format!("it has no class {}", <&str>::from(class)));
        }
        match self.no_miss_lock {
            Some(_) if !rules.has_assist => return Err("it has no no_miss_lock".into()),
            Some(seat @ 2..) => return Err(format!("no_miss_lock is seat 0 or 1, not {seat}")),
            _ => {}
        }
        match &self.mode {
            Mode::Climb(_) if rules.fights.is_empty() => Err("it has no mode climb".into()),
            Mode::Climb(_) if self.best_of != BestOf::One => {
                Err("a fight of the Climb has one round".into())
            }
            Mode::ScoreAttack if rules.score_attack_time.is_none() => {
                Err("it has no mode score_attack".into())
            }
            Mode::Lessons(_) if rules.tutorial.extra_lessons.is_empty() => {
                Err("it has no mode lessons".into())
            }
            Mode::Lessons(lessons) => check_lessons(lessons),
            _ => Ok(()),
        }
    }
}

fn check_lessons(lessons: &[Lesson]) -> Result<(), String> {
    if lessons.is_empty() {
        return Err("the list of lessons is empty".into());
    }
    for (index, lesson) in lessons.iter().enumerate() {
        if lessons[..index].contains(lesson) {
            return Err(format!("the lesson {} is listed twice", lesson.name()));
        }
    }
    Ok(())
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            mode: Mode::Versus,
            best_of: BestOf::One,
            classes: [Class::Mason; 2],
            no_miss_lock: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Versus,
    /// One rung of a ladder, with the same rules as versus.
    Ladder(Rung),
    /// Alone against the line timer.
    Endless,
    Tutorial,
    Puzzle(Puzzle),
    /// A fight of the campaign, over one round.
    Climb(FightNumber),
    /// Alone against the clock, for the most damage.
    ScoreAttack,
    /// These lessons in turn, as in the tutorial.
    Lessons(Vec<Lesson>),
}

impl Mode {
    pub fn is_solo(&self) -> bool {
        !matches!(self, Self::Versus | Self::Ladder(_) | Self::Climb(_))
    }

    pub fn is_teaching(&self) -> bool {
        matches!(self, Self::Tutorial | Self::Lessons(_))
    }
}

/// A step of one of the ladders, numbered from 1 through all of them. Profiles and setups keep
/// these numbers, so the ladders' count and length never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Rung(pub(crate) u8);

impl Rung {
    pub const LADDERS: usize = 3;
    pub const STEPS: usize = 4;

    /// `ladder` and `step` are counted from 0, and clamped to the last.
    pub fn new(ladder: usize, step: usize) -> Self {
        Self((ladder.min(Self::LADDERS - 1) * Self::STEPS + step.min(Self::STEPS - 1) + 1) as u8)
    }

    pub const fn ladder(self) -> usize {
        (self.0 as usize - 1) / Self::STEPS
    }

    pub const fn step(self) -> usize {
        (self.0 as usize - 1) % Self::STEPS
    }

    pub const fn is_top(self) -> bool {
        self.step() == Self::STEPS - 1
    }
}

impl TryFrom<u8> for Rung {
    type Error = String;

    fn try_from(number: u8) -> Result<Self, String> {
        let last = Self::LADDERS * Self::STEPS;
        let is_known = (1..=last).contains(&number.into());
        if is_known {
            Ok(Self(number))
        } else {
            Err(format!("a rung is 1 to {last}, not {number}"))
        }
    }
}

/// The length of a game, in rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub enum BestOf {
    One = 1,
    Three = 3,
    Five = 5,
}

impl BestOf {
    pub const ALL: [Self; 3] = [Self::One, Self::Three, Self::Five];

    pub const fn rounds_to_win(self) -> u32 {
        (self as u32).div_ceil(2)
    }
}

impl From<BestOf> for u32 {
    fn from(length: BestOf) -> Self {
        length as u32
    }
}

impl TryFrom<u32> for BestOf {
    type Error = String;

    fn try_from(rounds: u32) -> Result<Self, String> {
        let known = Self::ALL.into_iter().find(|&length| length as u32 == rounds);
        known.ok_or_else(|| format!("best_of must be 1, 3 or 5, not {rounds}"))
    }
}
