//! From a puzzle file's text to a puzzle.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::Arc;

use super::{Contents, Goal, Position, Progress, Puzzle};
use crate::Contender;
use crate::dimensions::COLUMN_CAPACITY;
use crate::rules::V1;

pub const MAX_BYTES: usize = 16 * 1024;
pub const MAX_MOVES: u32 = 30;
const LONGEST_TITLE: usize = 40;
const LONGEST_HINT: usize = 160;
const FIELDS: [&str; 7] = ["title", "hint", "goal", "moves", "silver", "gold", "tower"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// From 1. `None` where the fault is in no one line.
    pub line: Option<usize>,
    pub cause: String,
}

impl Mistake {
    pub(super) fn on(line: usize, cause: impl Into<String>) -> Self {
        Self { line: Some(line), cause: cause.into() }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.line.map_or(Ok(()), |line| write!(f, "line {line}: "))?;
        f.write_str(&self.cause)
    }
}

impl std::error::Error for Mistake {}

#[derive(Clone, Copy)]
struct Field<'a> {
    line: usize,
    name: &'static str,
    value: &'a str,
}

impl Field<'_> {
    fn number(self, word: &str, range: RangeInclusive<u32>) -> Result<u32, Mistake> {
        word.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            let (name, from, to) = (self.name, range.start(), range.end());
            Mistake::on(self.line, format!("{name} needs a whole number from {from} to {to}"))
        })
    }

    fn words(self, longest: usize) -> Result<String, Mistake> {
        if self.value.chars().count() > longest {
            return Err(Mistake::on(
                self.line,
                format!("a {} has at most {longest} characters", self.name),
            ));
        }
        Ok(self.value.replace(char::is_control, " "))
    }

    fn goal(self) -> Result<Goal, Mistake> {
        let value = self.value.to_lowercase();
        Ok(match value.split_whitespace().collect::<Vec<_>>()[..] {
            ["matches" | "match", count] => Goal::Matches(self.number(count, 1..=MAX_MOVES)?),
            ["combo", count] => Goal::Combo(self.number(count, 2..=MAX_MOVES)?),
            ["sides", count] => Goal::Sides(self.number(count, 2..=3)?),
            ["damage", count] => Goal::Damage(self.number(count, 1..=999)?),
            ["lines", count] => Goal::Lines(self.number(count, 2..=COLUMN_CAPACITY as u32)?),
            ["disarm"] => Goal::Disarm,
            _ => {
                let known = "matches N, combo N, sides N, damage N, lines N or disarm";
                return Err(Mistake::on(self.line, format!("a goal is one of {known}")));
            }
        })
    }
}

/// A file taken apart, before any of it is understood.
#[derive(Default)]
struct Draft<'a> {
    fields: Vec<Field<'a>>,
    rows: Vec<(usize, &'a str)>,
}

impl<'a> Draft<'a> {
    fn of(text: &'a str) -> Result<Self, Mistake> {
        let mut draft = Self::default();
        let lines = (1..).zip(text.lines().map(str::trim));
        for (line, words) in lines.filter(|(_, it)| !it.is_empty() && !it.starts_with("//")) {
            let Some((name, value)) = words.split_once(':') else {
                if draft.fields.last().is_none_or(|field| field.name != "tower") {
                    return Err(Mistake::on(
                        line,
                        "write NAME: VALUE, or put rows of blocks after tower:",
                    ));
                }
                draft.rows.push((line, words));
                continue;
            };
            let known = FIELDS.into_iter().find(|known| known.eq_ignore_ascii_case(name.trim()));
            let name = known.ok_or_else(|| {
                Mistake::on(line, format!("the fields are {}", FIELDS.join(", ")))
            })?;
            if let Some(earlier) = draft.get(name) {
                return Err(Mistake::on(
                    line,
                    format!("{name} was already given on line {}", earlier.line),
                ));
            }
            draft.fields.push(Field { line, name, value: value.trim() });
        }
        Ok(draft)
    }

    fn get(&self, name: &str) -> Option<Field<'a>> {
        self.fields.iter().find(|field| field.name == name).copied()
    }

    fn need(&self, name: &str) -> Result<Field<'a>, Mistake> {
        self.get(name).ok_or_else(|| Mistake {
            line: None,
            cause: format!("it needs a line that starts \"{name}:\""),
        })
    }

    /// A medal that is not given asks for as much as the one below it.
    fn medals(&self) -> Result<[u32; 3], Mistake> {
        let up_to =
            |name, most| self.get(name).map_or(Ok(most), |it| it.number(it.value, 1..=most));
        self.need("moves")?;
        let bronze = up_to("moves", MAX_MOVES)?;
        let silver = up_to("silver", bronze)?;
        Ok([up_to("gold", silver)?, silver, bronze])
    }

    fn position(&self) -> Result<Position, Mistake> {
        let tower = self.need("tower")?;
        if !tower.value.is_empty() || self.rows.is_empty() {
            return Err(Mistake::on(tower.line, "the tower's rows go on the lines after tower:"));
        }
        Position::read(&self.rows)
    }
}

impl FromStr for Puzzle {
    type Err = Mistake;

    fn from_str(text: &str) -> Result<Self, Mistake> {
        if text.len() > MAX_BYTES {
            let cause = format!("a puzzle is at most {} KB", MAX_BYTES / 1024);
            return Err(Mistake { line: None, cause });
        }
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let draft = Draft::of(&text)?;
        let words = |name, longest| draft.get(name).map(|it| it.words(longest)).transpose();
        let title = words("title", LONGEST_TITLE)?.filter(|title| !title.is_empty());
        let hint = words("hint", LONGEST_HINT)?.unwrap_or_default();
        let goal_field = draft.need("goal")?;
        let (goal, medals, position) = (goal_field.goal()?, draft.medals()?, draft.position()?);
        if goal == Goal::Disarm && !position.has_explosives() {
            return Err(Mistake::on(goal_field.line, "the tower has no bomb or rocket to disarm"));
        }
        // Whether a file reads must not change with the rules, or an old replay might not open.
        if Progress::default().meets(goal, &Contender::for_puzzle(&V1, &position)) {
            return Err(Mistake::on(goal_field.line, "the goal is met before any move"));
        }
        let title = title.unwrap_or_else(|| "Puzzle".into());
        Ok(Self(Arc::new(Contents { title, hint, goal, medals, position, text })))
    }
}
