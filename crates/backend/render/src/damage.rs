//! Finds the parts of the picture that differ from the last frame, and the triangles in them.

use glam::{UVec2, Vec2, vec2};
use quarters_canvas::Rect;

use crate::geometry::{Batch, Geometry, Vertex};

/// Changes are found in squares of this many pixels.
const TILE: f32 = 32.0;
/// Each area repeats draw calls, so more than this many are merged.
const MAX_AREAS: usize = 5;

/// A hash of the triangles in each tile, after the backdrop.
#[derive(Default)]
pub struct DamageTracker {
    hashes: Vec<u64>,
    /// The pixels round each triangle that follows the backdrop.
    bounds: Vec<Rect>,
}

impl DamageTracker {
    /// Makes the next frame count as changed everywhere.
    pub fn forget(&mut self) {
        self.hashes.clear();
    }

    /// Takes in a frame. Returns areas, which do not overlap, round all that has changed.
    pub fn update(&mut self, geometry: &Geometry) -> Vec<Rect> {
        let tiles = (geometry.pixels / TILE).ceil().as_uvec2();
        let hashes = self.hash_tiles(geometry, tiles);
        let before = std::mem::replace(&mut self.hashes, hashes);
        let whole = Rect::of_size(geometry.pixels);
        if before.len() != self.hashes.len() {
            return vec![whole];
        }
        let mut areas = Vec::new();
        for (index, (before, now)) in (0..).zip(before.iter().zip(&self.hashes)) {
            if before != now {
                let corner = TILE * UVec2::new(index % tiles.x, index / tiles.x).as_vec2();
                add_area(&mut areas, Rect { min: corner, max: corner + TILE }.intersect(whole));
            }
        }
        while areas.len() > MAX_AREAS {
            merge_cheapest_pair(&mut areas);
        }
        areas
    }

    /// The indices and batches that draw these areas of the frame that was last taken in.
    pub fn triangles_in(&self, areas: &[Rect], geometry: &Geometry) -> (Vec<u32>, Vec<Batch>) {
        let mut indices = Vec::new();
        let mut batches = Vec::new();
        for &area in areas {
            let mut bounds = self.bounds.iter();
            for batch in geometry.after_backdrop() {
                let start = indices.len() as u32;
                for (corners, bounds) in geometry.triangles(batch).iter().zip(&mut bounds) {
                    if !bounds.intersect(area).is_empty() {
                        indices.extend(corners);
                    }
                }
                let indices = start..indices.len() as u32;
                if !indices.is_empty() {
                    batches.push(Batch { clip: batch.clip.intersect(area), indices, ..*batch });
                }
            }
        }
        (indices, batches)
    }

    fn hash_tiles(&mut self, geometry: &Geometry, tiles: UVec2) -> Vec<u64> {
        let whole = Rect::of_size(geometry.pixels);
        let mut hashes = vec![0; tiles.element_product() as usize];
        let first_vertex = geometry.backdrop().0.len();
        let vertices = &geometry.vertices[first_vertex..];
        let points: Vec<_> = vertices.iter().map(|it| Point::of(it, geometry.pixels)).collect();
        self.bounds.clear();
        for batch in geometry.after_backdrop() {
            let clip = batch.clip.inset(-1.0).intersect(whole);
            let [min, max] = bytemuck::cast::<_, [u64; 2]>([batch.clip.min, batch.clip.max]);
            let batch_hash = mix(mix(batch.material as u64, min), max);
            for corners in geometry.triangles(batch) {
                let [a, b, c] = corners.map(|corner| points[corner as usize - first_vertex]);
                let bounds = union(union(a.bounds, b.bounds), c.bounds).intersect(clip);
                self.bounds.push(bounds);
                if bounds.is_empty() {
                    continue;
                }
                let hash = mix(mix(mix(batch_hash, a.hash), b.hash), c.hash);
                let first = (bounds.min / TILE).as_uvec2();
                let last = (bounds.max / TILE).as_uvec2().min(tiles - 1);
                for row in first.y..=last.y {
                    for tile in &mut hashes
                        [(row * tiles.x + first.x) as usize..=(row * tiles.x + last.x) as usize]
                    {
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

/// Adds an area, and merges it with every one that it touches.
fn add_area(areas: &mut Vec<Rect>, mut area: Rect) {
    while let Some(index) =
        areas.iter().position(|other| !other.inset(-1.0).intersect(area).is_empty())
    {
        area = union(area, areas.swap_remove(index));
    }
    areas.push(area);
}

/// Merges the two areas whose union adds the fewest pixels.
fn merge_cheapest_pair(areas: &mut Vec<Rect>) {
    let pixels = |area: Rect| area.size().element_product();
    let mut cheapest = (f32::MAX, 0, 0);
    for second in 0..areas.len() {
        for first in 0..second {
            let added = pixels(union(areas[first], areas[second]))
                - pixels(areas[first])
                - pixels(areas[second]);
            if added < cheapest.0 {
                cheapest = (added, first, second);
            }
        }
    }
    let (_, first, second) = cheapest;
    let merged = union(areas.remove(second), areas.remove(first));
    add_area(areas, merged);
}
