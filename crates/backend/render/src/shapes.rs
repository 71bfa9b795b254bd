//! Fills and strokes. Each edge gets a fringe one pixel wide that fades out, so it is smooth
//! without multisampling.

use glam::{Vec2, Vec4};
use lyon_tessellation::geometry_builder::{VertexBuffers, simple_builder};
use lyon_tessellation::math::point;
use lyon_tessellation::path::Polygon;
use lyon_tessellation::{FillOptions, FillTessellator};
use quarters_canvas::drawing::Item;
use quarters_canvas::{Color, Paint, Rect};

use crate::geometry::Geometry;

/// Points nearer than this many pixels are one point, as no direction runs between them.
const SAME_POINT: f32 = 0.05;
/// The furthest that a sharp corner may reach, in widths of its line.
const MITRE_LIMIT: f32 = 2.0;

/// A fill that covers this much of the target is worth a draw call that samples no texture.
const LARGE_FILL: f32 = 0.05;
/// In a small window, no fill of fewer pixels than this is.
const SMALLEST_LARGE_FILL: f32 = 20_000.0;

impl Geometry {
    pub fn fill(&mut self, item: &Item, points: &[Vec2], paint: Paint) {
        let mut outline = in_pixels(item, points, true);
        let area: f32 = edges(&outline).map(|(from, to)| from.perp_dot(to)).sum();
        if outline.len() < 3 || area.abs() < SAME_POINT {
            return;
        }
        if area < 0.0 {
            outline.reverse();
        }
        if area.abs() / 2.0 > SMALLEST_LARGE_FILL.max(LARGE_FILL * self.pixels.element_product()) {
            self.prefer_plain(item.clip);
        }
        let (bounds, to_local) = (Rect::bounding(points.iter().copied()), item.transform.inverse());
        let tint_at = |pixel: Vec2| {
            let down = (to_local.transform_point2(pixel).y - bounds.min.y) / bounds.height();
            paint.top.mix(paint.bottom, down).rgba() * item.opacity
        };

        let first = self.next_vertex();
        let mut inner = Vec::with_capacity(outline.len());
        for (&at, outward) in outline.iter().zip(normals(&outline, true)) {
            inner.push(at - outward / 2.0);
            self.flat_vertex(at - outward / 2.0, self.white, tint_at(at));
            self.flat_vertex(at + outward / 2.0, self.white, Vec4::ZERO);
        }
        let count = outline.len() as u32;
        self.join_rings(first, count, 2, true);
        if is_convex(&outline) {
            self.fill_convex(count, |corner| first + 2 * corner);
        } else {
            self.fill_concave(&inner, tint_at);
        }
    }

    /// It has no fringe: its colours are meant to blend into whatever it borders.
    pub fn grid(&mut self, item: &Item, points: &[Vec2], columns: usize, colors: &[Color]) {
        self.prefer_plain(item.clip);
        let first = self.next_vertex();
        for (&at, color) in points.iter().zip(colors) {
            let tint = color.rgba() * item.opacity;
            self.flat_vertex(item.transform.transform_point2(at), self.white, tint);
        }
        if points.len() > columns {
            self.join_rings(first, (points.len() / columns) as u32, columns as u32, false);
        }
    }

    /// Cuts off every other corner, again and again. A fan's long slivers would each cost a software
    /// adapter a whole row of pixels.
    fn fill_convex(&mut self, corners: u32, vertex: impl Fn(u32) -> u32) {
        for step in (0..corners.next_power_of_two().ilog2() - 1).map(|round| 1 << round) {
            for from in (0..corners - step).step_by(2 * step as usize) {
                let to = (from + 2 * step).min(corners) % corners;
                self.triangle([from, from + step, to].map(&vertex));
            }
        }
    }

