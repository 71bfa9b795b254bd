//! Parses a puzzle file, and reports errors by line.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::Arc;

use super::{COMBO, DAMAGE, Goal, LINES, MATCHES, Position, Progress, Puzzle, PuzzleData, SIDES};
use crate::Board;
use crate::rules::V1;

pub const MAX_BYTES: usize = 16 * 1024;
pub const MAX_MOVES: u32 = 30;
/// The title of a puzzle whose file gives none.
pub const DEFAULT_TITLE: &str = "Puzzle";
const MAX_TITLE_CHARS: usize = 40;
const MAX_HINT_CHARS: usize = 160;
const FIELDS: [&str; 7] = ["title", "hint", "goal", "moves", "silver", "gold", "tower"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    /// The line number, from 1. `None` if the fault is in no one line.
    pub line: Option<usize>,
    pub cause: String,
}

impl ParseError {
    pub(super) fn on(line: usize, cause: impl Into<String>) -> Self {
        Self { line: Some(line), cause: cause.into() }
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.cause)
    }
}

impl std::error::Error for ParseError {}

#[derive(Clone, Copy)]
struct Field<'a> {
    line: usize,
    name: &'static str,
    value: &'a str,
}

impl Field<'_> {
    fn number(self, word: &str, range: RangeInclusive<u32>) -> Result<u32, ParseError> {
        word.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            let name = self.name;
            let from = range.start();
            let to = range.end();
            ParseError::on(self.line, format!("{name} needs a whole number from {from} to {to}"))
        })
    }

    fn text(self, max_chars: usize) -> Result<String, ParseError> {
        if self.value.chars().count() > max_chars {
            return Err(ParseError::on(
                self.line,
                format!("a {} has at most {max_chars} characters", self.name),
            ));
        }
        Ok(self.value.replace(char::is_control, " "))
    }

    fn goal(self) -> Result<Goal, ParseError> {
        let value = self.value.to_lowercase();
        Ok(match value.split_whitespace().collect::<Vec<_>>()[..] {
            ["matches" | "match", count] => Goal::Matches(self.number(count, MATCHES)?),
            ["combo", count] => Goal::Combo(self.number(count, COMBO)?),
            ["sides", count] => Goal::Sides(self.number(count, SIDES)?),
            ["damage", count] => Goal::Damage(self.number(count, DAMAGE)?),
            ["lines", count] => Goal::Lines(self.number(count, LINES)?),
            ["disarm"] => Goal::Disarm,
            _ => {
                let known = "matches N, combo N, sides N, damage N, lines N or disarm";
                return Err(ParseError::on(self.line, format!("a goal is one of {known}")));
            }
        })
    }
}

/// A comment runs from `//` to the end of its line. In a title or a hint, `//` is text.
fn without_comment(line: &str) -> &str {
    let name = line.split(':').next().unwrap_or_default().trim();
    let is_text = name.eq_ignore_ascii_case("title") || name.eq_ignore_ascii_case("hint");
    match line.split_once("//") {
        Some((words, _)) if !is_text => words.trim(),
        _ => line.trim(),
    }
}

/// A file split into fields and rows, before their values are parsed.
#[derive(Default)]
struct RawPuzzle<'a> {
    fields: Vec<Field<'a>>,
    rows: Vec<(usize, &'a str)>,
}

impl<'a> RawPuzzle<'a> {
    fn split(text: &'a str) -> Result<Self, ParseError> {
        let mut raw = Self::default();
        let lines = (1..).zip(text.lines().map(without_comment));
        for (line, words) in lines.filter(|(_, words)| !words.is_empty()) {
            let Some((name, value)) = words.split_once(':') else {
                if raw.fields.last().is_none_or(|field| field.name != "tower") {
                    return Err(ParseError::on(
                        line,
                        "write NAME: VALUE, or put rows of blocks after tower:",
                    ));
                }
                raw.rows.push((line, words));
                continue;
            };
            let known = FIELDS.into_iter().find(|known| known.eq_ignore_ascii_case(name.trim()));
            let name = known.ok_or_else(|| {
                ParseError::on(line, format!("the fields are {}", FIELDS.join(", ")))
            })?;
            if let Some(earlier) = raw.get(name) {
                return Err(ParseError::on(
                    line,
                    format!("{name} was already given on line {}", earlier.line),
                ));
            }
            raw.fields.push(Field { line, name, value: value.trim() });
        }
        Ok(raw)
    }

    fn get(&self, name: &str) -> Option<Field<'a>> {
        self.fields.iter().find(|field| field.name == name).copied()
    }

    fn require(&self, name: &str) -> Result<Field<'a>, ParseError> {
        self.get(name).ok_or_else(|| ParseError {
            line: None,
            cause: format!("it needs a line that starts \"{name}:\""),
        })
    }

    /// A medal that the file leaves out allows as many moves as the one below it.
    fn medals(&self) -> Result<[u32; 3], ParseError> {
        let up_to = |name, max| self.get(name).map_or(Ok(max), |it| it.number(it.value, 1..=max));
        self.require("moves")?;
        let bronze = up_to("moves", MAX_MOVES)?;
        let silver = up_to("silver", bronze)?;
        Ok([up_to("gold", silver)?, silver, bronze])
    }

    fn position(&self) -> Result<Position, ParseError> {
        let tower = self.require("tower")?;
        if !tower.value.is_empty() || self.rows.is_empty() {
            return Err(ParseError::on(
                tower.line,
                "the tower's rows go on the lines after tower:",
            ));
        }
        Position::read(&self.rows)
    }
}

/// A file's goal and tower, whether or not they make a puzzle yet.
pub(super) fn goal_and_position(text: &str) -> Result<(Goal, Position), ParseError> {
    let raw = RawPuzzle::split(text)?;
    Ok((raw.require("goal")?.goal()?, raw.position()?))
}

impl FromStr for Puzzle {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if text.len() > MAX_BYTES {
            let cause = format!("a puzzle is at most {} KB", MAX_BYTES / 1024);
            return Err(ParseError { line: None, cause });
        }
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let raw = RawPuzzle::split(&text)?;
        let text_field = |name, max_chars| raw.get(name).map(|it| it.text(max_chars)).transpose();
        let title = text_field("title", MAX_TITLE_CHARS)?.filter(|title| !title.is_empty());
        let hint = text_field("hint", MAX_HINT_CHARS)?.unwrap_or_default();
        let goal_field = raw.require("goal")?;
        let goal = goal_field.goal()?;
        let medals = raw.medals()?;
        let position = raw.position()?;
        if goal == Goal::Disarm && !position.has_explosives() {
            return Err(ParseError::on(
                goal_field.line,
                "the tower has no bomb or rocket to disarm",
            ));
        }
        // This check always uses rules 1, so that the puzzle in an old replay still parses.
        if Progress::default().meets(goal, &Board::for_puzzle(&V1, &position)) {
            return Err(ParseError::on(goal_field.line, "the goal is met before any move"));
        }
        let title = title.unwrap_or_else(|| DEFAULT_TITLE.into());
        Ok(Self(Arc::new(PuzzleData { title, hint, goal, medals, position, text })))
    }
}
