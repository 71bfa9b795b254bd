//! Holds and draws particles and flashes (shockwaves, blooms, beams and lightning). The
//! field and the board each have one such layer, in their own units.

use quarters_canvas::glam::{Vec2, Vec3};
use quarters_canvas::motion::{Since, ease, scatter};
use quarters_canvas::{Burst, Canvas, Color, Particles, Rect, Ripples, SPARK, Sprite};

use crate::art;

/// Beyond this many flashes, bullets add no more.
const MAX_FLASHES: usize = 400;
/// An explosion this large bends the picture.
const MIN_RIPPLING_RADIUS: f32 = 60.0;

pub enum Flash {
    Shockwave {
        radius: f32,
    },
    Bloom {
        radius: f32,
    },
    Beam {
        to: Vec2,
        width: f32,
    },
    Lightning {
        to: Vec2,
    },
    /// A sprite that shrinks as it is pulled toward a point.
    Pulled {
        sprite: Sprite,
        to: Vec2,
    },
    /// A bullet that has become a star of score, which hangs and then flies to a point.
    Scored {
        to: Vec2,
    },
    /// An icon that rises and fades.
    Icon(Sprite),
}

impl Flash {
    fn seconds(&self) -> f32 {
        match self {
            Self::Pulled { .. } => 0.22,
            Self::Scored { .. } | Self::Icon(_) => 0.8,
            Self::Bloom { .. } | Self::Lightning { .. } => 0.32,
            Self::Shockwave { .. } | Self::Beam { .. } => 0.45,
        }
    }
}

#[derive(Default)]
pub struct EffectLayer {
    pub particles: Particles,
    ripples: Ripples<Vec2>,
    flashes: Vec<(Flash, Vec2, Color, Since)>,
}

pub fn sparks(color: Color, count: u32, speed: f32) -> Burst {
    Burst {
        sprite: SPARK,
        color: color.additive(),
        count,
        spread: Vec3::new(4.0, 4.0, 0.0),
        speed: 0.3 * speed..speed,
        drift: Vec3::ZERO,
        gravity: Vec3::ZERO,
        drag: 3.0,
        seconds: 0.25..0.6,
        size: 9.0..19.0,
    }
}

pub fn shards(color: Color, count: u32, speed: f32) -> Burst {
    Burst {
        sprite: art::SHARD,
        color,
        gravity: Vec3::Y * 700.0,
        drag: 1.2,
        ..sparks(color, count, speed)
    }
}

impl EffectLayer {
    pub fn flash(&mut self, position: Vec2, color: Color, flash: Flash) {
        if self.flashes.len() < MAX_FLASHES
            || !matches!(flash, Flash::Pulled { .. } | Flash::Scored { .. })
        {
            self.flashes.push((flash, position, color, Since::NOW));
        }
    }

    pub fn burst(&mut self, position: Vec2, burst: &Burst) {
        self.particles.burst(position.extend(0.0), burst);
    }

    pub fn explode(&mut self, position: Vec2, color: Color, radius: f32) {
        self.flash(position, color, Flash::Bloom { radius: 1.6 * radius });
        self.flash(position, color, Flash::Shockwave { radius: 1.8 * radius });
        self.burst(position, &sparks(color, (0.35 * radius) as u32, 9.0 * radius));
        if radius >= MIN_RIPPLING_RADIUS {
            self.ripples.add(position, 3.0 * radius);
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.particles.advance(seconds);
        self.ripples.advance(seconds);
        self.flashes.retain_mut(|(flash, .., since)| {
            since.advance(seconds);
            since.0 < flash.seconds()
        });
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.particles.draw_flat(canvas);
        self.ripples.draw(canvas, Some);
        for &(ref flash, position, color, since) in &self.flashes {
            let age = since.rising(flash.seconds());
            let grown = ease::cubic_out(age);
            let remaining = 1.0 - age;
            match *flash {
                Flash::Shockwave { radius } => {
                    art::draw_sprite(
                        canvas,
                        art::RING,
                        position,
                        2.0 * radius * grown,
                        color.fade(remaining).additive(),
                    );
                }
                Flash::Bloom { radius } => {
                    let color = color.mix(Color::WHITE, 0.5 * remaining).fade(remaining);
                    canvas.glow(Rect::square(position, radius * (1.0 + grown)), color);
                }
                Flash::Beam { to, width } => {
                    art::draw_beam(canvas, [position, to], width * remaining, color, remaining)
                }
                Flash::Lightning { to } => draw_lightning(canvas, [position, to], color, remaining),
                Flash::Scored { to } => {
                    let position = position.lerp(to, age.powi(3));
                    art::draw_sprite(canvas, SPARK, position, 12.0 + 14.0 * remaining, color);
                }
                Flash::Icon(sprite) => {
                    let position = position - Vec2::Y * 26.0 * grown;
                    art::draw_sprite(
                        canvas,
                        sprite,
                        position,
                        30.0,
                        color.fade((2.0 * remaining).min(0.8)),
                    );
                }
                Flash::Pulled { sprite, to } => {
                    art::draw_sprite(
                        canvas,
                        sprite,
                        position.lerp(to, age),
                        20.0 * remaining,
                        color.fade(0.7),
                    );
                }
            }
        }
    }
}

fn draw_lightning(canvas: &mut Canvas, [from, to]: [Vec2; 2], color: Color, strength: f32) {
    let joints = (from.distance(to) / 26.0).ceil().max(2.0) as i64;
    let sideways = (to - from).normalize_or_zero().perp();
    let joint = |n: i64| {
        let jitter = if n % joints == 0 { 0.0 } else { scatter(n + to.x as i64, 0) - 0.5 };
        from.lerp(to, n as f32 / joints as f32) + sideways * 34.0 * jitter
    };
    for n in 0..joints {
        art::draw_beam(canvas, [joint(n), joint(n + 1)], 6.0, color, strength);
    }
}
