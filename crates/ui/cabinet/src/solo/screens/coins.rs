//! Draws an amount of coins with its icon.

use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::{Align, Canvas, Color, Rect, Text};
use quarters_text::text;

use crate::theme::{self, SPACE};

/// Draws a coin and an amount, aligned together at `at`, and returns the area that they cover.
pub fn draw_coins(canvas: &mut Canvas, at: Vec2, amount: Text, align: Align) -> Rect {
    let text = canvas.measure(amount);
    let side = 0.85 * text.y;
    let size = vec2(side + SPACE / 2.0 + text.x, text.y);
    let area = Rect::of_size(size).moved(at - size * vec2(align.fraction(), 0.5));
    let coin = Rect::square(area.at(0.0, 0.5) + vec2(side / 2.0, 0.0), side);
    canvas.sprite(theme::COIN, coin, Color::WHITE);
    canvas.undescribed(|canvas| canvas.text(area.at(1.0, 0.5), amount.align(Align::Right)));
    canvas.label(area, text!("menu-coins", coins = amount.string()));
    area
}
