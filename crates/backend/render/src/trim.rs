//! Finds the clear corners of a bitmap, so that a large sprite can be drawn without them. A software
//! adapter pays as much for a clear pixel as for any other.

use glam::{Vec2, vec2};
use quarters_canvas::Rect;
use resvg::tiny_skia::Pixmap;

/// The slopes at which a corner may be cut, as the normals of the cuts in a unit square.
const NORMALS: [Vec2; 5] =
    [vec2(3.0, 1.0), vec2(2.0, 1.0), vec2(1.0, 1.0), vec2(1.0, 2.0), vec2(1.0, 3.0)];
/// A cut must save this fraction of the bitmap to be worth its triangle.
const MIN_SAVING: f32 = 0.03;
/// Pixels up to this opacity count as clear. Some sheets pad their sprites with such a cell.
const FAINTEST: u8 = 1;
/// Filtering reaches this many pixels past the last one that is not clear.
const MARGIN: f32 = 1.5;

/// A line with nothing but clear pixels where `normal.dot(point)` is over `limit`.
#[derive(Clone, Copy)]
pub struct Cut {
    normal: Vec2,
    limit: f32,
}

/// A cut for each corner that has one, in the units of a sprite's sheet.
pub type Cuts = [Option<Cut>; 4];

/// For each corner and each of `NORMALS`, how near the bitmap's pixels come to that corner.
#[derive(Clone, Copy)]
pub struct Clearances([[f32; NORMALS.len()]; 4]);

impl Default for Clearances {
    fn default() -> Self {
        Self([[f32::MAX; NORMALS.len()]; 4])
    }
}

impl Clearances {
    /// Takes in some rows of a bitmap of this size.
    pub fn add_rows(&mut self, rows: &Pixmap, first_row: u32, size: Vec2) {
        for (row, pixels) in (first_row..).zip(rows.pixels().chunks(rows.width() as usize)) {
            let Some(left) = pixels.iter().position(|pixel| pixel.alpha() > FAINTEST) else {
                continue;
            };
            let right = pixels.iter().rposition(|pixel| pixel.alpha() > FAINTEST).unwrap_or(left);
            let span =
                Rect::new(left as f32, row as f32, (right - left + 1) as f32, 1.0).inset(-MARGIN);
            let whole = Rect::of_size(size);
            for ((nearest, point), corner) in
                self.0.iter_mut().zip(span.corners()).zip(whole.corners())
            {
                let inward = (point - corner) / size * (whole.center() - corner).signum();
                for (nearest, normal) in nearest.iter_mut().zip(NORMALS) {
                    *nearest = nearest.min(normal.dot(inward));
                }
            }
        }
    }

    /// The best cuts for a bitmap that covers `area`.
    pub fn cuts(&self, area: Rect) -> Cuts {
        std::array::from_fn(|index| {
            let corner = area.corners()[index];
            let mut best = None;
            let mut best_saving = MIN_SAVING;
            for (clearance, normal) in self.0[index].into_iter().zip(NORMALS) {
                let legs = (clearance / normal).clamp(Vec2::ZERO, Vec2::ONE);
                let saving = legs.element_product() / 2.0;
                if saving > best_saving && clearance < f32::MAX {
                    let normal = normal / area.size() * (corner - area.center()).signum();
                    best = Some(Cut { normal, limit: normal.dot(corner) - clearance });
                    best_saving = saving;
                }
            }
            best
        })
    }
}

/// What is left of a rectangle after the cuts, clockwise.
pub fn outline(area: Rect, cuts: Cuts) -> Vec<Vec2> {
    let mut points = area.corners().to_vec();
    for Cut { normal, limit } in cuts.into_iter().flatten() {
        let mut kept = Vec::with_capacity(points.len() + 1);
        for (index, &from) in points.iter().enumerate() {
            let to = points[(index + 1) % points.len()];
            let [from_past, to_past] = [from, to].map(|point| normal.dot(point) - limit);
            if from_past <= 0.0 {
                kept.push(from);
            }
            if (from_past <= 0.0) != (to_past <= 0.0) {
                kept.push(from.lerp(to, from_past / (from_past - to_past)));
            }
        }
        points = kept;
    }
    points
}
