//! How a bot dodges: it observes the bullets, enemies and lasers, and picks the short straight move
//! that is safest and nearest to its target. It assumes that bullets fly straight on.

use glam::{Vec2, vec2};
use quarters_rules::{Rng, Ticks};

use crate::dimensions::FIELD_SIZE;
use crate::field::geometry::{closest_approach, heading};
use crate::field::{Field, Laser, Ship};
use crate::{Input, Steer};

const LOOKAHEAD_STEPS: f32 = 50.0;
/// A threat that passes nearer than this adds to a move's cost.
const SAFE_GAP: f32 = 14.0;
const HIT_COST: f32 = 40.0;
const COST_PER_UNIT_FROM_HOME: f32 = 0.003;
/// The lengths of the focused moves that are tried, in steps.
const FOCUSED_MOVES: [f32; 3] = [3.0, 8.0, 18.0];
/// The lengths of the full-speed moves that are tried, in steps.
const FAST_MOVES: [f32; 3] = [6.0, 13.0, 26.0];
/// A threat that stays further away than this cannot meet even the longest move.
const THREAT_RANGE: f32 = 170.0;

#[derive(Clone, Copy)]
struct Threat {
    position: Vec2,
    velocity: Vec2,
    radius: f32,
}

/// What a bot saw of the field at one moment.
pub struct Observation {
    step: Ticks,
    threats: Vec<Threat>,
    lasers: Vec<Laser>,
    /// Where the ship prefers to be: under the nearest enemy.
    pub home: Vec2,
}

/// A straight move to a point.
#[derive(Clone, Copy, Debug)]
pub struct PlannedMove {
    to: Vec2,
    speed: f32,
    pub is_safe: bool,
}

impl PlannedMove {
    pub fn input(self, ship: &Ship) -> Input {
        let steer = Steer::new((self.to - ship.position.now) / self.speed);
        Input { steer, focus: self.speed == ship.rules.focused_speed, ..Input::default() }
    }
}

impl Observation {
    pub fn of(field: &Field, position_error: f32, rng: &mut Rng) -> Self {
        let ship = &field.ship;
        // An old colour is safe only for a moment more, so it counts as a threat.
        let is_safe =
            |colour| colour == crate::BulletColour::Of(ship.colour) && ship.absorbs(colour);
        let bullets =
            field.bullets.iter().filter(|bullet| !is_safe(bullet.colour)).map(|bullet| Threat {
                // A frozen bullet is as good as one that is still on its way to here.
                position: bullet.position - bullet.velocity * field.freeze.0 as f32,
                velocity: bullet.velocity,
                radius: field.rules.bullet_radius(bullet.size),
            });
        let enemies = field.enemies.iter().map(|enemy| Threat {
            position: enemy.position.now,
            velocity: enemy.position.now - enemy.position.before,
            radius: enemy.radius,
        });
        let is_near = |threat: &Threat| {
            closest_approach(
                threat.position - ship.position.now,
                threat.velocity,
                1.5 * LOOKAHEAD_STEPS,
            )
            .1 < THREAT_RANGE
        };
        let mut threats: Vec<_> = bullets.chain(enemies).filter(is_near).collect();
        if position_error > 0.0 {
            for threat in &mut threats {
                threat.position += position_error * vec2(rng.normal(), rng.normal());
            }
        }
        let targets = field
            .enemies
            .iter()
            .filter(|enemy| enemy.is_target())
            .map(|enemy| enemy.position.now.x);
        let x = targets
            .min_by_key(|x| (x - ship.position.now.x).abs() as u32)
            .unwrap_or(field.rules.start.x);
        let home = vec2(x.clamp(80.0, FIELD_SIZE.x - 80.0), field.rules.start.y - 10.0);
        Self { step: field.age, threats, lasers: field.lasers.to_vec(), home }
    }

    /// Picks the cheapest move. From `field` it reads only the time and the ship, which a player
    /// knows without looking.
    pub fn plan(&self, field: &Field, home: Vec2) -> PlannedMove {
        let from = field.ship.position.now;
        let delay = field.age.saturating_sub(self.step);
        let focused = FOCUSED_MOVES.map(|steps| (field.rules.focused_speed, steps));
        let fast = FAST_MOVES.map(|steps| (field.rules.speed, steps));
        let moves = focused.into_iter().chain(fast).flat_map(|(speed, steps)| {
            (0..8).map(move |direction| {
                (from + heading(direction as f32 / 8.0) * speed * steps, speed)
            })
        });
        let mut best = PlannedMove { to: from, speed: field.rules.speed, is_safe: false };
        let mut best_cost = f32::INFINITY;
        for (to, speed) in [(from, field.rules.speed)].into_iter().chain(moves) {
            let to = field.ship.clamp_to_field(to);
            let distance_cost = COST_PER_UNIT_FROM_HOME * to.distance(home);
            if let Some(danger) =
                self.danger(&field.ship, to, speed, delay, best_cost - distance_cost)
            {
                best = PlannedMove { to, speed, is_safe: danger < 1.0 };
                best_cost = distance_cost + danger;
            }
        }
        best
    }

    /// The cost of the threats that a move passes. Returns `None` as soon as it reaches `limit`.
    fn danger(&self, ship: &Ship, to: Vec2, speed: f32, delay: Ticks, limit: f32) -> Option<f32> {
        let from = ship.position.now;
        let steps = from.distance(to) / speed;
        let velocity = (to - from) / steps.max(0.01);
        let cost = |when: f32, distance: f32| {
            let closeness = (1.0 - (distance - ship.hitbox_radius()) / SAFE_GAP).max(0.0);
            let hit_cost = if closeness >= 1.0 { HIT_COST } else { 0.0 };
            (3.0 * closeness * closeness + hit_cost) / (1.0 + when / 10.0)
        };
        if limit <= 0.0 {
            return None;
        }
        let mut total = 0.0;
        for threat in &self.threats {
            let position = threat.position + threat.velocity * delay.0 as f32;
            let (moving_time, moving_distance) =
                closest_approach(position - from, threat.velocity - velocity, steps);
            let offset_on_arrival = position + threat.velocity * steps - to;
            let (stopped_time, stopped_distance) =
                closest_approach(offset_on_arrival, threat.velocity, LOOKAHEAD_STEPS - steps);
            total += if moving_distance < stopped_distance {
                cost(moving_time, moving_distance - threat.radius)
            } else {
                cost(steps + stopped_time, stopped_distance - threat.radius)
            };
            if total >= limit {
                return None;
            }
        }
        for laser in &self.lasers {
            for when in (1..LOOKAHEAD_STEPS as u32).step_by(2) {
                let age = laser.age + delay + Ticks(when);
                if !laser.burns_at(ship.rules, age) {
                    continue;
                }
                let position = from + velocity * steps.min(when as f32);
                total += cost(when as f32, laser.clearance(ship.rules, age, position));
                if total >= limit {
                    return None;
                }
            }
        }
        Some(total)
    }
}
