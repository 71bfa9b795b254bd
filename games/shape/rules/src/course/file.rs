//! Reads and writes course files, whose format is in `docs/reference/courses.md`.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::dimensions::{CELLS_PER_BAR, ROWS};
use crate::{Cell, Column, Shape, World};

const GROUND: char = '-';
const COMMENT: &str = "//";
/// A course is written in parts of this width, so that it fits an editor's window.
const PART_COLUMNS: usize = 4 * CELLS_PER_BAR;

/// All that a course file says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub title: String,
    pub world: World,
    pub shape: Shape,
    /// Beats a minute.
    pub tempo: u32,
    pub columns: Vec<Column>,
}

impl Draft {
    pub const MAX_BYTES: usize = 64 * 1024;
    pub const MAX_COLUMNS: usize = 100 * CELLS_PER_BAR;
    pub const MAX_TITLE_CHARACTERS: usize = 40;
    pub const MAX_GEMS: usize = 3;
    /// From the speed that an endless run starts at to its top speed.
    pub const TEMPOS: RangeInclusive<u32> = 100..=175;

    /// Whether this text is meant as a course, though it may have mistakes.
    pub fn is_meant_by(text: &str) -> bool {
        lines(text).any(|line| {
            let key = line.split_once(':').map(|(key, _)| key.trim().to_lowercase());
            matches!(key.as_deref(), Some("world" | "tempo")) || line.starts_with("------")
        })
    }

    pub fn gem_count(&self) -> usize {
        self.columns.iter().flatten().filter(|&&cell| cell == Cell::Gem).count()
    }
}

impl Default for Draft {
    fn default() -> Self {
        Self {
            title: String::new(),
            world: World::default(),
            shape: Shape::default(),
            tempo: 120,
            columns: Vec::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CourseError {
    /// From 1. `None` for a fault of the whole file.
    pub line: Option<usize>,
    pub problem: Problem,
}

impl fmt::Display for CourseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        write!(f, "{}", self.problem)
    }
}

impl std::error::Error for CourseError {}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("the file is larger than the limit of {} KB", Draft::MAX_BYTES / 1024)]
    TooLarge,
    #[error("the course is longer than the limit of {} columns", Draft::MAX_COLUMNS)]
    TooLong,
    #[error("a part is taller than the limit of {ROWS} rows; is a line of dashes missing?")]
    TooTall,
    #[error("there is no course; draw rows of cells with a line of dashes under them")]
    Empty,
    #[error("these rows have no line of dashes under them")]
    NoGround,
    #[error("this row is longer than the line of dashes under it")]
    WiderThanGround,
    #[error("{character:?} in column {column} is no cell; use one of . # = ! s % u d ~ a v @ o *")]
    UnknownCell { character: char, column: usize },
    #[error("a course has at most {} gems", Draft::MAX_GEMS)]
    TooManyGems,
    #[error("{0:?} is no setting; use title, world, shape or tempo")]
    UnknownSetting(String),
    #[error("the {0} is given twice")]
    Repeated(String),
    #[error("a title has at most {} characters, and no control ones", Draft::MAX_TITLE_CHARACTERS)]
    BadTitle,
    #[error("the world is one of meadow, dunes, quay, heights, hollow and city")]
    BadWorld,
    #[error("the shape is one of circle, square, triangle and star")]
    BadShape,
    #[error("the tempo is a whole number from {} to {}", Draft::TEMPOS.start(), Draft::TEMPOS.end())]
    BadTempo,
}

impl Problem {
    fn at(self, line: usize) -> CourseError {
        CourseError { line: Some(line), problem: self }
    }
}

/// The lines of a file with any line ends, without the space round them.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r')).map(str::trim)
}

impl FromStr for Draft {
    type Err = CourseError;

