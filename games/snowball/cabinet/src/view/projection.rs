//! The perspective projection from the world to the screen, and how much of a sprite a crest hides.

use quarters_canvas::glam::{Vec2, Vec3, vec2};
use snowball_rules::dimensions::HALF_WIDTH;

/// The distance from the eye to the projection plane, for a field of view of 100°.
pub const FOCAL_LENGTH: f32 = 0.839_099_6;

/// A screen to project onto. It has one shape in any window, which shows more or less of it.
#[derive(Clone, Copy, Debug)]
pub struct Projection {
    pub center: Vec2,
    pub size: Vec2,
}

/// A point on the screen, and the slope's half-width at its depth.
#[derive(Clone, Copy, Debug, Default)]
pub struct Projected {
    pub at: Vec2,
    pub half_width: f32,
}

impl Projection {
    /// `point` is from the camera: to the right, up, and ahead.
    pub fn project(&self, point: Vec3) -> Projected {
        let scale = FOCAL_LENGTH / point.z * self.size / 2.0;
        Projected {
            at: self.center + scale * vec2(point.x, -point.y),
            half_width: scale.x * HALF_WIDTH,
        }
    }
}

/// How much of the bottom of a sprite a crest hides, given the crest's line on the screen.
pub fn hidden_height(top: f32, height: f32, crest_y: f32) -> f32 {
    (top + height - crest_y).clamp(0.0, height)
}
