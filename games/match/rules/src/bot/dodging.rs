//! Picks a short straight move, taking every bullet to fly straight on.

use glam::{Vec2, vec2};
use quarters_rules::{Rng, Ticks};

use crate::dimensions::FIELD;
use crate::field::geometry::{heading, nearest_pass};
use crate::field::{Field, Laser, Ship};
use crate::{Input, Steer};

/// How many steps it looks ahead.
const HORIZON: f32 = 50.0;
/// A pass with less room than this has a cost.
const COMFORT: f32 = 14.0;
const HIT_COST: f32 = 40.0;
const HOMESICKNESS: f32 = 0.003;
/// For how many steps it thinks of moving, focused and at full speed.
const FOCUSED_MOVES: [f32; 3] = [3.0, 8.0, 18.0];
const FAST_MOVES: [f32; 3] = [6.0, 13.0, 26.0];
/// Nothing that stays further off than this can meet the longest move.
const NOTICE: f32 = 170.0;

#[derive(Clone, Copy)]
struct Threat {
    at: Vec2,
    velocity: Vec2,
    radius: f32,
}

/// The field at one moment.
pub struct Glimpse {
    step: Ticks,
    threats: Vec<Threat>,
    lasers: Vec<Laser>,
    /// Under the nearest enemy.
    pub home: Vec2,
}

#[derive(Clone, Copy, Debug)]
pub struct Plan {
    to: Vec2,
    speed: f32,
    pub is_safe: bool,
}

impl Plan {
    pub fn input(self, ship: &Ship) -> Input {
        let steer = Steer::new((self.to - ship.at.now) / self.speed);
        Input { steer, focus: self.speed == ship.rules.focused_speed, ..Input::default() }
    }
}

impl Glimpse {
    pub fn of(field: &Field, blur: f32, rng: &mut Rng) -> Self {
        let ship = &field.ship;
        // A colour that is only safe for a moment more is better treated as unsafe.
        let is_safe = |ink| ink == crate::Ink::Of(ship.colour) && ship.absorbs(ink);
        let bullets = field.bullets.iter().filter(|it| !is_safe(it.ink)).map(|it| Threat {
            at: it.at,
            velocity: it.velocity,
            radius: field.rules.bullet_radius(it.calibre),
        });
        let enemies = field.enemies.iter().map(|it| Threat {
            at: it.at.now,
            velocity: it.at.now - it.at.before,
            radius: it.radius,
        });
        let is_near =
            |it: &Threat| nearest_pass(it.at - ship.at.now, it.velocity, 1.5 * HORIZON).1 < NOTICE;
        let mut threats: Vec<_> = bullets.chain(enemies).filter(is_near).collect();
        for threat in threats.iter_mut().filter(|_| blur > 0.0) {
            threat.at += blur * vec2(rng.bell(), rng.bell());
        }
        let targets = field.enemies.iter().filter(|it| it.is_target()).map(|it| it.at.now.x);
        let x =
            targets.min_by_key(|x| (x - ship.at.now.x).abs() as u32).unwrap_or(field.rules.start.x);
        let home = vec2(x.clamp(80.0, FIELD.x - 80.0), field.rules.start.y - 10.0);
        Self { step: field.age, threats, lasers: field.lasers.to_vec(), home }
    }

    /// Of `field` it reads only the time and the ship, which a player knows without looking.
    pub fn plan(&self, field: &Field, home: Vec2) -> Plan {
        let (from, late) = (field.ship.at.now, field.age.saturating_sub(self.step));
        let focused = FOCUSED_MOVES.map(|steps| (field.rules.focused_speed, steps));
        let fast = FAST_MOVES.map(|steps| (field.rules.speed, steps));
        let moves = focused.into_iter().chain(fast).flat_map(|(speed, steps)| {
            (0..8).map(move |way| (from + heading(way as f32 / 8.0) * speed * steps, speed))
        });
        let mut best = (f32::INFINITY, Plan { to: from, speed: field.rules.speed, is_safe: false });
        for (to, speed) in [(from, field.rules.speed)].into_iter().chain(moves) {
            let to = field.ship.kept_on_field(to);
            let dislike = HOMESICKNESS * to.distance(home);
            if let Some(danger) = self.danger(&field.ship, (to, speed), late, best.0 - dislike) {
                best = (dislike + danger, Plan { to, speed, is_safe: danger < 1.0 });
            }
        }
        best.1
    }

    /// `None` as soon as it passes `limit`.
    fn danger(
        &self,
        ship: &Ship,
        (to, speed): (Vec2, f32),
        late: Ticks,
        limit: f32,
    ) -> Option<f32> {
        let from = ship.at.now;
        let steps = from.distance(to) / speed;
        let velocity = (to - from) / steps.max(0.01);
        let cost = |(when, distance): (f32, f32)| {
            let squeeze = (1.0 - (distance - ship.hitbox()) / COMFORT).max(0.0);
            let hurt = if squeeze >= 1.0 { HIT_COST } else { 0.0 };
            (3.0 * squeeze * squeeze + hurt) / (1.0 + when / 10.0)
        };
        let bullets = self.threats.iter().map(|threat| {
            let at = threat.at + threat.velocity * late.0 as f32;
            let moving = nearest_pass(at - from, threat.velocity - velocity, steps);
            let then = at + threat.velocity * steps - to;
            let still = nearest_pass(then, threat.velocity, HORIZON - steps);
            let (when, distance) =
                if moving.1 < still.1 { moving } else { (steps + still.0, still.1) };
            cost((when, distance - threat.radius))
        });
        let lasers = self.lasers.iter().flat_map(|laser| {
            (1..HORIZON as u32).step_by(2).map(move |when| {
                let age = laser.age + late + Ticks(when);
                let at = from + velocity * steps.min(when as f32);
                if laser.burns_at(ship.rules, age) {
                    cost((when as f32, laser.clearance(ship.rules, age, at)))
                } else {
                    0.0
                }
            })
        });
        let add = |sum: f32, cost: f32| Some(sum + cost).filter(|&sum| sum < limit);
        [0.0].into_iter().chain(bullets).chain(lasers).try_fold(0.0, add)
    }
}
