//! A particle system for sparks, dust and confetti.

use std::f32::consts::TAU;
use std::ops::Range;

use glam::{Affine2, Vec2, Vec3};
use quarters_rules::{Rng, Seed};

use crate::{Canvas, Color, Rect, Sprite};

const MAX_PARTICLES: usize = 600;

/// Describes particles that are emitted together. Lengths are in the units of their source.
#[derive(Clone, Debug)]
pub struct Burst {
    pub sprite: Sprite,
    pub color: Color,
    pub count: u32,
    /// How far from the source they may start, along each axis.
    pub spread: Vec3,
    /// Units per second, in a random direction.
    pub speed: Range<f32>,
    /// Added to each one's velocity.
    pub drift: Vec3,
    pub gravity: Vec3,
    /// The rate at which they slow down, per second.
    pub drag: f32,
    /// Each one's lifetime.
    pub seconds: Range<f32>,
    pub size: Range<f32>,
}

struct Particle {
    sprite: Sprite,
    color: Color,
    position: Vec3,
    velocity: Vec3,
    gravity: Vec3,
    drag: f32,
    size: f32,
    spin: f32,
    age: f32,
    lifetime: f32,
}

/// Short-lived decoration, with random numbers of its own.
pub struct Particles {
    live: Vec<Particle>,
    rng: Rng,
}

impl Default for Particles {
    fn default() -> Self {
        Self { live: Vec::new(), rng: Seed::default().stream("particles") }
    }
}

impl Particles {
    pub fn burst(&mut self, source: Vec3, burst: &Burst) {
        let rng = &mut self.rng;
        for _ in 0..(burst.count as usize).min(MAX_PARTICLES - self.live.len()) {
            let scatter =
                Vec3::new(rng.within(-1.0..1.0), rng.within(-1.0..1.0), rng.within(-1.0..1.0));
            let heading = Vec2::from_angle(rng.within(0.0..TAU)).extend(0.0);
            self.live.push(Particle {
                sprite: burst.sprite,
                color: burst.color,
                position: source + scatter * burst.spread,
                velocity: heading * rng.within(burst.speed.clone()) + burst.drift,
                gravity: burst.gravity,
                drag: burst.drag,
                size: rng.within(burst.size.clone()),
                spin: rng.within(-7.0..7.0),
                age: 0.0,
                lifetime: rng.within(burst.seconds.clone()),
            });
        }
    }

    /// Emits `burst` about `rate` times a second, when called on every frame.
    pub fn emit_over_time(&mut self, source: Vec3, burst: &Burst, rate: f32, seconds: f32) {
        if self.rng.within(0.0..1.0) < rate * seconds {
            self.burst(source, burst);
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        for particle in &mut self.live {
            particle.velocity += particle.gravity * seconds;
            particle.velocity *= (-particle.drag * seconds).exp();
            particle.position += particle.velocity * seconds;
            particle.age += seconds;
        }
        self.live.retain(|particle| particle.age < particle.lifetime);
    }

    /// `project` gives a position's place and scale on the canvas, or `None` if it is hidden.
    pub fn draw(&self, canvas: &mut Canvas, project: impl Fn(Vec3) -> Option<(Vec2, f32)>) {
        for particle in &self.live {
            let Some((at, scale)) = project(particle.position) else { continue };
            let life = particle.age / particle.lifetime;
            let size = particle.size * scale * (life * 8.0).min(1.0) * (1.0 - 0.6 * life * life);
            let turned = Affine2::from_angle_translation(particle.spin * (particle.age + 1.0), at);
            let tint = particle.color.fade((1.0 - life) * 3.0);
            canvas.transformed(turned, |canvas| {
                canvas.sprite(particle.sprite, Rect::square(Vec2::ZERO, size), tint);
            });
        }
    }

    /// Draws particles whose positions are already in canvas units.
    pub fn draw_flat(&self, canvas: &mut Canvas) {
        self.draw(canvas, |position| Some((position.truncate(), 1.0)));
    }
}
