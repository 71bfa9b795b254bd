//! Draws one frame: tessellates the canvas, uploads the triangles, copies the cached backdrop,
//! issues the draw calls and reports `FrameStats`. It keeps the GPU buffers and render targets
//! between frames, and restarts the atlas when it overflows.

use glam::UVec2;
use quarters_canvas::{Canvas, Quality};

use crate::Gpu;
use crate::atlas::Atlas;
use crate::backdrop::Backdrop;
use crate::geometry::{Batch, Geometry, Material};
use crate::pipelines::{DEPTH_FORMAT, Pipelines, atlas_layout, bind_atlas};
use crate::tessellate::tessellate;

const CLEAR: wgpu::LoadOp<wgpu::Color> = wgpu::LoadOp::Clear(wgpu::Color::BLACK);

/// How often the atlas may restart within one frame. Each restart makes more room than the last.
const MAX_ATLAS_RESTARTS: usize = 8;

/// What a frame cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FrameStats {
    pub draw_calls: usize,
    pub triangles: usize,
    /// Sprites and glyphs that had to be rasterised.
    pub new_bitmaps: usize,
}

pub struct Renderer {
    gpu: Gpu,
    format: wgpu::TextureFormat,
    atlas: Atlas,
    atlas_layout: wgpu::BindGroupLayout,
    atlas_binding: wgpu::BindGroup,
    geometry: Geometry,
    vertices: GrowingBuffer,
    indices: GrowingBuffer,
    /// Made again when the size, the quality or the palette changes.
    target: Option<Target>,
}

/// The pipelines and attachments for one size, quality and palette.
struct Target {
    size: UVec2,
    pipelines: Pipelines,
    depth: wgpu::TextureView,
    multisampled: Option<wgpu::TextureView>,
    backdrop: Option<Backdrop>,
}

impl Renderer {
    /// `format` should not be an sRGB one: colours are blended as they are stored.
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let atlas = Atlas::new(gpu);
        let atlas_layout = atlas_layout(&gpu.device);
        Self {
            atlas_binding: bind_atlas(&gpu.device, &atlas_layout, &atlas.view()),
            geometry: Geometry::default(),
            vertices: GrowingBuffer::new(gpu, wgpu::BufferUsages::VERTEX, 0),
            indices: GrowingBuffer::new(gpu, wgpu::BufferUsages::INDEX, 0),
            target: None,
            gpu: gpu.clone(),
            format,
            atlas,
            atlas_layout,
        }
    }

    /// `output` must be the size of the canvas's viewport.
    pub fn draw(&mut self, canvas: &Canvas, output: &wgpu::Texture) -> FrameStats {
        self.build_geometry(canvas);
        self.vertices.upload(&self.gpu, bytemuck::cast_slice(&self.geometry.vertices));
        self.indices.upload(&self.gpu, bytemuck::cast_slice(&self.geometry.indices));
        let mut target = self.take_target(canvas);
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let copied_batches = self.copy_backdrop(&mut encoder, &mut target, output);
        let load = if copied_batches == 0 { CLEAR } else { wgpu::LoadOp::Load };
        let batches = &self.geometry.batches[copied_batches..];
        let pass = begin_pass(&mut encoder, &target, output, load, batches);
        self.draw_batches(pass, &target, batches);
        self.gpu.queue.submit([encoder.finish()]);
        self.target = Some(target);
        FrameStats {
            draw_calls: batches.len(),
            triangles: batches.iter().map(|batch| batch.indices.len() / 3).sum(),
            new_bitmaps: self.atlas.take_new_bitmap_count(),
        }
    }

    /// Copies the cached backdrop to `output`, and returns how many batches the copy replaces.
    /// That is none for a multisampled target, or for a window that cannot be copied to.
    fn copy_backdrop(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        target: &mut Target,
        output: &wgpu::Texture,
    ) -> usize {
        let (_, batches) = self.geometry.backdrop();
        if batches.is_empty()
            || target.multisampled.is_some()
            || !output.usage().contains(wgpu::TextureUsages::COPY_DST)
        {
            return 0;
        }
        let mut backdrop =
            target.backdrop.take().unwrap_or_else(|| Backdrop::for_output(output, &self.gpu));
        if backdrop.update(&self.geometry) {
            let pass = begin_pass(encoder, target, &backdrop.texture, CLEAR, batches);
            self.draw_batches(pass, target, batches);
        }
        encoder.copy_texture_to_texture(
            backdrop.texture.as_image_copy(),
            output.as_image_copy(),
            output.size(),
        );
        target.backdrop = Some(backdrop);
        batches.len()
    }

    fn build_geometry(&mut self, canvas: &Canvas) {
        let mut has_new_texture = self.atlas.begin_frame(canvas);
        tessellate(canvas, &mut self.atlas, &mut self.geometry);
        for _ in 0..MAX_ATLAS_RESTARTS {
            if !self.atlas.overflowed() {
                break;
            }
            self.atlas.restart_after_overflow();
            tessellate(canvas, &mut self.atlas, &mut self.geometry);
            has_new_texture = true;
        }
        if has_new_texture {
            self.atlas_binding =
                bind_atlas(&self.gpu.device, &self.atlas_layout, &self.atlas.view());
            // The same texture coordinates may now point to other bitmaps.
            if let Some(target) = &mut self.target {
                target.backdrop = None;
            }
        }
    }

    /// Takes the last frame's target, and rebuilds whatever no longer suits the canvas.
    fn take_target(&mut self, canvas: &Canvas) -> Target {
        let size = canvas.viewport().pixels;
        let samples = sample_count(canvas.quality());
        let palette = canvas.palette;
        let is_reusable = |target: &Target| {
            target.pipelines.samples == samples && target.pipelines.palette == palette
        };
        let pipelines = match self.target.take().filter(is_reusable) {
            Some(target) if target.size == size => return target,
            Some(target) => target.pipelines,
            None => {
                tracing::info!(quality = ?canvas.quality(), ?palette, "building pipelines");
                Pipelines::new(&self.gpu.device, &self.atlas_layout, self.format, samples, palette)
            }
        };
        let attachment = |format| {
            let usage = wgpu::TextureUsages::RENDER_ATTACHMENT;
            self.gpu.texture(size, format, samples, usage).create_view(&Default::default())
        };
        let multisampled = (samples > 1).then(|| attachment(self.format));
        Target { size, pipelines, depth: attachment(DEPTH_FORMAT), multisampled, backdrop: None }
    }

    fn draw_batches(&self, mut pass: wgpu::RenderPass, target: &Target, batches: &[Batch]) {
        pass.set_bind_group(0, &self.atlas_binding, &[]);
        pass.set_vertex_buffer(0, self.vertices.0.slice(..));
        pass.set_index_buffer(self.indices.0.slice(..), wgpu::IndexFormat::Uint32);
        for batch in batches {
            let [min, max] =
                [batch.clip.min, batch.clip.max].map(|at| at.round().as_uvec2().min(target.size));
            let size = max.saturating_sub(min);
            pass.set_scissor_rect(min.x, min.y, size.x, size.y);
            pass.set_pipeline(target.pipelines.get(batch.material));
            pass.draw_indexed(batch.indices.clone(), 0, 0..1);
        }
        // On WebGL the last clip outlives the pass, and would crop the copy to the screen.
        pass.set_scissor_rect(0, 0, target.size.x, target.size.y);
    }
}

