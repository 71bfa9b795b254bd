//! Tessellates a canvas, and has a backend draw it. It keeps the last frame, to tell when nothing
//! has changed and to show it during a screen change.

use quarters_canvas::Canvas;

use crate::Gpu;
use crate::atlas::{Atlas, Worker};
use crate::backend::{Backend, BackendKind, Frame};
use crate::hardware::PostSettings;
use crate::raster_budget::RasterBudget;
use crate::tessellate::tessellate;

/// How often the atlas may restart within one frame. Each restart makes more room than the last.
const MAX_ATLAS_RESTARTS: usize = 8;

/// What a frame cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FrameStats {
    pub draw_calls: usize,
    pub triangles: usize,
    /// The software backend keeps the other rows of pixels from the last frame.
    pub rows_drawn: u32,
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

pub struct Renderer {
    gpu: Gpu,
    format: wgpu::TextureFormat,
    pacing: Pacing,
    raster_budget: RasterBudget,
    atlas: Atlas,
    backend: Box<dyn Backend>,
    backend_kind: BackendKind,
    frame: Frame,
    /// The frame before, whose lists are used again.
    last_frame: Frame,
}

impl Renderer {
    /// `format` should be one of [`PLAIN_FORMATS`](crate::PLAIN_FORMATS).
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat, pacing: Pacing) -> Self {
        let atlas = Atlas::new(gpu.max_texture_side(), Worker::start());
        Self {
            gpu: gpu.clone(),
            format,
            pacing,
            raster_budget: RasterBudget::default(),
            backend: gpu.low_quality_backend.open(gpu, format, atlas.side()),
            backend_kind: gpu.low_quality_backend,
            atlas,
            frame: Frame::default(),
            last_frame: Frame::default(),
        }
    }

    /// Turns a canvas into the frame that `draw` draws. False if it looks the same as the last.
    pub fn prepare(&mut self, canvas: &Canvas) -> bool {
        self.choose_backend(canvas);
        let last_change = self.frame.screen_change.map(|change| change.number);
        let is_new_screen = canvas.screen_change.is_some_and(|it| Some(it.number) != last_change);
        if is_new_screen {
            self.backend.keep_old_screen(&self.frame);
        }
        let is_first = is_new_screen || canvas.viewport().pixels != self.frame.size();
        if is_first {
            self.atlas.restore_detail();
        }
        let raster_time = self.raster_budget.next_frame(canvas, is_first);
        self.atlas.begin_frame((self.pacing == Pacing::RealTime).then_some(raster_time));

        std::mem::swap(&mut self.frame, &mut self.last_frame);
        self.tessellate(canvas);
        self.backend.upload(self.atlas.take_uploads());
        self.frame.post_settings = PostSettings::of(canvas);
        self.frame.quality = canvas.quality();
        self.frame.palette = canvas.palette;
        self.frame.screen_change = canvas.screen_change;
        self.frame.atlas_restarts = self.atlas.restarts();
        self.frame != self.last_frame
    }

    /// Draws the prepared frame. `output` must be the size of its canvas.
    pub fn draw(&mut self, output: &wgpu::Texture) -> FrameStats {
        FrameStats {
            rows_drawn: self.backend.draw(&self.frame, output),
            draw_calls: self.frame.geometry.batches.len(),
            triangles: self.frame.geometry.indices.len() / 3,
            new_bitmaps: self.atlas.take_new_bitmap_count(),
            stand_ins: self.atlas.stand_ins(),
            atlas_bytes: self.atlas.bytes(),
        }
    }

    fn choose_backend(&mut self, canvas: &Canvas) {
        let is_low = canvas.quality().is_low();
        let kind = if is_low { self.gpu.low_quality_backend } else { BackendKind::Hardware };
        if kind != self.backend_kind {
            self.backend_kind = kind;
            self.backend = kind.open(&self.gpu, self.format, self.atlas.side());
            // The atlas's texture went with the old backend, so the last frame cannot be drawn again.
            self.atlas.restart();
            self.frame.geometry = Default::default();
        }
    }

    fn tessellate(&mut self, canvas: &Canvas) {
        tessellate(canvas, &mut self.atlas, &mut self.frame.geometry);
        for _ in 0..MAX_ATLAS_RESTARTS {
            if !self.atlas.has_overflowed() {
                break;
            }
            self.atlas.restart_with_less_detail();
            tessellate(canvas, &mut self.atlas, &mut self.frame.geometry);
        }
    }
}
