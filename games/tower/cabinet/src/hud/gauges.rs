//! Draws the bottom left of the HUD: the line timer, the ability meter round it, and the bars above
//! it that count the tower's lines.

use quarters_cabinet::theme::{self, BODY, HEADING, INK, PAPER, SPACE};
use quarters_canvas::glam::{Vec2, Vec3, vec2, vec3};
use quarters_canvas::motion::{Since, progress, pulse};
use quarters_canvas::{Burst, Canvas, Color, Paint, Particles, Rect, SPARK, Shape};
use quarters_text::text;

use super::values::{BARS, Bar, HudValues};
use crate::art::{self, PURPLE};

const DISC_RADIUS: f32 = 29.0;
const METER_RADIUS: f32 = 39.0;
const DIAL_RADIUS: f32 = 48.0;
/// The gap at each end of an arc of the meter, in turns.
const ARC_GAP: f32 = 0.016;
const BAR_SIZE: Vec2 = vec2(44.0, 11.0);
const BAR_PITCH: f32 = 15.0;
const FULL_ARC: Color = Color::hex(0xefd2ff);

const GAUGE_SPARK: Burst = Burst {
    sprite: SPARK,
    color: FULL_ARC,
    count: 1,
    spread: vec3(3.0, 3.0, 0.0),
    speed: 4.0..18.0,
    drift: vec3(0.0, -22.0, 0.0),
    gravity: Vec3::ZERO,
    drag: 0.5,
    seconds: 0.5..1.0,
    size: 9.0..17.0,
};

/// A bar's middle, relative to the middle of the line timer.
fn bar_center(index: usize) -> Vec2 {
    vec2(0.0, -DIAL_RADIUS - 2.5 * SPACE - index as f32 * BAR_PITCH)
}

fn bar_color(bar: Bar) -> Color {
    match bar {
        Bar::Empty => PAPER.fade(0.12),
        Bar::Green => art::GREEN,
        Bar::Blue => art::BLUE,
        Bar::Red => art::RED,
    }
}

fn top_bar(values: &HudValues) -> Option<usize> {
    values.bars.iter().rposition(|&bar| bar != Bar::Empty)
}

/// The angle at `along` of the way through one arc of the meter.
fn arc_turns(index: usize, along: f32) -> f32 {
    index as f32 / 3.0 + ARC_GAP + along * (1.0 / 3.0 - 2.0 * ARC_GAP)
}

#[derive(Default)]
pub struct Gauges {
    /// The tower's line count on the last frame, to notice a change.
    lines: usize,
    lines_changed: Since,
    /// The sparks' origin is the middle of the line timer.
    sparks: Particles,
}

impl Gauges {
    pub fn animate(&mut self, values: &HudValues, time: f32, seconds: f32) {
        self.lines_changed.advance(seconds);
        if self.lines != values.lines {
            self.lines = values.lines;
            self.lines_changed = Since::NOW;
        }
        self.emit_sparks(values, time, seconds);
    }

    fn emit_sparks(&mut self, values: &HudValues, time: f32, seconds: f32) {
        for (index, &fill) in values.meter.iter().enumerate() {
            if fill < 1.0 {
                continue;
            }
            let at = METER_RADIUS * Shape::bearing(arc_turns(index, (time * 7.3).fract()));
            self.sparks.emit_over_time(at.extend(0.0), &GAUGE_SPARK, 5.0, seconds);
        }
        if let Some(top) = top_bar(values) {
            let color = bar_color(values.bars[top]).mix(Color::WHITE, 0.5);
            let spark = Burst { color, spread: vec3(BAR_SIZE.x / 2.0, 2.0, 0.0), ..GAUGE_SPARK };
            self.sparks.emit_over_time(bar_center(top).extend(0.0), &spark, 6.0, seconds);
        }
        self.sparks.advance(seconds);
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, values: &HudValues, time: f32) {
        canvas.placed(area.at(0.0, 1.0) + vec2(DIAL_RADIUS, -DIAL_RADIUS), 1.0, |canvas| {
            self.draw_lines(canvas, values, time);
            canvas.fill(Shape::circle(Vec2::ZERO, DIAL_RADIUS), INK.fade(0.85));
            self.draw_line_timer(canvas, values, time);
            for (index, &fill) in values.meter.iter().enumerate() {
                draw_arc(canvas, index, fill);
            }
            self.sparks.draw_flat(canvas);
        });
    }

    fn draw_line_timer(&self, canvas: &mut Canvas, values: &HudValues, time: f32) {
        let urgency = progress(values.line_timer, 0.8, 1.0) * pulse(time, 2.0);
        let paint = Paint::vertical(PURPLE.mix(Color::WHITE, 0.4 * urgency), PURPLE.shade(0.75));
        canvas.fill(Shape::circle(Vec2::ZERO, DISC_RADIUS), PURPLE.shade(0.3));
        canvas.fill(
            Shape::Sector {
                center: Vec2::ZERO,
                radius: DISC_RADIUS,
                turns: 0.0..values.line_timer,
            },
            paint,
        );
        canvas.text(Vec2::ZERO, theme::sign(&values.seconds_to_line.to_string(), BODY));
    }

    fn draw_lines(&self, canvas: &mut Canvas, values: &HudValues, time: f32) {
        let column =
            Rect::bounding([bar_center(0) + BAR_SIZE / 2.0, bar_center(BARS - 1) - BAR_SIZE / 2.0]);
        canvas.fill(column.inset(-SPACE).rounded(1.5 * SPACE), INK.fade(0.85));
        for (index, &bar) in values.bars.iter().enumerate() {
            let area = Rect::around(bar_center(index), BAR_SIZE);
            let color = bar_color(bar);
            canvas.fill(area.rounded(4.0), Paint::vertical(color.shade(1.1), color.shade(0.8)));
        }
        if let Some(top) = top_bar(values) {
            let light = bar_color(values.bars[top]).fade(0.6 + 0.3 * pulse(time, 1.0));
            canvas.glow(Rect::around(bar_center(top), BAR_SIZE * vec2(2.2, 4.5)), light);
        }
        let color = if values.bars[0] == Bar::Red { theme::ALARM } else { PAPER };
        canvas.text(
            column.at(0.5, 0.0) - vec2(0.0, 3.0 * SPACE),
            theme::sign(text!("tower-hud-lines"), BODY - 1.0),
        );
        canvas.placed(
            column.at(0.5, 0.0) - vec2(0.0, 7.0 * SPACE),
            1.0 + 0.6 * self.lines_changed.wobble(0.45, 2.5),
            |canvas| {
                canvas
                    .text(Vec2::ZERO, theme::sign(&values.lines.to_string(), HEADING).color(color));
            },
        );
    }
}

fn draw_arc(canvas: &mut Canvas, index: usize, fill: f32) {
    let arc = |along| Shape::Arc {
        center: Vec2::ZERO,
        radius: METER_RADIUS,
        turns: arc_turns(index, 0.0)..arc_turns(index, along),
    };
    canvas.stroke(arc(1.0), 7.0, PURPLE.fade(0.22));
    canvas.stroke(arc(fill), 14.0, PURPLE.fade(0.4 * fill * fill).additive());
    canvas.stroke(
        arc(fill),
        7.0,
        if fill >= 1.0 { FULL_ARC } else { PURPLE.shade(0.7 + 0.3 * fill) },
    );
}
