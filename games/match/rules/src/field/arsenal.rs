//! The ship's own shot, and the six weapons that chains fire.

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};
use quarters_rules::{Ticks, Tracked};

use super::geometry::{heading, is_on_field};
use super::{Bullet, Enemy};
use crate::pool::Pool;
use crate::rules::WeaponRules;
use crate::{Colour, Event, Power, Rules};

const UP: f32 = 0.5;
/// More than any table lets lightning strike, so that a tick need not allocate.
const LIGHTNING_ROOM: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The shot that the ship fires by itself.
    Pea,
    Match,
}

#[derive(Clone, Copy, Debug)]
pub struct Projectile {
    pub form: Form,
    pub colour: Colour,
    pub at: Vec2,
    pub velocity: Vec2,
    pub age: Ticks,
    pub(crate) damage: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Pea,
    /// Its number chooses among the targets, so that a salvo spreads over them.
    Missile(u8),
    Pellet,
    Dart,
}

/// Straight up from the ship, through everything.
#[derive(Clone, Copy, Debug)]
pub struct Beam {
    pub half_width: f32,
    pub left: Ticks,
    pub(crate) damage: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Drone {
    pub at: Tracked<Vec2>,
    pub left: Ticks,
    pub(crate) damage: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Ring {
    pub centre: Vec2,
    pub radius: Tracked<f32>,
    /// It erases bullets this far out, and goes on to hurt enemies beyond.
    pub reach: f32,
    pub(crate) damage: u32,
}

#[derive(Clone, Debug)]
pub struct Arsenal {
    rules: &'static Rules,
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
    pub fn new(rules: &'static Rules) -> Self {
        Self {
            rules,
            projectiles: Pool::with_room(256),
            beams: Pool::with_room(16),
            drones: Pool::with_room(32),
            rings: Pool::with_room(16),
        }
    }

    pub fn fire_pea(&mut self, ship: Vec2, colour: Colour) {
        let pea = self.rules.weapons.pea;
        self.launch(
            Form::Pea,
            colour,
            ship - vec2(0.0, pea.muzzle),
            heading(UP) * pea.speed,
            pea.damage,
        );
    }

    pub fn fire(
        &mut self,
        (colour, power): (Colour, Power),
        ship: Vec2,
        enemies: &mut [Enemy],
        events: &mut Vec<Event>,
    ) {
        let WeaponRules { missiles, spread, beam, drone, ring, .. } = self.rules.weapons;
        let (damage, size) = (power.times(self.rules.damage_per_power), power.value());
        let across_fan = |n: u32, count: u32| (n as f32 + 0.5) / count as f32 - 0.5;
        match colour {
            Colour::Red => {
                let count = missiles.count.at(size) as u32;
                for n in 0..count {
                    let velocity =
                        heading(UP + missiles.fan * across_fan(n, count)) * missiles.launch_speed;
                    self.launch(Form::Missile(n as u8), colour, ship, velocity, damage / count);
                }
            }
            Colour::Orange => {
                let count = (spread.pellets_per_power * size as u32 + spread.extra_pellets)
                    .min(spread.max_pellets);
                let damage = spread.damage.of(damage) / count;
                for n in 0..count {
                    let speed = spread.speeds[n as usize % 2];
                    let velocity = heading(UP + spread.fan * across_fan(n, count)) * speed;
                    self.launch(Form::Pellet, colour, ship, velocity, damage);
                }
            }
            Colour::Yellow => self.beams.push(Beam {
                half_width: beam.half_width.at(size),
                left: beam.life,
                damage: beam.damage.of(damage * beam.pulse.0) / beam.life.0,
            }),
            Colour::Green => self.drones.push(Drone {
                at: Tracked::at(ship),
                left: drone.life,
                damage: damage * drone.interval.0 / drone.life.0,
            }),
            Colour::Blue => strike_lightning(self.rules, ship, damage, enemies, events),
            Colour::Purple => self.rings.push(Ring {
                centre: ship,
                radius: Tracked::at(0.0),
                reach: ring.reach.at(size),
                damage: ring.damage.of(damage),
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
        let rules = &self.rules.weapons;
        self.fly_drones(ship, enemies);
        self.projectiles.retain_mut(|it| it.advance(rules, enemies, events));
        self.beams.retain_mut(|it| it.burn(rules, ship, enemies, events));
        self.rings.retain_mut(|it| it.spread(rules, enemies, bullets, events));
    }

    fn launch(&mut self, form: Form, colour: Colour, at: Vec2, velocity: Vec2, damage: u32) {
        self.projectiles.push(Projectile { form, colour, at, velocity, age: Ticks::ZERO, damage });
    }

    fn fly_drones(&mut self, ship: Vec2, enemies: &[Enemy]) {
        let rules = &self.rules.weapons.drone;
        for index in 0..self.drones.len() {
            let drone = &mut self.drones[index];
            let post = ship + heading(drone.left.0 as f32 / rules.lap.0 as f32) * rules.orbit;
            drone.at.begin_tick();
            drone.at.now = drone.at.now.lerp(post, rules.easing);
            drone.left.count_down();
            let Drone { at, left, damage } = *drone;
            if left.0.is_multiple_of(rules.interval.0)
                && let Some(target) = nearest(enemies, at.now, &[])
            {
                let velocity =
                    (enemies[target].at.now - at.now).normalize_or_zero() * rules.dart_speed;
                self.launch(Form::Dart, Colour::Green, at.now, velocity, damage);
            }
        }
        self.drones.retain(|drone| !drone.left.is_zero());
    }
}

fn strike_lightning(
    rules: &Rules,
    ship: Vec2,
    damage: u32,
    enemies: &mut [Enemy],
    events: &mut Vec<Event>,
) {
    let mut struck = ArrayVec::<usize, LIGHTNING_ROOM>::new();
    let lightning = rules.weapons.lightning;
    let (mut from, mut damage) = (ship, lightning.damage.of(damage));
    while struck.len() < lightning.max_targets
        && let Some(target) = nearest(enemies, from, &struck)
    {
        let to = enemies[target].at.now;
        events.push(Event::Zapped { from, to });
        enemies[target].hurt((Colour::Blue, Source::Match), damage, to, events);
        struck.push(target);
        (from, damage) = (to, lightning.carried.of(damage));
    }
    if struck.is_empty() {
        events.push(Event::Zapped { from, to: vec2(ship.x, 0.0) });
    }
}

impl Projectile {
    fn advance(
        &mut self,
        rules: &WeaponRules,
        enemies: &mut [Enemy],
        events: &mut Vec<Event>,
    ) -> bool {
        self.age += Ticks::ONE;
        if let Form::Missile(number) = self.form {
            let targets = || enemies.iter().filter(|enemy| enemy.is_target());
            let target = targets().nth(usize::from(number) % targets().count().max(1));
            let missiles = &rules.missiles;
            let laps = self.age.fraction_of(missiles.wait_lap);
            let waiting = missiles.wait_at + missiles.wait_radius * heading(laps);
            let toward = target.map_or(waiting, |enemy| enemy.at.now) - self.at;
            let grip = (missiles.steering_per_step * self.age.0 as f32).min(missiles.max_steering);
            self.velocity = self.velocity.lerp(toward.normalize_or_zero() * missiles.speed, grip);
        }
        self.at += self.velocity;
        let is_struck = |enemy: &&mut Enemy| {
            enemy.is_target()
                && enemy.at.now.distance(self.at) < enemy.radius + rules.projectile_radius
        };
        if let Some(enemy) = enemies.iter_mut().find(is_struck) {
            let source = if self.form == Form::Pea { Source::Pea } else { Source::Match };
            enemy.hurt((self.colour, source), self.damage, self.at, events);
            return false;
        }
        match self.form {
            Form::Missile(_) => self.age < rules.projectile_life,
            _ => is_on_field(self.at, rules.projectile_margin) && self.age < rules.projectile_life,
        }
    }
}

impl Beam {
    fn burn(
        &mut self,
        rules: &WeaponRules,
        ship: Vec2,
        enemies: &mut [Enemy],
        events: &mut Vec<Event>,
    ) -> bool {
        let pulses = self.left.0.is_multiple_of(rules.beam.pulse.0);
        for enemy in enemies.iter_mut().filter(|enemy| pulses && enemy.is_target()) {
            let (offset, radius) = (enemy.at.now - ship, enemy.radius);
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
        rules: &WeaponRules,
        enemies: &mut [Enemy],
        bullets: &mut Vec<Bullet>,
        events: &mut Vec<Event>,
    ) -> bool {
        self.radius.begin_tick();
        self.radius.now += rules.ring.speed;
        if self.radius.before < self.reach {
            super::erase(bullets, self.centre, self.radius.now.min(self.reach), events);
        }
        for enemy in enemies.iter_mut().filter(|enemy| enemy.is_target()) {
            let was_outside = enemy.at.before.distance(self.centre) > self.radius.before;
            if was_outside && enemy.at.now.distance(self.centre) <= self.radius.now {
                enemy.hurt((Colour::Purple, Source::Match), self.damage, enemy.at.now, events);
            }
        }
        self.radius.now < rules.ring.reach.max
    }
}
