//! Draws a game's three medals.

use quarters_cabinet::theme::{INK, PAPER, SMALL};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::{Canvas, Color, Paint, Rect, Shape, Text};

const METALS: [Color; 3] = [Color::hex(0xe39a5f), Color::hex(0xdfe6f5), Color::hex(0xffcf4a)];
const RADIUS: f32 = 21.0;

/// A medal that is not yet won is an empty socket.
pub fn draw_medals(canvas: &mut Canvas, center: Vec2, won: [bool; 3]) {
    canvas.fill(Rect::around(center, vec2(8.0, 2.7) * RADIUS).pill(), INK.fade(0.85));
    for (index, (metal, is_won)) in METALS.into_iter().zip(won).enumerate() {
        let at = center + Vec2::X * 2.5 * RADIUS * (index as f32 - 1.0);
        let numeral = Text::new(["I", "II", "III"][index], 1.15 * SMALL);
        if is_won {
            canvas.glow(Rect::square(at, 4.0 * RADIUS), metal.fade(0.5));
            canvas.fill(
                Shape::circle(at, RADIUS),
                Paint::vertical(PAPER.mix(metal, 0.4), metal.shade(0.6)),
            );
            canvas
                .fill(Shape::circle(at, 0.78 * RADIUS), Paint::vertical(metal.shade(0.85), metal));
            canvas.text(at, numeral.color(INK));
        } else {
            canvas.stroke(Shape::circle(at, RADIUS - 2.0), 2.0, metal.fade(0.45));
            canvas.text(at, numeral.color(metal.fade(0.6)));
        }
    }
}
