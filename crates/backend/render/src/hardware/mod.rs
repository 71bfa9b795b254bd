//! Draws frames on the graphics adapter, in the passes that their quality needs.

mod growing_buffer;
mod pipelines;
mod post;
mod target;

use glam::UVec2;

use crate::Gpu;
use crate::atlas::Upload;
use crate::backend::{Backend, Frame};
use crate::geometry::Batch;
use growing_buffer::GrowingBuffer;
use pipelines::{bind_texture, texture_layout};
pub use post::Settings as PostSettings;
use post::{Picture, Post, WorldPictures};
use quarters_canvas::Quality;
use target::{CLEAR, MULTISAMPLES, Sources, Target, TargetSpec};

pub struct HardwareBackend {
    gpu: Gpu,
    format: wgpu::TextureFormat,
    texture_layout: wgpu::BindGroupLayout,
    atlas: wgpu::Texture,
    atlas_binding: wgpu::BindGroup,
    vertices: GrowingBuffer,
    indices: GrowingBuffer,
    post: Post,
    plain: Option<Target>,
    multisampled: Option<Target>,
    world_pictures: Option<WorldPictures>,
    old_screen: Option<Picture>,
}

impl HardwareBackend {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat, atlas_side: u32) -> Self {
        let texture_layout = texture_layout(&gpu.device);
        let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
        let atlas =
            gpu.texture(UVec2::splat(atlas_side), wgpu::TextureFormat::Rgba8Unorm, 1, usage);
        let atlas_view = atlas.create_view(&Default::default());
        Self {
            gpu: gpu.clone(),
            format,
            atlas_binding: bind_texture(&gpu.device, &texture_layout, &atlas_view),
            atlas,
            vertices: GrowingBuffer::new(gpu, wgpu::BufferUsages::VERTEX),
            indices: GrowingBuffer::new(gpu, wgpu::BufferUsages::INDEX),
            post: Post::new(gpu, format, &texture_layout),
            texture_layout,
            plain: None,
            multisampled: None,
            world_pictures: None,
            old_screen: None,
        }
    }

    fn prepare_targets(&mut self, frame: &Frame) {
        let spec = TargetSpec {
            size: frame.size(),
            samples: 1,
            palette: frame.palette,
            format: self.format,
            texture_layout: &self.texture_layout,
        };
        self.plain = Some(Target::reuse(self.plain.take(), &self.gpu, spec));
        let last = self.multisampled.take();
        if frame.quality == Quality::High {
            let spec = TargetSpec { samples: MULTISAMPLES, ..spec };
            self.multisampled = Some(Target::reuse(last, &self.gpu, spec));
        }
        self.world_pictures.take_if(|pictures| pictures.size() != frame.size());
    }

    /// Above low quality, the world is drawn into a picture and lit onto `output`.
    fn draw_batches(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        frame: &Frame,
        output: &wgpu::Texture,
    ) {
        let plain = self.plain.as_ref().expect("made for every frame");
        let best = self.multisampled.as_ref().unwrap_or(plain);
        let sources = Sources {
            atlas: &self.atlas_binding,
            vertices: &self.vertices,
            indices: &self.indices,
        };
        let geometry = &frame.geometry;
        let (world, on_top) = geometry.batches.split_at(geometry.world_batches);
        if frame.quality.is_low() || world.is_empty() {
            best.draw(encoder, sources, &geometry.batches, output, CLEAR);
            return;
        }
        let pictures =
            self.world_pictures.get_or_insert_with(|| self.post.world_pictures(frame.size()));
        best.draw(encoder, sources, world, &pictures.world.texture, CLEAR);
        self.post.bloom(encoder, pictures);
        // Flat drawings have smooth edges without multisampling.
        let top = if on_top.iter().any(Batch::is_3d) { best } else { plain };
        self.post.grade(encoder, pictures, &top.first_view(output));
        top.draw(encoder, sources, on_top, output, wgpu::LoadOp::Load);
    }
}

impl Backend for HardwareBackend {
    fn upload(&mut self, uploads: Vec<Upload>) {
        for Upload { corner, pixels } in &uploads {
            let (width, height) = (pixels.width(), pixels.height());
            let origin = wgpu::Origin3d { x: corner.x, y: corner.y, z: 0 };
            self.gpu.queue.write_texture(
                wgpu::TexelCopyTextureInfo { origin, ..self.atlas.as_image_copy() },
                pixels.data(),
                wgpu::TexelCopyBufferLayout {
                    bytes_per_row: Some(4 * width),
                    ..Default::default()
                },
                wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            );
        }
        if !uploads.is_empty() {
            // The pixels are held in memory until something is submitted, and no frame may follow.
            self.gpu.queue.submit([]);
        }
    }

    fn keep_old_screen(&mut self, frame: &Frame) {
        let picture = self.post.picture(frame.size());
        if frame.size() != UVec2::ZERO {
            self.draw(frame, &picture.texture);
        }
        self.old_screen = Some(picture);
    }

    fn draw(&mut self, frame: &Frame, output: &wgpu::Texture) -> u32 {
        self.vertices.upload(&self.gpu, &frame.geometry.vertices);
        self.indices.upload(&self.gpu, &frame.geometry.indices);
        self.post.upload(&frame.post_settings);
        self.prepare_targets(frame);
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        self.draw_batches(&mut encoder, frame, output);
        if frame.screen_change.is_none() {
            self.old_screen = None;
        }
        if let Some(old) = &self.old_screen {
            self.post.draw_old_screen(&mut encoder, old, &output.create_view(&Default::default()));
        }
        self.gpu.queue.submit([encoder.finish()]);
        frame.size().y
    }
}
