//! Puzzles: a starting position, a goal and the moves allowed for each medal. A setup names one by
//! number, name or text. `docs/reference/puzzles.md` has the file format.

mod attempt;
mod bundled;
mod draft;
pub mod generator;
mod parse;
pub(crate) mod position;
pub mod solver;

use std::fmt;
use std::ops::{Deref, RangeInclusive};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::dimensions::COLUMN_CAPACITY;
pub use attempt::{Attempt, Progress};
pub use bundled::{BUNDLED_PUZZLES, BundledPuzzle};
pub use draft::{Draft, Edit};
pub use parse::{DEFAULT_TITLE, MAX_BYTES, MAX_MOVES, ParseError};
pub use position::Position;

// The counts that each kind of goal may have.
const MATCHES: RangeInclusive<u32> = 1..=MAX_MOVES;
const COMBO: RangeInclusive<u32> = 2..=MAX_MOVES;
const SIDES: RangeInclusive<u32> = 2..=3;
const DAMAGE: RangeInclusive<u32> = 1..=999;
const LINES: RangeInclusive<u32> = 2..=COLUMN_CAPACITY as u32;

/// A parsed puzzle. It is stored as its text, so a replay does not need the file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Source", into = "String")]
pub struct Puzzle(Arc<PuzzleData>);

#[derive(Debug, PartialEq, Eq)]
pub struct PuzzleData {
    pub title: String,
    pub hint: String,
    pub goal: Goal,
    /// The most moves for each medal, in the order of [`Medal::ALL`]. Bronze's is the limit.
    pub medals: [u32; 3],
    pub position: Position,
    pub(crate) text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Matches(u32),
    /// Matches with no miss between them.
    Combo(u32),
    /// One match on at least this many sides.
    Sides(u32),
    Damage(u32),
    Lines(u32),
    /// Every bomb defused, and every rocket nose up.
    Disarm,
}

impl Goal {
    pub fn count(self) -> Option<u32> {
        match self {
            Self::Matches(count)
            | Self::Combo(count)
            | Self::Sides(count)
            | Self::Damage(count)
            | Self::Lines(count) => Some(count),
            Self::Disarm => None,
        }
    }

    /// The same kind of goal with its count raised or lowered, within what a file allows.
    pub fn stepped(self, step: i32) -> Self {
        let step = |count: u32, range: RangeInclusive<u32>| {
            count.saturating_add_signed(step).clamp(*range.start(), *range.end())
        };
        match self {
            Self::Matches(count) => Self::Matches(step(count, MATCHES)),
            Self::Combo(count) => Self::Combo(step(count, COMBO)),
            Self::Sides(count) => Self::Sides(step(count, SIDES)),
            Self::Damage(count) => Self::Damage(step(count, DAMAGE)),
            Self::Lines(count) => Self::Lines(step(count, LINES)),
            Self::Disarm => self,
        }
    }
}

/// As in a puzzle file.
impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Matches(count) => write!(f, "matches {count}"),
            Self::Combo(count) => write!(f, "combo {count}"),
            Self::Sides(count) => write!(f, "sides {count}"),
            Self::Damage(count) => write!(f, "damage {count}"),
            Self::Lines(count) => write!(f, "lines {count}"),
            Self::Disarm => f.write_str("disarm"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Gold,
    Silver,
    Bronze,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Gold, Self::Silver, Self::Bronze];
}

impl PuzzleData {
    /// The puzzle as a file.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn limit(&self) -> u32 {
        self.medals[Medal::Bronze as usize]
    }

    pub fn medal(&self, moves: u32) -> Option<Medal> {
        Medal::ALL.into_iter().find(|&medal| moves <= self.medals[medal as usize])
    }
}

impl Deref for Puzzle {
    type Target = PuzzleData;

    fn deref(&self) -> &PuzzleData {
        &self.0
    }
}

/// How a setup names a puzzle.
#[derive(Deserialize)]
#[serde(untagged, expecting = "a puzzle's number or name, or the text of a puzzle file")]
enum Source {
    Number(usize),
    Text(String),
}

impl TryFrom<Source> for Puzzle {
    type Error = String;

    fn try_from(source: Source) -> Result<Self, String> {
        match source {
            Source::Text(text) if let Some(entry) = BundledPuzzle::named(&text) => {
                Ok(entry.puzzle.clone())
            }
            Source::Text(text) => text.parse().map_err(|error: ParseError| error.to_string()),
            Source::Number(number) => {
                let entry = BUNDLED_PUZZLES.iter().find(|entry| entry.number == number);
                match entry {
                    Some(entry) => Ok(entry.puzzle.clone()),
                    None => {
                        Err(format!("the puzzles are 1 to {}, not {number}", BUNDLED_PUZZLES.len()))
                    }
                }
            }
        }
    }
}

impl From<Puzzle> for String {
    fn from(puzzle: Puzzle) -> Self {
        puzzle.text.clone()
    }
}
