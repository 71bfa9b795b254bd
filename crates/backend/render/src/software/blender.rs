//! Textures fragments, and blends them into a band.
//!
//! Textured fragments wait in a queue, so that their texels are all read together. Short loops
//! keep a processor busy while it waits for memory, and one long loop does not.

use fearless_simd::prelude::*;

use super::block::Block;
use super::colors::Colors;
use super::texture::{Location, Texels, Texture};

/// So many fragments and their texels fit in a core's first cache.
const QUEUE_LENGTH: usize = 16;

/// What a textured triangle gives a block, before the texture is read.
pub struct Fragment<S: Simd> {
    /// The block's index in the band.
    pub block: usize,
    pub location: Location<S>,
    pub tint: Colors<S>,
    pub highlight: Colors<S>,
    /// If not, the highlight is black, and is skipped.
    pub is_lit: bool,
}

pub struct Blender<'a, S: Simd> {
    pub simd: S,
    blocks: &'a mut [Block<u32>],
    texture: &'a Texture,
    queue: Vec<Fragment<S>>,
    texels: [Texels; QUEUE_LENGTH],
}

impl<'a, S: Simd> Blender<'a, S> {
    #[inline(always)]
    pub fn new(simd: S, blocks: &'a mut [Block<u32>], texture: &'a Texture) -> Self {
        let queue = Vec::with_capacity(QUEUE_LENGTH);
        Self { simd, blocks, texture, queue, texels: Default::default() }
    }

    #[inline(always)]
    pub fn draw(&mut self, colors: Colors<S>, block: usize) {
        self.flush();
        colors.blend_over(&mut self.blocks[block]);
    }

    /// The fragment is drawn by the next `flush` at the latest.
    #[inline(always)]
    pub fn draw_textured(&mut self, fragment: Fragment<S>) {
        self.queue.push(fragment);
        if self.queue.len() == QUEUE_LENGTH {
            self.flush();
        }
    }

    /// Draws whatever is waiting, in the order in which it came.
    #[inline(always)]
    pub fn flush(&mut self) {
        if !self.queue.is_empty() {
            // This makes one function of it, instead of a copy in every caller.
            self.simd.vectorize(
                #[inline(always)]
                || self.draw_queue(),
            );
        }
    }

    #[inline(always)]
    fn draw_queue(&mut self) {
        for (fragment, texels) in self.queue.iter().zip(&mut self.texels) {
            self.texture.fetch(&fragment.location, texels);
        }
        for (fragment, texels) in self.queue.iter().zip(&self.texels) {
            let sampled = texels.filtered(self.simd, &fragment.location);
            let mut colors = sampled.times(fragment.tint);
            if fragment.is_lit {
                colors = colors.plus(fragment.highlight.times(sampled.alpha()));
            }
            colors.blend_over(&mut self.blocks[fragment.block]);
        }
        self.queue.clear();
    }
}
