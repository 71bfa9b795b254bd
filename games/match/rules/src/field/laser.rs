//! An enemy laser: a ray from a point to the field's edge, which warns and then burns.

use glam::Vec2;
use quarters_rules::Ticks;

use super::geometry::heading;
use crate::Rules;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Laser {
    pub from: Vec2,
    /// The angle at which it starts to burn.
    pub angle: f32,
    /// How far it turns while it burns.
    pub sweep: f32,
    /// How long it burns.
    pub burn: Ticks,
    pub age: Ticks,
}

impl Laser {
    /// The age at which it stops burning.
    pub fn end(self, rules: &Rules) -> Ticks {
        rules.laser_warning + self.burn
    }

    pub fn burns_at(self, rules: &Rules, age: Ticks) -> bool {
        (rules.laser_warning..self.end(rules)).contains(&age)
    }

    pub fn angle_at(self, rules: &Rules, age: f32) -> f32 {
        let burnt = (age - rules.laser_warning.0 as f32) / self.burn.0 as f32;
        self.angle + self.sweep * burnt.clamp(0.0, 1.0)
    }

    /// How far `point` is from the beam's edge.
    pub fn clearance(self, rules: &Rules, age: Ticks, point: Vec2) -> f32 {
        let along = heading(self.angle_at(rules, age.0 as f32));
        let offset = point - self.from;
        (offset - along * offset.dot(along).max(0.0)).length() - rules.laser_half_width
    }
}
