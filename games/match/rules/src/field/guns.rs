//! The words in which attacks are written.

use glam::{Vec2, vec2};
use quarters_rules::{Rng, Ticks};

use super::geometry::{bearing, heading};
use super::{Bullet, Calibre, Laser, Path, Split};
use crate::dimensions::FIELD;
use crate::{Colour, Ink, Rules};

/// Shoots whatever is due on one step of an attack.
pub type Fire = fn(&mut Guns);

/// Factors on what an attack asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Heat {
    pub count: f32,
    pub speed: f32,
    pub rate: f32,
}

impl Heat {
    /// `growth` 1 doubles the bullets. The rate stays, as it sets an attack's rhythm.
    pub fn grown(self, rules: &Rules, growth: f32) -> Self {
        let (count, speed) =
            (self.count * (1.0 + growth), self.speed * (1.0 + rules.speed_per_growth * growth));
        Self { count, speed, ..self }
    }
}

/// What a gun is loaded with.
#[derive(Clone, Copy, Debug)]
pub struct Shot {
    ink: Ink,
    speed: f32,
    calibre: Calibre,
    path: Path,
}

impl Shot {
    const fn new(ink: Ink, speed: f32) -> Self {
        Self { ink, speed, calibre: Calibre::Small, path: Path::STRAIGHT }
    }

    pub const fn white(speed: f32) -> Self {
        Self::new(Ink::White, speed)
    }

    pub const fn large(self) -> Self {
        Self { calibre: Calibre::Large, ..self }
    }

    pub fn curving(self, turns: f32, steps: u16) -> Self {
        Self { path: Path::bending(turns, 1.0, steps), ..self }
    }

    /// Its speed changes by the factor `gain`.
    pub fn surging(self, gain: f32, steps: u16) -> Self {
        Self { path: Path::bending(0.0, gain, steps), ..self }
    }

    pub const fn splitting(self, at_age: u16, pieces: u8, speed: f32) -> Self {
        Self { path: Path::splitting(Split { at_age, pieces, speed }), ..self.large() }
    }

    pub const fn times(self, factor: f32) -> Self {
        Self { speed: self.speed * factor, ..self }
    }
}

/// One enemy's fire during one step. An attack can reach only its two colours and white.
pub struct Guns<'a> {
    pub muzzle: Vec2,
    pub ship: Vec2,
    /// Since the attack began.
    pub clock: Ticks,
    pub rng: &'a mut Rng,
    pub(super) rules: &'a Rules,
    pub(super) heat: Heat,
    pub(super) colours: [Colour; 2],
    pub(super) bullets: &'a mut Vec<Bullet>,
    pub(super) lasers: &'a mut Vec<Laser>,
}

/// 1 for even numbers and −1 for odd ones.
pub fn side(number: u32) -> f32 {
    if number.is_multiple_of(2) { 1.0 } else { -1.0 }
}

impl Guns<'_> {
    /// The first colour for even numbers, and the second for odd ones.
    pub fn coloured(&self, number: u32, speed: f32) -> Shot {
        Shot::new(Ink::Of(self.colours[number as usize % 2]), speed)
    }

    /// The volley's number, on the steps when one is due.
    pub fn every(&self, steps: u32) -> Option<u32> {
        self.every_after(steps, 0)
    }

    pub fn every_after(&self, steps: u32, delay: u32) -> Option<u32> {
        let [steps, delay] = [steps, delay].map(|it| (it as f32 / self.heat.rate).round() as u32);
        let clock = self.clock.0.checked_sub(delay)?;
        clock.is_multiple_of(steps).then(|| clock / steps)
    }

    pub fn count(&self, usual: u32) -> u32 {
        ((usual as f32 * self.heat.count).round() as u32).max(1)
    }

    pub fn aim(&self) -> f32 {
        bearing(self.ship - self.muzzle)
    }

    pub fn from(&mut self, muzzle: Vec2, fire: impl FnOnce(&mut Self)) {
        let usual = std::mem::replace(&mut self.muzzle, muzzle);
        fire(self);
        self.muzzle = usual;
    }

    pub fn beside(&mut self, offset: Vec2, fire: impl FnOnce(&mut Self)) {
        self.from(self.muzzle + offset, fire);
    }

    pub fn shoot(&mut self, shot: Shot, angle: f32) {
        self.throw(shot, heading(angle));
    }

    /// The length of `direction` scales the speed, so that a volley can keep a shape.
    pub fn throw(&mut self, shot: Shot, direction: Vec2) {
        let mut path = shot.path;
        path.split = path.split.map(|Split { at_age, pieces, speed }| Split {
            at_age: (f32::from(at_age) / self.heat.speed) as u16,
            pieces: self.count(pieces.into()).min(u8::MAX.into()) as u8,
            speed: speed * self.heat.speed,
        });
        let bullet = Bullet::new(self.muzzle, direction * shot.speed * self.heat.speed, shot.ink);
        self.bullets.push(Bullet { calibre: shot.calibre, path, ..bullet });
    }

    pub fn ring(&mut self, shot: Shot, usual: u32, angle: f32) {
        let count = self.count(usual);
        (0..count).for_each(|n| self.shoot(shot, angle + n as f32 / count as f32));
    }

    /// An odd fan has a bullet on `angle` and an even one a gap, at any heat.
    pub fn fan(&mut self, shot: Shot, usual: u32, angle: f32, gap: f32) {
        let count = self.count(usual);
        let count = count + (count + usual) % 2;
        let first = angle - gap * (count - 1) as f32 / 2.0;
        (0..count).for_each(|n| self.shoot(shot, first + gap * n as f32));
    }

    /// One behind another.
    pub fn line(&mut self, shot: Shot, count: u32, angle: f32) {
        (0..count).for_each(|n| {
            self.shoot(shot.times(1.0 + self.rules.line_speed_step * n as f32), angle)
        });
    }

    /// A row across the top of the field, open round `gap`. `shot` loads it by distance across.
    pub fn wall(&mut self, gap: f32, usual_width: f32, shot: impl Fn(f32) -> Shot) {
        let pitch = self.rules.wall_pitch;
        let width = usual_width / self.heat.count.sqrt();
        for x in (0..(FIELD.x / pitch) as u32).map(|n| (n as f32 + 0.5) * pitch) {
            if (x - gap).abs() > width / 2.0 {
                self.from(vec2(x, -self.rules.wall_height), |guns| guns.shoot(shot(x), 0.0));
            }
        }
    }

    pub fn laser(&mut self, angle: f32, sweep: f32, burn: Ticks) {
        self.lasers.push(Laser { from: self.muzzle, angle, sweep, burn, age: Ticks::ZERO });
    }
}
