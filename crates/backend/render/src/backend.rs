//! What turns a frame's triangles into pixels.

use glam::UVec2;
use quarters_canvas::{Palette, Quality, ScreenChange};

use crate::Gpu;
use crate::atlas::Upload;
use crate::geometry::Geometry;
use crate::hardware::{HardwareBackend, PostSettings};
use crate::software::SoftwareBackend;

/// Everything that decides a frame's pixels.
#[derive(PartialEq)]
pub struct Frame {
    pub geometry: Geometry,
    pub post_settings: PostSettings,
    pub quality: Quality,
    pub palette: Palette,
    pub screen_change: Option<ScreenChange>,
    /// See [`Atlas::restarts`](crate::atlas::Atlas::restarts).
    pub atlas_restarts: u32,
}

impl Default for Frame {
    fn default() -> Self {
        Self {
            geometry: Geometry::default(),
            post_settings: PostSettings::default(),
            quality: Quality::Low,
            palette: Palette::default(),
            screen_change: None,
            atlas_restarts: 0,
        }
    }
}

impl Frame {
    pub fn size(&self) -> UVec2 {
        self.geometry.pixels.as_uvec2()
    }
}

pub trait Backend {
    /// Copies new bitmaps into the atlas's texture.
    fn upload(&mut self, uploads: Vec<Upload>);

    /// Keeps a picture of `frame`, to draw over later frames until one has no screen change.
    /// Before the first frame there is nothing to draw, and the picture is black.
    fn keep_old_screen(&mut self, frame: &Frame);

    /// Returns how many rows of pixels it had to draw anew.
    fn draw(&mut self, frame: &Frame, output: &wgpu::Texture) -> u32;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackendKind {
    /// The graphics adapter, through wgpu.
    Hardware,
    /// The processor, with this crate's own rasteriser. It has only low quality.
    Software,
}

impl BackendKind {
    pub(crate) fn open(
        self,
        gpu: &Gpu,
        format: wgpu::TextureFormat,
        atlas_side: u32,
    ) -> Box<dyn Backend> {
        // A page has one thread and no wide instructions, so its download leaves the rasteriser out.
        if self == Self::Software && cfg!(not(target_arch = "wasm32")) {
            Box::new(SoftwareBackend::new(gpu, format, atlas_side))
        } else {
            Box::new(HardwareBackend::new(gpu, format, atlas_side))
        }
    }
}
