//! A frame as triangles, in as few batches as its clipping and its 3D scenes allow.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec4, vec2};
use quarters_canvas::drawing::{Drawing, Item};
use quarters_canvas::{Canvas, Rect};

use crate::atlas::Atlas;
use crate::scenes_3d::DepthSlice;
use crate::sprites::is_upright;

/// Each saves a software adapter time, and costs up to two draw calls.
const MAX_PLAIN_BATCHES: usize = 6;

#[repr(C)]
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
pub struct Vertex {
    /// In clip space.
    pub position: [f32; 4],
    pub uv: Vec2,
    /// Multiplies the texture.
    pub tint: [u8; 4],
    /// Is added to it, in a 3D scene.
    pub shine: [u8; 4],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Material {
    Flat,
    /// Flat, with no texture to sample.
    Plain,
    Solid,
    /// Hidden by solids in front of it, but hides nothing itself.
    Translucent,
}

#[derive(Clone, PartialEq)]
pub struct Batch {
    pub material: Material,
    /// In pixels.
    pub clip: Rect,
    pub indices: Range<u32>,
}

#[derive(Default)]
pub struct Geometry {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
    pub batches: Vec<Batch>,
    /// The size of the target.
    pub pixels: Vec2,
    /// Where the atlas is plain white.
    pub white: Vec2,
    /// How many vertices and batches belong to the backdrop.
    backdrop: (usize, usize),
}

impl Geometry {
    pub fn rebuild(&mut self, canvas: &Canvas, atlas: &mut Atlas) {
        self.vertices.clear();
        self.indices.clear();
        self.batches.clear();
        self.pixels = canvas.viewport().pixels.as_vec2();
        self.white = atlas.white();

        let scenes_3d =
            canvas.items().iter().filter(|item| matches!(item.drawing, Drawing::Scene3d(_)));
        let mut depth = DepthSlice::farthest_of(scenes_3d.count());
        self.backdrop = (0, 0);
        for (drawn, item) in (1..).zip(canvas.items()) {
            self.start_batch(self.material_for(item), self.scissor_for(item));
            match &item.drawing {
                Drawing::Fill { points, paint } => {
                    self.fill(item, &canvas.points()[points.clone()], *paint)
                }
                Drawing::Stroke { points, closed, width, color } => {
                    self.stroke(item, &canvas.points()[points.clone()], *closed, *width, *color);
                }
                Drawing::Grid { points, columns, colors } => {
                    self.grid(item, &canvas.points()[points.clone()], *columns, colors)
                }
                Drawing::Sprite { sprite, placement, tint } => {
                    self.sprite(item, *sprite, *placement, *tint, atlas)
                }
                Drawing::Text { paragraph, color, outline } => {
                    self.text(item, paragraph, *color, *outline, atlas)
                }
                Drawing::Scene3d(scene_3d) => {
                    self.scene_3d(item, scene_3d, depth, atlas);
                    depth = depth.nearer();
                }
            }
            if drawn == canvas.backdrop_items() {
                self.drop_empty_batch();
                self.backdrop = (self.vertices.len(), self.batches.len());
            }
        }
        self.drop_empty_batch();
    }

    /// What has no picture can join either kind of flat batch.
    fn material_for(&self, item: &Item) -> Material {
        let has_picture = matches!(item.drawing, Drawing::Sprite { .. } | Drawing::Text { .. });
        let open = self.batches.last().map(|batch| batch.material);
        open.filter(|&open| open == Material::Plain && !has_picture).unwrap_or(Material::Flat)
    }

    /// For something large that has no picture.
    pub fn prefer_plain(&mut self, clip: Rect) {
        let plain = self.batches.iter().filter(|batch| batch.material == Material::Plain);
        if plain.count() < MAX_PLAIN_BATCHES {
            self.start_batch(Material::Plain, clip);
        }
    }

    /// An upright sprite is cropped as a quad, so it can join any batch whose clip holds its own.
    fn scissor_for(&self, item: &Item) -> Rect {
        let is_cropped =
            matches!(item.drawing, Drawing::Sprite { .. }) && is_upright(item.transform);
        let open = self.batches.last().map(|batch| batch.clip);
        open.filter(|open| is_cropped && open.intersect(item.clip) == item.clip)
            .unwrap_or(item.clip)
    }

    pub fn backdrop(&self) -> (&[Vertex], &[Batch]) {
        (&self.vertices[..self.backdrop.0], &self.batches[..self.backdrop.1])
    }

    fn drop_empty_batch(&mut self) {
        self.batches.pop_if(|batch| batch.indices.is_empty());
    }

    /// Carries on with the last batch if it draws the same way.
    pub fn start_batch(&mut self, material: Material, clip: Rect) {
        self.drop_empty_batch();
        let open = self.batches[self.backdrop.1..].last();
        if open.is_none_or(|batch| (batch.material, batch.clip) != (material, clip)) {
            let end = self.indices.len() as u32;
            self.batches.push(Batch { material, clip, indices: end..end });
        }
    }

    pub fn next_vertex(&self) -> u32 {
        self.vertices.len() as u32
    }

    pub fn flat_vertex(&mut self, pixel: Vec2, uv: Vec2, tint: Vec4) {
        let at = self.to_clip_space(pixel);
        self.vertices.push(Vertex {
            position: [at.x, at.y, 0.0, 1.0],
            uv,
            tint: bytes(tint),
            shine: [0; 4],
        });
    }

    pub fn triangle(&mut self, corners: [u32; 3]) {
        self.indices.extend(corners);
        if let Some(batch) = self.batches.last_mut() {
            batch.indices.end += 3;
        }
    }

    pub fn quad(&mut self, [a, b, c, d]: [u32; 4]) {
        self.triangle([a, b, c]);
        self.triangle([a, c, d]);
    }

    pub fn to_clip_space(&self, pixel: Vec2) -> Vec2 {
        (pixel / self.pixels - 0.5) * vec2(2.0, -2.0)
    }
}

pub fn bytes(color: Vec4) -> [u8; 4] {
    (color * 255.0 + 0.5).to_array().map(|channel| channel as u8)
}
