//! A picture in main memory, and its bilinear sampling.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i32x16, u32x16};
use glam::{UVec2, Vec2};

use super::block::LANES;
use super::colors::{Colors, Fractions};
use crate::atlas::Upload;

/// A sample is placed to this fraction of a texel, as on a graphics card.
const STEPS_PER_TEXEL: f32 = 256.0;
/// A sample reads two texels each way.
pub const MIN_SIZE: UVec2 = UVec2::splat(2);

pub struct Texture {
    pub size: UVec2,
    /// Row by row from the top, with red in the lowest byte.
    pub pixels: Vec<u32>,
}

impl Texture {
    pub fn filled(size: UVec2, color: u32) -> Self {
        Self { size, pixels: vec![color; size.x as usize * size.y as usize] }
    }

    pub fn write(&mut self, Upload { corner, pixels }: &Upload) {
        let width = pixels.width();
        for (y, row) in (corner.y..).zip(pixels.data().chunks(4 * width as usize)) {
            let start = (y * self.size.x + corner.x) as usize;
            let pixels = &mut self.pixels[start..start + width as usize];
            bytemuck::cast_slice_mut(pixels).copy_from_slice(row);
        }
    }

    /// Converts texture coordinates to the units of `locate`.
    pub fn position(&self, uv: Vec2) -> Vec2 {
        // The last half rounds to the nearest step.
        (uv * self.size.as_vec2() - 0.5) * STEPS_PER_TEXEL + 0.5
    }

    /// A position that is outside takes the nearest edge.
    #[inline(always)]
    pub fn locate<S: Simd>(&self, x: f32x16<S>, y: f32x16<S>) -> Location<S> {
        let x = inside(x, self.size.x);
        let y = inside(y, self.size.y);
        Location {
            indices: ((y >> 8) * self.size.x + (x >> 8)).to_array(),
            across: Fractions::new(x & 0xff),
            down: Fractions::new(y & 0xff),
        }
    }

    #[inline(always)]
    pub fn fetch<S: Simd>(&self, location: &Location<S>, texels: &mut Texels) {
        let lower = &self.pixels[self.size.x as usize..];
        let upper = &self.pixels[..lower.len()];
        for (lane, &index) in location.indices.iter().enumerate() {
            let pair = index as usize..index as usize + 2;
            texels.upper[lane].copy_from_slice(&upper[pair.clone()]);
            texels.lower[lane].copy_from_slice(&lower[pair]);
        }
    }
}

/// Where each pixel of a block samples a texture.
#[derive(Clone, Copy)]
pub struct Location<S: Simd> {
    /// Of the texel above it and to its left.
    indices: [u32; LANES],
    across: Fractions<S>,
    down: Fractions<S>,
}

/// The four texels round each pixel's location, in pairs that are side by side.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Texels {
    upper: [[u32; 2]; LANES],
    lower: [[u32; 2]; LANES],
}

impl Texels {
    #[inline(always)]
    pub fn filtered<S: Simd>(&self, simd: S, location: &Location<S>) -> Colors<S> {
        let upper = mix_pairs(simd, &self.upper, location.across);
        let lower = mix_pairs(simd, &self.lower, location.across);
        upper.mix(lower, location.down)
    }
}

#[inline(always)]
fn mix_pairs<S: Simd>(simd: S, pairs: &[[u32; 2]; LANES], across: Fractions<S>) -> Colors<S> {
    let (first, second) = pairs.as_flattened().split_at(LANES);
    let (left, right) =
        u32x16::from_slice(simd, first).deinterleave(u32x16::from_slice(simd, second));
    Colors::unpack(left).mix(Colors::unpack(right), across)
}

/// Keeps positions short of the last of so many texels, so that each has a texel after it.
#[inline(always)]
fn inside<S: Simd>(positions: f32x16<S>, texels: u32) -> u32x16<S> {
    let last = (texels - 1) * STEPS_PER_TEXEL as u32 - 1;
    positions.to_int::<i32x16<S>>().max(0).cast_unsigned().min(last)
}
