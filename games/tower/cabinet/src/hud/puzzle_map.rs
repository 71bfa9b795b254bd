//! A flat map of a puzzle's tower, since blocks at the edge of the ring are hard to read.

use quarters_cabinet::theme::{self, GOLD, INK, PAPER, SPACE};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::{Canvas, Color, Rect, Shape};
use tower_rules::dimensions::{BLOCK, COLUMNS};
use tower_rules::puzzle::Puzzle;
use tower_rules::{BlockKind, Board, Cell, ColumnId, Contact, Side};

use super::card::MIN_WIDTH_FOR_SIDE_CARD;
use crate::art;
use crate::view::wrap;

const MAX_BLOCK_SIZE: f32 = 54.0;
/// The map does not change size until a column passes this height.
const MIN_ROWS: usize = 5;

pub fn draw(canvas: &mut Canvas, mut area: Rect, own: &Board, puzzle: &Puzzle, blend: f32) {
    let width = puzzle.position.width;
    let is_colourful = |column: &i32| {
        own.tower[ColumnId::wrapping(*column)].blocks().iter().any(|it| it.kind != BlockKind::Stone)
    };
    // The map grows to take in a block that has been rolled past either end.
    let spare = (COLUMNS - width) as i32;
    let first = (-spare / 2..0).find(is_colourful).unwrap_or(0);
    let last = (width as i32..width as i32 + spare - spare / 2)
        .rfind(is_colourful)
        .unwrap_or(width as i32 - 1);
    let highest = (first..=last).map(|it| own.tower[ColumnId::wrapping(it)].height()).max();
    let blocks = vec2((last - first + 1) as f32, highest.unwrap_or(0).max(MIN_ROWS) as f32 + 0.6);

    let screen = canvas.safe_area().inset(2.0 * SPACE);
    let room = if screen.width() >= MIN_WIDTH_FOR_SIDE_CARD {
        // The bottom of the screen is left free for the touch buttons.
        Rect { max: screen.at(0.5, 0.78) - Vec2::X * 0.42 * screen.height(), ..screen }
    } else {
        area.cut_bottom(0.26 * area.height())
    };
    let sheet = room.inset(1.5 * SPACE).fit(blocks).at_most(blocks * MAX_BLOCK_SIZE);
    theme::panel(canvas, sheet.inset(-1.5 * SPACE));
    canvas.placed(sheet.at(0.0, 1.0), sheet.width() / blocks.x, |canvas| {
        let mut cells = Vec::new();
        for number in first..=last {
            let column = ColumnId::wrapping(number);
            for (row, &block) in own.tower[column].blocks().iter().enumerate() {
                let at = vec2((number - first) as f32 + 0.5, -(row as f32) - 0.5);
                cells.push((at, Cell { column, row }, block));
            }
        }
        for &(at, _, block) in &cells {
            art::draw_map_block(canvas, at, 1.0, block);
        }
        for (at, cell, block) in cells {
            let contacts = own.tower.contacts(block, cell);
            for (side, edge) in [(Side::Right, Vec2::X), (Side::Down, Vec2::Y)] {
                if contacts.on(side) == Contact::AlreadyScored {
                    canvas.sprite(art::RIVET, Rect::square(at + edge / 2.0, 0.42), Color::WHITE);
                }
            }
        }
        let middle = blocks.x / 2.0;
        let across =
            middle + wrap(own.player.x.between(blend) / BLOCK as f32 - first as f32 - middle);
        let up = (own.player.y.between(blend) / BLOCK as f32).min(blocks.y - 0.5);
        let head = vec2(across.clamp(0.0, blocks.x), -up - 0.26);
        canvas.fill(Shape::circle(head, 0.25), INK);
        canvas.fill(
            Shape::circle(head, 0.19),
            if own.player.hold().is_some() { GOLD } else { PAPER },
        );
    });
}
