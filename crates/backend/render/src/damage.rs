//! Finds the tiles of the picture that differ from the last frame, and the triangles that touch
//! them.

use glam::{UVec2, Vec2, vec2};
use quarters_canvas::Rect;

use crate::geometry::{Batch, Geometry, Vertex};

/// Changes are found in squares of this many pixels.
const TILE: f32 = 32.0;

#[derive(Default)]
pub struct DamageTracker {
    /// How many tiles there are across and down.
    tiles: UVec2,
    /// A hash of the triangles in each tile, after the backdrop.
    hashes: Vec<u64>,
    is_damaged: Vec<bool>,
    /// The tiles round each triangle that follows the backdrop. `None` if it is out of sight.
    spans: Vec<Option<TileSpan>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tiles {
    Changed,
    Unchanged,
}

#[derive(Clone, Copy)]
struct TileSpan {
    first: UVec2,
    last: UVec2,
}

impl TileSpan {
    /// Each row's part of a list of tiles that has so many columns.
    fn rows(self, columns: u32) -> impl Iterator<Item = std::ops::Range<usize>> {
        let Self { first, last } = self;
        (first.y..last.y + 1).map(move |row| {
            (row * columns + first.x) as usize..(row * columns + last.x + 1) as usize
        })
    }
}

impl DamageTracker {
    /// Makes the rows of tiles that an area touches count as changed in the next frame.
    pub fn forget(&mut self, area: Rect) {
        let columns = self.tiles.x as usize;
        let first = (area.min.y / TILE) as usize * columns;
        let end = (area.max.y / TILE).ceil() as usize * columns;
        for hash in self.hashes.iter_mut().take(end).skip(first) {
            *hash = mix(*hash, 0);
        }
    }

    /// Takes in a frame. Returns the fraction of its tiles that have changed.
    pub fn update(&mut self, geometry: &Geometry) -> f32 {
        self.tiles = (geometry.pixels / TILE).ceil().as_uvec2();
        let hashes = self.hash_tiles(geometry);
        self.is_damaged.clear();
        for (index, hash) in hashes.iter().enumerate() {
            self.is_damaged.push(self.hashes.get(index) != Some(hash));
        }
        self.hashes = hashes;
        let damaged = self.is_damaged.iter().filter(|&&is_damaged| is_damaged).count();
        damaged as f32 / self.hashes.len() as f32
    }

    /// Makes the frame that was last taken in count as changed everywhere.
    pub fn damage_all(&mut self) {
        self.is_damaged.fill(true);
    }

    /// Areas, in pixels, that cover exactly those tiles.
    pub fn areas(&self, wanted: Tiles, pixels: Vec2) -> Vec<Rect> {
        let mut areas: Vec<Rect> = Vec::new();
        for (row, tiles) in self.is_damaged.chunks(self.tiles.x as usize).enumerate() {
            let mut corner = vec2(0.0, TILE * row as f32);
            for run in tiles.chunk_by(|a, b| a == b) {
                let end = corner + TILE * vec2(run.len() as f32, 1.0);
                let area = Rect { min: corner, max: end.min(pixels) };
                corner.x = end.x;
                if run[0] != (wanted == Tiles::Changed) {
                    continue;
                }
                let is_just_above = |other: &&mut Rect| {
                    other.min.x == area.min.x && other.max == vec2(area.max.x, area.min.y)
                };
                match areas.iter_mut().find(is_just_above) {
                    Some(above) => above.max = area.max,
                    None => areas.push(area),
                }
            }
        }
        areas
    }

    /// The indices and batches that draw the changed tiles. They spill over into others.
    pub fn damaged_triangles(&self, geometry: &Geometry) -> (Vec<u32>, Vec<Batch>) {
        let mut indices = Vec::new();
        let mut batches = Vec::new();
        let mut spans = self.spans.iter();
        for batch in geometry.after_backdrop() {
            let start = indices.len() as u32;
            for (corners, span) in geometry.triangles(batch).iter().zip(&mut spans) {
                if let Some(span) = span
                    && span.rows(self.tiles.x).any(|row| self.is_damaged[row].contains(&true))
                {
                    indices.extend(corners);
                }
            }
            let indices = start..indices.len() as u32;
            if !indices.is_empty() {
                batches.push(Batch { indices, ..*batch });
            }
        }
        (indices, batches)
    }

    fn hash_tiles(&mut self, geometry: &Geometry) -> Vec<u64> {
        let whole = Rect::of_size(geometry.pixels);
        let mut hashes = vec![0; self.tiles.element_product() as usize];
        let first_vertex = geometry.backdrop().0.len();
        let vertices = &geometry.vertices[first_vertex..];
        let points: Vec<_> = vertices.iter().map(|it| Point::of(it, geometry.pixels)).collect();
        self.spans.clear();
        for batch in geometry.after_backdrop() {
            let clip = batch.clip.inset(-1.0).intersect(whole);
            let [min, max] = bytemuck::cast::<_, [u64; 2]>([batch.clip.min, batch.clip.max]);
            let batch_hash = mix(min, max);
            for corners in geometry.triangles(batch) {
                let [a, b, c] = corners.map(|corner| points[corner as usize - first_vertex]);
                let bounds = union(union(a.bounds, b.bounds), c.bounds).intersect(clip);
                if bounds.is_empty() {
                    self.spans.push(None);
                    continue;
                }
                let first = (bounds.min / TILE).as_uvec2();
                let last = (bounds.max / TILE).as_uvec2().min(self.tiles - 1);
                let span = TileSpan { first, last };
                self.spans.push(Some(span));
                let hash = mix(mix(mix(batch_hash, a.hash), b.hash), c.hash);
                for row in span.rows(self.tiles.x) {
                    for tile in &mut hashes[row] {
                        *tile = mix(*tile, hash);
                    }
                }
            }
        }
        hashes
    }
}

#[derive(Clone, Copy)]
struct Point {
    /// The pixel, or the whole picture for a point that is behind the eye.
    bounds: Rect,
    hash: u64,
}

impl Point {
    fn of(vertex: &Vertex, pixels: Vec2) -> Self {
        let [x, y, _, w] = vertex.position;
        let at = (vec2(x, -y) / w + 1.0) / 2.0 * pixels;
        let bounds = if w > 0.0 { Rect { min: at, max: at } } else { Rect::of_size(pixels) };
        Self { bounds, hash: bytemuck::cast::<_, [u64; 4]>(*vertex).into_iter().fold(0, mix) }
    }
}

fn mix(hash: u64, value: u64) -> u64 {
    let mixed = (hash.rotate_left(23) ^ value).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    mixed ^ (mixed >> 32)
}

fn union(a: Rect, b: Rect) -> Rect {
    Rect { min: a.min.min(b.min), max: a.max.max(b.max) }
}
