//! A band of a picture's rows, and how triangles are drawn into it.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use wgpu::WriteOnly;

use super::bins::DrawState;
use super::blender::Blender;
use super::block::{Block, LANES, SIDE, centres_across, centres_down};
use super::shader::{Shader, Source};
use super::triangle::{Corner, Triangle};

pub const BLACK: u32 = u32::from_le_bytes([0, 0, 0, u8::MAX]);
/// The depth of a pixel that no 3D scene has covered.
const FARTHEST: f32 = 1.0;

#[derive(Clone, Default)]
pub struct Band {
    pub blocks: Vec<Block<u32>>,
    grid: BlockGrid,
}

#[derive(Clone, Default)]
struct BlockGrid {
    /// Of the picture's pixels. The first is at the top of a block.
    rows: Range<u32>,
    blocks_across: u32,
}

impl Band {
    /// Makes this a black band of these rows.
    pub fn clear(&mut self, width: u32, rows: Range<u32>) {
        let blocks_across = width.div_ceil(SIDE);
        let count = blocks_across * (rows.end - rows.start).div_ceil(SIDE);
        self.blocks.clear();
        self.blocks.resize(count as usize, Block([BLACK; LANES]));
        self.grid = BlockGrid { rows, blocks_across };
    }

    pub fn draw<'t>(
        &mut self,
        triangles: impl Iterator<Item = ([&'t Corner; 3], &'t DrawState)>,
        source: Source,
    ) {
        let block_count = self.blocks.len();
        let mut depths = Vec::new();
        dispatch!(Level::new(), simd => {
            let mut blender = Blender::new(simd, &mut self.blocks, source.texture);
            for (corners, state) in triangles {
                if state.material.is_3d() {
                    depths.resize(block_count, Block([FARTHEST; LANES]));
                }
                if let Some(triangle) = Triangle::new(corners) {
                    self.grid.draw(&triangle, state, source, &mut depths, &mut blender);
                }
            }
            blender.flush();
        });
    }

    /// Writes four bytes a pixel, in rows of `stride` bytes.
    pub fn write_rows(&self, mut bytes: WriteOnly<[u8]>, stride: usize) {
        let mut pixels = vec![0; (self.grid.blocks_across * SIDE) as usize];
        let length = stride.min(size_of_val(&pixels[..]));
        for row in 0..self.grid.rows.len() {
            self.read_row(row as u32, &mut pixels);
            let start = row * stride;
            bytes
                .slice(start..start + length)
                .copy_from_slice(&bytemuck::cast_slice(&pixels)[..length]);
        }
    }

    fn read_row(&self, row: u32, pixels: &mut [u32]) {
        let first = (row / SIDE * self.grid.blocks_across) as usize;
        let quarters = pixels.as_chunks_mut::<{ SIDE as usize }>().0;
        for (quarter, block) in quarters.iter_mut().zip(&self.blocks[first..]) {
            *quarter = block.0.as_chunks().0[(row % SIDE) as usize];
        }
    }
}

impl BlockGrid {
    /// Shades each block that a triangle touches.
    #[inline(always)]
    fn draw<S: Simd>(
        &self,
        triangle: &Triangle,
        state: &DrawState,
        source: Source,
        depths: &mut [Block<f32>],
        blender: &mut Blender<S>,
    ) {
        let shader = Shader::new(triangle, state.material, source);
        let clip = self.rows.start.max(state.rows.start)..self.rows.end.min(state.rows.end);
        let rows = triangle.rows(clip);
        for block_row in blocks_of(rows.clone()) {
            let y = centres_down(blender.simd, block_row);
            let spans = triangle.spans(y, &rows, &state.columns);
            let first = (block_row - self.rows.start / SIDE) * self.blocks_across;
            for block_column in blocks_of(spans.columns()) {
                let x = centres_across(blender.simd, block_column);
                let block = (first + block_column) as usize;
                shader.shade([x, y], spans.cover(x), block, depths, blender);
            }
        }
    }
}

/// The rows or columns of blocks that hold these rows or columns of pixels.
#[inline(always)]
fn blocks_of(pixels: Range<u32>) -> Range<u32> {
    if pixels.is_empty() { 0..0 } else { pixels.start / SIDE..pixels.end.div_ceil(SIDE) }
}
