//! The bullet emitter that every attack is written with: timing, rings, fans, lines, walls and
//! lasers. `Shot` describes a bullet to fire, and `Intensity` scales an attack to the difficulty.

use glam::{Vec2, vec2};
use quarters_rules::{Rng, Ticks};

use super::geometry::{angle_of, heading, rotation};
use super::{Bullet, BulletShape, BulletSize, Bullets, Laser, Path, Redirect, Split};
use crate::dimensions::FIELD_SIZE;
use crate::{BulletColour, Colour, Difficulty, Rules};

/// An attack's code. It is called on every step, and fires whatever is due.
pub type FirePattern = fn(&mut Emitter);

/// The fraction of its speed that a waiting bullet keeps, so that it still has a direction.
const WAITING_SPEED: f32 = 0.01;

/// Multipliers on an attack's bullet count, bullet speed and rate of fire.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Intensity {
    pub count: f32,
    pub speed: f32,
    pub rate: f32,
}

impl Intensity {
    /// A `growth` of 1 doubles the bullets. The rate stays, because it sets an attack's rhythm.
    pub fn grown(self, rules: &Rules, growth: f32) -> Self {
        let count = self.count * (1.0 + growth);
        let speed = self.speed * (1.0 + rules.speed_per_growth * growth);
        Self { count, speed, ..self }
    }
}

/// A description of a bullet, which the emitter fires one or more of.
#[derive(Clone, Copy, Debug)]
pub struct Shot {
    colour: BulletColour,
    speed: f32,
    size: BulletSize,
    shape: BulletShape,
    path: Path,
}

impl Shot {
    const fn new(colour: BulletColour, speed: f32) -> Self {
        Self {
            colour,
            speed,
            size: BulletSize::Small,
            shape: BulletShape::Gem,
            path: Path::STRAIGHT,
        }
    }

    pub const fn white(speed: f32) -> Self {
        Self::new(BulletColour::White, speed)
    }

    pub const fn large(self) -> Self {
        Self { size: BulletSize::Large, ..self }
    }

    pub const fn shaped(self, shape: BulletShape) -> Self {
        Self { shape, ..self }
    }

    /// Turns the bullet by `turns` and multiplies its speed by `gain`, when it is `at_age` old.
    pub fn redirected(self, at_age: u16, turns: f32, gain: f32) -> Self {
        let redirect = Some(Redirect { at_age, rotation: rotation(turns) * gain });
        Self { path: Path { redirect, ..self.path }, ..self }
    }

    /// Makes the bullet hang where it appears for `steps`, pointing the way that it will fly.
    pub fn waiting(self, steps: u16) -> Self {
        self.speed_times(WAITING_SPEED).redirected(steps, 0.0, 1.0 / WAITING_SPEED)
    }

    /// Turns the bullet by `turns`, spread over `steps`.
    pub fn curving(self, turns: f32, steps: u16) -> Self {
        Self { path: Path::bending(turns, 1.0, steps), ..self }
    }

    /// Multiplies the bullet's speed by `gain`, spread over `steps`.
    pub fn accelerating(self, gain: f32, steps: u16) -> Self {
        Self { path: Path::bending(0.0, gain, steps), ..self }
    }

    /// Makes a large bullet that bursts into a ring when it is `at_age` steps old.
    pub const fn splitting(self, at_age: u16, pieces: u8, speed: f32) -> Self {
        Self { path: Path::splitting(Split { at_age, pieces, speed }), ..self.large() }
    }

    pub const fn speed_times(self, factor: f32) -> Self {
        Self { speed: self.speed * factor, ..self }
    }
}

/// Fires for one enemy during one step. It offers only that enemy's two colours and white.
pub struct Emitter<'a> {
    /// The point that bullets start from.
    pub muzzle: Vec2,
    pub ship: Vec2,
    /// Steps since the attack began.
    pub clock: Ticks,
    pub rng: &'a mut Rng,
    pub(super) rules: &'a Rules,
    pub(super) intensity: Intensity,
    pub(super) difficulty: Difficulty,
    pub(super) colours: [Colour; 2],
    pub(super) shapes: [BulletShape; 2],
    pub(super) bullets: &'a mut Bullets,
    pub(super) lasers: &'a mut Vec<Laser>,
}

/// Returns 1 for even numbers and −1 for odd ones, to alternate left and right.
pub fn alternate(number: u32) -> f32 {
    if number.is_multiple_of(2) { 1.0 } else { -1.0 }
}

