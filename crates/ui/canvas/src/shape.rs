//! The shapes that a canvas can fill or stroke, and how their curves become straight lines.

use std::f32::consts::TAU;
use std::ops::Range;

use glam::{Vec2, vec2};

use crate::Rect;

/// Angles are in turns, clockwise from straight up.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Rounded {
        rect: Rect,
        radius: f32,
    },
    /// Part of a circle's edge, for stroking.
    Arc {
        center: Vec2,
        radius: f32,
        turns: Range<f32>,
    },
    /// A slice of a disc.
    Sector {
        center: Vec2,
        radius: f32,
        turns: Range<f32>,
    },
    Polygon(Vec<Vec2>),
    /// An open run of straight lines, for stroking.
    Line(Vec<Vec2>),
}

impl From<Rect> for Shape {
    fn from(rect: Rect) -> Self {
        rect.rounded(0.0)
    }
}

impl Rect {
    pub fn rounded(self, radius: f32) -> Shape {
        Shape::Rounded { rect: self, radius: radius.min(self.size().min_element() / 2.0) }
    }

    /// With its shorter sides fully round.
    pub fn pill(self) -> Shape {
        self.rounded(f32::INFINITY)
    }
}

impl Shape {
    pub fn circle(center: Vec2, radius: f32) -> Self {
        Rect::square(center, 2.0 * radius).pill()
    }

    /// The direction of an angle.
    pub fn bearing(turns: f32) -> Vec2 {
        let (sin, cos) = (turns * TAU).sin_cos();
        vec2(sin, -cos)
    }

    pub(crate) fn is_closed(&self) -> bool {
        !matches!(self, Self::Arc { .. } | Self::Line(_))
    }

    /// `tolerance` is how far a curve's straight pieces may stray from it.
    pub(crate) fn outline(&self, tolerance: f32, points: &mut Vec<Vec2>) {
        let arc = |center: Vec2, radius: f32, turns: Range<f32>| {
            let step = (8.0 * tolerance / radius).sqrt() / TAU;
            let span = turns.end - turns.start;
            let pieces = (span.abs() / step).ceil().clamp(1.0, 256.0);
            (0..=pieces as u32).map(move |n| {
                center + radius * Self::bearing(turns.start + span * n as f32 / pieces)
            })
        };
        match self {
            Self::Rounded { rect, radius } if *radius <= 0.0 => points.extend(rect.corners()),
            Self::Rounded { rect, radius } => {
                let starts = [0.75, 0.0, 0.25, 0.5];
                for (corner, start) in rect.inset(*radius).corners().into_iter().zip(starts) {
                    points.extend(arc(corner, *radius, start..start + 0.25));
                }
            }
            Self::Arc { center, radius, turns } => {
                points.extend(arc(*center, *radius, turns.clone()))
            }
            Self::Sector { center, radius, turns } => {
                points.push(*center);
                points.extend(arc(*center, *radius, turns.clone()));
            }
            Self::Polygon(corners) | Self::Line(corners) => points.extend(corners),
        }
    }
}
