//! Keeps a frame's backdrop and the whole frame as textures, and draws only what has changed. On a
//! software adapter, copying pixels costs far less than drawing them.

use quarters_canvas::Rect;

use crate::Gpu;
use crate::damage::DamageTracker;
use crate::geometry::{Batch, Geometry, Vertex};
use crate::growing_buffer::GrowingBuffer;
use crate::target::{CLEAR, Sources, Target};

/// When more of the picture than this has changed, keeping the frame costs more than it saves.
const MAX_CHANGED_FRACTION: f32 = 0.45;

pub struct FrameCache {
    gpu: Gpu,
    backdrop: wgpu::Texture,
    /// The vertices that the backdrop was drawn from.
    vertices: Vec<Vertex>,
    /// The batches that the backdrop was drawn from.
    batches: Vec<Batch>,
    frame: wgpu::Texture,
    /// False if the last frame was drawn straight to its output.
    is_frame_current: bool,
    damage: DamageTracker,
    damaged_indices: GrowingBuffer,
}

impl FrameCache {
    /// An empty cache that can be copied onto `output`.
    pub fn for_output(output: &wgpu::Texture, gpu: &Gpu) -> Self {
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT
            | wgpu::TextureUsages::COPY_SRC
            | wgpu::TextureUsages::COPY_DST;
        let texture =
            || gpu.texture(glam::uvec2(output.width(), output.height()), output.format(), 1, usage);
        Self {
            gpu: gpu.clone(),
            backdrop: texture(),
            vertices: Vec::new(),
            batches: Vec::new(),
            frame: texture(),
            is_frame_current: false,
            damage: DamageTracker::default(),
            damaged_indices: GrowingBuffer::new(gpu, wgpu::BufferUsages::INDEX),
        }
    }

    /// Returns the batches that were drawn over the backdrop.
    pub fn draw(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        target: &Target,
        sources: Sources,
        geometry: &Geometry,
        output: &wgpu::Texture,
    ) -> Vec<Batch> {
        let (vertices, batches) = geometry.backdrop();
        if self.vertices != vertices || self.batches != batches {
            self.vertices = vertices.to_vec();
            self.batches = batches.to_vec();
            target.draw(encoder, sources, batches, &self.backdrop, CLEAR);
            self.damage.forget();
        }
        let whole = Rect::of_size(geometry.pixels);
        let mut areas = self.damage.update(geometry);
        let changed: f32 = areas.iter().map(|area| area.size().element_product()).sum();
        if changed > MAX_CHANGED_FRACTION * geometry.pixels.element_product() {
            self.is_frame_current = false;
            copy(encoder, &self.backdrop, output, whole);
            target.draw(encoder, sources, geometry.after_backdrop(), output, wgpu::LoadOp::Load);
            return geometry.after_backdrop().to_vec();
        }
        if !self.is_frame_current {
            self.is_frame_current = true;
            areas = vec![whole];
        }
        for &area in &areas {
            copy(encoder, &self.backdrop, &self.frame, area);
        }
        let (indices, batches) = self.damage.triangles_in(&areas, geometry);
        self.damaged_indices.upload(&self.gpu, &indices);
        let sources = Sources { indices: &self.damaged_indices, ..sources };
        target.draw(encoder, sources, &batches, &self.frame, wgpu::LoadOp::Load);
        copy(encoder, &self.frame, output, whole);
        batches
    }
}

fn copy(encoder: &mut wgpu::CommandEncoder, from: &wgpu::Texture, to: &wgpu::Texture, area: Rect) {
    let origin = wgpu::Origin3d { x: area.min.x as u32, y: area.min.y as u32, z: 0 };
    let size = area.size().as_uvec2();
    encoder.copy_texture_to_texture(
        wgpu::TexelCopyTextureInfo { origin, ..from.as_image_copy() },
        wgpu::TexelCopyTextureInfo { origin, ..to.as_image_copy() },
        wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
    );
}
