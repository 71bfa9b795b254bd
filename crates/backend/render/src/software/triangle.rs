//! A triangle in pixels, and which pixels of each row it covers.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, mask32x16};
use glam::{Vec2, vec2};

use super::bins::DrawState;
use crate::geometry::Vertex;

/// Corners are rounded to this fraction of a pixel, as on a graphics card.
const STEPS_PER_PIXEL: f32 = 256.0;

/// A vertex after projection.
#[derive(Clone, Copy, PartialEq)]
pub struct Corner {
    pub at: Vec2,
    pub depth: f32,
    /// One over the distance from the eye. It is 1 in a flat drawing.
    pub nearness: f32,
    pub uv: Vec2,
    pub tint: [u8; 4],
    pub highlight: [u8; 4],
}

impl Corner {
    #[inline(always)]
    pub fn of(vertex: &Vertex, pixels: Vec2) -> Self {
        let Vertex { position: [x, y, z, w], uv, tint, highlight } = *vertex;
        let nearness = 1.0 / w;
        let at = (vec2(x, -y) * nearness + 1.0) / 2.0 * pixels;
        let at = (at * STEPS_PER_PIXEL + 0.5).floor() / STEPS_PER_PIXEL;
        Self { at, depth: z * nearness, nearness, uv, tint, highlight }
    }
}

pub struct Triangle<'a> {
    /// From top to bottom.
    pub corners: [&'a Corner; 3],
    long: Edge,
    upper: Edge,
    lower: Edge,
}

impl<'a> Triangle<'a> {
    /// `None` if it has no area. One that reaches behind the eye is left out whole.
    #[inline(always)]
    pub fn new(mut corners: [&'a Corner; 3]) -> Option<Self> {
        for (upper, lower) in [(0, 1), (1, 2), (0, 1)] {
            if corners[upper].at.y > corners[lower].at.y {
                corners.swap(upper, lower);
            }
        }
        let [top, middle, bottom] = corners.map(|corner| corner.at);
        let has_area = (middle - top).perp_dot(bottom - top).is_normal();
        let is_in_front = corners.iter().all(|corner| corner.nearness > 0.0);
        (has_area && is_in_front).then_some(Self {
            corners,
            long: Edge::between(top, bottom),
            upper: Edge::between(top, middle),
            lower: Edge::between(middle, bottom),
        })
    }

    #[inline(always)]
    pub fn rows(&self, within: Range<u32>) -> Range<u32> {
        centres_between(self.corners[0].at.y, self.corners[2].at.y, within)
    }

    /// Where the triangle lies inside its clip, at each pixel's height.
    #[inline(always)]
    pub fn spans<S: Simd>(
        &self,
        y: f32x16<S>,
        rows: &Range<u32>,
        columns: &Range<u32>,
    ) -> Spans<S> {
        let long = self.long.x_at(y);
        let short = y.simd_lt(self.lower.top.y).select(self.upper.x_at(y), self.lower.x_at(y));
        let left = long.min(short).max(columns.start as f32);
        let right = long.max(short).min(columns.end as f32);
        let is_crossed =
            y.simd_gt(rows.start as f32) & y.simd_lt(rows.end as f32) & left.simd_lt(right);
        Spans {
            left: is_crossed.select(left, f32x16::splat(y.simd, f32::MAX)),
            right: is_crossed.select(right, f32x16::splat(y.simd, 0.0)),
        }
    }
}

pub struct Spans<S: Simd> {
    left: f32x16<S>,
    right: f32x16<S>,
}

impl<S: Simd> Spans<S> {
    /// From the first column of pixels that is covered in any row to the last.
    #[inline(always)]
    pub fn columns(&self) -> Range<u32> {
        centres_between(self.left.reduce_min(), self.right.reduce_max(), 0..u32::MAX)
    }

    #[inline(always)]
    pub fn cover(&self, x: f32x16<S>) -> mask32x16<S> {
        x.simd_ge(self.left) & x.simd_lt(self.right)
    }
}

/// The rows in which a triangle may cover a pixel of its clip.
#[inline(always)]
pub fn rows_of([a, b, c]: [Vec2; 3], state: &DrawState) -> Range<u32> {
    let (min, max) = (a.min(b).min(c), a.max(b).max(c));
    if centres_between(min.x, max.x, state.columns.clone()).is_empty() {
        return 0..0;
    }
    centres_between(min.y, max.y, state.rows.clone())
}

/// Two triangles that share an edge work it out alike, so no pixel is missed or drawn twice.
#[derive(Clone, Copy)]
struct Edge {
    top: Vec2,
    x_per_row: f32,
}

impl Edge {
    #[inline(always)]
    fn between(top: Vec2, bottom: Vec2) -> Self {
        Self { top, x_per_row: (bottom.x - top.x) / (bottom.y - top.y) }
    }

    #[inline(always)]
    fn x_at<S: Simd>(self, y: f32x16<S>) -> f32x16<S> {
        (y - self.top.y) * self.x_per_row + self.top.x
    }
}

/// The pixels of `within` whose centres are at or after `from`, and before `to`.
#[inline(always)]
fn centres_between(from: f32, to: f32, within: Range<u32>) -> Range<u32> {
    let first = (from - 0.5).ceil() as u32;
    let end = (to - 0.5).ceil() as u32;
    first.max(within.start)..end.min(within.end)
}
