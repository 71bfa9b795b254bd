//! Draws the title logo and the launcher's marquee.

use quarters_cabinet::theme::{GOLD, draw_title};
use quarters_canvas::glam::{Affine2, Vec2, vec2};
use quarters_canvas::motion::sway;
use quarters_canvas::{Canvas, Color, Paint, Rect};
use quarters_text::text;
use tower_rules::Colour::{Blue, Green, Red, Yellow};

use crate::art;

const SIZE: Vec2 = vec2(440.0, 220.0);

/// The title on two lines, between tumbling blocks.
pub fn draw_logo(canvas: &mut Canvas, area: Rect, time: f32) {
    canvas.placed(area.center(), area.fit(SIZE).width() / SIZE.x, |canvas| {
        art::draw_flat_block(
            canvas,
            vec2(-168.0, -46.0),
            58.0,
            -0.15 + 0.05 * sway(time, 0.3),
            [Red, Yellow, Blue, Green],
        );
        art::draw_flat_block(
            canvas,
            vec2(166.0, -54.0),
            50.0,
            0.22 + 0.06 * sway(time, 0.23),
            [Green, Blue, Yellow, Red],
        );
        draw_title(canvas, text!("tower-logo-first-line"), vec2(0.0, -46.0), 88.0, Color::WHITE);
        let tipped =
            Affine2::from_angle_translation(-0.05 + 0.012 * sway(time, 0.4), vec2(0.0, 36.0));
        canvas.transformed(tipped, |canvas| {
            draw_title(canvas, text!("tower-logo-second-line"), Vec2::ZERO, 104.0, GOLD)
        });
    });
}

pub fn draw_marquee(canvas: &mut Canvas, area: Rect) {
    canvas.fill(area, Paint::vertical(Color::hex(0x6a3d9a), Color::hex(0xff9d7a)));
    let size = area.height();
    art::draw_flat_block(
        canvas,
        area.at(0.085, 0.52),
        0.52 * size,
        -0.15,
        [Red, Yellow, Blue, Green],
    );
    art::draw_flat_block(canvas, area.at(0.915, 0.5), 0.52 * size, 0.2, [Green, Blue, Yellow, Red]);
    draw_title(canvas, text!("tower-title"), area.at(0.5, 0.47), 0.47 * size, GOLD);
}
