//! Draws one frame: tessellates the canvas, and then runs the passes that its quality needs. It
//! keeps the last frame, to tell when nothing has changed and to show it during a screen change.

use glam::UVec2;
use quarters_canvas::{Canvas, Palette, Quality};

use crate::Gpu;
use crate::atlas::Atlas;
use crate::backdrop::Recolouring;
use crate::frame_cache::FrameCache;
use crate::geometry::{Batch, Geometry};
use crate::growing_buffer::GrowingBuffer;
use crate::pipelines::{bind_texture, texture_layout};
use crate::post::{Picture, Post, Settings, WorldPictures};
use crate::raster_budget::RasterBudget;
use crate::target::{CLEAR, MULTISAMPLES, Sources, Target, TargetSpec};
use crate::tessellate::tessellate;

/// How often the atlas may restart within one frame. Each restart makes more room than the last.
const MAX_ATLAS_RESTARTS: usize = 8;

/// What a frame cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FrameStats {
    pub draw_calls: usize,
    pub triangles: usize,
    /// Sprites and glyphs that had to be rasterised.
    pub new_bitmaps: usize,
    /// Sprites that are still shown from a bitmap of another size.
    pub stand_ins: usize,
    pub atlas_bytes: usize,
}

/// Whether a frame waits for its art.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pacing {
    /// Large sprites start blurred and sharpen over the next frames, so that no frame is late.
    RealTime,
    /// Every frame is complete, however long it takes.
    Complete,
}

/// Everything that decides a frame's pixels.
#[derive(PartialEq)]
struct Frame {
    geometry: Geometry,
    settings: Settings,
    quality: Quality,
    palette: Palette,
}

impl Default for Frame {
    fn default() -> Self {
        Self {
            geometry: Geometry::default(),
            settings: Settings::default(),
            quality: Quality::Low,
            palette: Palette::default(),
        }
    }
}

pub struct Renderer {
    gpu: Gpu,
    format: wgpu::TextureFormat,
    pacing: Pacing,
    recolouring: Recolouring,
    raster_budget: RasterBudget,
    atlas: Atlas,
    texture_layout: wgpu::BindGroupLayout,
    atlas_binding: wgpu::BindGroup,
    vertices: GrowingBuffer,
    indices: GrowingBuffer,
    post: Post,
    frame: Frame,
    /// The frame before, whose lists are used again.
    last_frame: Frame,
    plain: Option<Target>,
    multisampled: Option<Target>,
    cache: Option<FrameCache>,
    world_pictures: Option<WorldPictures>,
    /// The picture from before the screen change with this number.
    old_screen: Option<(u32, Picture)>,
}

