use glam::Vec2;
use quarters_rules::Ticks;
use serde::Serialize;

use super::geometry::heading;
use crate::tuning::LASER_WARNING;

/// A beam from a point to the field's edge. It warns, then burns.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Laser {
    pub from: Vec2,
    /// Where it points as it starts to burn.
    pub angle: f32,
    /// How far it turns while it burns.
    pub sweep: f32,
    pub burn: Ticks,
    pub age: Ticks,
}

impl Laser {
    pub const HALF_WIDTH: f32 = 7.0;

    pub fn end(self) -> Ticks {
        LASER_WARNING + self.burn
    }

    pub fn burns_at(self, age: Ticks) -> bool {
        (LASER_WARNING..self.end()).contains(&age)
    }

    pub fn angle_at(self, age: f32) -> f32 {
        let burnt = (age - LASER_WARNING.0 as f32) / self.burn.0 as f32;
        self.angle + self.sweep * burnt.clamp(0.0, 1.0)
    }

    /// How far `point` is from the beam's edge.
    pub fn clearance(self, age: Ticks, point: Vec2) -> f32 {
        let (along, offset) = (heading(self.angle_at(age.0 as f32)), point - self.from);
        (offset - along * offset.dot(along).max(0.0)).length() - Self::HALF_WIDTH
    }
}