    fn from_str(text: &str) -> Result<Self, CourseError> {
        if text.len() > Self::MAX_BYTES {
            return Err(CourseError { line: None, problem: Problem::TooLarge });
        }
        let mut reader = Reader::default();
        for (number, line) in (1..).zip(lines(text)) {
            if line.is_empty() || line.starts_with(COMMENT) {
                continue;
            }
            if let Some((key, value)) = line.split_once(':') {
                reader.set(key.trim(), value.trim()).map_err(|problem| problem.at(number))?;
            } else if line.chars().all(|character| character == GROUND) {
                reader.end_part(number, line.len())?;
            } else {
                reader.add_row(number, line).map_err(|problem| problem.at(number))?;
            }
        }
        if let Some(&(number, _)) = reader.rows.first() {
            return Err(Problem::NoGround.at(number));
        }
        if reader.draft.columns.is_empty() {
            return Err(CourseError { line: None, problem: Problem::Empty });
        }
        Ok(reader.draft)
    }
}

#[derive(Default)]
struct Reader {
    draft: Draft,
    settings_seen: Vec<String>,
    /// The rows of the part that is being read, from the top, each with its line number.
    rows: Vec<(usize, Vec<Cell>)>,
    gems: usize,
}

impl Reader {
    fn set(&mut self, key: &str, value: &str) -> Result<(), Problem> {
        let key = key.to_lowercase();
        if self.settings_seen.contains(&key) {
            return Err(Problem::Repeated(key));
        }
        match key.as_str() {
            "title" => {
                let is_too_long = value.chars().count() > Draft::MAX_TITLE_CHARACTERS;
                if is_too_long || value.contains(char::is_control) {
                    return Err(Problem::BadTitle);
                }
                self.draft.title = value.into();
            }
            "world" => self.draft.world = value.parse().or(Err(Problem::BadWorld))?,
            "shape" => self.draft.shape = value.parse().or(Err(Problem::BadShape))?,
            "tempo" => {
                let tempo = value.parse().ok().filter(|tempo| Draft::TEMPOS.contains(tempo));
                self.draft.tempo = tempo.ok_or(Problem::BadTempo)?;
            }
            _ => return Err(Problem::UnknownSetting(key.chars().take(20).collect())),
        }
        self.settings_seen.push(key);
        Ok(())
    }

    fn add_row(&mut self, number: usize, line: &str) -> Result<(), Problem> {
        let mut row = Vec::new();
        for (column, character) in (1..).zip(line.chars()) {
            let cell = Cell::from_character(character).filter(|it| Cell::IN_COURSES.contains(it));
            row.push(cell.ok_or(Problem::UnknownCell { character, column })?);
        }
        self.gems += row.iter().filter(|&&cell| cell == Cell::Gem).count();
        if self.gems > Draft::MAX_GEMS {
            return Err(Problem::TooManyGems);
        }
        if self.rows.len() == ROWS {
            return Err(Problem::TooTall);
        }
        self.rows.push((number, row));
        Ok(())
    }

    fn end_part(&mut self, number: usize, width: usize) -> Result<(), CourseError> {
        let first = self.draft.columns.len();
        if first + width > Draft::MAX_COLUMNS {
            return Err(Problem::TooLong.at(number));
        }
        self.draft.columns.resize(first + width, [Cell::Empty; ROWS]);
        for (height, (number, row)) in self.rows.drain(..).rev().enumerate() {
            if row.iter().skip(width).any(|&cell| cell != Cell::Empty) {
                return Err(Problem::WiderThanGround.at(number));
            }
            for (column, cell) in self.draft.columns[first..].iter_mut().zip(row) {
                column[height] = cell;
            }
        }
        Ok(())
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.title.is_empty() {
            writeln!(f, "title: {}", self.title)?;
        }
        writeln!(f, "world: {}", self.world.name())?;
        writeln!(f, "shape: {}", <&str>::from(self.shape))?;
        writeln!(f, "tempo: {}", self.tempo)?;
        for part in self.columns.chunks(PART_COLUMNS) {
            writeln!(f)?;
            let is_used = |row: &usize| part.iter().any(|column| column[*row] != Cell::Empty);
            let height = (0..ROWS).rfind(is_used).map_or(0, |top| top + 1);
            for row in (0..height).rev() {
                let cells: String = part.iter().map(|column| column[row].character()).collect();
                // An empty row keeps one cell, because blank lines are skipped.
                let used = cells.trim_end_matches('.').len().max(1);
                writeln!(f, "{}", &cells[..used])?;
            }
            writeln!(f, "{}", String::from(GROUND).repeat(part.len()))?;
        }
        Ok(())
    }
}
