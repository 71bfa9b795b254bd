//! The bullet hell field, which knows nothing of the board. One step moves the enemies, weapons,
//! bullets and lasers, fires the attacks that are due, and checks for hits, grazes and absorption.

mod bullet;
mod bullet_block;
mod bullets;
pub mod emitter;
mod enemy;
mod enemy_kind;
pub mod figure;
pub mod geometry;
mod laser;
mod munition;
mod ship;
mod weapons;

use glam::Vec2;
use quarters_rules::{Rng, Ticks};

use crate::reserved_vec::ReservedVec;
use crate::{BulletColour, Colour, Difficulty, Event, Rules};
pub use bullet::{Bullet, BulletShape, BulletSize, Path, Redirect, Split};
pub use bullets::Bullets;
pub(crate) use emitter::Shooter;
use emitter::{Emitter, Intensity};
pub use enemy::{DamageSource, Enemy, Route};
pub use enemy_kind::{EnemyKind, Rank};
use geometry::{closest_approach, is_on_field, is_within};
pub use laser::Laser;
pub use munition::Munition;
pub use ship::{PowerMeter, Ship, ShipKind};
pub(crate) use weapons::Weapons;
pub use weapons::{Beam, Drone, Projectile, ProjectileKind, Ring};

#[derive(Clone, Debug)]
pub struct Field {
    pub rules: &'static Rules,
    pub ship: Ship,
    pub bullets: Bullets,
    pub lasers: ReservedVec<Laser>,
    pub enemies: ReservedVec<Enemy>,
    pub weapons: Weapons,
    /// Steps since the run began.
    pub age: Ticks,
    /// How much longer the bullets stand still and do no harm. Enemies hold their fire meanwhile.
    pub freeze: Ticks,
    /// What last hit the ship or its shield.
    pub last_hazard: Option<Hazard>,
    pub(crate) intensity: Intensity,
    /// Decides the shape of an attack's figures.
    pub(crate) difficulty: Difficulty,
    /// The health of new scouts and heavies, as a percentage of their stage's.
    pub(crate) health_percent: u32,
    /// Scouts and heavies hold their fire in a lull.
    pub(crate) is_lull: bool,
    pub(crate) rng: Rng,
}

/// Something that can hit the ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hazard {
    Bullet(BulletColour),
    Laser,
    Enemy,
}

impl Field {
    pub fn new(ship: Ship, difficulty: Difficulty, rng: Rng) -> Self {
        let rules = ship.rules;
        Self {
            rules,
            ship,
            bullets: Bullets::default(),
            lasers: ReservedVec::with_capacity(32),
            enemies: ReservedVec::with_capacity(48),
            weapons: Weapons::new(rules),
            age: Ticks::ZERO,
            freeze: Ticks::ZERO,
            last_hazard: None,
            intensity: rules.difficulty(difficulty).intensity,
            difficulty,
            health_percent: 100,
            is_lull: true,
            rng,
        }
    }

    pub fn step(&mut self, events: &mut Vec<Event>) {
        self.age += Ticks::ONE;
        self.enemies.retain_mut(Enemy::advance);
        self.fire_enemy_attacks(events);
        self.fire_ship_weapons(events);
        self.remove_dead_enemies(events);
        let bullet = self.step_bullets(events).map(Hazard::Bullet);
        let laser = self.advance_lasers(events).then_some(Hazard::Laser);
        let hazard = bullet.or(laser).or_else(|| self.touches_enemy().then_some(Hazard::Enemy));
        self.ship.end_step();
        if hazard.is_some() && self.ship.invulnerability.is_zero() {
            self.last_hazard = hazard;
            self.ship.take_hit(events);
            self.bullets.erase(self.ship.position.now, self.rules.hit_clear_radius, events);
        }
    }

    pub(crate) fn spawn(&mut self, kind: EnemyKind, colours: [Colour; 2], route: Route) {
        let mut enemy = Enemy::new(self.rules, kind, colours, route);
        enemy.health = enemy.health * self.health_percent / 100;
        enemy.full_health = enemy.health;
        self.enemies.push(enemy);
    }

    pub fn boss(&self) -> Option<&Enemy> {
        self.enemies.iter().find(|enemy| enemy.kind.is_boss())
    }

    pub(crate) fn boss_mut(&mut self) -> Option<&mut Enemy> {
        self.enemies.iter_mut().find(|enemy| enemy.kind.is_boss())
    }

    /// Runs one step of the attack `fire`.
    pub(crate) fn fire(
        &mut self,
        shooter: Shooter,
        events: &mut Vec<Event>,
        fire: impl FnOnce(&mut Emitter),
    ) {
        let bullets_before = self.bullets.len();
        let lasers_before = self.lasers.len();
        fire(&mut Emitter {
            muzzle: shooter.muzzle,
            ship: self.ship.position.now,
            clock: shooter.clock,
            rng: &mut self.rng,
            rules: self.rules,
            intensity: self.intensity,
            difficulty: self.difficulty,
            colours: shooter.colours,
            shapes: shooter.shapes,
            bullets: &mut self.bullets,
            lasers: &mut self.lasers,
        });
        if self.bullets.len() > bullets_before {
            events.push(Event::Volley(shooter.muzzle));
        }
        if self.lasers.len() > lasers_before {
            events.push(Event::LaserWarned);
        }
    }

