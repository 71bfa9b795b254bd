//! Tessellates fills, strokes and grids. Each edge gets a fringe one pixel wide that fades out, so
//! it is smooth without multisampling.

use glam::{Vec2, Vec4};
use lyon_tessellation::geometry_builder::{VertexBuffers, simple_builder};
use lyon_tessellation::math::point;
use lyon_tessellation::path::Polygon;
use lyon_tessellation::{FillOptions, FillTessellator};
use quarters_canvas::drawing::Item;
use quarters_canvas::{Color, Paint, Rect};

use crate::geometry::{Geometry, Material};

/// Points nearer than this many pixels are one point, as no direction runs between them.
const MIN_POINT_DISTANCE: f32 = 0.05;
/// The furthest that a sharp corner may reach, in widths of its line.
const MITRE_LIMIT: f32 = 2.0;

/// A point is left out if the outline then strays less than this many pixels from it.
const MAX_STRAY: f32 = 0.15;
/// A software adapter shades about this many pixels for each pixel of an edge's length.
const EDGE_PIXELS: f32 = 8.0;
/// A shape that costs this many pixels is worth a draw call that samples no texture.
const MIN_UNTEXTURED_PIXELS: f32 = 6000.0;

/// A point of a stroke, where a row of vertices crosses the line.
#[derive(Clone, Copy)]
struct CrossSection {
    at: Vec2,
    normal: Vec2,
    /// Multiplies the stroke's opacity.
    coverage: f32,
}

impl Geometry {
    pub fn fill(&mut self, item: &Item, points: &[Vec2], paint: Paint) {
        let mut outline = in_pixels(item, points, true);
        let area: f32 = edges(&outline).map(|(from, to)| from.perp_dot(to)).sum();
        if outline.len() < 3 || area.abs() < MIN_POINT_DISTANCE {
            return;
        }
        if area < 0.0 {
            outline.reverse();
        }
        let perimeter: f32 = edges(&outline).map(|(from, to)| from.distance(to)).sum();
        if area.abs() / 2.0 + EDGE_PIXELS * perimeter > MIN_UNTEXTURED_PIXELS {
            self.prefer_material(Material::Untextured, item.clip);
        }
        let bounds = Rect::bounding(points.iter().copied());
        let to_local = item.transform.inverse();
        let tint_at = |pixel: Vec2| {
            let down = (to_local.transform_point2(pixel).y - bounds.min.y) / bounds.height();
            paint.top.mix(paint.bottom, down).rgba() * item.opacity
        };

        let first = self.next_vertex();
        let mut inner = Vec::with_capacity(outline.len());
        for (&at, outward) in outline.iter().zip(normals(&outline, true)) {
            inner.push(at - outward / 2.0);
            self.vertex_2d(at - outward / 2.0, self.white, tint_at(at));
            self.vertex_2d(at + outward / 2.0, self.white, Vec4::ZERO);
        }
        let count = outline.len() as u32;
        self.join_rows(first, count, 2, true);
        if is_convex(&outline) {
            self.fill_convex(count, |corner| first + 2 * corner);
        } else {
            self.fill_concave(&inner, tint_at);
        }
    }

    /// A grid has no fringe: its colours are meant to blend into whatever it borders.
    pub fn grid(&mut self, item: &Item, points: &[Vec2], columns: usize, colors: &[Color]) {
        if item.opacity == 1.0 && colors.iter().all(|color| color.is_opaque()) {
            self.prefer_material(Material::Solid, item.clip);
        } else {
            self.prefer_material(Material::Untextured, item.clip);
        }
        let first = self.next_vertex();
        for (&at, color) in points.iter().zip(colors) {
            let tint = color.rgba() * item.opacity;
            self.vertex_2d(item.transform.transform_point2(at), self.white, tint);
        }
        if points.len() > columns {
            self.join_rows(first, (points.len() / columns) as u32, columns as u32, false);
        }
    }

