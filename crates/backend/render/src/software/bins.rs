//! A frame's triangles, sorted into the bands of rows that they cross.

use std::ops::Range;

use glam::UVec2;

use super::triangle::{Corner, rows_of};
use crate::geometry::{Geometry, Material};

/// A band of this many rows stays in a core's own cache while it is drawn.
pub const BAND_ROWS: u32 = 32;

#[derive(Default)]
pub struct Bins {
    corners: Vec<Corner>,
    states: Vec<DrawState>,
    bands: Vec<Bin>,
}

/// What a batch says about its triangles.
#[derive(Clone, PartialEq)]
pub struct DrawState {
    pub material: Material,
    pub columns: Range<u32>,
    pub rows: Range<u32>,
}

#[derive(Clone, Copy)]
pub enum Layer {
    Backdrop,
    Foreground,
}

/// The triangles of one band in each layer, in the order in which they are drawn.
type Bin = [Vec<Entry>; 2];

/// A triangle, as places in the lists of `Bins`.
#[derive(Clone, Copy)]
struct Entry {
    corners: [u32; 3],
    state: u32,
}

impl Bins {
    /// Replaces the contents with those of `geometry`.
    #[inline(always)]
    pub fn fill(&mut self, geometry: &Geometry) {
        let size = geometry.pixels.as_uvec2();
        self.corners.clear();
        for vertex in &geometry.vertices {
            self.corners.push(Corner::of(vertex, geometry.pixels));
        }
        self.bands.resize_with(size.y.div_ceil(BAND_ROWS) as usize, Bin::default);
        for entries in self.bands.as_flattened_mut() {
            entries.clear();
        }
        self.states.clear();
        for (index, batch) in geometry.batches.iter().enumerate() {
            let [min, max]: [UVec2; 2] = batch.scissor(size);
            let state =
                DrawState { material: batch.material, columns: min.x..max.x, rows: min.y..max.y };
            let layer =
                if index < geometry.backdrop_batches { Layer::Backdrop } else { Layer::Foreground };
            for &corners in geometry.triangles(batch) {
                let rows = rows_of(corners.map(|corner| self.corners[corner as usize].at), &state);
                if rows.is_empty() {
                    continue;
                }
                for band in rows.start / BAND_ROWS..rows.end.div_ceil(BAND_ROWS) {
                    let entry = Entry { corners, state: index as u32 };
                    self.bands[band as usize][layer as usize].push(entry);
                }
            }
            self.states.push(state);
        }
    }

    #[inline(always)]
    pub fn triangles(
        &self,
        band: usize,
        layer: Layer,
    ) -> impl ExactSizeIterator<Item = ([&Corner; 3], &DrawState)> {
        self.bands[band][layer as usize].iter().map(|entry| {
            let corners = entry.corners.map(|corner| &self.corners[corner as usize]);
            (corners, &self.states[entry.state as usize])
        })
    }

    /// Whether a layer of a band has the same triangles in another frame of the same size.
    pub fn matches(&self, other: &Self, band: usize, layer: Layer) -> bool {
        let (own, others) = (self.triangles(band, layer), other.triangles(band, layer));
        own.len() == others.len() && own.eq(others)
    }
}
