//! Draws the title page's logo, and a separate banner for the launcher.

use match_rules::{BulletColour, Colour};
use quarters_cabinet::theme::draw_title;
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::sway;
use quarters_canvas::{Canvas, Color, Paint, Rect};
use quarters_text::text;

use crate::art::{self, CYAN, PINK};

const SIZE: Vec2 = vec2(460.0, 200.0);

pub fn draw_logo(canvas: &mut Canvas, area: Rect, time: f32) {
    canvas.placed(area.center(), area.fit(SIZE).width() / SIZE.x, |canvas| {
        canvas.glow(Rect::around(vec2(0.0, 44.0), vec2(560.0, 170.0)), PINK.fade(0.35));
        let styles = [(-62.0, 66.0, CYAN), (-9.0, 30.0, Color::WHITE), (48.0, 92.0, PINK)];
        for (line, (y, size, color)) in text!("match-logo").lines().zip(styles) {
            draw_title(canvas, line, vec2(0.0, y), size, color);
        }
        for (slot, colour) in [-3.0, -2.0, -1.0, 1.0, 2.0, 3.0].into_iter().zip(Colour::ALL) {
            let position = vec2(
                42.0 * slot + 6.0 * f32::signum(slot),
                -9.0 + 2.0 * sway(time + 0.2 * slot, 0.6),
            );
            art::draw_sprite(canvas, art::gem(colour), position, 27.0, Color::WHITE);
        }
    });
}

pub fn draw_marquee(canvas: &mut Canvas, area: Rect) {
    canvas.fill(area, Paint::vertical(Color::hex(0x140a30), Color::hex(0x4a0d45)));
    let size = area.height();
    art::draw_sprite(canvas, art::gem(Colour::Red), area.at(0.11, 0.5), 0.62 * size, Color::WHITE);
    for (across, down, colour) in
        [(0.85, 0.3, Colour::Yellow), (0.93, 0.48, Colour::Blue), (0.86, 0.72, Colour::Green)]
    {
        art::draw_sprite(
            canvas,
            art::bullet(BulletColour::Of(colour)),
            area.at(across, down),
            0.36 * size,
            Color::WHITE,
        );
    }
    let styles = [(0.24, 0.28, CYAN), (0.63, 0.5, PINK)];
    for (line, (down, height, color)) in text!("match-marquee").lines().zip(styles) {
        draw_title(canvas, line, area.at(0.5, down), height * size, color);
    }
}
