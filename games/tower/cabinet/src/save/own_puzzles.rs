//! The puzzles that the player has made, and their results in the daily puzzle.

use quarters_cabinet::Day;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct OwnPuzzles(Vec<OwnPuzzle>);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct OwnPuzzle {
    pub number: u32,
    /// In the format of a puzzle file, though it may have no solution yet.
    pub text: String,
}

impl OwnPuzzles {
    /// This many keep a profile well within its limit of size.
    pub const MAX: usize = 60;

    pub fn all(&self) -> &[OwnPuzzle] {
        &self.0
    }

    pub fn next_number(&self) -> u32 {
        self.0.iter().map(|it| it.number).max().unwrap_or(0).saturating_add(1)
    }

    /// Replaces `old` with `text`. If another running copy has changed that puzzle since, or has
    /// given its number to a new one, both are kept.
    pub fn replace(&mut self, number: u32, old: Option<&str>, text: &str) {
        let is_old = |it: &&mut OwnPuzzle| it.number >= number && Some(it.text.as_str()) == old;
        if let Some(puzzle) = self.0.iter_mut().find(is_old) {
            puzzle.text = text.into();
        } else {
            self.0.push(OwnPuzzle { number: self.next_number().max(number), text: text.into() });
        }
    }

    pub fn remove(&mut self, number: u32, text: &str) {
        self.0.retain(|it| it.number != number || it.text != text);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct DailyPuzzle {
    /// The last daily puzzle that was opened, by which a solution is known to be the day's.
    pub text: String,
    pub day: Day,
    /// The fewest moves in which it has been solved.
    pub moves: Option<u32>,
    pub days_solved: u32,
}

impl DailyPuzzle {
    pub fn open(&mut self, day: Day, text: &str) {
        if self.day != day || self.text != text {
            *self = Self { text: text.into(), day, moves: None, days_solved: self.days_solved };
        }
    }

    pub fn record_solution(&mut self, text: &str, moves: u32) {
        if self.text == text {
            self.days_solved = self.days_solved.saturating_add(self.moves.is_none().into());
            self.moves = Some(self.moves.map_or(moves, |best| best.min(moves)));
        }
    }
}
