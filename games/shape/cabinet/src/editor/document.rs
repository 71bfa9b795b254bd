//! The course that is being edited: each kind of edit, undo and redo, and the clipboard.

use std::ops::RangeInclusive;

use shape_rules::dimensions::{CELLS_PER_BAR, CELLS_PER_BEAT, ROWS};
use shape_rules::{Cell, Column, Draft};

const EMPTY: Column = [Cell::Empty; ROWS];
const MAX_UNDO_STEPS: usize = 200;
const MIN_BARS: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    pub column: usize,
    pub row: usize,
}

/// Why an edit was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooManyGems,
    TooLong,
}

pub struct Document {
    draft: Draft,
    undo: Vec<Draft>,
    redo: Vec<Draft>,
    clipboard: Vec<Column>,
}

fn between(a: usize, b: usize) -> RangeInclusive<usize> {
    a.min(b)..=a.max(b)
}

/// A course ends on a bar line, at least half a bar after its last cell.
fn fit_length(columns: &mut Vec<Column>) {
    let used = columns.iter().rposition(|column| *column != EMPTY).map_or(0, |last| last + 1);
    let bars = (used + CELLS_PER_BAR / 2).div_ceil(CELLS_PER_BAR).max(MIN_BARS);
    columns.resize((bars * CELLS_PER_BAR).min(Draft::MAX_COLUMNS).max(used), EMPTY);
}

impl Document {
    pub fn new(mut draft: Draft) -> Self {
        if draft.columns.is_empty() {
            fit_length(&mut draft.columns);
        }
        Self { draft, undo: Vec::new(), redo: Vec::new(), clipboard: Vec::new() }
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn cell(&self, at: Position) -> Cell {
        self.draft.columns.get(at.column).map_or(Cell::Empty, |column| column[at.row])
    }

    /// Makes one change that can be undone. `change` is given a course of the greatest length.
    pub fn edit(&mut self, change: impl FnOnce(&mut Draft)) -> Result<(), Refusal> {
        let mut draft = self.draft.clone();
        draft.columns.resize(Draft::MAX_COLUMNS, EMPTY);
        change(&mut draft);
        fit_length(&mut draft.columns);
        if draft.columns.len() > Draft::MAX_COLUMNS {
            return Err(Refusal::TooLong);
        }
        if draft.gem_count() > Draft::MAX_GEMS {
            return Err(Refusal::TooManyGems);
        }
        if draft != self.draft {
            self.undo.push(std::mem::replace(&mut self.draft, draft));
            self.undo.drain(..self.undo.len().saturating_sub(MAX_UNDO_STEPS));
            self.redo.clear();
        }
        Ok(())
    }

    /// Fills the rectangle between two corners.
    pub fn fill(&mut self, from: Position, to: Position, cell: Cell) -> Result<(), Refusal> {
        self.edit(|draft| {
            for column in &mut draft.columns[between(from.column, to.column)] {
                column[between(from.row, to.row)].fill(cell);
            }
        })
    }

    /// Gems are left behind, as there can be so few.
    pub fn copy(&mut self, from: usize, to: usize) {
        let without_gems = |cell| if cell == Cell::Gem { Cell::Empty } else { cell };
        let column = |index| self.draft.columns.get(index).unwrap_or(&EMPTY).map(without_gems);
        self.clipboard = between(from, to).map(column).collect();
    }

    pub fn clipboard(&self) -> &[Column] {
        &self.clipboard
    }

    /// Replaces the columns from this one on.
    pub fn paste(&mut self, column: usize) -> Result<(), Refusal> {
        let copied = self.clipboard.clone();
        self.edit(|draft| {
            let end = (column + copied.len()).min(draft.columns.len());
            draft.columns.splice(column..end, copied);
        })
    }

    /// Moves the beat that holds this column, and all after it, one beat later.
    pub fn insert_beat(&mut self, column: usize) -> Result<(), Refusal> {
        let first = column - column % CELLS_PER_BEAT;
        self.edit(|draft| _ = draft.columns.splice(first..first, [EMPTY; CELLS_PER_BEAT]))
    }

    pub fn remove_beat(&mut self, column: usize) -> Result<(), Refusal> {
        let first = column - column % CELLS_PER_BEAT;
        self.edit(|draft| _ = draft.columns.drain(first..first + CELLS_PER_BEAT))
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.undo.pop() {
            self.redo.push(std::mem::replace(&mut self.draft, earlier));
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.redo.pop() {
            self.undo.push(std::mem::replace(&mut self.draft, later));
        }
    }
}
