//! Fires and moves the ship's automatic shot and the weapons that chains fire, and deals their
//! damage to enemies. The first ship's six are here, and the rest are munitions.

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};
use quarters_rules::{Ticks, Tracked};

use super::geometry::{heading, is_on_field};
use super::{Bullets, DamageSource, Enemy, Munition};
use crate::reserved_vec::ReservedVec;
use crate::rules::{Weapon, WeaponRules};
use crate::{Charge, Colour, Event, Rules};

/// Straight up, in turns.
pub(super) const UP: f32 = 0.5;
/// Above every table's limit on lightning targets, so that a tick need not allocate.
const LIGHTNING_CAPACITY: usize = 16;

#[derive(Clone, Copy, Debug)]
pub struct Projectile {
    pub kind: ProjectileKind,
    pub colour: Colour,
    pub position: Vec2,
    pub velocity: Vec2,
    pub age: Ticks,
    pub(crate) damage: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProjectileKind {
    AutoShot,
    /// A missile's number picks its target, so that a salvo spreads over the enemies.
    Missile(u8),
    Pellet,
    Dart,
}

/// A beam that fires straight up from the ship and pierces everything.
#[derive(Clone, Copy, Debug)]
pub struct Beam {
    pub half_width: f32,
    pub remaining: Ticks,
    pub(crate) damage: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Drone {
    pub position: Tracked<Vec2>,
    pub remaining: Ticks,
    pub(crate) damage: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Ring {
    pub centre: Vec2,
    pub radius: Tracked<f32>,
    /// The ring erases bullets out to this radius, and damages enemies beyond it too.
    pub reach: f32,
    pub(crate) damage: u32,
}

/// Everything that the ship has fired and that is still on the field.
#[derive(Clone, Debug)]
pub struct Weapons {
    rules: &'static Rules,
    pub projectiles: ReservedVec<Projectile>,
    pub beams: ReservedVec<Beam>,
    pub drones: ReservedVec<Drone>,
    pub rings: ReservedVec<Ring>,
    pub munitions: ReservedVec<Munition>,
}

pub(super) fn nearest_target(enemies: &[Enemy], to: Vec2, excluded: &[usize]) -> Option<usize> {
    let targets =
        (0..enemies.len()).filter(|index| enemies[*index].is_target() && !excluded.contains(index));
    targets.min_by_key(|&index| enemies[index].position.now.distance_squared(to) as u32)
}

impl Weapons {
    pub fn new(rules: &'static Rules) -> Self {
        Self {
            rules,
            projectiles: ReservedVec::with_capacity(256),
            beams: ReservedVec::with_capacity(16),
            drones: ReservedVec::with_capacity(32),
            rings: ReservedVec::with_capacity(16),
            munitions: ReservedVec::with_capacity(128),
        }
    }

    pub fn fire_auto_shot(&mut self, ship: Vec2, colour: Colour) {
        let auto_shot = self.rules.weapons.auto_shot;
        self.launch(
            ProjectileKind::AutoShot,
            colour,
            ship - vec2(0.0, auto_shot.muzzle),
            heading(UP) * auto_shot.speed,
            auto_shot.damage,
        );
    }

    pub fn fire(
        &mut self,
        weapon: Weapon,
        Charge { colour, power, .. }: Charge,
        damage: u32,
        ship: Vec2,
        enemies: &mut [Enemy],
        events: &mut Vec<Event>,
    ) {
        let WeaponRules { missiles, spread, beam, drone, ring, .. } = self.rules.weapons;
        let size = power.value();
        let fan_offset = |n: u32, count: u32| (n as f32 + 0.5) / count as f32 - 0.5;
        match weapon {
            Weapon::Missiles => {
                let count = missiles.count.at(size) as u32;
                for n in 0..count {
                    let velocity =
                        heading(UP + missiles.fan * fan_offset(n, count)) * missiles.launch_speed;
                    self.launch(
                        ProjectileKind::Missile(n as u8),
                        colour,
                        ship,
                        velocity,
                        damage / count,
                    );
                }
            }
            Weapon::Spread => {
                let count = (spread.pellets_per_power * size as u32 + spread.extra_pellets)
                    .min(spread.max_pellets);
                let damage = spread.damage.of(damage) / count;
                for n in 0..count {
                    let speed = spread.speeds[n as usize % 2];
                    let velocity = heading(UP + spread.fan * fan_offset(n, count)) * speed;
                    self.launch(ProjectileKind::Pellet, colour, ship, velocity, damage);
                }
            }
            Weapon::Laser => self.beams.push(Beam {
                half_width: beam.half_width.at(size),
                remaining: beam.lifetime,
                damage: beam.damage.of(damage * beam.pulse.0) / beam.lifetime.0,
            }),
            Weapon::Drone => self.drones.push(Drone {
                position: Tracked::at(ship),
                remaining: drone.lifetime,
                damage: damage * drone.interval.0 / drone.lifetime.0,
            }),
            Weapon::Lightning => strike_lightning(self.rules, ship, damage, enemies, events),
            Weapon::Ring => self.rings.push(Ring {
                centre: ship,
                radius: Tracked::at(0.0),
                reach: ring.reach.at(size),
                damage: ring.damage.of(damage),
            }),
            _ => {
                let rules = self.rules.weapons.munition(weapon);
                self.munitions.extend(Munition::salvo(rules, colour, power, damage, ship));
            }
        }
    }

    pub fn step(
        &mut self,
        ship: Vec2,
        enemies: &mut [Enemy],
        bullets: &mut Bullets,
        events: &mut Vec<Event>,
    ) {
        let rules = &self.rules.weapons;
        self.fly_drones(ship, enemies);
        self.projectiles.retain_mut(|projectile| projectile.advance(rules, enemies, events));
        self.beams.retain_mut(|beam| beam.advance(rules, ship, enemies, events));
        self.rings.retain_mut(|ring| ring.advance(rules, enemies, bullets, events));
        self.munitions.retain_mut(|munition| munition.advance(ship, enemies, bullets, events));
        for index in 0..self.munitions.len() {
            let munition = self.munitions[index];
            if munition.fires_dart() {
                self.fire_dart(munition.colour, munition.position.now, munition.damage, enemies);
            }
        }
    }

    /// Fires at the nearest enemy, if there is one.
    fn fire_dart(&mut self, colour: Colour, from: Vec2, damage: u32, enemies: &[Enemy]) {
        if let Some(target) = nearest_target(enemies, from, &[]) {
            let direction = (enemies[target].position.now - from).normalize_or_zero();
            let velocity = direction * self.rules.weapons.drone.dart_speed;
            self.launch(ProjectileKind::Dart, colour, from, velocity, damage);
        }
    }

    fn launch(
        &mut self,
        kind: ProjectileKind,
        colour: Colour,
        position: Vec2,
        velocity: Vec2,
        damage: u32,
    ) {
        self.projectiles.push(Projectile {
            kind,
            colour,
            position,
            velocity,
            age: Ticks::ZERO,
            damage,
        });
    }

    fn fly_drones(&mut self, ship: Vec2, enemies: &[Enemy]) {
        let rules = &self.rules.weapons.drone;
        for index in 0..self.drones.len() {
            let drone = &mut self.drones[index];
            let orbit_point =
                ship + heading(drone.remaining.0 as f32 / rules.lap.0 as f32) * rules.orbit;
            drone.position.begin_tick();
            drone.position.now = drone.position.now.lerp(orbit_point, rules.easing);
            drone.remaining.count_down();
            let Drone { position, remaining, damage } = *drone;
            if remaining.0.is_multiple_of(rules.interval.0) {
                self.fire_dart(Colour::Green, position.now, damage, enemies);
            }
        }
        self.drones.retain(|drone| !drone.remaining.is_zero());
    }
}

fn strike_lightning(
    rules: &Rules,
    ship: Vec2,
    damage: u32,
    enemies: &mut [Enemy],
    events: &mut Vec<Event>,
) {
    let mut struck = ArrayVec::<usize, LIGHTNING_CAPACITY>::new();
    let lightning = rules.weapons.lightning;
    let mut from = ship;
    let mut damage = lightning.damage.of(damage);
    while struck.len() < lightning.max_targets
        && let Some(target) = nearest_target(enemies, from, &struck)
    {
        let to = enemies[target].position.now;
        events.push(Event::LightningJumped { from, to });
        enemies[target].hurt(Colour::Blue, DamageSource::Match, damage, to, events);
        struck.push(target);
        from = to;
        damage = lightning.carried.of(damage);
    }
    if struck.is_empty() {
        events.push(Event::LightningJumped { from, to: vec2(ship.x, 0.0) });
    }
}

impl Projectile {
    /// Returns false once the projectile has hit something or expired.
    fn advance(
        &mut self,
        rules: &WeaponRules,
        enemies: &mut [Enemy],
        events: &mut Vec<Event>,
    ) -> bool {
        self.age += Ticks::ONE;
        if let ProjectileKind::Missile(number) = self.kind {
            let targets = || enemies.iter().filter(|enemy| enemy.is_target());
            let target = targets().nth(usize::from(number) % targets().count().max(1));
            let missiles = &rules.missiles;
            let laps = self.age.fraction_of(missiles.wait_lap);
            let waiting = missiles.wait_at + missiles.wait_radius * heading(laps);
            let toward = target.map_or(waiting, |enemy| enemy.position.now) - self.position;
            let steering =
                (missiles.steering_per_step * self.age.0 as f32).min(missiles.max_steering);
            self.velocity =
                self.velocity.lerp(toward.normalize_or_zero() * missiles.speed, steering);
        }
        self.position += self.velocity;
        let is_touched = |enemy: &&mut Enemy| {
            enemy.is_target()
                && enemy.position.now.distance(self.position)
                    < enemy.radius + rules.projectile_radius
        };
        if let Some(enemy) = enemies.iter_mut().find(is_touched) {
            let source = if self.kind == ProjectileKind::AutoShot {
                DamageSource::AutoShot
            } else {
                DamageSource::Match
            };
            enemy.hurt(self.colour, source, self.damage, self.position, events);
            return false;
        }
        match self.kind {
            ProjectileKind::Missile(_) => self.age < rules.projectile_life,
            _ => {
                is_on_field(self.position, rules.projectile_margin)
                    && self.age < rules.projectile_life
            }
        }
    }
}

impl Beam {
    /// Returns false once the beam has ended.
    fn advance(
        &mut self,
        rules: &WeaponRules,
        ship: Vec2,
        enemies: &mut [Enemy],
        events: &mut Vec<Event>,
    ) -> bool {
        if self.remaining.0.is_multiple_of(rules.beam.pulse.0) {
            self.damage_enemies(ship, enemies, events);
        }
        let has_ended = self.remaining.count_down();
        !has_ended
    }

    fn damage_enemies(&self, ship: Vec2, enemies: &mut [Enemy], events: &mut Vec<Event>) {
        for enemy in enemies.iter_mut().filter(|enemy| enemy.is_target()) {
            let offset = enemy.position.now - ship;
            let radius = enemy.radius;
            if offset.y < 0.0 && offset.x.abs() < radius + self.half_width {
                let position =
                    enemy.position.now + vec2((-offset.x).clamp(-radius, radius), radius / 2.0);
                enemy.hurt(Colour::Yellow, DamageSource::Match, self.damage, position, events);
            }
        }
    }
}

impl Ring {
    /// Returns false once the ring has ended.
    fn advance(
        &mut self,
        rules: &WeaponRules,
        enemies: &mut [Enemy],
        bullets: &mut Bullets,
        events: &mut Vec<Event>,
    ) -> bool {
        self.radius.begin_tick();
        self.radius.now += rules.ring.speed;
        if self.radius.before < self.reach {
            bullets.erase(self.centre, self.radius.now.min(self.reach), events);
        }
        for enemy in enemies.iter_mut().filter(|enemy| enemy.is_target()) {
            let was_outside = enemy.position.before.distance(self.centre) > self.radius.before;
            if was_outside && enemy.position.now.distance(self.centre) <= self.radius.now {
                enemy.hurt(
                    Colour::Purple,
                    DamageSource::Match,
                    self.damage,
                    enemy.position.now,
                    events,
                );
            }
        }
        self.radius.now < rules.ring.reach.max
    }
}