    pub(crate) fn clear_enemy_fire(&mut self, events: &mut Vec<Event>) {
        self.bullets.erase(Vec2::ZERO, f32::INFINITY, events);
        self.lasers.clear();
    }

    fn fire_enemy_attacks(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.enemies.len() {
            let Enemy { kind, colours, position, age, .. } = self.enemies[index];
            let may_fire = is_on_field(position.now, -self.rules.firing_margin)
                && position.now.distance(self.ship.position.now) > self.rules.min_firing_distance;
            if may_fire
                && !self.is_lull
                && self.freeze.is_zero()
                && let Some(fire) = kind.attack(self.rules)
            {
                // A wave's enemies list its two colours in either order, and each keeps one shape.
                let mut shapes = self.rules.stage(kind.stage).bullet_shapes;
                if colours[0] as u8 > colours[1] as u8 {
                    shapes.reverse();
                }
                let shooter = Shooter { muzzle: position.now, colours, shapes, clock: age };
                self.fire(shooter, events, fire);
            }
        }
    }

    fn fire_ship_weapons(&mut self, events: &mut Vec<Event>) {
        let ship = &self.ship;
        if ship.kind != ShipKind::Unarmed
            && self.age.0.is_multiple_of(self.rules.weapons.auto_shot.interval.0)
        {
            self.weapons.fire_auto_shot(ship.position.now, ship.colour);
        }
        self.weapons.step(ship.position.now, &mut self.enemies, &mut self.bullets, events);
    }

    fn remove_dead_enemies(&mut self, events: &mut Vec<Event>) {
        let is_dead = |enemy: &mut Enemy| enemy.health == 0 && !enemy.kind.is_boss();
        for enemy in self.enemies.extract_if(.., is_dead) {
            events.push(Event::EnemyDestroyed {
                position: enemy.position.now,
                kind: enemy.kind,
                colour: enemy.colour(),
            });
        }
    }

    /// Returns the colour of a bullet that hit the ship.
    fn step_bullets(&mut self, events: &mut Vec<Event>) -> Option<BulletColour> {
        if self.freeze.is_zero() {
            self.bullets.change_paths();
            return self.move_bullets(events);
        }
        // The ship may have flown in among the frozen bullets, so those round it go as they thaw.
        if self.freeze.count_down() {
            self.bullets.erase(self.ship.position.now, self.rules.thaw_clear_radius, events);
        }
        None
    }

    /// Returns the colour of a bullet that hit the ship. Both paths are swept, so no bullet can
    /// pass through.
    fn move_bullets(&mut self, events: &mut Vec<Event>) -> Option<BulletColour> {
        let ship = &self.ship;
        let ship_from = ship.swept_from;
        let ship_moved = ship.position.now - ship.swept_from;
        let Rules { bullet_margin, large_bullet_radius, .. } = *self.rules;
        let graze_radius = ship.graze_radius();
        let mut hit_by = None;
        let reach = Vec2::splat(graze_radius + large_bullet_radius);
        // Most bullets are far from the ship and from the edges, and this cheap test skips them.
        let is_near = |position: Vec2, velocity: Vec2| {
            is_within((position - ship_from).abs() - (velocity - ship_moved).abs(), reach)
        };
        let matters = |position: Vec2, velocity: Vec2| {
            is_near(position, velocity) | !is_on_field(position + velocity, bullet_margin)
        };
        self.bullets.step(matters, |bullet| {
            let offset = bullet.position - ship_from;
            let closing = bullet.velocity - ship_moved;
            let position = bullet.position + bullet.velocity;
            let is_alive = is_on_field(position, bullet_margin);
            if !is_near(bullet.position, bullet.velocity) {
                return is_alive;
            }
            let (_, distance) = closest_approach(offset, closing, 1.0);
            let gap = distance - ship.rules.bullet_radius(bullet.size);
            if gap > graze_radius {
                return is_alive;
            }
            if let BulletColour::Of(colour) = bullet.colour
                && ship.absorbs(bullet.colour)
            {
                events.push(Event::Absorbed { position, colour });
                return false;
            }
            if !ship.invulnerability.is_zero() {
                return is_alive;
            }
            if gap < ship.hitbox_radius() {
                hit_by = Some(bullet.colour);
            } else if !bullet.was_grazed {
                bullet.was_grazed = true;
                events.push(Event::Grazed(position));
            }
            is_alive
        });
        hit_by
    }

    /// Returns true if a laser hit the ship.
    fn advance_lasers(&mut self, events: &mut Vec<Event>) -> bool {
        for laser in self.lasers.iter_mut() {
            laser.age += Ticks::ONE;
            if laser.age == self.rules.laser_warning {
                events.push(Event::LaserFired);
            }
        }
        self.lasers.retain(|laser| laser.age < laser.end(self.rules));
        let ship = &self.ship;
        let mut burning = self.lasers.iter().filter(|laser| laser.burns_at(self.rules, laser.age));
        burning.any(|laser| {
            laser.clearance(self.rules, laser.age, ship.position.now) < ship.hitbox_radius()
        })
    }

    fn touches_enemy(&self) -> bool {
        self.enemies.iter().any(|enemy| {
            let gap = enemy.position.now.distance(self.ship.position.now)
                - enemy.radius * self.rules.contact_fraction;
            enemy.is_target() && gap < self.ship.hitbox_radius()
        })
    }
}
