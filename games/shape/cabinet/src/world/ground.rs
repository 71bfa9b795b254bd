//! Draws the ground: a surface that comes toward the viewer, the layers of earth under it with what
//! is buried there, and the silhouettes that pass in front.

use std::ops::Range;

use quarters_canvas::glam::vec2;
use quarters_canvas::motion::{progress, scatter, sway};
use quarters_canvas::{Canvas, Color, Paint, Rect, Shape};

use super::land::{SHEET_UNITS, pick};
use super::obstacles::RIM;
use super::{Landscape, View};
use crate::art::SCENERY;

/// How far the surface reaches down the screen, in units.
const SURFACE_DEPTH: f32 = 0.42;
/// The surface's near edge, and the earth under it, pass this much faster than the course.
const EDGE_PARALLAX: f32 = 1.18;
const FOREGROUND_PARALLAX: f32 = 1.7;
const LAYER_THICKNESS: f32 = 1.25;

fn area_of(view: &View) -> Rect {
    Rect { min: vec2(view.area.min.x - 1.0, view.origin.y), max: view.area.max + 1.0 }
}

/// The colours of the surface and of the earth.
fn colors(landscape: &Landscape) -> [Color; 2] {
    let Landscape { sky, place, colors, .. } = landscape;
    [place.theme.turf, place.theme.earth].map(|own| {
        let lit = own.mix(colors.stone, 0.22 + 0.4 * sky.darkness());
        place.color(lit, colors.stone.mix(colors.rim, 0.1))
    })
}

/// Draws the part of the ground that does not scroll.
pub fn draw_earth(canvas: &mut Canvas, view: &View, landscape: &Landscape) {
    let [turf, earth] = colors(landscape);
    let mut ground = area_of(view);
    canvas.fill(ground, Paint::vertical(earth, earth.shade(0.6)));
    let surface = ground.cut_top(SURFACE_DEPTH * view.base_unit);
    canvas.fill(surface, Paint::vertical(turf.shade(0.78), turf));
    canvas.fill(ground.cut_top(0.1 * view.base_unit), turf.shade(0.5));
}

pub fn draw_surface(canvas: &mut Canvas, view: &View, landscape: &Landscape) {
    let [turf, earth] = colors(landscape);
    let unit = view.base_unit;
    let edge = view.origin.y + SURFACE_DEPTH * unit;
    // Paving joints fan out from the middle of the screen, which gives the surface its depth.
    let middle = view.area.center().x;
    for joint in -4..12 {
        let x = 1.6 * joint as f32 - (view.distance % 1.6) as f32;
        let far = view.point(x, 0.0);
        let near = vec2(middle + (far.x - middle) * EDGE_PARALLAX, edge);
        canvas.stroke(Shape::Line(vec![far, near]), 0.035 * unit, turf.shade(0.62));
    }
    canvas.fill(area_of(view).cut_top(1.4 * RIM * view.unit), landscape.colors.rim);

    let layers = ((view.area.max.y - edge) / (LAYER_THICKNESS * unit)).ceil() as u8;
    let pale = earth.mix(Color::WHITE, 0.2 * landscape.place.presence);
    for layer in 0..layers.min(12) {
        let top = edge + unit * LAYER_THICKNESS * f32::from(layer);
        if layer > 0 {
            let seam = view.row(EDGE_PARALLAX, 0.9 * unit, 0.0);
            let seam =
                seam.map(|(number, x)| vec2(x, top + 0.22 * unit * scatter(number, 40 + layer)));
            canvas.stroke(Shape::Line(seam.collect()), 0.07 * unit, Color::BLACK.fade(0.2));
        }
        for (number, x) in view.row(EDGE_PARALLAX, 3.4 * unit, 3.0 * unit) {
            let number = 16 * number + i64::from(layer);
            let at = vec2(
                x + 2.4 * unit * scatter(number, 41),
                top + unit * (0.45 + 0.2 * scatter(number, 42)),
            );
            let sprite = SCENERY.sprite(pick(landscape.place.theme.buried, number, 43));
            let size = vec2(0.9, 0.5) * unit * (0.7 + 0.5 * scatter(number, 44));
            canvas.sprite(sprite, Rect::around(at, size), pale.fade(landscape.place.presence));
        }
    }
}

/// Draws plants along the bottom of the screen, which never reach up to the course.
pub fn draw_foreground(canvas: &mut Canvas, view: &View, landscape: &Landscape) {
    let Landscape { place, time, .. } = *landscape;
    let color = colors(landscape)[1].shade(0.32);
    let room = (view.area.max.y - view.origin.y - 0.12 * view.base_unit).min(2.6 * view.base_unit);
    for (number, x) in view.row(FOREGROUND_PARALLAX, 3.1 * view.base_unit, 4.0 * view.base_unit) {
        let id = pick(place.theme.foreground, number, 45);
        // Trees are drawn twice as tall as the rest, and show only their tops.
        let sunk = if matches!(id, "pine" | "bamboo") { 75.0 } else { 0.0 };
        let size = room * (0.6 + 0.3 * scatter(number, 46)) / SHEET_UNITS * place.presence;
        let foot =
            vec2(x + 2.0 * view.base_unit * scatter(number, 47), view.area.max.y + sunk * size);
        let lean = 0.006 * sway(time + scatter(number, 48), 0.5);
        canvas
            .turned(foot, vec2(size, size), lean, |canvas| canvas.part(SCENERY.sprite(id), color));
    }
}

/// Shades the ground under something that is `height` above it.
pub fn draw_shadow(canvas: &mut Canvas, view: &View, across: Range<f32>, height: f32) {
    let spread = 0.6 + 0.1 * height;
    let area = view.rect([across.start - spread, across.end + spread], [-0.45, 0.45]);
    canvas.clipped(area_of(view), |canvas| {
        canvas.shadow(area, Color::BLACK.fade(0.75 * progress(height, 5.0, 0.0)));
    });
}