    fn fill_concave(&mut self, outline: &[Vec2], tint_at: impl Fn(Vec2) -> Vec4) {
        let points: Vec<_> = outline.iter().map(|at| point(at.x, at.y)).collect();
        let mut mesh = VertexBuffers::new();
        let filled = FillTessellator::new().tessellate_polygon(
            Polygon { points: &points, closed: true },
            &FillOptions::non_zero(),
            &mut simple_builder(&mut mesh),
        );
        if filled.is_err() {
            return;
        }
        let first = self.next_vertex();
        for at in mesh.vertices.iter().map(|at| Vec2::new(at.x, at.y)) {
            self.flat_vertex(at, self.white, tint_at(at));
        }
        for corners in mesh.indices.as_chunks::<3>().0 {
            self.triangle(corners.map(|corner| first + u32::from(corner)));
        }
    }

    pub fn stroke(&mut self, item: &Item, points: &[Vec2], closed: bool, width: f32, color: Color) {
        let line = in_pixels(item, points, closed);
        if line.len() < 2 {
            return;
        }
        let width = width * item.transform.matrix2.determinant().abs().sqrt();
        // A line thinner than a pixel is drawn fainter instead.
        let tint = color.rgba() * item.opacity * width.min(1.0);
        let core = (width - 1.0).max(0.0) / 2.0;
        let across =
            [(-core - 1.0, Vec4::ZERO), (-core, tint), (core, tint), (core + 1.0, Vec4::ZERO)];

        let mut ribs: Vec<_> = line
            .iter()
            .zip(normals(&line, closed))
            .map(|(&at, normal)| (at, normal, 1.0))
            .collect();
        if !closed {
            let ((start, before, _), (end, after, _)) = (ribs[0], ribs[ribs.len() - 1]);
            ribs.insert(0, (start - before.perp(), before, 0.0));
            ribs.push((end + after.perp(), after, 0.0));
        }
        let first = self.next_vertex();
        for &(at, normal, coverage) in &ribs {
            for (offset, tint) in across {
                self.flat_vertex(at + normal * offset, self.white, tint * coverage);
            }
        }
        self.join_rings(first, ribs.len() as u32, across.len() as u32, closed);
    }

    /// Fills between `count` ribs that each have `width` vertices.
    fn join_rings(&mut self, first: u32, count: u32, width: u32, closed: bool) {
        for rib in 0..count - u32::from(!closed) {
            let (here, next) = (first + rib * width, first + (rib + 1) % count * width);
            (1..width).for_each(|n| self.quad([here + n - 1, here + n, next + n, next + n - 1]));
        }
    }
}

fn in_pixels(item: &Item, points: &[Vec2], closed: bool) -> Vec<Vec2> {
    let mut pixels: Vec<_> = points.iter().map(|&at| item.transform.transform_point2(at)).collect();
    pixels.retain(|at| at.is_finite());
    pixels.dedup_by(|a, b| a.abs_diff_eq(*b, SAME_POINT));
    if let Some(&first) = pixels.first() {
        pixels.pop_if(|last| closed && last.abs_diff_eq(first, SAME_POINT));
    }
    pixels
}

fn edges(outline: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> + Clone {
    outline.iter().copied().zip(outline.iter().copied().cycle().skip(1))
}

/// For a clockwise outline. The allowance is for rounding along a gentle curve.
fn is_convex(outline: &[Vec2]) -> bool {
    let steps = edges(outline).map(|(from, to)| to - from);
    steps.clone().zip(steps.cycle().skip(1)).all(|(before, after)| before.perp_dot(after) > -0.01)
}

/// At each point, the step that moves both of its edges outward by one pixel.
fn normals(line: &[Vec2], closed: bool) -> impl Iterator<Item = Vec2> {
    let count = line.len();
    let normal =
        move |edge: usize| -(line[(edge + 1) % count] - line[edge]).normalize_or_zero().perp();
    (0..count).map(move |at| {
        let (before, after) = if closed {
            ((at + count - 1) % count, at)
        } else {
            (at.saturating_sub(1), at.min(count - 2))
        };
        let mean = (normal(before) + normal(after)) / 2.0;
        mean / mean.length_squared().max(MITRE_LIMIT.powi(-2))
    })
}
