//! Draws the combo: its multiplier, the time that it has left, and the run's points.

use quarters_cabinet::grouped;
use quarters_cabinet::theme::{self, BODY, GOLD, INK, MINT, MUTED, PAPER, SMALL, SPACE};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::Since;
use quarters_canvas::{Align, Canvas, Rect, Shape, Text};
use quarters_text::text;
use snowball_rules::Snowball;

const RADIUS: f32 = 25.0;

#[derive(Default)]
pub struct ComboGauge {
    multiplier: u32,
    since_rise: Since,
}

impl ComboGauge {
    pub const HEIGHT: f32 = 8.0 * SPACE;

    pub fn animate(&mut self, game: &Snowball, seconds: f32) {
        self.since_rise.advance(seconds);
        if game.multiplier() > self.multiplier.max(1) {
            self.since_rise = Since::NOW;
        }
        self.multiplier = game.multiplier();
    }

    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect, game: &Snowball) {
        let center = area.cut_left(2.0 * RADIUS + SPACE).at(0.45, 0.55);
        let is_running = game.combo.moves > 0;
        let color = if game.multiplier() > 1 { GOLD } else { MINT };
        canvas.placed(center, 1.0 + 0.4 * self.since_rise.fading(0.4), |canvas| {
            canvas.fill(Shape::circle(Vec2::ZERO, RADIUS), INK.fade(0.88));
            let turns = 0.0..game.combo.left.fraction_of(game.combo_time());
            canvas.stroke(
                Shape::Arc { center: Vec2::ZERO, radius: RADIUS - 3.0, turns },
                5.0,
                color,
            );
            let label = text!("snowball-multiplier", multiplier = game.multiplier());
            let ink = if is_running { color } else { MUTED };
            canvas.text(Vec2::ZERO, Text::new(&label, BODY).color(ink));
        });
        let points = grouped(game.combo.points.into());
        let at = area.at(0.0, 0.55) + vec2(SPACE / 2.0, 0.0);
        let lift = if is_running { 1.25 * SPACE } else { 0.0 };
        canvas
            .text(at - Vec2::Y * lift, theme::sign(&points, BODY).color(PAPER).align(Align::Left));
        if is_running {
            let moves = text!("snowball-combo-moves", moves = game.combo.moves);
            let sign = theme::sign(&moves, SMALL).color(color).align(Align::Left);
            canvas.text(at + Vec2::Y * 1.5 * SPACE, sign);
        }
    }
}
