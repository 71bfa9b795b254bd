//! The picture of a frame's backdrop. When only its colours change during play, as a sky's do, it
//! is drawn again a strip at a time, so that no frame takes much longer than the rest.

use glam::Vec2;
use quarters_canvas::Rect;

use crate::geometry::{Batch, Geometry, Vertex};
use crate::target::{CLEAR, Sources, Target};

const STRIPS: u32 = 8;

pub struct Backdrop {
    pub texture: wgpu::Texture,
    /// What the last frame's backdrop was made of.
    vertices: Vec<Vertex>,
    batches: Vec<Batch>,
    /// How many strips, from `next_strip` on, still have old colours.
    stale_strips: u32,
    next_strip: u32,
}

/// How soon a change of the backdrop's colours must show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Recolouring {
    AtOnce,
    InStrips,
}

impl Backdrop {
    pub fn new(texture: wgpu::Texture) -> Self {
        Self { texture, vertices: Vec::new(), batches: Vec::new(), stale_strips: 0, next_strip: 0 }
    }

    pub fn is_stale(&self) -> bool {
        self.stale_strips > 0
    }

    /// Returns the area that it has drawn again, if any.
    pub fn update(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        target: &Target,
        sources: Sources,
        geometry: &Geometry,
        recolouring: Recolouring,
    ) -> Option<Rect> {
        let (vertices, batches) = geometry.backdrop();
        let positions = |vertex: &Vertex| vertex.position;
        let has_moved = self.batches != batches
            || !self.vertices.iter().map(positions).eq(vertices.iter().map(positions));
        if has_moved || self.vertices != vertices {
            self.vertices = vertices.to_vec();
            self.batches = batches.to_vec();
            self.stale_strips = STRIPS;
        }
        if !self.is_stale() {
            return None;
        }
        if has_moved || recolouring == Recolouring::AtOnce {
            self.stale_strips = 0;
            target.draw(encoder, sources, batches, &self.texture, CLEAR);
            return Some(Rect::of_size(geometry.pixels));
        }
        let strip = self.take_strip(geometry.pixels);
        let cropped = |batch: &Batch| Batch { clip: batch.clip.intersect(strip), ..batch.clone() };
        let batches: Vec<_> = batches.iter().map(cropped).collect();
        // A backdrop starts with an opaque fill, so the old strip does not show through.
        target.draw(encoder, sources, &batches, &self.texture, wgpu::LoadOp::Load);
        Some(strip)
    }

    fn take_strip(&mut self, pixels: Vec2) -> Rect {
        let height = (pixels.y / STRIPS as f32).ceil();
        let strip = Rect::new(0.0, self.next_strip as f32 * height, pixels.x, height);
        self.next_strip = (self.next_strip + 1) % STRIPS;
        self.stale_strips -= 1;
        strip.intersect(Rect::of_size(pixels))
    }
}
