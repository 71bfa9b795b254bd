//! Puzzles: a starting position, a goal and the moves allowed for each medal. A setup names one by
//! number, name or text. `docs/reference/puzzles.md` has the file format.

mod attempt;
mod bundled;
mod parse;
pub(crate) mod position;
pub mod solver;

use std::ops::Deref;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use attempt::{Attempt, Progress};
pub use bundled::{BUNDLED_PUZZLES, BundledPuzzle};
pub use parse::{DEFAULT_TITLE, MAX_BYTES, MAX_MOVES, ParseError};
pub use position::Position;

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