    /// Triangulates by cutting off every other corner until none is left. A fan's long slivers
    /// would each cost a software adapter a whole row of pixels.
    pub fn fill_convex(&mut self, corners: u32, vertex: impl Fn(u32) -> u32) {
        for round in 0..corners.next_power_of_two().ilog2() - 1 {
            let step = 1 << round;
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
            self.vertex_2d(at, self.white, tint_at(at));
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
        let across: &[_] = if core < MAX_STRAY {
            &[(-core - 1.0, Vec4::ZERO), (0.0, tint), (core + 1.0, Vec4::ZERO)]
        } else {
            &[(-core - 1.0, Vec4::ZERO), (-core, tint), (core, tint), (core + 1.0, Vec4::ZERO)]
        };
        let length: f32 = line.array_windows().map(|[from, to]| from.distance(*to)).sum();
        if length * (width + 2.0 * EDGE_PIXELS) > MIN_UNTEXTURED_PIXELS {
            self.prefer_material(Material::Untextured, item.clip);
        }

        let mut sections = Vec::with_capacity(line.len() + 2);
        for (&at, normal) in line.iter().zip(normals(&line, closed)) {
            sections.push(CrossSection { at, normal, coverage: 1.0 });
        }
        if !closed {
            // Each end of an open line fades out over one more pixel.
            let start = sections[0];
            let end = sections[sections.len() - 1];
            sections.insert(
                0,
                CrossSection { at: start.at - start.normal.perp(), coverage: 0.0, ..start },
            );
            sections.push(CrossSection { at: end.at + end.normal.perp(), coverage: 0.0, ..end });
        }
        let first = self.next_vertex();
        for &CrossSection { at, normal, coverage } in &sections {
            for &(offset, tint) in across {
                self.vertex_2d(at + normal * offset, self.white, tint * coverage);
            }
        }
        self.join_rows(first, sections.len() as u32, across.len() as u32, closed);
    }

    /// Adds quads between `count` rows of `width` vertices each, which start at vertex `first`.
    fn join_rows(&mut self, first: u32, count: u32, width: u32, closed: bool) {
        let gaps = if closed { count } else { count - 1 };
        for row in 0..gaps {
            let here = first + row * width;
            let next = first + (row + 1) % count * width;
            for n in 1..width {
                self.quad([here + n - 1, here + n, next + n, next + n - 1]);
            }
        }
    }
}

/// Transforms points to pixels, and drops those that are needless or not finite.
fn in_pixels(item: &Item, points: &[Vec2], closed: bool) -> Vec<Vec2> {
    let mut pixels: Vec<_> = points.iter().map(|&at| item.transform.transform_point2(at)).collect();
    pixels.retain(|at| at.is_finite());
    pixels.dedup_by(|a, b| a.abs_diff_eq(*b, MIN_POINT_DISTANCE));
    if closed && let Some(&first) = pixels.first() {
        pixels.pop_if(|last| last.abs_diff_eq(first, MIN_POINT_DISTANCE));
    }
    simplified(&pixels)
}

/// Leaves out the points that make no visible difference, such as most of a shape's when it is
/// drawn very small. The first and the last are kept.
fn simplified(line: &[Vec2]) -> Vec<Vec2> {
    let mut kept = Vec::with_capacity(line.len());
    let mut last_kept = 0;
    for index in 0..line.len() {
        let is_needed = index == 0 || index + 1 == line.len() || {
            let from = line[last_kept];
            let chord = line[index + 1] - from;
            line[last_kept + 1..=index].iter().any(|&point| {
                let along = ((point - from).dot(chord) / chord.length_squared()).clamp(0.0, 1.0);
                !point.abs_diff_eq(from + along * chord, MAX_STRAY)
            })
        };
        if is_needed {
            kept.push(line[index]);
            last_kept = index;
        }
    }
    kept
}

fn edges(outline: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> + Clone {
    outline.iter().copied().zip(outline.iter().copied().cycle().skip(1))
}

/// The outline must be clockwise. The tolerance allows for rounding along a gentle curve.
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
