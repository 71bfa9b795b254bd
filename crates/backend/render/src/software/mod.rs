//! Draws frames on the processor, for a computer with no graphics card.
//!
//! The system's software adapter must be able to run any shader. This rasteriser runs only the
//! arcade's, mostly in 16-bit integers, and skips what has not changed.
//!
//! `picture` sorts a frame's triangles into `bins`, one for each `band` of rows. For each `block`
//! that a `triangle` touches, the `shader` works out colours, which the `blender` draws.
//!
//! A function that takes SIMD values is always inlined. Only the code inside a `dispatch!` is
//! compiled for the widest instructions that the processor has.

mod band;
mod bins;
mod blender;
mod block;
mod colors;
mod old_screen;
mod picture;
mod recolour;
mod shader;
mod staging;
mod texture;
mod triangle;

use glam::UVec2;
use wgpu::WriteOnly;

use crate::Gpu;
use crate::atlas::Upload;
use crate::backend::{Backend, Frame};
use band::BLACK;
use picture::{Inputs, Picture};
use staging::Staging;
use texture::MIN_SIZE;
pub use texture::Texture;

pub struct SoftwareBackend {
    gpu: Gpu,
    format: wgpu::TextureFormat,
    atlas: Texture,
    picture: Picture,
    staging: Option<Staging>,
    old_screen: Option<Texture>,
}

impl SoftwareBackend {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat, atlas_side: u32) -> Self {
        Self {
            gpu: gpu.clone(),
            format,
            atlas: Texture::filled(UVec2::splat(atlas_side), 0),
            picture: Picture::default(),
            staging: None,
            old_screen: None,
        }
    }
}

impl Backend for SoftwareBackend {
    fn upload(&mut self, uploads: Vec<Upload>) {
        for upload in &uploads {
            self.atlas.write(upload);
        }
    }

    fn keep_old_screen(&mut self, frame: &Frame) {
        let mut old = Texture::filled(frame.size().max(MIN_SIZE), BLACK);
        if old.size == frame.size() {
            let old_screen = self.old_screen.as_ref();
            let inputs = Inputs { frame, format: self.format, atlas: &self.atlas, old_screen };
            let bytes = WriteOnly::from_mut(bytemuck::cast_slice_mut(&mut old.pixels));
            self.picture.forget();
            self.picture.draw(inputs, bytes, 4 * old.size.x as usize);
            self.picture.forget();
        }
        self.old_screen = Some(old);
    }

    fn draw(&mut self, frame: &Frame, output: &wgpu::Texture) -> u32 {
        if frame.screen_change.is_none() {
            self.old_screen = None;
        }
        if frame.size().min_element() == 0 {
            return 0;
        }
        self.staging.take_if(|staging| staging.size != frame.size());
        let staging = self.staging.get_or_insert_with(|| Staging::new(&self.gpu, frame.size()));
        let old_screen = self.old_screen.as_ref();
        let inputs = Inputs { frame, format: self.format, atlas: &self.atlas, old_screen };
        let rows_drawn = staging.write(|bytes, stride| self.picture.draw(inputs, bytes, stride));
        staging.copy_to(output);
        rows_drawn.unwrap_or(0)
    }
}
