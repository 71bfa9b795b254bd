//! Draws pickups, and the markers along the course: milestones, the record and the finish line.

use quarters_cabinet::theme::{self, GOLD, PAPER, SMALL};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{pulse, sway};
use quarters_canvas::{Align, Canvas, Color, Rect, SPARK, Shape};
use quarters_text::text;
use shape_rules::dimensions::{ROWS, SIZE, VIEW_AHEAD, VIEW_BEHIND};
use shape_rules::{PickupKind, Rules, ShapeMatch};

use super::view::View;
use crate::art::{self, OUTLINE};
use crate::figure;
use crate::palette::PaletteColors;

/// Draws a pickup. `shape_match` matters only if it is a shape.
pub fn draw_pickup(
    canvas: &mut Canvas,
    at: Vec2,
    unit: f32,
    (kind, shape_match): (PickupKind, ShapeMatch),
    colors: &PaletteColors,
    time: f32,
) {
    match kind {
        PickupKind::Coin => {
            let turn = vec2(0.78 + 0.22 * sway(time, 1.1), 1.0);
            canvas.stretched_sprite(
                theme::COIN,
                Rect::around(at, 0.52 * unit * turn),
                Color::WHITE,
            );
        }
        PickupKind::Gem => {
            canvas.glow(Rect::square(at, 1.7 * unit), GOLD.fade(0.4));
            canvas.sprite(art::GEM, Rect::square(at, 0.72 * unit), Color::WHITE);
            let glint = Rect::square(at - 0.2 * unit, 0.6 * unit * pulse(time, 0.9));
            canvas.sprite(SPARK, glint, Color::WHITE);
        }
        PickupKind::Shape(shape) => {
            let color = colors.shape(shape);
            if shape_match == ShapeMatch::Right {
                canvas.glow(Rect::square(at, 2.1 * unit), color.fade(0.45));
                for third in 0..3 {
                    let from = 0.3 * time + third as f32 / 3.0;
                    let arc =
                        Shape::Arc { center: at, radius: 0.58 * unit, turns: from..from + 0.22 };
                    canvas.stroke(arc.clone(), 0.1 * unit, OUTLINE.fade(0.45));
                    canvas.stroke(arc, 0.05 * unit, Color::WHITE);
                }
            }
            figure::draw_icon(canvas, at, 0.74 * unit, shape, color);
            if shape_match == ShapeMatch::Wrong {
                let nudge = vec2(0.025 * unit * sway(time, 2.0), 0.0);
                canvas.sprite(art::FASTER, Rect::square(at + nudge, 0.3 * unit), Color::WHITE);
            }
        }
    }
}

/// Draws the milestones in sight, and a flag at the distance to beat.
pub fn draw_markers(
    canvas: &mut Canvas,
    view: &View,
    rules: &Rules,
    record: Option<u32>,
    colors: &PaletteColors,
) {
    let ahead = |metres: u32| {
        let x = (f64::from(metres) - view.distance) as f32;
        (-VIEW_BEHIND - 2.0..VIEW_AHEAD + 2.0).contains(&x).then_some(x)
    };
    let label = |canvas: &mut Canvas, x: f32, text: &str, color: Color| {
        let text = theme::sign(text, SMALL).color(color).align(Align::Left);
        let at = view.point(x, 0.0) + vec2(8.0, 24.0);
        let end = at.x + canvas.measure(text).x;
        let safe = canvas.safe_area().intersect(view.area);
        let room = (at.x - safe.min.x).min(safe.max.x - end);
        canvas.faded(room / 40.0, |canvas| canvas.text(at, text));
        canvas.fill(Rect::of_size(vec2(3.0, 34.0)).moved(view.point(x, 0.0)), color);
    };
    let milestone =
        (view.distance as u32 + rules.milestone / 2) / rules.milestone * rules.milestone;
    let is_clear = milestone > 0 && record.is_none_or(|record| record.abs_diff(milestone) > 3);
    if is_clear && let Some(x) = ahead(milestone) {
        label(canvas, x, &text!("shape-metres", metres = milestone), colors.rim);
    }
    if let Some(record) = record
        && let Some(x) = ahead(record)
    {
        for dash in 0..13 {
            let at = view.point(x, 0.25 + 0.45 * dash as f32);
            canvas.fill(Rect::around(at, view.unit * vec2(0.06, 0.26)).pill(), GOLD.fade(0.9));
        }
        canvas.placed(view.point(x, 5.8), view.unit / 60.0, |canvas| {
            canvas.part(art::PENNANT, Color::WHITE)
        });
        label(canvas, x, &text!("shape-best", metres = record), GOLD);
    }
}

/// Draws a chequered band from the ground to the top of the course.
pub fn draw_finish(canvas: &mut Canvas, view: &View, x: f32) {
    const SQUARE: f32 = SIZE / 2.0;
    if !view.shows(x, x + SIZE) {
        return;
    }
    let band = view.rect([x, x + SIZE], [0.0, ROWS as f32 * SIZE]);
    // It is see-through, so that nobody takes it for a wall.
    canvas.fill(band, OUTLINE.fade(0.22));
    for row in 0..2 * ROWS {
        let left = x + SQUARE * (row % 2) as f32;
        let bottom = SQUARE * row as f32;
        let opacity = 0.75 - 0.03 * row as f32;
        canvas
            .fill(view.rect([left, left + SQUARE], [bottom, bottom + SQUARE]), PAPER.fade(opacity));
    }
    canvas.sprite(
        art::FLAG,
        Rect::square(view.point(x + SIZE + 0.3, 0.75), 1.5 * view.unit),
        Color::WHITE,
    );
}
