//! Short-lived decoration, in the units of whichever half it belongs to.

use quarters_cabinet::Callout;
use quarters_canvas::glam::{Vec2, Vec3};
use quarters_canvas::motion::{Since, ease, scatter};
use quarters_canvas::{Burst, Canvas, Color, Particles, Rect, SPARK, Sprite};

use crate::art;

/// Erasing a screenful of bullets would otherwise make a flash of each.
const MAX_FLASHES: usize = 220;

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
    /// A sprite that shrinks as it is drawn toward a point.
    Drawn {
        sprite: Sprite,
        to: Vec2,
    },
}

impl Flash {
    fn seconds(&self) -> f32 {
        match self {
            Self::Drawn { .. } => 0.22,
            Self::Bloom { .. } | Self::Lightning { .. } => 0.32,
            Self::Shockwave { .. } | Self::Beam { .. } => 0.45,
        }
    }
}

#[derive(Default)]
pub struct Effects {
    pub particles: Particles,
    flashes: Vec<(Flash, Vec2, Color, Since)>,
    words: Vec<(Callout, Vec2)>,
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

impl Effects {
    pub fn flash(&mut self, at: Vec2, color: Color, flash: Flash) {
        if self.flashes.len() < MAX_FLASHES || !matches!(flash, Flash::Drawn { .. }) {
            self.flashes.push((flash, at, color, Since::NOW));
        }
    }

    pub fn say(&mut self, at: Vec2, color: Color, text: impl Into<String>, size: f32) {
        self.words.push((Callout::new(text, size, color.mix(Color::WHITE, 0.35)), at));
    }

    pub fn burst(&mut self, at: Vec2, burst: &Burst) {
        self.particles.burst(at.extend(0.0), burst);
    }

    pub fn explode(&mut self, at: Vec2, color: Color, radius: f32) {
        self.flash(at, color, Flash::Bloom { radius: 1.6 * radius });
        self.flash(at, color, Flash::Shockwave { radius: 1.8 * radius });
        self.burst(at, &sparks(color, (0.35 * radius) as u32, 9.0 * radius));
    }

    pub fn advance(&mut self, seconds: f32) {
        self.particles.advance(seconds);
        self.words.retain_mut(|(word, _)| word.live(seconds));
        self.flashes.retain_mut(|(flash, .., since)| {
            since.advance(seconds);
            since.0 < flash.seconds()
        });
    }

    /// Words stay inside `area`.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        self.particles.draw_flat(canvas);
        for &(ref flash, at, color, since) in &self.flashes {
            let age = since.rising(flash.seconds());
            let (grown, left) = (ease::cubic_out(age), 1.0 - age);
            match *flash {
                Flash::Shockwave { radius } => {
                    art::stamp(
                        canvas,
                        art::HOOP,
                        at,
                        2.0 * radius * grown,
                        color.fade(left).additive(),
                    );
                }
                Flash::Bloom { radius } => {
                    let color = color.mix(Color::WHITE, 0.5 * left).fade(left);
                    canvas.glow(Rect::square(at, radius * (1.0 + grown)), color);
                }
                Flash::Beam { to, width } => art::beam(canvas, [at, to], width * left, color, left),
                Flash::Lightning { to } => draw_lightning(canvas, [at, to], color, left),
                Flash::Drawn { sprite, to } => {
                    art::stamp(canvas, sprite, at.lerp(to, age), 20.0 * left, color.fade(0.7));
                }
            }
        }
        self.words.iter().for_each(|(word, at)| word.draw(canvas, *at, area));
    }
}

fn draw_lightning(canvas: &mut Canvas, [from, to]: [Vec2; 2], color: Color, strength: f32) {
    let joints = (from.distance(to) / 26.0).ceil().max(2.0) as i64;
    let aside = (to - from).normalize_or_zero().perp();
    let joint = |n: i64| {
        let stray = if n % joints == 0 { 0.0 } else { scatter(n + to.x as i64, 0) - 0.5 };
        from.lerp(to, n as f32 / joints as f32) + aside * 34.0 * stray
    };
    (0..joints).for_each(|n| art::beam(canvas, [joint(n), joint(n + 1)], 6.0, color, strength));
}
