//! The player's results in the daily puzzle.

use quarters_cabinet::Day;
use serde::{Deserialize, Serialize};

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