fn sample_count(quality: Quality) -> u32 {
    match quality {
        Quality::Low => 1,
        Quality::High => 4,
    }
}

fn begin_pass<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    target: &Target,
    output: &wgpu::Texture,
    load: wgpu::LoadOp<wgpu::Color>,
    batches: &[Batch],
) -> wgpu::RenderPass<'a> {
    let is_2d = batches
        .iter()
        .all(|batch| matches!(batch.material, Material::Textured | Material::Untextured));
    let output = &output.create_view(&Default::default());
    let (view, resolve_target, store) = match &target.multisampled {
        Some(multisampled) => (multisampled, Some(output), wgpu::StoreOp::Discard),
        None => (output, None, wgpu::StoreOp::Store),
    };
    let ops = wgpu::Operations { load, store };
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(wgpu::RenderPassColorAttachment {
            view,
            depth_slice: None,
            resolve_target,
            ops,
        })],
        depth_stencil_attachment: Some(wgpu::RenderPassDepthStencilAttachment {
            view: &target.depth,
            depth_ops: (!is_2d).then_some(wgpu::Operations {
                load: wgpu::LoadOp::Clear(1.0),
                store: wgpu::StoreOp::Discard,
            }),
            stencil_ops: None,
        }),
        ..Default::default()
    })
}

/// A GPU buffer that is replaced by a larger one when an upload does not fit.
struct GrowingBuffer(wgpu::Buffer);

impl GrowingBuffer {
    const MIN_BYTES: usize = 1 << 16;

    fn new(gpu: &Gpu, usage: wgpu::BufferUsages, bytes: usize) -> Self {
        Self(gpu.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: bytes.max(Self::MIN_BYTES).next_power_of_two() as u64,
            usage: usage | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        }))
    }

    fn upload(&mut self, gpu: &Gpu, bytes: &[u8]) {
        if bytes.len() as u64 > self.0.size() {
            *self = Self::new(gpu, self.0.usage(), bytes.len());
        }
        gpu.queue.write_buffer(&self.0, 0, bytes);
    }
}
