use quarters_cabinet::theme::{PAPER, draw_title};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::sway;
use quarters_canvas::{Canvas, Color, Paint, Rect};
use shape_rules::{Palette, Shape};

use crate::figure::draw_token;
use crate::palette::Paints;

const SIZE: Vec2 = vec2(500.0, 190.0);

/// The title, with the four shapes hopping along the top of it.
pub fn draw_logo(canvas: &mut Canvas, area: Rect, time: f32) {
    let paints = Paints::of(Palette::default());
    canvas.placed(area.center(), area.fit(SIZE).width() / SIZE.x, |canvas| {
        for (place, shape) in [-1.5, -0.5, 0.5, 1.5].into_iter().zip(Shape::ALL) {
            let hop = (sway(time - 0.14 * place, 0.45) - 0.8).max(0.0) / 0.2;
            let at = vec2(84.0 * place, -42.0 - 18.0 * hop);
            draw_token(canvas, at, 62.0, shape, paints.shape(shape));
        }
        draw_title(canvas, "Uber Shape", vec2(0.0, 38.0), 92.0, PAPER);
    });
}

pub fn draw_marquee(canvas: &mut Canvas, area: Rect) {
    canvas.fill(area, Paint::vertical(Color::hex(0x2f8fd8), Color::hex(0xa8ecdf)));
    let paints = Paints::of(Palette::default());
    for (across, shape) in [0.065, 0.16, 0.84, 0.935].into_iter().zip(Shape::ALL) {
        draw_token(canvas, area.at(across, 0.52), 0.38 * area.height(), shape, paints.shape(shape));
    }
    draw_title(canvas, "Uber Shape", area.at(0.5, 0.47), 0.5 * area.height(), PAPER);
}
