//! The pieces that the player breaks into in a crash.

use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::scatter;
use quarters_canvas::{Canvas, Color, Shape as Path};

use super::outline::Outline;
use super::{FACE_UNITS, Pose};
use crate::art::{self, OUTLINE};

const SLICES: usize = 10;
const GRAVITY: f32 = 20.0;
/// The share of its speed that a piece keeps when it bounces.
const BOUNCE: f32 = 0.45;

/// Positions are in course units from the ground under the player, with `y` downward.
pub struct Shatter {
    pieces: Vec<Piece>,
    color: Color,
}

struct Piece {
    /// About its own middle. The last piece has none: it is the face.
    corners: Vec<Vec2>,
    at: Vec2,
    velocity: Vec2,
    turns: f32,
    spin: f32,
}

impl Shatter {
    /// `height` is that of the player's middle.
    pub fn of(pose: Pose, height: f32, color: Color) -> Self {
        let outline = Outline::of(pose.shape).turned(pose.turns);
        let middle = vec2(0.0, -height);
        let mut pieces = Vec::new();
        for index in 0..SLICES {
            let corners = outline.slice(index, SLICES);
            let center = 0.7 * corners[corners.len() / 2];
            let vary = |purpose| scatter(index as i64, purpose);
            pieces.push(Piece {
                corners: corners.iter().map(|&corner| 1.25 * (corner - center)).collect(),
                at: middle + center,
                velocity: center * (8.0 + 9.0 * vary(80)) + vec2(-1.6, -4.5),
                turns: 0.0,
                spin: 4.0 * (vary(81) - 0.5),
            });
        }
        let velocity = vec2(-1.8, -6.5);
        pieces.push(Piece { corners: Vec::new(), at: middle, velocity, turns: 0.0, spin: -0.5 });
        Self { pieces, color }
    }

    pub fn animate(&mut self, seconds: f32) {
        for piece in &mut self.pieces {
            let floor = if piece.corners.is_empty() { -0.26 } else { -0.1 };
            piece.velocity.y += GRAVITY * seconds;
            piece.at += piece.velocity * seconds;
            piece.turns += piece.spin * seconds;
            if piece.at.y > floor {
                piece.at.y = floor;
                piece.velocity *= vec2(0.6, -BOUNCE);
                piece.spin *= BOUNCE;
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for piece in &self.pieces {
            canvas.turned(piece.at, Vec2::ONE, piece.turns, |canvas| {
                let is_face = piece.corners.is_empty();
                let path = if is_face {
                    Path::circle(Vec2::ZERO, 0.25)
                } else {
                    Path::Polygon(piece.corners.clone())
                };
                canvas.stroke(path.clone(), 0.08, OUTLINE);
                canvas.fill(path, self.color);
                if is_face {
                    canvas.placed(Vec2::ZERO, 0.8 / FACE_UNITS, |canvas| {
                        canvas.part(art::DAZED, Color::WHITE)
                    });
                }
            });
        }
    }
}
