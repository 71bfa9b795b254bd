//! Caches the still part of a frame in a texture. On a software adapter, copying a screenful costs
//! far less than drawing it.

use crate::Gpu;
use crate::geometry::{Batch, Geometry, Vertex};

pub struct Backdrop {
    pub texture: wgpu::Texture,
    /// The vertices that the texture was drawn from.
    vertices: Vec<Vertex>,
    /// The batches that the texture was drawn from.
    batches: Vec<Batch>,
}

impl Backdrop {
    /// An empty backdrop that can be copied onto `output`.
    pub fn for_output(output: &wgpu::Texture, gpu: &Gpu) -> Self {
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
        let size = glam::uvec2(output.width(), output.height());
        Self {
            texture: gpu.texture(size, output.format(), 1, usage),
            vertices: Vec::new(),
            batches: Vec::new(),
        }
    }

    /// Records this frame's backdrop. Returns true if the texture has to be drawn again.
    pub fn update(&mut self, geometry: &Geometry) -> bool {
        let (vertices, batches) = geometry.backdrop();
        let has_changed = self.vertices != vertices || self.batches != batches;
        if has_changed {
            self.vertices = vertices.to_vec();
            self.batches = batches.to_vec();
        }
        has_changed
    }
}
