//! Ring space: `x` runs round the tower in columns, `y` is up in blocks, and `z` is outward from
//! the blocks' front faces. Everything is placed in it as if flat, and then bent into the ring,
//! with its buried rows made smaller. `Projection` maps it onto the canvas, and says what is out of view.

use std::f32::consts::PI;

use quarters_canvas::glam::{Affine2, Vec2, Vec3, vec3};
use quarters_canvas::motion::progress;
use quarters_canvas::{Camera, MeshVertex};
use tower_rules::dimensions::COLUMNS;
use tower_rules::{Cell, Side};

const HALF_RING: f32 = COLUMNS as f32 / 2.0;
/// Twelve square faces would make a radius of 1.9 and show five columns. A wider ring shows
/// seven, and the hidden columns at the back are stretched to close it.
pub const RADIUS: f32 = 2.6;
const STRETCH: f32 = (PI - HALF_RING / RADIUS) / (HALF_RING * HALF_RING * HALF_RING);
/// How many columns to each side of the camera show their front faces.
pub const VISIBLE_REACH: f32 = 3.25;
/// A character's height, in blocks.
pub const FIGURE_HEIGHT: f32 = 1.4;

/// Rows are drawn at full size down to this far below the player's feet.
const FULL_SIZE_DEPTH: f32 = 2.0;
/// How much of its height a deeply buried row loses. That keeps the rising rows in view.
const BURIED_SQUEEZE: f32 = 0.56;
/// How much narrower the tower is far down.
const BURIED_TAPER: f32 = 0.26;

/// The unit vector from a block's middle toward one of its sides.
pub fn toward(side: Side) -> Vec3 {
    [Vec3::Y, Vec3::X, Vec3::NEG_Y, Vec3::NEG_X][side as usize]
}

pub fn center_of(cell: Cell) -> Vec3 {
    vec3(cell.column.index() as f32 + 0.5, cell.row as f32 + 0.5, 0.0)
}

/// The shorter way round for a distance in columns.
pub fn wrap(columns: f32) -> f32 {
    (columns + HALF_RING).rem_euclid(2.0 * HALF_RING) - HALF_RING
}

/// How far below the rows of full size a height is.
fn buried_depth(y: f32) -> f32 {
    (-y - FULL_SIZE_DEPTH).max(0.0)
}

/// Where a height is drawn. Both are measured from the camera's level.
pub fn squeezed(y: f32) -> f32 {
    let depth = buried_depth(y);
    y + BURIED_SQUEEZE * depth * depth / (depth + 0.7)
}

/// From ring space, with the camera at `x = 0` and its level at `y = 0`, to the world.
pub fn bend(MeshVertex { position: at, normal, uv }: MeshVertex) -> MeshVertex {
    let (sin, cos) = (at.x / RADIUS + STRETCH * at.x.powi(3)).sin_cos();
    let depth = buried_depth(at.y);
    let out = (RADIUS + at.z) * (1.0 - BURIED_TAPER * depth * depth / (depth * depth + 22.0));
    MeshVertex {
        position: vec3(out * sin, squeezed(at.y), out * cos),
        normal: vec3(normal.x * cos + normal.z * sin, normal.y, normal.z * cos - normal.x * sin),
        uv,
    }
}

/// Projects ring space onto the canvas.
#[derive(Clone, Copy)]
pub struct Projection {
    pub camera: Camera,
    /// The `x` that faces the camera.
    pub turn: f32,
    /// The `y` that the camera follows.
    pub level: f32,
}

impl Projection {
    /// The same place with `x` and `y` measured from the camera.
    pub fn relative(&self, point: Vec3) -> Vec3 {
        vec3(wrap(point.x - self.turn), point.y - self.level, point.z)
    }

    /// A point's place on the canvas, and the size of a block there.
    pub fn project(&self, point: Vec3) -> (Vec2, f32) {
        let vertex = MeshVertex { position: self.relative(point), normal: Vec3::Z, uv: Vec2::ZERO };
        self.camera.project(bend(vertex).position)
    }

    /// `None` for a point that the tower hides.
    pub fn project_visible(&self, point: Vec3) -> Option<(Vec2, f32)> {
        (self.relative(point).x.abs() < VISIBLE_REACH + 0.8 + point.z).then(|| self.project(point))
    }

    /// How far a block's front face is out of view: 0 while it shows, and 1 a little way beyond.
    pub fn hidden_amount(&self, center: Vec3) -> f32 {
        let (at, block) = self.project(center);
        let area = self.camera.area;
        let off_screen = (at - at.clamp(area.min, area.max)).length() / block;
        let round_the_back = self.relative(center).x.abs() - VISIBLE_REACH;
        progress(round_the_back.max(off_screen - 0.5), 0.0, 0.6)
    }

    /// For drawing on a front face: from a square of side 1 about the origin to the canvas.
    pub fn face(&self, center: Vec3) -> Option<Affine2> {
        let across =
            |axis: Vec3| self.project(center + axis / 2.0).0 - self.project(center - axis / 2.0).0;
        let is_visible = self.relative(center).x.abs() < VISIBLE_REACH;
        is_visible.then(|| {
            Affine2::from_cols(across(Vec3::X), across(Vec3::NEG_Y), self.project(center).0)
        })
    }
}
