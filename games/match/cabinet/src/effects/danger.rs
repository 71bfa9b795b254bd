//! Measures the danger on each side of the ship, which the board's border shows to a player who is
//! not looking at the field.

use match_rules::board::Direction;
use match_rules::field::Field;
use match_rules::field::geometry::{closest_approach, heading};
use quarters_canvas::glam::Vec2;
use quarters_rules::Ticks;

use crate::directions::unit_vector;

const WARNING_STEPS: f32 = 50.0;
/// A bullet that will pass further off than this is no danger.
const DANGER_DISTANCE: f32 = 26.0;

/// How much danger approaches the ship from each direction, from 0 to 1.
pub fn sides(field: &Field) -> [f32; 4] {
    let ship = &field.ship;
    let mut sides = [0.0; 4];
    for bullet in
        field.bullets.iter().filter(|bullet| field.freeze.is_zero() && !ship.absorbs(bullet.colour))
    {
        let offset = bullet.position - ship.position.now;
        let (when, distance) = closest_approach(offset, bullet.velocity, WARNING_STEPS);
        let closeness = 1.0 - (distance - field.rules.bullet_radius(bullet.size)) / DANGER_DISTANCE;
        if when > 0.0 && closeness > 0.0 {
            let urgency = closeness.min(1.0) * (1.25 - when / WARNING_STEPS);
            add_threat(&mut sides, offset, urgency);
        }
    }
    for laser in field.lasers.iter() {
        let is_near_at =
            |age| laser.clearance(field.rules, age, ship.position.now) < DANGER_DISTANCE;
        if is_near_at(laser.age) || is_near_at(laser.age + Ticks(WARNING_STEPS as u32 / 2)) {
            add_threat(&mut sides, -heading(laser.angle), 1.0);
        }
    }
    sides
}

/// `from` points from the ship toward the threat.
fn add_threat(sides: &mut [f32; 4], from: Vec2, urgency: f32) {
    for (side, direction) in sides.iter_mut().zip(Direction::ALL) {
        let facing = from.normalize_or_zero().dot(unit_vector(direction)).max(0.0).powi(2);
        *side = side.max((urgency * facing).min(1.0));
    }
}
