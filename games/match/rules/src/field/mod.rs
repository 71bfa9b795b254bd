//! The bullet hell half. It knows nothing of the board, and tells what happens through events.

mod arsenal;
mod bullet;
mod enemy;
pub mod geometry;
pub mod guns;
mod laser;
mod ship;
mod species;

use glam::Vec2;
use quarters_rules::{Rng, Ticks};

use crate::pool::Pool;
use crate::{Colour, Event, Ink, Rules};
pub(crate) use arsenal::Arsenal;
pub use arsenal::{Beam, Drone, Form, Projectile, Ring, Source};
pub use bullet::{Bullet, Calibre, Path, Split};
pub use enemy::{Enemy, Route};
use geometry::{is_on_field, nearest_pass};
use guns::{Guns, Heat};
pub use laser::Laser;
pub use ship::{Rig, Savings, Ship};
pub use species::{Rank, Species};

/// More than any attack fires before its limit. Past it, the list grows.
const BULLET_ROOM: usize = 2560;

#[derive(Clone, Debug)]
pub struct Field {
    pub rules: &'static Rules,
    pub ship: Ship,
    pub bullets: Pool<Bullet>,
    pub lasers: Pool<Laser>,
    pub enemies: Pool<Enemy>,
    pub arsenal: Arsenal,
    /// In steps.
    pub age: Ticks,
    pub(crate) heat: Heat,
    /// Only a boss fires in a lull, and only if the director makes it.
    pub(crate) is_lull: bool,
    pub(crate) rng: Rng,
}

impl Field {
    pub fn new(ship: Ship, heat: Heat, rng: Rng) -> Self {
        let rules = ship.rules;
        Self {
            rules,
            ship,
            bullets: Pool::with_room(BULLET_ROOM),
            lasers: Pool::with_room(32),
            enemies: Pool::with_room(48),
            arsenal: Arsenal::new(rules),
            age: Ticks::ZERO,
            heat,
            is_lull: true,
            rng,
        }
    }

    pub fn step(&mut self, events: &mut Vec<Event>) {
        self.age += Ticks::ONE;
        self.enemies.retain_mut(Enemy::advance);
        self.fire_enemy_guns(events);
        self.fire_own_guns(events);
        self.bury_enemies(events);
        self.split_bullets();
        let is_hit = self.move_bullets(events) | self.burn_lasers(events) | self.is_rammed();
        self.ship.end_step();
        if is_hit && self.ship.safety.is_zero() {
            self.ship.take_hit(events);
            erase(&mut self.bullets, self.ship.at.now, self.rules.mercy_reach, events);
        }
    }

    pub fn boss(&self) -> Option<&Enemy> {
        self.enemies.iter().find(|enemy| enemy.species.is_boss())
    }

    pub(crate) fn boss_mut(&mut self) -> Option<&mut Enemy> {
        self.enemies.iter_mut().find(|enemy| enemy.species.is_boss())
    }

    /// Lets `fire` shoot from `muzzle`, `clock` steps into its attack.
    pub(crate) fn fire(
        &mut self,
        (muzzle, colours, clock): (Vec2, [Colour; 2], Ticks),
        events: &mut Vec<Event>,
        fire: impl FnOnce(&mut Guns),
    ) {
        let Self { bullets, lasers, rng, .. } = self;
        let before = (bullets.len(), lasers.len());
        let (rules, ship, heat) = (self.rules, self.ship.at.now, self.heat);
        fire(&mut Guns { muzzle, ship, clock, rng, rules, heat, colours, bullets, lasers });
        events.extend((bullets.len() > before.0).then_some(Event::Volley(muzzle)));
        events.extend((lasers.len() > before.1).then_some(Event::LaserWarned));
    }

    pub(crate) fn sweep_clean(&mut self, events: &mut Vec<Event>) {
        erase(&mut self.bullets, Vec2::ZERO, f32::INFINITY, events);
        self.lasers.clear();
    }

