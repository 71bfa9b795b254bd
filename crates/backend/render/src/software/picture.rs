//! Draws a frame in bands, which the cores share out. A band whose triangles have not changed is
//! left as it is, and one whose backdrop has not changed starts from a copy of it.

use fearless_simd::{Level, dispatch};
use glam::UVec2;
use quarters_canvas::{Palette, ScreenChange};
use rayon::prelude::*;
use wgpu::WriteOnly;

use super::band::Band;
use super::bins::{BAND_ROWS, Bins, Layer};
use super::old_screen;
use super::recolour::recolour;
use super::shader::Source;
use super::texture::Texture;
use crate::backend::Frame;

/// What is kept from the last frame that was drawn.
#[derive(Default)]
pub struct Picture {
    /// Each band, as it was after its backdrop.
    backdrops: Vec<Band>,
    bins: Bins,
    last_bins: Bins,
    /// `None` if the next frame must be drawn whole.
    last_conditions: Option<Conditions>,
}

/// What a frame is drawn from.
#[derive(Clone, Copy)]
pub struct Inputs<'a> {
    pub frame: &'a Frame,
    pub format: wgpu::TextureFormat,
    pub atlas: &'a Texture,
    pub old_screen: Option<&'a Texture>,
}

/// What decides a band's pixels, besides its triangles.
#[derive(Clone, Copy, PartialEq)]
struct Conditions {
    size: UVec2,
    atlas_restarts: u32,
    palette: Palette,
    screen_change: Option<ScreenChange>,
}

/// What the cores share while they draw one frame.
struct BandDrawer<'a> {
    inputs: Inputs<'a>,
    bins: &'a Bins,
    /// The last frame's, if equal triangles still mean an equal backdrop.
    last_bins: Option<&'a Bins>,
    has_new_conditions: bool,
}

impl Picture {
    /// Makes the next frame be drawn whole.
    pub fn forget(&mut self) {
        self.last_conditions = None;
    }

    /// Updates `bytes`, which must hold the last frame in rows of `stride` bytes. Returns how many
    /// rows it drew.
    pub fn draw(&mut self, inputs: Inputs, mut bytes: WriteOnly<[u8]>, stride: usize) -> u32 {
        let Frame { ref geometry, atlas_restarts, palette, screen_change, .. } = *inputs.frame;
        let size = inputs.frame.size();
        let conditions = Conditions { size, atlas_restarts, palette, screen_change };
        let last = self.last_conditions.replace(conditions);
        let is_comparable =
            last.is_some_and(|it| it.size == size && it.atlas_restarts == atlas_restarts);
        std::mem::swap(&mut self.bins, &mut self.last_bins);
        dispatch!(Level::new(), _ => self.bins.fill(geometry));
        let drawer = BandDrawer {
            inputs,
            bins: &self.bins,
            last_bins: is_comparable.then_some(&self.last_bins),
            has_new_conditions: last != Some(conditions),
        };

        let mut outputs = Vec::new();
        while !bytes.is_empty() {
            let length = bytes.len().min(BAND_ROWS as usize * stride);
            outputs.extend(bytes.split_off(..length));
        }
        self.backdrops.resize_with(outputs.len(), Band::default);
        let bands = self.backdrops.par_iter_mut().zip(outputs).enumerate().with_max_len(1);
        let rows_drawn = bands.map(|(index, (backdrop, output))| {
            let Some(band) = drawer.draw_band(index, backdrop) else { return 0 };
            let rows = output.len() / stride;
            band.write_rows(output, stride);
            rows as u32
        });
        rows_drawn.sum()
    }
}

impl BandDrawer<'_> {
    /// `None` if the band is as it was in the last frame.
    fn draw_band(&self, index: usize, backdrop: &mut Band) -> Option<Band> {
        let Inputs { frame, format, atlas, old_screen } = self.inputs;
        let source = Source { texture: atlas, white: frame.geometry.white };
        let is_unchanged =
            |layer| self.last_bins.is_some_and(|last| self.bins.matches(last, index, layer));
        if !is_unchanged(Layer::Backdrop) {
            let top = index as u32 * BAND_ROWS;
            backdrop.clear(frame.size().x, top..frame.size().y.min(top + BAND_ROWS));
            backdrop.draw(self.bins.triangles(index, Layer::Backdrop), source);
        } else if !self.has_new_conditions && is_unchanged(Layer::Foreground) {
            return None;
        }
        let mut band = backdrop.clone();
        band.draw(self.bins.triangles(index, Layer::Foreground), source);
        recolour(&mut band.blocks, frame.palette, format);
        if let (Some(texture), Some(change)) = (old_screen, frame.screen_change) {
            old_screen::draw(&mut band, Source { texture, ..source }, change, frame.size());
        }
        Some(band)
    }
}
