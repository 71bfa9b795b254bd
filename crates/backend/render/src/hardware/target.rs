//! The pipelines and attachments that batches are drawn with, for one size and sample count.

use glam::UVec2;
use quarters_canvas::Palette;

use super::growing_buffer::GrowingBuffer;
use super::pipelines::{DEPTH_FORMAT, Depth, Pipelines};
use crate::Gpu;
use crate::geometry::Batch;

pub const MULTISAMPLES: u32 = 4;
pub const CLEAR: wgpu::LoadOp<wgpu::Color> = wgpu::LoadOp::Clear(wgpu::Color::BLACK);

/// What every pass of a frame draws from.
#[derive(Clone, Copy)]
pub struct Sources<'a> {
    pub atlas: &'a wgpu::BindGroup,
    pub vertices: &'a GrowingBuffer,
    pub indices: &'a GrowingBuffer,
}

pub struct Target {
    size: UVec2,
    pipelines: Pipelines,
    depth: wgpu::TextureView,
    multisampled: Option<wgpu::TextureView>,
}

/// What a target is made for.
#[derive(Clone, Copy)]
pub struct TargetSpec<'a> {
    pub size: UVec2,
    pub samples: u32,
    pub palette: Palette,
    pub format: wgpu::TextureFormat,
    pub texture_layout: &'a wgpu::BindGroupLayout,
}

impl Target {
    /// Keeps whatever of `last` still suits. It must have had the same sample count.
    pub fn reuse(last: Option<Self>, gpu: &Gpu, spec: TargetSpec) -> Self {
        let TargetSpec { size, samples, palette, format, texture_layout } = spec;
        let pipelines = match last.filter(|target| target.pipelines.palette == palette) {
            Some(target) if target.size == size => return target,
            Some(target) => target.pipelines,
            None => {
                tracing::info!(samples, ?palette, "building pipelines");
                Pipelines::new(&gpu.device, texture_layout, format, samples, palette)
            }
        };
        let attachment = |format| {
            let usage = wgpu::TextureUsages::RENDER_ATTACHMENT;
            gpu.texture(size, format, samples, usage).create_view(&Default::default())
        };
        let multisampled = (samples > 1).then(|| attachment(format));
        Self { size, pipelines, depth: attachment(DEPTH_FORMAT), multisampled }
    }

    /// What `draw` starts from when it is told to load, on its way to `output`.
    pub fn first_view(&self, output: &wgpu::Texture) -> wgpu::TextureView {
        self.multisampled.clone().unwrap_or_else(|| output.create_view(&Default::default()))
    }

    pub fn draw(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        sources: Sources,
        batches: &[Batch],
        output: &wgpu::Texture,
        load: wgpu::LoadOp<wgpu::Color>,
    ) {
        let depth = if batches.iter().any(Batch::is_3d) { Depth::Present } else { Depth::Absent };
        let output = &output.create_view(&Default::default());
        let (view, resolve_target, store) = match &self.multisampled {
            Some(multisampled) => (multisampled, Some(output), wgpu::StoreOp::Discard),
            None => (output, None, wgpu::StoreOp::Store),
        };
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view,
                depth_slice: None,
                resolve_target,
                ops: wgpu::Operations { load, store },
            })],
            depth_stencil_attachment: (depth == Depth::Present).then_some(
                wgpu::RenderPassDepthStencilAttachment {
                    view: &self.depth,
                    depth_ops: Some(wgpu::Operations {
                        load: wgpu::LoadOp::Clear(1.0),
                        store: wgpu::StoreOp::Discard,
                    }),
                    stencil_ops: None,
                },
            ),
            ..Default::default()
        });
        pass.set_bind_group(0, sources.atlas, &[]);
        pass.set_vertex_buffer(0, sources.vertices.slice());
        pass.set_index_buffer(sources.indices.slice(), wgpu::IndexFormat::Uint32);
        for batch in batches.iter().filter(|batch| !batch.clip.is_empty()) {
            let [min, max] = batch.scissor(self.size);
            let size = max - min;
            pass.set_scissor_rect(min.x, min.y, size.x, size.y);
            pass.set_pipeline(self.pipelines.get(batch.material, depth));
            pass.draw_indexed(batch.indices.clone(), 0, 0..1);
        }
        // On WebGL the last clip outlives the pass, and would crop the copy to the screen.
        pass.set_scissor_rect(0, 0, self.size.x, self.size.y);
    }
}
