//! The ship's own shot, and the six weapons that chains fire.

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};
use quarters_rules::{Ticks, Tracked};
use serde::Serialize;

use super::geometry::{heading, is_on_field};
use super::{Bullet, Enemy};
use crate::pool::Pool;
use crate::tuning::PEA_DAMAGE;
use crate::{Colour, Event, Power};

const UP: f32 = 0.5;
const MISSILE_SPEED: f32 = 9.0;
const MISSILE_LIFE: Ticks = Ticks::seconds(4);
const BEAM_PULSE: u32 = 4;
const DRONE_INTERVAL: u32 = 20;
const LIGHTNING_JUMPS: usize = 4;
const RING_SPEED: f32 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Source {
    /// The shot that the ship fires by itself.
    Pea,
    Match,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Projectile {
    pub form: Form,
    pub colour: Colour,
    pub at: Vec2,
    pub velocity: Vec2,
    pub age: Ticks,
    damage: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Form {
    Pea,
    /// Its number chooses among the targets, so that a salvo spreads over them.
    Missile(u8),
    Pellet,
    Dart,
}

/// Straight up from the ship, through everything.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Beam {
    pub half_width: f32,
    pub left: Ticks,
    damage: u32,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Drone {
    pub at: Tracked<Vec2>,
    pub left: Ticks,
    damage: u32,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Ring {
    pub centre: Vec2,
    pub radius: Tracked<f32>,
    /// It erases bullets this far out, and goes on to hurt enemies beyond.
    pub reach: f32,
    damage: u32,
}

impl Beam {
    pub const LIFE: Ticks = Ticks(40);
}

impl Drone {
    pub const LIFE: Ticks = Ticks::seconds(6);
}

impl Ring {
    pub const WIDEST: f32 = 620.0;
}

#[derive(Clone, Debug, Serialize)]
pub struct Arsenal {
    pub projectiles: Pool<Projectile>,
    pub beams: Pool<Beam>,
    pub drones: Pool<Drone>,
    pub rings: Pool<Ring>,
}

fn nearest(enemies: &[Enemy], to: Vec2, but: &[usize]) -> Option<usize> {
    let targets = (0..enemies.len()).filter(|it| enemies[*it].is_target() && !but.contains(it));
    targets.min_by_key(|&it| enemies[it].at.now.distance_squared(to) as u32)
}

impl Arsenal {
    pub fn new() -> Self {
        Self {
            projectiles: Pool::with_room(256),
            beams: Pool::with_room(16),
            drones: Pool::with_room(32),
            rings: Pool::with_room(16),
        }
    }

    pub fn fire_pea(&mut self, ship: Vec2, colour: Colour) {
        self.launch(Form::Pea, colour, ship - vec2(0.0, 12.0), heading(UP) * 14.0, PEA_DAMAGE);
    }

    /// Weapons that must be aimed deal more in all, and those that also protect deal less.
    pub fn fire(
        &mut self,
        (colour, power): (Colour, Power),
        ship: Vec2,
        enemies: &mut [Enemy],
        events: &mut Vec<Event>,
    ) {
        let (damage, size) = (power.damage(), power.value());
        let spread = |n: u32, count: u32| (n as f32 + 0.5) / count as f32 - 0.5;
        match colour {
            Colour::Red => {
                let count = (size as u32 + 1).min(14);
                for n in 0..count {
                    let velocity = heading(UP + 0.7 * spread(n, count)) * 5.0;
                    self.launch(Form::Missile(n as u8), colour, ship, velocity, damage / count);
                }
            }
            Colour::Orange => {
                let count = (2 * size as u32 + 7).min(31);
                for n in 0..count {
                    let velocity = heading(UP + 0.17 * spread(n, count)) * (11.0 - (n % 2) as f32);
                    self.launch(Form::Pellet, colour, ship, velocity, 3 * damage / count);
                }
            }
            Colour::Yellow => self.beams.push(Beam {
                half_width: (9.0 + 1.5 * size).min(36.0),
                left: Beam::LIFE,
                damage: 3 * damage * BEAM_PULSE / (2 * Beam::LIFE.0),
            }),
            Colour::Green => self.drones.push(Drone {
                at: Tracked::at(ship),
                left: Drone::LIFE,
                damage: damage * DRONE_INTERVAL / Drone::LIFE.0,
            }),
            Colour::Blue => strike_lightning(ship, 4 * damage / 5, enemies, events),
            Colour::Purple => self.rings.push(Ring {
                centre: ship,
                radius: Tracked::at(0.0),
                reach: (90.0 + 18.0 * size).min(Ring::WIDEST),
                damage: damage / 2,
            }),
        }
    }

    pub fn step(
        &mut self,
        ship: Vec2,
        enemies: &mut [Enemy],
        bullets: &mut Vec<Bullet>,
        events: &mut Vec<Event>,
    ) {
        self.fly_drones(ship, enemies);
        self.projectiles.retain_mut(|it| it.advance(enemies, events));
        self.beams.retain_mut(|it| it.burn(ship, enemies, events));
        self.rings.retain_mut(|it| it.spread(enemies, bullets, events));
    }

    fn launch(&mut self, form: Form, colour: Colour, at: Vec2, velocity: Vec2, damage: u32) {
        self.projectiles.push(Projectile { form, colour, at, velocity, age: Ticks::ZERO, damage });
    }

    fn fly_drones(&mut self, ship: Vec2, enemies: &[Enemy]) {
        for index in 0..self.drones.len() {
            let drone = &mut self.drones[index];
            let post = ship + heading(drone.left.0 as f32 / 150.0) * vec2(52.0, 34.0);
            drone.at.begin_tick();
            drone.at.now = drone.at.now.lerp(post, 0.14);
            drone.left.count_down();
            let Drone { at, left, damage } = *drone;
            if left.0.is_multiple_of(DRONE_INTERVAL)
                && let Some(target) = nearest(enemies, at.now, &[])
            {
                let velocity = (enemies[target].at.now - at.now).normalize_or_zero() * 15.0;
                self.launch(Form::Dart, Colour::Green, at.now, velocity, damage);
            }
        }
        self.drones.retain(|drone| !drone.left.is_zero());
    }
}

/// Each jump carries two thirds of the last.
fn strike_lightning(ship: Vec2, damage: u32, enemies: &mut [Enemy], events: &mut Vec<Event>) {
    let mut struck = ArrayVec::<usize, LIGHTNING_JUMPS>::new();
    let (mut from, mut damage) = (ship, damage);
    while let Some(target) = nearest(enemies, from, &struck).filter(|_| !struck.is_full()) {
        let to = enemies[target].at.now;
        events.push(Event::Zapped { from, to });
        enemies[target].hurt((Colour::Blue, Source::Match), damage, to, events);
        struck.push(target);
        (from, damage) = (to, 2 * damage / 3);
    }
    if struck.is_empty() {
        events.push(Event::Zapped { from, to: vec2(ship.x, 0.0) });
    }
}

impl Projectile {
    fn advance(&mut self, enemies: &mut [Enemy], events: &mut Vec<Event>) -> bool {
        self.age += Ticks::ONE;
        if let Form::Missile(number) = self.form {
            let targets = || enemies.iter().filter(|enemy| enemy.is_target());
            let target = targets().nth(usize::from(number) % targets().count().max(1));
            // With nothing to chase, missiles circle in wait.
            let waiting = vec2(240.0, 220.0) + 90.0 * heading(self.age.0 as f32 / 70.0);
            let toward = target.map_or(waiting, |enemy| enemy.at.now) - self.at;
            let grip = (0.01 * self.age.0 as f32).min(0.22);
            self.velocity = self.velocity.lerp(toward.normalize_or_zero() * MISSILE_SPEED, grip);
        }
        self.at += self.velocity;
        let is_struck = |enemy: &&mut Enemy| {
            enemy.is_target() && enemy.at.now.distance(self.at) < enemy.species.radius() + 4.0
        };
        if let Some(enemy) = enemies.iter_mut().find(is_struck) {
            let source = if self.form == Form::Pea { Source::Pea } else { Source::Match };
            enemy.hurt((self.colour, source), self.damage, self.at, events);
            return false;
        }
        match self.form {
            Form::Missile(_) => self.age < MISSILE_LIFE,
            _ => is_on_field(self.at, 20.0) && self.age < MISSILE_LIFE,
        }
    }
}

impl Beam {
    fn burn(&mut self, ship: Vec2, enemies: &mut [Enemy], events: &mut Vec<Event>) -> bool {
        let pulses = self.left.0.is_multiple_of(BEAM_PULSE);
        for enemy in enemies.iter_mut().filter(|enemy| pulses && enemy.is_target()) {
            let (offset, radius) = (enemy.at.now - ship, enemy.species.radius());
            if offset.y < 0.0 && offset.x.abs() < radius + self.half_width {
                let at = enemy.at.now + vec2((-offset.x).clamp(-radius, radius), radius / 2.0);
                enemy.hurt((Colour::Yellow, Source::Match), self.damage, at, events);
            }
        }
        !self.left.count_down()
    }
}

impl Ring {
    fn spread(
        &mut self,
        enemies: &mut [Enemy],
        bullets: &mut Vec<Bullet>,
        events: &mut Vec<Event>,
    ) -> bool {
        self.radius.begin_tick();
        self.radius.now += RING_SPEED;
        if self.radius.before < self.reach {
            super::erase(bullets, self.centre, self.radius.now.min(self.reach), events);
        }
        for enemy in enemies.iter_mut().filter(|enemy| enemy.is_target()) {
            let was_outside = enemy.at.before.distance(self.centre) > self.radius.before;
            if was_outside && enemy.at.now.distance(self.centre) <= self.radius.now {
                enemy.hurt((Colour::Purple, Source::Match), self.damage, enemy.at.now, events);
            }
        }
        self.radius.now < Self::WIDEST
    }
}
