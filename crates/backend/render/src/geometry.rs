//! A frame's vertex and index lists, and the batches that divide them into draw calls by material
//! and clip. It also records which of them belong to the cached backdrop and to the world.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2, Vec4, vec2};
use quarters_canvas::{Color, Rect};

/// Each untextured batch saves a software adapter time, and costs up to two draw calls.
const MAX_UNTEXTURED_BATCHES: usize = 12;

#[repr(C)]
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
pub struct Vertex {
    /// In clip space.
    pub position: [f32; 4],
    pub uv: Vec2,
    /// Multiplies the texture.
    pub tint: [u8; 4],
    /// Added to the tinted texture, in a 3D scene.
    pub highlight: [u8; 4],
}

/// Which pipeline draws a batch.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Material {
    /// 2D, sampling the atlas.
    Textured,
    /// 2D, with no texture to sample.
    Untextured,
    /// 2D, with no texture, and replacing what is under it.
    Solid,
    /// 3D, hiding whatever is behind it.
    Opaque,
    /// 3D, hidden by opaque meshes in front of it but hiding nothing itself.
    Translucent,
}

impl Material {
    pub fn is_3d(self) -> bool {
        matches!(self, Self::Opaque | Self::Translucent)
    }
}

/// The triangles of one draw call.
#[derive(Clone, PartialEq)]
pub struct Batch {
    pub material: Material,
    /// In pixels.
    pub clip: Rect,
    pub indices: Range<u32>,
}

impl Batch {
    pub fn is_3d(&self) -> bool {
        self.material.is_3d()
    }

    /// The corners of the clip in whole pixels, inside a target of this size.
    pub fn scissor(&self, size: UVec2) -> [UVec2; 2] {
        let [min, max] = [self.clip.min, self.clip.max].map(|at| at.round().as_uvec2().min(size));
        [min, max.max(min)]
    }
}

#[derive(Default, PartialEq)]
pub struct Geometry {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
    pub batches: Vec<Batch>,
    /// The size of the target.
    pub pixels: Vec2,
    /// Texture coordinates at which the atlas is white.
    pub white: Vec2,
    /// How many of the first batches belong to the backdrop.
    pub backdrop_batches: usize,
    /// How many of the first batches belong to the world.
    pub world_batches: usize,
}

impl Geometry {
    /// Empties the lists for a new frame.
    pub fn begin(&mut self, pixels: Vec2, white: Vec2) {
        self.vertices.clear();
        self.indices.clear();
        self.batches.clear();
        self.pixels = pixels;
        self.white = white;
        self.backdrop_batches = 0;
        self.world_batches = 0;
    }

    /// Marks everything so far as the world, and tints it.
    pub fn end_world(&mut self, tint: Color) {
        self.drop_empty_batch();
        self.world_batches = self.batches.len();
        if tint != Color::WHITE {
            let tint = to_rgba8(tint.rgba());
            for vertex in &mut self.vertices {
                for (channel, share) in vertex.tint.iter_mut().zip(tint) {
                    *channel = (u16::from(*channel) * u16::from(share) / 255) as u8;
                }
            }
        }
    }

    /// Marks everything so far as the backdrop.
    pub fn end_backdrop(&mut self) {
        self.drop_empty_batch();
        self.backdrop_batches = self.batches.len();
    }

    /// Starts a batch with no texture for a large shape, unless the frame has too many already.
    pub fn prefer_material(&mut self, material: Material, clip: Rect) {
        let is_untextured =
            |batch: &&Batch| matches!(batch.material, Material::Untextured | Material::Solid);
        if self.batches.iter().filter(is_untextured).count() < MAX_UNTEXTURED_BATCHES {
            self.start_batch(material, clip);
        }
    }

    pub fn triangles(&self, batch: &Batch) -> &[[u32; 3]] {
        self.indices[batch.indices.start as usize..batch.indices.end as usize].as_chunks().0
    }

    pub fn drop_empty_batch(&mut self) {
        self.batches.pop_if(|batch| batch.indices.is_empty());
    }

    /// Starts a batch, or continues the last one if it has the same material and clip.
    pub fn start_batch(&mut self, material: Material, clip: Rect) {
        self.drop_empty_batch();
        let open = self.batches[self.backdrop_batches.max(self.world_batches)..].last();
        if open.is_none_or(|batch| batch.material != material || batch.clip != clip) {
            let end = self.indices.len() as u32;
            self.batches.push(Batch { material, clip, indices: end..end });
        }
    }

    pub fn next_vertex(&self) -> u32 {
        self.vertices.len() as u32
    }

    pub fn vertex_2d(&mut self, pixel: Vec2, uv: Vec2, tint: Vec4) {
        let at = self.to_clip_space(pixel);
        self.vertices.push(Vertex {
            position: [at.x, at.y, 0.0, 1.0],
            uv,
            tint: to_rgba8(tint),
            highlight: [0; 4],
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

pub fn to_rgba8(color: Vec4) -> [u8; 4] {
    (color * 255.0 + 0.5).to_array().map(|channel| channel as u8)
}
