//! Puts a puzzle into words, so that it can be solved with a screen reader alone. A line is read out
//! whenever it changes: every column at first, and then those that a move has changed.

use quarters_canvas::{Canvas, Element};
use quarters_rules::Seat;
use quarters_text::text;
use tower_rules::dimensions::COLUMNS;
use tower_rules::{Block, BlockKind, Board, Cell, Colour, ColumnId, Contact, Mode, Side, Topplers};

use crate::hud::card::Card;

pub fn describe(canvas: &mut Canvas, game: &Topplers) {
    for line in lines(game) {
        canvas.describe(Element::label(canvas.bounds(), line));
    }
}

/// Empty unless the game is a puzzle.
pub fn lines(game: &Topplers) -> Vec<String> {
    let (Mode::Puzzle(puzzle), Some(card)) = (&game.setup.mode, Card::of(game)) else {
        return Vec::new();
    };
    let board = &game.round[Seat::FIRST];
    let mut lines = card.into_lines();
    for index in 0..COLUMNS {
        let column = ColumnId::wrapping(index as i32);
        let has_colour = board.tower[column].blocks().iter().any(|it| it.kind != BlockKind::Stone);
        // The stone that closes the ring is alike all round, so only its two ends are given.
        if index <= puzzle.position.width || index == COLUMNS - 1 || has_colour {
            lines.push(describe_column(board, column));
        }
    }
    lines.push(describe_player(board));
    lines
}

/// From the top down. Stone is left out, as it is all that the other rows can be.
fn describe_column(board: &Board, column: ColumnId) -> String {
    let blocks = board.tower[column].blocks();
    let mut parts =
        vec![text!("tower-read-column", column = column.index() + 1, height = blocks.len())];
    for (row, &block) in blocks.iter().enumerate().rev() {
        if block.kind == BlockKind::Stone {
            continue;
        }
        parts.push(text!("tower-read-row", row = row + 1, block = describe_block(Some(block))));
        let contacts = board.tower.contacts(block, Cell { column, row });
        for side in Side::ALL.into_iter().filter(|&it| contacts.on(it) == Contact::AlreadyScored) {
            parts.push(text!("tower-read-scored", side = side_name(side)));
        }
    }
    parts.join(" ")
}

fn describe_player(board: &Board) -> String {
    let (doing, column) = match board.player.hold() {
        Some(hold) => (text!("tower-read-holding"), hold.column),
        None => (text!("tower-read-standing"), board.player.column()),
    };
    let blocks = board.tower[column].blocks();
    let place = describe_place(column.index(), blocks.len().max(1) - 1, blocks.last().copied());
    format!("{doing} {place}")
}

/// `column` and `row` count from 0.
pub fn describe_place(column: usize, row: usize, block: Option<Block>) -> String {
    text!("tower-read-place", column = column + 1, row = row + 1, block = describe_block(block))
}

fn describe_block(block: Option<Block>) -> String {
    let Some(block) = block else { return text!("tower-read-empty").into() };
    let [up, right, down, left] = Side::ALL.map(|side| colour_name(block.colour(side)));
    let sides = text!("tower-read-sides", up = up, right = right, down = down, left = left);
    match block.kind {
        BlockKind::Plain => sides,
        BlockKind::Stone => text!("tower-read-stone").into(),
        BlockKind::Bomb => text!("tower-read-bomb", sides = sides),
        BlockKind::Rocket { nose } => {
            text!("tower-read-rocket", nose = side_name(nose), sides = sides)
        }
    }
}

pub fn colour_name(colour: Colour) -> &'static str {
    match colour {
        Colour::Red => text!("tower-read-colour-red"),
        Colour::Yellow => text!("tower-read-colour-yellow"),
        Colour::Green => text!("tower-read-colour-green"),
        Colour::Blue => text!("tower-read-colour-blue"),
    }
}

fn side_name(side: Side) -> &'static str {
    match side {
        Side::Up => text!("tower-read-side-up"),
        Side::Right => text!("tower-read-side-right"),
        Side::Down => text!("tower-read-side-down"),
        Side::Left => text!("tower-read-side-left"),
    }
}