impl Renderer {
    /// `format` should not be an sRGB one: colours are blended as they are stored.
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat, pacing: Pacing) -> Self {
        let atlas = Atlas::new(gpu);
        let texture_layout = texture_layout(&gpu.device);
        Self {
            gpu: gpu.clone(),
            format,
            pacing,
            recolouring: Recolouring::AtOnce,
            raster_budget: RasterBudget::default(),
            atlas_binding: bind_texture(&gpu.device, &texture_layout, &atlas.view()),
            atlas,
            vertices: GrowingBuffer::new(gpu, wgpu::BufferUsages::VERTEX),
            indices: GrowingBuffer::new(gpu, wgpu::BufferUsages::INDEX),
            post: Post::new(gpu, format, &texture_layout),
            texture_layout,
            frame: Frame::default(),
            last_frame: Frame::default(),
            plain: None,
            multisampled: None,
            cache: None,
            world_pictures: None,
            old_screen: None,
        }
    }

    /// Turns a canvas into the frame that `draw` draws. False if it looks the same as the last.
    pub fn prepare(&mut self, canvas: &Canvas) -> bool {
        let is_new_screen = self.keep_old_screen(canvas);
        let is_new_size = canvas.viewport().pixels != self.size();
        if is_new_screen || is_new_size {
            self.atlas.restore_detail();
        }
        if is_new_size || canvas.palette != self.frame.palette {
            self.cache = None;
            self.world_pictures = None;
        }
        let raster_time = self.raster_budget.next_frame(canvas, is_new_screen || is_new_size);
        self.atlas.begin_frame((self.pacing == Pacing::RealTime).then_some(raster_time));

        std::mem::swap(&mut self.frame, &mut self.last_frame);
        let has_new_atlas = self.tessellate(canvas);
        self.frame.settings = Settings::of(canvas);
        self.frame.quality = canvas.quality();
        self.frame.palette = canvas.palette;
        let is_in_a_hurry = self.pacing == Pacing::RealTime && canvas.is_in_play;
        self.recolouring = if is_in_a_hurry { Recolouring::InStrips } else { Recolouring::AtOnce };
        let is_stale = self.cache.as_ref().is_some_and(|cache| cache.backdrop.is_stale());
        let has_changed = has_new_atlas || is_stale || self.frame != self.last_frame;
        if has_changed {
            self.vertices.upload(&self.gpu, &self.frame.geometry.vertices);
            self.indices.upload(&self.gpu, &self.frame.geometry.indices);
            self.post.upload(&self.frame.settings);
        } else if self.atlas.stand_ins() > 0 {
            // The strips that were rasterised are held in memory until something is submitted.
            self.gpu.queue.submit([]);
        }
        has_changed
    }

    /// Draws the prepared frame. `output` must be the size of its canvas.
    pub fn draw(&mut self, output: &wgpu::Texture) -> FrameStats {
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let spec = TargetSpec {
            size: self.size(),
            samples: 1,
            palette: self.frame.palette,
            format: self.format,
            texture_layout: &self.texture_layout,
        };
        self.plain = Some(Target::reuse(self.plain.take(), &self.gpu, spec));
        let last = self.multisampled.take();
        if self.frame.quality == Quality::High {
            let spec = TargetSpec { samples: MULTISAMPLES, ..spec };
            self.multisampled = Some(Target::reuse(last, &self.gpu, spec));
        }
        let batches = if self.frame.quality.is_low() {
            self.draw_unlit(&mut encoder, output)
        } else {
            self.draw_lit(&mut encoder, output);
            self.frame.geometry.batches.clone()
        };
        if let Some((_, old)) = &self.old_screen
            && self.frame.settings.shows_old_screen()
        {
            self.post.draw_old_screen(&mut encoder, old, &output.create_view(&Default::default()));
        }
        self.gpu.queue.submit([encoder.finish()]);

        FrameStats {
            draw_calls: batches.len(),
            triangles: batches.iter().map(|batch| batch.indices.len() / 3).sum(),
            new_bitmaps: self.atlas.take_new_bitmap_count(),
            stand_ins: self.atlas.stand_ins(),
            atlas_bytes: self.atlas.bytes(),
        }
    }

    fn size(&self) -> UVec2 {
        self.frame.geometry.pixels.as_uvec2()
    }

    /// Draws the last frame again into a picture, if the canvas starts a screen change.
    fn keep_old_screen(&mut self, canvas: &Canvas) -> bool {
        let Some(change) = canvas.screen_change else {
            self.old_screen = None;
            return false;
        };
        if self.old_screen.as_ref().is_some_and(|(number, _)| *number == change.number) {
            return false;
        }
        let picture = self.post.picture(self.size());
        // Before the first frame there is nothing to draw, and the change is from black.
        if self.size() != UVec2::ZERO {
            self.draw(&picture.texture);
        }
        self.old_screen = Some((change.number, picture));
        true
    }

    /// Returns true if the atlas had to restart.
    fn tessellate(&mut self, canvas: &Canvas) -> bool {
        tessellate(canvas, &mut self.atlas, &mut self.frame.geometry);
        if !self.atlas.has_overflowed() {
            return false;
        }
        for _ in 0..MAX_ATLAS_RESTARTS {
            self.atlas.restart_with_less_detail();
            tessellate(canvas, &mut self.atlas, &mut self.frame.geometry);
            if !self.atlas.has_overflowed() {
                break;
            }
        }
        self.atlas_binding =
            bind_texture(&self.gpu.device, &self.texture_layout, &self.atlas.view());
        // The same texture coordinates may now point to other bitmaps.
        self.cache = None;
        true
    }

    /// Draws at low quality. Returns the batches that it drew.
    fn draw_unlit(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        output: &wgpu::Texture,
    ) -> Vec<Batch> {
        let target = self.plain.as_ref().expect("made for every frame");
        let sources = Sources {
            atlas: &self.atlas_binding,
            vertices: &self.vertices,
            indices: &self.indices,
        };
        let geometry = &self.frame.geometry;
        let (_, backdrop) = geometry.backdrop();
        if backdrop.is_empty() || !output.usage().contains(FrameCache::USAGE) {
            self.cache = None;
            target.draw(encoder, sources, &geometry.batches, output, CLEAR);
            return geometry.batches.clone();
        }
        let cache = self.cache.get_or_insert_with(|| FrameCache::for_output(output, &self.gpu));
        cache.draw(encoder, target, sources, geometry, self.recolouring, output)
    }

    /// Draws the world into a picture, lights it onto `output`, and draws the rest over it.
    fn draw_lit(&mut self, encoder: &mut wgpu::CommandEncoder, output: &wgpu::Texture) {
        self.cache = None;
        let size = self.size();
        let plain = self.plain.as_ref().expect("made for every frame");
        let best = self.multisampled.as_ref().unwrap_or(plain);
        let sources = Sources {
            atlas: &self.atlas_binding,
            vertices: &self.vertices,
            indices: &self.indices,
        };
        let geometry = &self.frame.geometry;
        let (world, on_top) = geometry.batches.split_at(geometry.world_batches);
        if world.is_empty() {
            best.draw(encoder, sources, on_top, output, CLEAR);
            return;
        }
        let pictures = self.world_pictures.get_or_insert_with(|| self.post.world_pictures(size));
        best.draw(encoder, sources, world, &pictures.world.texture, CLEAR);
        self.post.bloom(encoder, pictures);
        // Flat drawings have smooth edges without multisampling.
        let top = if on_top.iter().any(Batch::is_3d) { best } else { plain };
        self.post.grade(encoder, pictures, &top.first_view(output));
        top.draw(encoder, sources, on_top, output, wgpu::LoadOp::Load);
    }
}
