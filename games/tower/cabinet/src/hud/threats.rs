//! The top of the HUD: incoming damage, the combo count and the warning sign.

use quarters_cabinet::theme::{self, BODY, GOLD, INK, PAPER, SPACE};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{Since, ease};
use quarters_canvas::{Align, Canvas, Color, Rect, Shape};
use quarters_text::text;
use tower_rules::SeatEvent;

use super::values::{DamageIcon, HudValues};
use crate::art;

const ROW_HEIGHT: f32 = 52.0;
const COMBO_WIDTH: f32 = 104.0;
const WARNING_RADIUS: f32 = 32.0;

/// Where damage flies to in a pane whose safe part is `area`.
pub fn incoming_anchor(area: Rect) -> Vec2 {
    area.min + 2.0 * SPACE + ROW_HEIGHT / 2.0
}

/// Each icon has its own shape and size as well as its colour.
fn sprite_and_size(icon: DamageIcon) -> (&'static str, f32) {
    match icon {
        DamageIcon::Red => ("damage-40", 48.0),
        DamageIcon::Yellow => ("damage-8", 38.0),
        DamageIcon::Blue => ("damage-4", 31.0),
        DamageIcon::Green => ("damage-1", 22.0),
    }
}

#[derive(Default)]
pub struct Threats {
    last_match: Since,
    last_cancel: Since,
    /// The icons of the last frame, to notice a change.
    incoming: Vec<DamageIcon>,
    incoming_changed: Since,
}

impl Threats {
    pub fn react(&mut self, event: &SeatEvent) {
        match event {
            SeatEvent::Matched { .. } => self.last_match = Since::NOW,
            SeatEvent::Cancelled { .. } => self.last_cancel = Since::NOW,
            _ => {}
        }
    }

    pub fn animate(&mut self, values: &HudValues, seconds: f32) {
        self.last_match.advance(seconds);
        self.last_cancel.advance(seconds);
        self.incoming_changed.advance(seconds);
        if self.incoming != values.incoming {
            self.incoming.clone_from(&values.incoming);
            self.incoming_changed = Since::NOW;
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, values: &HudValues) {
        self.draw_incoming(canvas, area, values);
        self.draw_combo(canvas, area, values);
        self.draw_warning(canvas, area, values);
    }

    fn draw_incoming(&self, canvas: &mut Canvas, area: Rect, values: &HudValues) {
        let cancelled =
            theme::sign(text!("tower-hud-blocked"), BODY).color(art::GREEN).align(Align::Left);
        let lift = SPACE * self.last_cancel.rising(1.0);
        canvas.faded(3.0 * self.last_cancel.fading(1.0), |canvas| {
            canvas.text(area.min + vec2(SPACE, ROW_HEIGHT + 3.0 * SPACE - lift), cancelled)
        });
        if values.incoming.is_empty() {
            return;
        }
        let width: f32 = values.incoming.iter().map(|&icon| sprite_and_size(icon).1).sum();
        let tray = Rect::new(0.0, -ROW_HEIGHT / 2.0, width + 3.0 * SPACE, ROW_HEIGHT);
        let room = area.width() - COMBO_WIDTH - 2.5 * WARNING_RADIUS;
        let scale =
            (room / tray.width()).min(1.0) * (1.0 + 0.25 * self.incoming_changed.wobble(0.4, 3.0));
        canvas.placed(area.min + vec2(0.0, ROW_HEIGHT / 2.0), scale, |canvas| {
            canvas.fill(tray.pill(), INK.fade(0.7));
            canvas.stroke(tray.pill(), 2.0, art::RED.fade(0.8));
            let mut row = Rect { min: tray.min + vec2(1.5 * SPACE, 0.0), ..tray };
            for (id, size) in values.incoming.iter().map(|&icon| sprite_and_size(icon)) {
                canvas.sprite(
                    art::damage_icon(id),
                    Rect::square(row.cut_left(size).center(), size - 2.0),
                    Color::WHITE,
                );
            }
        });
    }

    fn draw_combo(&self, canvas: &mut Canvas, area: Rect, values: &HudValues) {
        let Some(combo) = values.combo else { return };
        let swell = 1.0 + 0.7 * self.last_match.wobble(0.5, 2.2);
        let color =
            PAPER.mix(GOLD, combo.step as f32 - 1.0).mix(art::RED, (combo.step as f32 - 3.0) / 6.0);
        canvas.faded(ease::cubic_out(combo.left), |canvas| {
            canvas.placed(area.at(1.0, 0.0) + vec2(-COMBO_WIDTH / 2.0, 30.0), swell, |canvas| {
                canvas
                    .text(Vec2::ZERO, theme::sign(&format!("×{}", combo.step), 62.0).color(color));
                canvas.text(vec2(0.0, 42.0), theme::sign(text!("tower-hud-combo"), BODY));
                let mut timer = Rect::around(vec2(0.0, 64.0), vec2(80.0, SPACE));
                canvas.fill(timer.inset(-2.0).pill(), INK);
                canvas.fill(timer.cut_left(80.0 * combo.left).pill(), color);
            });
        });
    }

    fn draw_warning(&self, canvas: &mut Canvas, area: Rect, values: &HudValues) {
        let center =
            area.at(1.0, 0.0) + vec2(-COMBO_WIDTH - WARNING_RADIUS - SPACE, WARNING_RADIUS + 4.0);
        canvas.faded(values.warning, |canvas| {
            canvas.glow(
                Rect::square(center, 5.0 * WARNING_RADIUS),
                art::RED.fade(0.7 * values.comeback),
            );
            canvas.fill(Shape::circle(center, WARNING_RADIUS + 5.0), INK.fade(0.8));
            canvas.sprite(
                art::WARNING,
                Rect::square(center - vec2(0.0, 3.0), 1.35 * WARNING_RADIUS),
                Color::WHITE,
            );
            canvas.stroke(
                Shape::Arc { center, radius: WARNING_RADIUS, turns: 0.0..values.comeback },
                7.0,
                art::RED,
            );
        });
    }
}
