//! Draws the bottom right of the HUD: the player's name, a star for each round won, and a minimap
//! of the whole ring.

use quarters_cabinet::theme::{self, AMBER, BODY, GOLD, INK, MUTED, PAPER, PLAYERS, SPACE};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::progress;
use quarters_canvas::{Align, Canvas, Color, Rect, Shape};
use quarters_rules::Seat;
use tower_rules::ColumnId;
use tower_rules::dimensions::{BLOCK, COLUMNS};

use crate::names::seat_name;
use crate::view::wrap;
use crate::{Frame, art};

pub const SIZE: Vec2 = vec2(176.0, 76.0);
/// The minimap shows at least this many rows, so that a low tower looks low.
const MIN_ROWS: f32 = 12.0;

/// The name stands above the ring, with a star for each round won.
pub fn draw_name(canvas: &mut Canvas, mut area: Rect, frame: Frame, seat: Seat) {
    area.cut_bottom(SIZE.y);
    let mut label = area.cut_right(SIZE.x).cut_bottom(4.5 * SPACE);
    let rounds = frame.game.setup.best_of.rounds_to_win();
    let stars = if rounds > 1 { rounds } else { 0 };
    for round in (0..stars).rev() {
        let center = label.cut_right(3.0 * SPACE).center();
        canvas.fill(Shape::circle(center, 11.0), INK.fade(0.85));
        let won = round < frame.game.round[seat].tally.rounds_won;
        canvas.sprite(
            art::STAR,
            Rect::square(center, if won { 26.0 } else { 15.0 }),
            if won { GOLD } else { Color::WHITE.fade(0.3) },
        );
    }
    let name =
        theme::sign(seat_name(frame, seat), BODY).color(PLAYERS[seat.index()]).align(Align::Left);
    canvas.text(label.at(0.0, 0.5) + vec2(4.0, 0.0), name.within(label.width() - SPACE));
}

/// The column that the camera faces is in the middle, so left on the map is left on the tower.
pub fn draw_ring(canvas: &mut Canvas, mut area: Rect, frame: Frame, seat: Seat, turn: f32) {
    let card = area.cut_right(SIZE.x).cut_bottom(SIZE.y);
    canvas.fill(card.rounded(1.5 * SPACE), INK.fade(0.85));
    let area = card.inset(SPACE);
    let round = &frame.game.round;
    let tower = &round[seat].tower;
    let player = &round[seat].player;
    let in_blocks = |units: f32| units / BLOCK as f32;
    let tallest = ColumnId::all().map(|column| tower[column].surface()).max().unwrap_or(0);
    let cell = area.size() / vec2(COLUMNS as f32, (in_blocks(tallest as f32) + 2.0).max(MIN_ROWS));
    let place = |x: f32, y: f32| area.at(0.5, 1.0) + vec2(wrap(x - turn), -y) * cell;
    let is_level = tower.block_count() == tower.lines() * COLUMNS;

    for column in ColumnId::all() {
        let x = column.index() as f32 + 0.5;
        let height = in_blocks(tower[column].surface() as f32);
        // A column narrows away at one end of the minimap as it comes round to the other.
        let half_width = vec2(
            0.4 * cell.x
                * progress(wrap(x - turn).abs(), COLUMNS as f32 / 2.0, COLUMNS as f32 / 2.0 - 0.5),
            0.0,
        );
        let bar = |from: f32, to: f32| Rect {
            min: place(x, to) - half_width,
            max: place(x, from.max(0.0)) + half_width,
        };
        let is_lowest = tower[column].height() == tower.lines() && !is_level;
        canvas.fill(bar(0.0, height), if is_lowest { AMBER } else { MUTED.shade(0.7) });
        let marked = round.marked(seat).filter(|cell| cell.column == column).count();
        canvas.fill(bar(height - marked as f32, height), art::RED);
        if is_lowest {
            let tip = place(x, height) - vec2(0.0, 3.0);
            let base = tip - vec2(0.0, 6.0);
            canvas.fill(Shape::Polygon(vec![tip, base - half_width, base + half_width]), AMBER);
        }
    }
    for explosive in tower.explosives() {
        let at = place(explosive.cell.column.index() as f32 + 0.5, explosive.cell.row as f32 + 0.5);
        canvas.fill(Shape::circle(at, 5.5), PAPER);
        canvas.fill(Shape::circle(at, 4.0), INK);
    }

    let head = place(in_blocks(player.x.between(frame.blend)), in_blocks(player.y.now as f32))
        - vec2(0.0, 5.0);
    canvas.fill(Shape::circle(head, 6.5), INK);
    canvas.fill(Shape::circle(head, 4.5), PAPER.mix(PLAYERS[seat.index()], 0.7));
}
