use match_rules::{Colour, Ink};
use quarters_cabinet::theme::draw_title;
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::sway;
use quarters_canvas::{Canvas, Color, Paint, Rect};

use crate::art::{self, CYAN, PINK};

const SIZE: Vec2 = vec2(460.0, 200.0);

pub fn draw_logo(canvas: &mut Canvas, area: Rect, time: f32) {
    canvas.placed(area.center(), area.fit(SIZE).width() / SIZE.x, |canvas| {
        canvas.glow(Rect::around(vec2(0.0, 44.0), vec2(560.0, 170.0)), PINK.fade(0.35));
        draw_title(canvas, "Match Made", vec2(0.0, -62.0), 66.0, CYAN);
        draw_title(canvas, "in", vec2(0.0, -9.0), 30.0, Color::WHITE);
        draw_title(canvas, "Bullet Hell", vec2(0.0, 48.0), 92.0, PINK);
        for (slot, colour) in [-3.0, -2.0, -1.0, 1.0, 2.0, 3.0].into_iter().zip(Colour::ALL) {
            let at = vec2(
                42.0 * slot + 6.0 * f32::signum(slot),
                -9.0 + 2.0 * sway(time + 0.2 * slot, 0.6),
            );
            art::stamp(canvas, art::gem(colour), at, 27.0, Color::WHITE);
        }
    });
}

pub fn draw_marquee(canvas: &mut Canvas, area: Rect) {
    canvas.fill(area, Paint::vertical(Color::hex(0x140a30), Color::hex(0x4a0d45)));
    let size = area.height();
    art::stamp(canvas, art::gem(Colour::Red), area.at(0.11, 0.5), 0.62 * size, Color::WHITE);
    for (across, down, colour) in
        [(0.85, 0.3, Colour::Yellow), (0.93, 0.48, Colour::Blue), (0.86, 0.72, Colour::Green)]
    {
        art::stamp(
            canvas,
            art::bullet(Ink::Of(colour)),
            area.at(across, down),
            0.36 * size,
            Color::WHITE,
        );
    }
    draw_title(canvas, "Match Made in", area.at(0.5, 0.24), 0.28 * size, CYAN);
    draw_title(canvas, "Bullet Hell", area.at(0.5, 0.63), 0.5 * size, PINK);
}