impl Emitter<'_> {
    /// A shot of the enemy's first colour for even numbers, and of its second for odd ones.
    pub fn coloured(&self, number: u32, speed: f32) -> Shot {
        let index = number as usize % 2;
        Shot::new(BulletColour::Of(self.colours[index]), speed).shaped(self.shapes[index])
    }

    /// Chooses among values for Easy, Normal, Hard and Lunatic, which give a figure its shape.
    pub fn by_difficulty<T: Copy>(&self, values: [T; 4]) -> T {
        values[self.difficulty as usize]
    }

    /// Returns the volley's number, from 0, once every `steps` steps.
    pub fn every(&self, steps: u32) -> Option<u32> {
        self.every_after(steps, 0)
    }

    /// Like [`Self::every`], with the first volley `delay` steps late.
    pub fn every_after(&self, steps: u32, delay: u32) -> Option<u32> {
        let [steps, delay] =
            [steps, delay].map(|time| (time as f32 / self.intensity.rate).round() as u32);
        let clock = self.clock.0.checked_sub(delay)?;
        clock.is_multiple_of(steps).then(|| clock / steps)
    }

    /// Scales a bullet count on Normal to the present intensity.
    pub fn count(&self, base_count: u32) -> u32 {
        ((base_count as f32 * self.intensity.count).round() as u32).max(1)
    }

    /// The angle from the muzzle to the ship.
    pub fn aim(&self) -> f32 {
        angle_of(self.ship - self.muzzle)
    }

    /// Runs `fire` with the muzzle moved to another point.
    pub fn with_muzzle(&mut self, muzzle: Vec2, fire: impl FnOnce(&mut Self)) {
        let original = std::mem::replace(&mut self.muzzle, muzzle);
        fire(self);
        self.muzzle = original;
    }

    pub fn with_offset(&mut self, offset: Vec2, fire: impl FnOnce(&mut Self)) {
        self.with_muzzle(self.muzzle + offset, fire);
    }

    pub fn shoot(&mut self, shot: Shot, angle: f32) {
        self.shoot_along(shot, heading(angle));
    }

    /// The length of `direction` scales the speed, so that a volley can keep a shape.
    pub fn shoot_along(&mut self, shot: Shot, direction: Vec2) {
        let mut path = shot.path;
        path.split = path.split.map(|Split { at_age, pieces, speed }| Split {
            at_age: (f32::from(at_age) / self.intensity.speed) as u16,
            pieces: self.count(pieces.into()).min(u8::MAX.into()) as u8,
            speed: speed * self.intensity.speed,
        });
        if let Some(redirect) = &mut path.redirect {
            redirect.at_age = (f32::from(redirect.at_age) / self.intensity.speed) as u16;
        }
        let bullet =
            Bullet::new(self.muzzle, direction * shot.speed * self.intensity.speed, shot.colour);
        self.bullets.push(Bullet { size: shot.size, shape: shot.shape, path, ..bullet });
    }

    /// Starts a bullet anywhere, unless that is so near the ship that nobody could react.
    pub fn place(&mut self, shot: Shot, position: Vec2, direction: Vec2) {
        if position.distance(self.ship) > self.rules.min_placing_distance {
            self.with_muzzle(position, |emitter| emitter.shoot_along(shot, direction));
        }
    }

    /// Fires bullets evenly round a circle, the first at `angle`.
    pub fn ring(&mut self, shot: Shot, base_count: u32, angle: f32) {
        let count = self.count(base_count);
        for n in 0..count {
            self.shoot(shot, angle + n as f32 / count as f32);
        }
    }

    /// Fires bullets `gap` turns apart. At any intensity, an odd fan has a bullet on `angle` and an
    /// even fan has a gap there.
    pub fn fan(&mut self, shot: Shot, base_count: u32, angle: f32, gap: f32) {
        let count = self.count(base_count);
        let count = count + (count + base_count) % 2;
        let first = angle - gap * (count - 1) as f32 / 2.0;
        for n in 0..count {
            self.shoot(shot, first + gap * n as f32);
        }
    }

    /// Fires bullets at one angle and rising speeds, so that they string out.
    pub fn line(&mut self, shot: Shot, count: u32, angle: f32) {
        for n in 0..count {
            self.shoot(shot.speed_times(1.0 + self.rules.line_speed_step * n as f32), angle);
        }
    }

    /// Fires a row across the top of the field, with an opening at `gap`. `shot` gives the bullet
    /// for each x.
    pub fn wall(&mut self, gap: f32, base_width: f32, shot: impl Fn(f32) -> Shot) {
        let pitch = self.rules.wall_pitch;
        let width = base_width / self.intensity.count.sqrt();
        for x in (0..(FIELD_SIZE.x / pitch) as u32).map(|n| (n as f32 + 0.5) * pitch) {
            if (x - gap).abs() > width / 2.0 {
                self.with_muzzle(vec2(x, -self.rules.wall_height), |emitter| {
                    emitter.shoot(shot(x), 0.0)
                });
            }
        }
    }

    /// Starts a laser, which warns and then turns by `sweep` while it burns.
    pub fn laser(&mut self, angle: f32, sweep: f32, burn: Ticks) {
        self.lasers.push(Laser { from: self.muzzle, angle, sweep, burn, age: Ticks::ZERO });
    }
}

/// The enemy that an emitter fires for.
#[derive(Clone, Copy)]
pub(crate) struct Shooter {
    pub muzzle: Vec2,
    pub colours: [Colour; 2],
    pub shapes: [BulletShape; 2],
    /// Steps since its attack began.
    pub clock: Ticks,
}
