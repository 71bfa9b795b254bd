//! Draws the player, and the four shapes as icons.

pub mod animator;
mod outline;
mod pose;
pub mod shatter;
pub mod trail;

use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{ease, progress};
use quarters_canvas::{Canvas, Color, Paint, Shape as Path};
use shape_rules::{Face, Look, Shape};

use crate::art::{self, OUTLINE};
use crate::palette::PaletteColors;
use outline::Outline;
pub use pose::Pose;

/// The units of the face sheet in one unit of the course.
const FACE_UNITS: f32 = 100.0;
const SECONDS_PER_BLINK: f32 = 3.1;

/// Draws the player with the middle of its underside at `feet`. `unit` is the size of one course
/// unit on the canvas.
pub fn draw(canvas: &mut Canvas, feet: Vec2, unit: f32, pose: Pose, look: Look) {
    let colors = PaletteColors::of(look.palette);
    let from = pose.morph_from;
    let morphed = pose.morph_progress;
    let outline = Outline::of(from).toward(pose.shape, ease::back_out(morphed)).turned(pose.turns);
    let color = colors.shape(from).mix(colors.shape(pose.shape), morphed);
    let half = shape_rules::dimensions::SIZE / 2.0;
    let lift = half + (outline.lowest() + 0.03 - half) * pose.ground_contact;
    // The figure turns over about its middle, and squashes toward whatever it stands on.
    let upright =
        if pose.upright.abs() < 0.3 { 0.3_f32.copysign(pose.upright) } else { pose.upright };
    let base = feet - vec2(0.0, unit * half * (1.0 - upright));
    canvas.turned(base, unit * vec2(1.0 / pose.stretch, pose.stretch * upright), 0.0, |canvas| {
        canvas.placed(vec2(0.0, -lift), 1.0, |canvas| {
            paint(canvas, &outline, color);
            if pose.shape == Shape::Circle {
                // Nothing else would show that a circle rolls.
                for turns in [pose.turns, pose.turns + 0.5].map(|at| at..at + 0.13) {
                    let mark = Path::Arc { center: Vec2::ZERO, radius: 0.3, turns };
                    canvas.stroke(mark, 0.05, Color::WHITE.fade(0.55 * morphed));
                }
            }
            draw_face(canvas, pose, look.face);
            // The dapper face has a hat of its own.
            if let Some(hat) = art::hat(look.hat).filter(|_| look.face != Face::Dapper) {
                let tilt = -0.02 - 0.03 * pose.gaze;
                canvas.turned(vec2(-0.03, -0.36), Vec2::splat(1.0 / FACE_UNITS), tilt, |canvas| {
                    canvas.part(hat, Color::WHITE);
                });
            }
        });
    });
}

fn draw_face(canvas: &mut Canvas, pose: Pose, face: Face) {
    let size = [1.0, 1.05, 0.8, 0.82][pose.shape as usize] / FACE_UNITS;
    canvas.turned(vec2(0.04, -0.05 * pose.gaze), Vec2::splat(size), -0.03 * pose.gaze, |canvas| {
        let [eyes, rest] = art::face(face);
        let from_blink = (pose.time % SECONDS_PER_BLINK - SECONDS_PER_BLINK / 2.0).abs();
        let open = if face == Face::Shades { 1.0 } else { progress(from_blink, -0.01, 0.08) };
        canvas.turned(Vec2::ZERO, vec2(1.0, open), 0.0, |canvas| canvas.part(eyes, Color::WHITE));
        canvas.part(rest, Color::WHITE);
    });
}

/// Draws a shape with no face, about `size` across.
pub fn draw_icon(canvas: &mut Canvas, center: Vec2, size: f32, shape: Shape, color: Color) {
    canvas.placed(center, size, |canvas| paint(canvas, &Outline::of(shape), color));
}

/// Draws only the edge of a shape.
pub fn draw_edge(
    canvas: &mut Canvas,
    center: Vec2,
    size: f32,
    shape: Shape,
    width: f32,
    color: Color,
) {
    canvas.placed(center, size, |canvas| {
        canvas.stroke(Outline::of(shape).path(0.0), width / size, color)
    });
}

/// Draws the empty slot that an icon would fill.
pub fn draw_empty_slot(canvas: &mut Canvas, center: Vec2, size: f32, shape: Shape, color: Color) {
    canvas.placed(center, size, |canvas| canvas.fill(Outline::of(shape).path(0.0), color));
}

fn paint(canvas: &mut Canvas, outline: &Outline, color: Color) {
    canvas.fill(outline.path(0.055), OUTLINE);
    canvas.fill(outline.path(0.0), Color::WHITE);
    canvas
        .fill(outline.path(-0.04), Paint::vertical(color.mix(Color::WHITE, 0.2), color.shade(0.9)));
}
