//! What the board's border tells a player who is not looking at the field.

use match_rules::board::Way;
use match_rules::field::Field;
use match_rules::field::geometry::{heading, nearest_pass};

use crate::controls::direction;

/// In steps.
const WARNING: f32 = 50.0;
/// A bullet that will pass further off than this is no danger.
const NEAR: f32 = 26.0;

/// How much danger nears the ship from each [`Way`], from 0 to 1.
pub fn sides(field: &Field) -> [f32; 4] {
    let ship = &field.ship;
    let bullets = field.bullets.iter().filter(|it| !ship.absorbs(it.ink)).filter_map(|bullet| {
        let offset = bullet.at - ship.at.now;
        let (when, distance) = nearest_pass(offset, bullet.velocity, WARNING);
        let closeness = 1.0 - (distance - field.rules.bullet_radius(bullet.calibre)) / NEAR;
        let urgency = closeness.min(1.0) * (1.25 - when / WARNING);
        (when > 0.0 && closeness > 0.0).then_some((offset, urgency))
    });
    let lasers = field.lasers.iter().filter_map(|laser| {
        let ages = [laser.age, laser.age + quarters_rules::Ticks(WARNING as u32 / 2)];
        let is_in_the_way =
            ages.into_iter().any(|age| laser.clearance(field.rules, age, ship.at.now) < NEAR);
        is_in_the_way.then(|| (-heading(laser.angle), 1.0))
    });
    bullets.chain(lasers).fold([0.0; 4], |sides, (from, urgency)| {
        let facing = |way| from.normalize_or_zero().dot(direction(way)).max(0.0).powi(2);
        Way::ALL.map(|way| sides[way as usize].max((urgency * facing(way)).min(1.0)))
    })
}
