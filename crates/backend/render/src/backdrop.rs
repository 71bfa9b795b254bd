//! Keeps the still part of a frame as a finished picture. On a software adapter, copying a
//! screenful costs far less than drawing it.

use crate::Gpu;
use crate::geometry::{Batch, Geometry, Vertex};

pub struct Backdrop {
    pub texture: wgpu::Texture,
    /// What the picture was drawn from.
    vertices: Vec<Vertex>,
    batches: Vec<Batch>,
}

impl Backdrop {
    /// An empty picture that can be copied onto `output`.
    pub fn like(output: &wgpu::Texture, gpu: &Gpu) -> Self {
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
        let size = glam::uvec2(output.width(), output.height());
        Self {
            texture: gpu.texture(size, output.format(), 1, usage),
            vertices: Vec::new(),
            batches: Vec::new(),
        }
    }

    /// Takes note of this frame's backdrop. True if the picture has to be drawn again.
    pub fn update(&mut self, geometry: &Geometry) -> bool {
        let (vertices, batches) = geometry.backdrop();
        let has_changed = self.vertices != vertices || self.batches != batches;
        if has_changed {
            (self.vertices, self.batches) = (vertices.to_vec(), batches.to_vec());
        }
        has_changed
    }
}
