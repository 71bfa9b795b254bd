//! A puzzle that is being made: the edits that can be made to it, and how it is written as a file.

use std::fmt::Write;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::parse::goal_and_position;
use super::{Goal, MAX_MOVES, ParseError};
use crate::dimensions::COLUMNS;
use crate::{Block, BlockId, BlockKind, Colour, Side};

const STONE: Block = Block::stone(BlockId(0));

/// It always has a valid tower: no column is empty, and no block floats.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub goal: Goal,
    /// Each column's blocks, from the bottom up.
    pub(super) columns: Vec<Vec<Block>>,
    pub(super) start: usize,
}

/// A change to one place. An edit above a column's top acts on the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Replaces a block, or adds one to the top if the place is empty.
    Put(BlockKind),
    Erase,
    /// Turns a block a quarter clockwise.
    Turn,
    Paint(Side, Colour),
    /// Makes this the column that the player starts on.
    Start,
}

impl Draft {
    pub const WIDTHS: RangeInclusive<usize> = 3..=COLUMNS;
    /// The most rows that edits can build.
    pub const ROWS: usize = 6;

    /// A floor of stone.
    pub fn bare(width: usize, goal: Goal) -> Self {
        Self { goal, columns: vec![vec![STONE]; width], start: 0 }
    }

    pub fn columns(&self) -> &[Vec<Block>] {
        &self.columns
    }

    pub fn start(&self) -> usize {
        self.start
    }

    pub fn set_width(&mut self, width: usize) {
        self.columns.resize(width.clamp(*Self::WIDTHS.start(), *Self::WIDTHS.end()), vec![STONE]);
        self.start = self.start.min(self.columns.len() - 1);
    }

    pub fn apply(&mut self, edit: Edit, column: usize, row: usize) {
        let blocks = &mut self.columns[column];
        let is_empty = row >= blocks.len();
        let row = row.min(blocks.len() - 1);
        let block = blocks[row];
        let coloured = match block.kind {
            BlockKind::Stone => Block { sides: Colour::ALL, kind: BlockKind::Plain, ..STONE },
            _ => block,
        };
        match edit {
            Edit::Put(kind) => {
                let sides = if is_empty { Colour::ALL } else { coloured.sides };
                let new =
                    if kind == BlockKind::Stone { STONE } else { Block { sides, kind, ..STONE } };
                if !is_empty {
                    blocks[row] = new;
                } else if blocks.len() < Self::ROWS {
                    blocks.push(new);
                }
            }
            Edit::Erase if blocks.len() == 1 => blocks[0] = STONE,
            Edit::Erase => {
                blocks.remove(row);
            }
            Edit::Turn => blocks[row] = block.turned(1),
            Edit::Paint(side, colour) => {
                blocks[row] = coloured;
                blocks[row].sides[side as usize] = colour;
            }
            Edit::Start => self.start = column,
        }
    }

    /// The file. With no `gold`, it allows the most moves that a puzzle can.
    pub fn text(&self, title: &str, gold: Option<u32>) -> String {
        let mut text = format!("title: {title}\ngoal: {}\n", self.goal);
        let medals = match gold {
            Some(gold) => {
                let silver = (gold + 1 + gold / 5).min(MAX_MOVES);
                let bronze = (gold + 3 + gold / 3).min(MAX_MOVES);
                format!("gold: {gold}\nsilver: {silver}\nmoves: {bronze}")
            }
            None => format!("moves: {MAX_MOVES}"),
        };
        text += &format!("{medals}\n\ntower:\n");
        let height = self.columns.iter().map(Vec::len).max().unwrap_or(0);
        for row in (0..height).rev() {
            let mut line = String::new();
            for (column, blocks) in self.columns.iter().enumerate() {
                let star = if column == self.start && row + 1 == blocks.len() { "*" } else { "" };
                let word = blocks.get(row).map_or(".".into(), word_for);
                write!(line, "{:6} ", format!("{star}{word}")).expect("a string takes any text");
            }
            text += line.trim_end();
            text.push('\n');
        }
        text
    }
}

fn word_for(block: &Block) -> String {
    let mark = match block.kind {
        BlockKind::Stone => return "#".into(),
        BlockKind::Plain => "",
        BlockKind::Bomb => "!",
        BlockKind::Rocket { nose } => ["^", ">", "v", "<"][nose as usize],
    };
    block.sides.map(|colour| ["R", "Y", "G", "B"][colour as usize]).concat() + mark
}

impl FromStr for Draft {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (goal, position) = goal_and_position(text)?;
        let mut columns = position.columns[..position.width].to_vec();
        for block in columns.iter_mut().flatten() {
            block.id = STONE.id;
        }
        Ok(Self { goal, columns, start: position.start.index() })
    }
}
