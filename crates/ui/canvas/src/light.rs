//! What is done to a frame's world after it is drawn: bloom, a colour grade, and ripples.

use glam::{FloatExt, Vec2};

use crate::motion::{Since, ease};
use crate::{Canvas, Color, Rect};

const RIPPLE_SECONDS: f32 = 0.5;
/// With shake and flash off, this much of the bloom and of the grade is left.
const CALM_STRENGTH: f32 = 0.35;

/// A scene's bloom and colour grade.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    /// How much of the bright parts' light is spread round them.
    pub bloom: f32,
    /// The brightness, from 0 to 1, above which a pixel blooms.
    pub bloom_threshold: f32,
    /// Multiplies the world. It costs nothing, so low quality has it too.
    pub tint: Color,
    /// What black becomes.
    pub shadows: Color,
    pub saturation: f32,
    pub contrast: f32,
    /// How much darker the corners are, from 0 to 1.
    pub vignette: f32,
}

impl Look {
    pub const NEUTRAL: Self = Self {
        bloom: 0.0,
        bloom_threshold: 0.8,
        tint: Color::WHITE,
        shadows: Color::BLACK,
        saturation: 1.0,
        contrast: 1.0,
        vignette: 0.0,
    };

    pub fn mix(self, other: Self, amount: f32) -> Self {
        let amount = amount.clamp(0.0, 1.0);
        Self {
            bloom: self.bloom.lerp(other.bloom, amount),
            bloom_threshold: self.bloom_threshold.lerp(other.bloom_threshold, amount),
            tint: self.tint.mix(other.tint, amount),
            shadows: self.shadows.mix(other.shadows, amount),
            saturation: self.saturation.lerp(other.saturation, amount),
            contrast: self.contrast.lerp(other.contrast, amount),
            vignette: self.vignette.lerp(other.vignette, amount),
        }
    }

    pub(crate) fn calmed(self) -> Self {
        Self { bloom_threshold: self.bloom_threshold, ..Self::NEUTRAL.mix(self, CALM_STRENGTH) }
    }
}

/// The part of a canvas that a [`Look`] applies to.
#[derive(Clone, Debug, PartialEq)]
pub struct World {
    /// How many of the canvas's first items it has.
    pub items: usize,
    /// In pixels.
    pub area: Rect,
    pub look: Look,
    pub ripples: Vec<Ripple>,
}

/// A ring that pushes the world outward. Its sizes are in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ripple {
    pub center: Vec2,
    pub radius: f32,
    pub push: f32,
}

/// The ripples of recent big hits. `P` is a place in the game's own units.
pub struct Ripples<P>(Vec<(P, f32, Since)>);

impl<P> Default for Ripples<P> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<P: Copy> Ripples<P> {
    /// `reach` is how far it spreads, in the units of the canvas that it is drawn on.
    pub fn add(&mut self, at: P, reach: f32) {
        self.0.push((at, reach, Since::NOW));
    }

    pub fn advance(&mut self, seconds: f32) {
        self.0.retain_mut(|(.., age)| {
            age.advance(seconds);
            age.0 < RIPPLE_SECONDS
        });
    }

    /// Call this before [`Canvas::end_world`]. `locate` finds a place on the canvas.
    pub fn draw(&self, canvas: &mut Canvas, locate: impl Fn(P) -> Option<Vec2>) {
        for &(at, reach, age) in &self.0 {
            if let Some(center) = locate(at) {
                let radius = reach * ease::quad_out(age.rising(RIPPLE_SECONDS));
                canvas.ripple(Ripple {
                    center,
                    radius,
                    push: 0.06 * reach * age.fading(RIPPLE_SECONDS),
                });
            }
        }
    }
}
