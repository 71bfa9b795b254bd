//! The gauges of an endless run: the speed, the shape bar and the notice of a fork.

use quarters_cabinet::theme::{self, ALARM, GOLD, INK, MINT, MUTED, SMALL, SPACE, TARGET};
use quarters_canvas::glam::vec2;
use quarters_canvas::motion::progress;
use quarters_canvas::{Align, Canvas, Color, Rect};
use quarters_text::text;
use shape_rules::{Fork, Runner};

use super::Hud;
use crate::figure;
use crate::palette::PaletteColors;

impl Hud {
    /// Says how far off a fork is, and whether to keep this shape for it or to change.
    pub(super) fn draw_fork(&self, canvas: &mut Canvas, mut area: Rect, game: &Runner, fork: Fork) {
        let state = &game.shape_state;
        let metres = (fork.start - game.distance).max(0.0) as u32 / 5 * 5;
        let (label, color) = if state.shape == fork.shape && metres == 0 {
            (text!("shape-fork-now").into(), MINT)
        } else if state.shape == fork.shape {
            (text!("shape-fork-keep", metres = metres), MINT)
        } else if metres == 0 {
            return;
        } else if state.next == fork.shape {
            (text!("shape-fork-change", metres = metres), GOLD)
        } else {
            (text!("shape-fork-missed", metres = metres), MUTED)
        };
        let label = theme::sign(&label, SMALL).color(color).align(Align::Left);
        area = area.at_most(vec2(area.height() + canvas.measure(label).x + 2.0 * SPACE, TARGET));
        canvas.fill(area.pill(), INK.fade(0.85));
        let icon = area.cut_left(area.height()).center();
        let size = 26.0 * (1.0 + 0.5 * self.since_fork.wobble(0.8, 2.0));
        let tint = PaletteColors::of(game.setup.look.palette).shape(fork.shape);
        figure::draw_icon(canvas, icon, size, fork.shape, tint);
        canvas.text(area.at(0.0, 0.5), label);
    }

    /// The notches are where coins become worth more.
    pub(super) fn draw_speed(&self, canvas: &mut Canvas, area: Rect, game: &Runner) {
        let along = |speed| progress(speed, game.rules.first_min_speed - 1.0, game.rules.top_speed);
        let level = along(self.shown_speed.unwrap_or(game.speed.0));
        let gauge = area.inset(3.0);
        canvas.fill(area.pill(), INK.fade(0.85));
        let color =
            MINT.mix(GOLD, progress(level, 0.35, 0.6)).mix(ALARM, progress(level, 0.7, 0.95));
        let mut unfilled = gauge;
        let filled = unfilled.cut_left(level * gauge.width());
        canvas.fill(filled.pill(), color);
        for &speed in game.rules.coin_speeds {
            canvas
                .fill(Rect::around(gauge.at(along(speed), 0.5), vec2(2.0, gauge.height())), MUTED);
        }
        let speed = quarters_text::with_tenths(game.speed.0);
        let label = match game.speed.coin_value(game.rules) {
            1 => text!("shape-speed", speed = speed),
            value => text!("shape-speed-with-bonus", speed = speed, multiplier = value),
        };
        let at = area.at(1.0, 0.45) + vec2(SPACE, 0.0);
        canvas.text(at, theme::sign(&label, SMALL).align(Align::Left));
    }

    pub(super) fn draw_bar(&self, canvas: &mut Canvas, mut area: Rect, game: &Runner) {
        let shape_state = &game.shape_state;
        let colors = PaletteColors::of(game.setup.look.palette);
        let color = colors.shape(shape_state.shape);
        canvas.fill(area.pill(), INK.fade(0.85));
        canvas.stroke(area.pill(), 3.0, color.fade(0.25 + self.since_transform.fading(0.8)));
        let next = area.cut_right(TARGET + SPACE / 2.0).center();
        let size = 36.0 * (1.0 + 0.4 * self.since_transform.wobble(0.6, 2.5));
        figure::draw_icon(canvas, next, size, shape_state.next, colors.shape(shape_state.next));
        let arrow = Rect::square(area.cut_right(2.0 * SPACE).center(), 2.0 * SPACE);
        canvas.sprite(theme::CHEVRON, arrow, MUTED);
        area.cut_left(1.5 * SPACE);
        let width = area.width() / f32::from(game.rules.full_bar);
        for pip in 1..=game.rules.full_bar {
            let center = area.cut_left(width).center();
            figure::draw_empty_slot(
                canvas,
                center,
                30.0,
                shape_state.shape,
                Color::WHITE.fade(0.22),
            );
            if pip <= shape_state.bar {
                let pop = if pip == shape_state.bar {
                    self.since_bar_rose.fading(0.25).powi(2)
                } else {
                    0.0
                };
                figure::draw_icon(
                    canvas,
                    center,
                    32.0 * (1.0 + 0.7 * pop),
                    shape_state.shape,
                    color,
                );
            }
        }
    }
}
