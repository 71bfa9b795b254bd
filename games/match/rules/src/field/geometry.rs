//! Angles are in turns from straight down, and grow toward the right.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use crate::dimensions::FIELD;

pub fn sine(turns: f32) -> f32 {
    libm::sinf(turns * TAU)
}

pub fn heading(turns: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(turns * TAU);
    vec2(sin, cos)
}

pub fn bearing(direction: Vec2) -> f32 {
    libm::atan2f(direction.x, direction.y) / TAU
}

/// Something for `Vec2::rotate` that adds `turns` to a heading.
pub fn rotor(turns: f32) -> Vec2 {
    heading(turns + 0.25)
}

/// When, within `steps`, a point that starts at `from` comes nearest to the origin, and how near.
pub fn nearest_pass(from: Vec2, velocity: Vec2, steps: f32) -> (f32, f32) {
    let when = (-from.dot(velocity) / velocity.length_squared().max(1e-6)).clamp(0.0, steps);
    (when, (from + velocity * when).length())
}

/// A negative margin asks for a point well inside.
pub fn is_on_field(at: Vec2, margin: f32) -> bool {
    (at - FIELD / 2.0).abs().cmple(FIELD / 2.0 + margin).all()
}
