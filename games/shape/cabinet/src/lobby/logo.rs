//! Draws the game's logo for the title screen, and its marquee for the launcher.

use quarters_cabinet::theme::{PAPER, draw_title};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::sway;
use quarters_canvas::{Canvas, Color, Paint, Rect};
use quarters_text::text;
use shape_rules::{Palette, Shape};

use crate::figure::draw_icon;
use crate::palette::PaletteColors;

const SIZE: Vec2 = vec2(500.0, 190.0);

/// The title, with the four shapes hopping along the top of it.
pub fn draw_logo(canvas: &mut Canvas, area: Rect, time: f32) {
    let colors = PaletteColors::of(Palette::default());
    canvas.placed(area.center(), area.fit(SIZE).width() / SIZE.x, |canvas| {
        for (place, shape) in [-1.5, -0.5, 0.5, 1.5].into_iter().zip(Shape::ALL) {
            let hop = (sway(time - 0.14 * place, 0.45) - 0.8).max(0.0) / 0.2;
            let at = vec2(84.0 * place, -42.0 - 18.0 * hop);
            draw_icon(canvas, at, 62.0, shape, colors.shape(shape));
        }
        draw_title(canvas, text!("shape-title"), vec2(0.0, 38.0), 92.0, PAPER);
    });
}

pub fn draw_marquee(canvas: &mut Canvas, area: Rect) {
    canvas.fill(area, Paint::vertical(Color::hex(0x2f8fd8), Color::hex(0xa8ecdf)));
    let colors = PaletteColors::of(Palette::default());
    for (across, shape) in [0.065, 0.16, 0.84, 0.935].into_iter().zip(Shape::ALL) {
        draw_icon(canvas, area.at(across, 0.52), 0.38 * area.height(), shape, colors.shape(shape));
    }
    draw_title(canvas, text!("shape-title"), area.at(0.5, 0.47), 0.5 * area.height(), PAPER);
}
