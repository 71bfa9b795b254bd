//! Draws the ground, platforms, pickups and distance markers.

use std::ops::Range;

use quarters_cabinet::theme::{self, GOLD, SMALL};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{progress, pulse, scatter, sway};
use quarters_canvas::{Align, Canvas, Color, Paint, Rect, SPARK, Shape, Text};
use quarters_text::text;

use shape_rules::dimensions::{SIZE, VIEW_AHEAD, VIEW_BEHIND};
use shape_rules::{PickupKind, Platform, Rules, ShapeMatch};

use super::view::View;
use crate::art::{self, OUTLINE};
use crate::figure;
use crate::palette::PaletteColors;

const RIM: f32 = 0.055;

fn ground_area(view: &View) -> Rect {
    Rect { min: vec2(view.area.min.x - 1.0, view.origin.y), max: view.area.max + 1.0 }
}

/// Draws the part of the ground that does not scroll.
pub fn draw_earth(canvas: &mut Canvas, view: &View, colors: &PaletteColors) {
    canvas.fill(ground_area(view), Paint::vertical(colors.stone, colors.stone.shade(0.6)));
}

/// Draws the ground's rim, and the marks that pass over the earth.
pub fn draw_ground(canvas: &mut Canvas, view: &View, colors: &PaletteColors) {
    let unit = view.unit;
    let level = view.origin.y;
    let mut ground = ground_area(view);
    canvas.fill(ground.cut_top(1.4 * RIM * unit), colors.rim);
    // Lower rows pass faster, as if they were nearer.
    for row in 0..(ground.height() / unit / 0.4).min(9.0) as u8 {
        let depth = f32::from(row);
        let size = unit * vec2(0.5 + 0.2 * depth, 0.06 + 0.012 * depth);
        for (number, x) in view.row(1.0 + 0.12 * depth, 5.0 * size.x, 4.0 * size.x) {
            let at = vec2(
                x + 3.0 * size.x * scatter(number, 40 + row),
                level + unit * (0.32 + depth * (0.36 + 0.05 * depth)),
            );
            canvas.fill(Rect::around(at, size).pill(), colors.rim.fade(0.11));
        }
    }
}

/// Shades the ground under something that is `height` above it.
pub fn draw_shadow(canvas: &mut Canvas, view: &View, across: Range<f32>, height: f32) {
    let width = (across.end - across.start + 1.2 + 0.2 * height) * view.unit;
    let center = view.point(across.start.midpoint(across.end), 0.0);
    let ground = Rect { min: vec2(view.area.min.x, center.y), ..view.area };
    canvas.clipped(ground, |canvas| {
        let color = Color::BLACK.fade(0.75 * progress(height, 5.0, 0.0));
        canvas.shadow(Rect::around(center, vec2(width, 0.9 * view.unit)), color);
    });
}

/// Draws a platform with exactly the edges that the rules use.
pub fn draw_platform(canvas: &mut Canvas, view: &View, platform: Platform, colors: &PaletteColors) {
    let Platform { left, right, bottom, top } = platform;
    let unit = view.unit;
    let depth_below_ground = if bottom == 0.0 { 1.4 * RIM } else { 0.0 };
    let area =
        Rect { min: view.point(left, top), max: view.point(right, bottom - depth_below_ground) };
    if area.intersect(view.area).is_empty() {
        return;
    }
    draw_shadow(canvas, view, left..right, bottom);
    let inside = area.inset(RIM * unit);
    canvas.stroke(
        area.inset(RIM * unit / 2.0).rounded(0.07 * unit),
        RIM * unit + 2.0,
        colors.stone,
    );
    canvas.fill(
        inside.inset(-1.0),
        Paint::vertical(colors.stone.mix(colors.rim, 0.05), colors.stone),
    );
    canvas.stroke(area.inset(RIM * unit / 2.0).rounded(0.07 * unit), RIM * unit - 0.5, colors.rim);

    let [columns, rows] = [right - left, top - bottom].map(|side| (side / SIZE + 0.01) as u8);
    let inlay = colors.rim.fade(0.13);
    for column in 0..columns {
        let x = left + (f32::from(column) + 0.5) * SIZE;
        if rows == 0 {
            canvas.sprite(
                art::DOT,
                Rect::square(view.point(x, top - SIZE / 4.0), 0.1 * unit),
                inlay.shade(2.0),
            );
        }
        for row in 0..rows {
            let at = view.point(x, top - (f32::from(row) + 0.5) * SIZE);
            let (sprite, size) =
                if (column + row) % 2 == 0 { (art::CHIP, 0.3) } else { (art::DOT, 0.1) };
            canvas.turned(at, Vec2::splat(unit), 0.125, |canvas| {
                canvas.sprite(sprite, Rect::square(Vec2::ZERO, size), inlay);
            });
        }
    }
}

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
        let text = Text::new(text, SMALL).color(color).align(Align::Left);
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
