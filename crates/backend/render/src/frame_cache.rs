//! Keeps a frame's backdrop and the whole frame as textures, and draws only what has changed. On a
//! software adapter, copying pixels costs far less than drawing them.

use quarters_canvas::Rect;

use crate::Gpu;
use crate::backdrop::{Backdrop, Recolouring};
use crate::damage::{DamageTracker, Tiles};
use crate::geometry::{Batch, Geometry};
use crate::growing_buffer::GrowingBuffer;
use crate::target::{Sources, Target};

/// When more of the picture than this has changed, keeping the frame costs more than it saves.
const MAX_CHANGED_FRACTION: f32 = 0.65;
/// After two such frames, so many are drawn whole before changes are looked for again.
const WHOLE_FRAMES: u32 = 12;

pub struct FrameCache {
    gpu: Gpu,
    pub backdrop: Backdrop,
    frame: wgpu::Texture,
    /// How many more frames have changed too much for `damage` to be worth its time.
    whole_frames_left: u32,
    /// False if the last frame was drawn straight to its output, and not kept.
    is_frame_current: bool,
    damage: DamageTracker,
    damaged_indices: GrowingBuffer,
}

impl FrameCache {
    /// What an output must allow, to be drawn through a cache.
    pub const USAGE: wgpu::TextureUsages =
        wgpu::TextureUsages::COPY_SRC.union(wgpu::TextureUsages::COPY_DST);

    /// An empty cache that can be copied onto `output`.
    pub fn for_output(output: &wgpu::Texture, gpu: &Gpu) -> Self {
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | Self::USAGE;
        let texture =
            || gpu.texture(glam::uvec2(output.width(), output.height()), output.format(), 1, usage);
        Self {
            gpu: gpu.clone(),
            backdrop: Backdrop::new(texture()),
            frame: texture(),
            whole_frames_left: 0,
            is_frame_current: true,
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
        recolouring: Recolouring,
        output: &wgpu::Texture,
    ) -> Vec<Batch> {
        if let Some(area) = self.backdrop.update(encoder, target, sources, geometry, recolouring) {
            self.damage.forget(area);
        }
        let whole = Rect::of_size(geometry.pixels);
        if self.has_changed_too_much(geometry) {
            self.is_frame_current = false;
            copy(encoder, &self.backdrop.texture, output, whole);
            target.draw(encoder, sources, geometry.after_backdrop(), output, wgpu::LoadOp::Load);
            return geometry.after_backdrop().to_vec();
        }
        if !self.is_frame_current {
            self.is_frame_current = true;
            self.damage.damage_all();
        }
        let changed = self.damage.areas(Tiles::Changed, geometry.pixels);
        for &area in &changed {
            copy(encoder, &self.backdrop.texture, output, area);
        }
        let (indices, batches) = self.damage.damaged_triangles(geometry);
        self.damaged_indices.upload(&self.gpu, &indices);
        let sources = Sources { indices: &self.damaged_indices, ..sources };
        target.draw(encoder, sources, &batches, output, wgpu::LoadOp::Load);
        for area in changed {
            copy(encoder, output, &self.frame, area);
        }
        // This also covers whatever has spilled over the edges of the changed tiles.
        for area in self.damage.areas(Tiles::Unchanged, geometry.pixels) {
            copy(encoder, &self.frame, output, area);
        }
        batches
    }

    fn has_changed_too_much(&mut self, geometry: &Geometry) -> bool {
        if self.whole_frames_left > 0 {
            self.whole_frames_left -= 1;
            if self.whole_frames_left == 0 {
                // The next frame is compared with this one.
                self.damage.update(geometry);
            }
            return true;
        }
        let has_changed_too_much = self.damage.update(geometry) > MAX_CHANGED_FRACTION;
        // One such frame alone is usually a new backdrop.
        if has_changed_too_much && !self.is_frame_current {
            self.whole_frames_left = WHOLE_FRAMES;
        }
        has_changed_too_much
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
