//! The player, and the four shapes as they are drawn everywhere.

pub mod gait;
mod outline;
pub mod trail;

use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{ease, progress};
use quarters_canvas::{Canvas, Color, Paint, Shape as Path};
use shape_rules::{Face, Shape};

use crate::art::{self, OUTLINE};
use crate::palette::Paints;
use outline::Outline;

/// A face's sheet has this many of its units to one of the course.
const FACE_UNITS: f32 = 100.0;
const BLINK_EVERY: f32 = 3.1;

/// One moment of the player's movement.
#[derive(Clone, Copy, Debug)]
pub struct Pose {
    pub shape: Shape,
    /// The shape that it is changing from, and how far it has got.
    pub morph: (Shape, f32),
    pub turns: f32,
    /// Taller above 1, and wider below it.
    pub stretch: f32,
    /// How far its lowest point, rather than its box, rests on the floor.
    pub footing: f32,
    /// From −1, down, to 1, up.
    pub gaze: f32,
    pub is_dazed: bool,
    pub time: f32,
}

impl Pose {
    pub fn at_rest(shape: Shape, time: f32) -> Self {
        let (morph, is_dazed) = ((shape, 1.0), false);
        Self { shape, morph, turns: 0.0, stretch: 1.0, footing: 1.0, gaze: 0.0, is_dazed, time }
    }
}

/// Draws the player with the middle of its underside at `feet`, at `unit` to one of the course's.
pub fn draw(canvas: &mut Canvas, feet: Vec2, unit: f32, pose: Pose, face: Face, paints: &Paints) {
    let (from, morphed) = pose.morph;
    let outline = Outline::of(from).toward(pose.shape, ease::back_out(morphed)).turned(pose.turns);
    let color = paints.shape(from).mix(paints.shape(pose.shape), morphed);
    let half = shape_rules::dimensions::SIZE / 2.0;
    let lift = half + (outline.lowest() + 0.03 - half) * pose.footing;
    canvas.turned(feet, unit * vec2(1.0 / pose.stretch, pose.stretch), 0.0, |canvas| {
        canvas.placed(vec2(0.0, -lift), 1.0, |canvas| {
            paint(canvas, &outline, color);
            if pose.shape == Shape::Circle {
                // Nothing else would show that a circle rolls.
                for turns in [pose.turns, pose.turns + 0.5].map(|at| at..at + 0.13) {
                    let mark = Path::Arc { center: Vec2::ZERO, radius: 0.3, turns };
                    canvas.stroke(mark, 0.05, Color::WHITE.fade(0.55 * morphed));
                }
            }
            draw_face(canvas, pose, face);
        });
    });
}

fn draw_face(canvas: &mut Canvas, pose: Pose, face: Face) {
    let size = [1.0, 1.05, 0.8, 0.82][pose.shape as usize] / FACE_UNITS;
    canvas.turned(vec2(0.04, -0.05 * pose.gaze), Vec2::splat(size), -0.03 * pose.gaze, |canvas| {
        if pose.is_dazed {
            return canvas.part(art::DAZED, Color::WHITE);
        }
        let [eyes, rest] = art::face(face);
        let from_blink = (pose.time % BLINK_EVERY - BLINK_EVERY / 2.0).abs();
        let open = if face == Face::Shades { 1.0 } else { progress(from_blink, -0.01, 0.08) };
        canvas.turned(Vec2::ZERO, vec2(1.0, open), 0.0, |canvas| canvas.part(eyes, Color::WHITE));
        canvas.part(rest, Color::WHITE);
    });
}

/// Draws a shape with no face, about `size` across.
pub fn draw_token(canvas: &mut Canvas, center: Vec2, size: f32, shape: Shape, color: Color) {
    canvas.placed(center, size, |canvas| paint(canvas, &Outline::of(shape), color));
}

/// Draws the empty place of a token.
pub fn draw_socket(canvas: &mut Canvas, center: Vec2, size: f32, shape: Shape, color: Color) {
    canvas.placed(center, size, |canvas| canvas.fill(Outline::of(shape).path(0.0), color));
}

fn paint(canvas: &mut Canvas, outline: &Outline, color: Color) {
    canvas.fill(outline.path(0.055), OUTLINE);
    canvas.fill(outline.path(0.0), Color::WHITE);
    canvas
        .fill(outline.path(-0.04), Paint::vertical(color.mix(Color::WHITE, 0.2), color.shade(0.9)));
}
