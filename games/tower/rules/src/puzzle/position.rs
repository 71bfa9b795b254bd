//! Parses a tower that is drawn as rows of text, for puzzles and lessons.

use super::ParseError;
use crate::dimensions::{COLUMN_CAPACITY, COLUMNS};
use crate::{Block, BlockId, BlockKind, Colour, ColumnId, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// Each column's blocks, from the bottom up.
    pub(crate) columns: [Vec<Block>; COLUMNS],
    /// The column that the player starts on.
    pub(crate) start: ColumnId,
    /// How many columns, from the first, the text draws.
    pub width: usize,
}

const STONE: Block = Block::stone(BlockId(0));

impl Position {
    /// `rows` are numbered lines, from the top. Columns that are not drawn are stone, as high as
    /// the highest that is.
    pub(crate) fn read(rows: &[(usize, &str)]) -> Result<Self, ParseError> {
        let mut columns = <[Vec<Block>; COLUMNS]>::default();
        let mut start = None;
        let width = rows.last().map_or(0, |(_, row)| row.split_whitespace().count());
        for (height, &(line, row)) in rows.iter().rev().enumerate() {
            let error = |cause: String| ParseError::on(line, cause);
            let words: Vec<_> = row.split_whitespace().collect();
            if height == COLUMN_CAPACITY {
                return Err(error(format!("a tower has at most {COLUMN_CAPACITY} rows")));
            } else if words.len() > COLUMNS {
                return Err(error(format!(
                    "a row has at most {COLUMNS} blocks, not {}",
                    words.len()
                )));
            } else if words.len() != width {
                let found = words.len();
                return Err(error(format!(
                    "this row has {found} places and the bottom row has {width}; write . for an empty one"
                )));
            }
            for ((column, word), blocks) in ColumnId::all().zip(words).zip(&mut columns) {
                let number = column.index() + 1;
                let unmarked = word.strip_prefix('*');
                if unmarked.is_some() && start.replace(column).is_some() {
                    return Err(error("only one block can have the * that marks the start".into()));
                }
                match read_block(unmarked.unwrap_or(word)).map_err(error)? {
                    None if height == 0 => {
                        return Err(error(format!(
                            "column {number} is empty, and a tower cannot have a hole"
                        )));
                    }
                    Some(_) if blocks.len() < height => {
                        return Err(error(format!(
                            "the block in column {number} has nothing under it"
                        )));
                    }
                    block => blocks.extend(block),
                }
            }
        }
        let highest = columns.iter().map(Vec::len).max().unwrap_or(0);
        columns[width..].fill(vec![STONE; highest]);
        for (id, block) in (0..).zip(columns.iter_mut().flatten()) {
            block.id = BlockId(id);
        }
        Ok(Self { columns, width, start: start.unwrap_or(ColumnId::wrapping(width as i32 / 2)) })
    }

    pub(crate) fn has_explosives(&self) -> bool {
        self.columns.iter().flatten().any(|block| block.kind.is_explosive())
    }
}

fn read_block(word: &str) -> Result<Option<Block>, String> {
    let is_all = |marks: &[char]| !word.is_empty() && word.chars().all(|it| marks.contains(&it));
    // Word processors turn three dots into an ellipsis.
    if is_all(&['.', '…']) {
        return Ok(None);
    } else if is_all(&['#']) {
        return Ok(Some(STONE));
    }
    let invalid = || {
        let shown: String = word.chars().take(12).collect();
        format!(
            "{shown:?} is not a block: write four of R, Y, G and B, or # for stone, or . for nothing"
        )
    };
    let colour = |letter: char| "RYGB".find(letter.to_ascii_uppercase()).map(|it| Colour::ALL[it]);
    let sides: Option<Vec<_>> = word.chars().take(4).map(colour).collect();
    let sides = sides.and_then(|sides| sides.try_into().ok()).ok_or_else(invalid)?;
    let kind = match &word[4..] {
        "" => BlockKind::Plain,
        "!" => BlockKind::Bomb,
        "^" => BlockKind::Rocket { nose: Side::Up },
        ">" => BlockKind::Rocket { nose: Side::Right },
        "v" | "V" => BlockKind::Rocket { nose: Side::Down },
        "<" => BlockKind::Rocket { nose: Side::Left },
        _ => return Err(invalid()),
    };
    Ok(Some(Block { id: BlockId(0), sides, kind }))
}