    fn fire_enemy_guns(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.enemies.len() {
            let Enemy { species, colours, at, age, .. } = self.enemies[index];
            let is_fair = is_on_field(at.now, -self.rules.firing_margin)
                && at.now.distance(self.ship.at.now) > self.rules.point_blank;
            if is_fair
                && !self.is_lull
                && let Some(fire) = species.attack(self.rules)
            {
                self.fire((at.now, colours, age), events, fire);
            }
        }
    }

    fn fire_own_guns(&mut self, events: &mut Vec<Event>) {
        let ship = &self.ship;
        if ship.rig != Rig::Bare && self.age.0.is_multiple_of(self.rules.weapons.pea.interval.0) {
            self.arsenal.fire_pea(ship.at.now, ship.colour);
        }
        self.arsenal.step(ship.at.now, &mut self.enemies, &mut self.bullets, events);
    }

    fn bury_enemies(&mut self, events: &mut Vec<Event>) {
        let dead = self.enemies.extract_if(.., |it| it.health == 0 && !it.species.is_boss());
        events.extend(dead.map(|enemy| Event::Destroyed {
            at: enemy.at.now,
            species: enemy.species,
            colour: enemy.colour(),
        }));
    }

    fn split_bullets(&mut self) {
        for index in 0..self.bullets.len() {
            if let Some(mut pieces) = self.bullets[index].pieces()
                && let Some(first) = pieces.next()
            {
                self.bullets[index] = first;
                self.bullets.extend(pieces);
            }
        }
    }

    /// True if one struck the ship. The paths of both are swept, so none passes through.
    fn move_bullets(&mut self, events: &mut Vec<Event>) -> bool {
        let ship = &self.ship;
        let (ship_from, ship_moved) = (ship.swept_from, ship.at.now - ship.swept_from);
        let Rules { graze_reach, bullet_margin, large_bullet_radius, .. } = *self.rules;
        let mut is_hit = false;
        self.bullets.retain_mut(|bullet| {
            let offset = bullet.at - ship_from;
            let is_alive = bullet.advance(bullet_margin);
            let closing = bullet.velocity - ship_moved;
            let apart = offset.abs() - closing.abs();
            if apart.x.max(apart.y) > graze_reach + large_bullet_radius {
                return is_alive;
            }
            let gap =
                nearest_pass(offset, closing, 1.0).1 - ship.rules.bullet_radius(bullet.calibre);
            match bullet.ink {
                _ if gap > graze_reach => {}
                ink @ Ink::Of(colour) if ship.absorbs(ink) => {
                    events.push(Event::Absorbed { at: bullet.at, colour });
                    return false;
                }
                _ if !ship.safety.is_zero() => {}
                _ if gap < ship.hitbox() => is_hit = true,
                _ if bullet.was_grazed => {}
                _ => {
                    bullet.was_grazed = true;
                    events.push(Event::Grazed(bullet.at));
                }
            }
            is_alive
        });
        is_hit
    }

    fn burn_lasers(&mut self, events: &mut Vec<Event>) -> bool {
        for laser in self.lasers.iter_mut() {
            laser.age += Ticks::ONE;
            events.extend((laser.age == self.rules.laser_warning).then_some(Event::LaserFired));
        }
        self.lasers.retain(|laser| laser.age < laser.end(self.rules));
        let ship = &self.ship;
        let mut burning = self.lasers.iter().filter(|laser| laser.burns_at(self.rules, laser.age));
        burning.any(|laser| laser.clearance(self.rules, laser.age, ship.at.now) < ship.hitbox())
    }

    fn is_rammed(&self) -> bool {
        self.enemies.iter().any(|enemy| {
            let gap =
                enemy.at.now.distance(self.ship.at.now) - enemy.radius * self.rules.ramming_part;
            enemy.is_target() && gap < self.ship.hitbox()
        })
    }
}

fn erase(bullets: &mut Vec<Bullet>, centre: Vec2, reach: f32, events: &mut Vec<Event>) {
    let erased = bullets.extract_if(.., |it| it.at.distance_squared(centre) < reach * reach);
    events.extend(erased.map(|Bullet { at, ink, .. }| Event::Erased { at, ink }));
}
