//! Angle and distance helpers. Angles are in turns from straight down, and grow toward the right.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use crate::dimensions::FIELD_SIZE;

pub fn sine(turns: f32) -> f32 {
    libm::sinf(turns * TAU)
}

/// The unit vector at an angle.
pub fn heading(turns: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(turns * TAU);
    vec2(sin, cos)
}

/// The angle of a vector.
pub fn angle_of(direction: Vec2) -> f32 {
    libm::atan2f(direction.x, direction.y) / TAU
}

/// The vector for `Vec2::rotate` that adds `turns` to a heading.
pub fn rotation(turns: f32) -> Vec2 {
    heading(turns + 0.25)
}

/// The time, up to `steps`, at which a moving point is nearest the origin, and its distance then.
pub fn closest_approach(from: Vec2, velocity: Vec2, steps: f32) -> (f32, f32) {
    let when = (-from.dot(velocity) / velocity.length_squared().max(1e-6)).clamp(0.0, steps);
    (when, (from + velocity * when).length())
}

/// A positive margin extends the field, and a negative one shrinks it.
#[inline]
pub fn is_on_field(position: Vec2, margin: f32) -> bool {
    is_within((position - FIELD_SIZE / 2.0).abs(), FIELD_SIZE / 2.0 + margin)
}

/// Whether neither coordinate is past its limit. It has no branch, so a loop over it vectorises.
#[inline]
pub fn is_within(distances: Vec2, limits: Vec2) -> bool {
    (distances.x <= limits.x) & (distances.y <= limits.y)
}
