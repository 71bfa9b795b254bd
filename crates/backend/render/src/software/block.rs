//! Pixels are stored and shaded in squares of four by four, with one SIMD lane for each.

use fearless_simd::f32x16;
use fearless_simd::prelude::*;

pub const SIDE: u32 = 4;
pub const LANES: usize = 16;

const COLUMNS: [f32; LANES] = [0., 1., 2., 3., 0., 1., 2., 3., 0., 1., 2., 3., 0., 1., 2., 3.];
const ROWS: [f32; LANES] = [0., 0., 0., 0., 1., 1., 1., 1., 2., 2., 2., 2., 3., 3., 3., 3.];

/// A value for each pixel of a block, row by row. It fills one cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Block<T>(pub [T; LANES]);

/// The x of each pixel's centre, in a column of blocks.
#[inline(always)]
pub fn centres_across<S: Simd>(simd: S, block_column: u32) -> f32x16<S> {
    f32x16::load_array(simd, COLUMNS) + ((block_column * SIDE) as f32 + 0.5)
}

/// The y of each pixel's centre, in a row of blocks.
#[inline(always)]
pub fn centres_down<S: Simd>(simd: S, block_row: u32) -> f32x16<S> {
    f32x16::load_array(simd, ROWS) + ((block_row * SIDE) as f32 + 0.5)
}
