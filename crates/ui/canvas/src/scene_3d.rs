//! Describes a lit 3D scene: its meshes, lights and camera. `y` is up, and a front face winds
//! anticlockwise.

use glam::camera::rh::{proj, view};
use glam::{Affine3A, Mat4, Vec2, Vec3, Vec3Swizzles, vec2};

use crate::{Color, Rect, Sprite};

/// A 3D scene in a rectangle of the canvas. It covers everything drawn before it.
pub struct Scene3d {
    pub camera: Camera,
    pub lighting: Lighting,
    /// Distorts the scene. It is applied to each vertex after its instance's transform.
    pub warp: fn(MeshVertex) -> MeshVertex,
    /// Translucent instances are drawn after opaque ones, in this order.
    pub instances: Vec<MeshInstance>,
}

#[derive(Clone, Copy)]
pub struct MeshInstance {
    pub mesh: &'static Mesh,
    /// Places the mesh. Uneven scaling should be slight, as normals follow it.
    pub transform: Affine3A,
    /// The texture that the mesh's `uv` points into, drawn for a mesh one unit wide.
    pub texture: Option<Sprite>,
    pub tint: Color,
    /// Light that the mesh emits.
    pub glow: Color,
}

impl MeshInstance {
    pub const fn new(mesh: &'static Mesh, transform: Affine3A) -> Self {
        Self { mesh, transform, texture: None, tint: Color::WHITE, glow: Color::CLEAR }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Mesh {
    pub vertices: Vec<MeshVertex>,
    pub triangles: Vec<[u32; 3]>,
}

#[derive(Clone, Copy, Debug)]
pub struct MeshVertex {
    pub position: Vec3,
    pub normal: Vec3,
    pub uv: Vec2,
}

impl Mesh {
    /// Adds a sheet of quads. Seen from its front, columns run to the right and rows run down.
    pub fn grid(
        mut self,
        columns: u32,
        rows: u32,
        vertex: impl Fn(u32, u32) -> MeshVertex,
    ) -> Self {
        let first = self.vertices.len() as u32;
        for row in 0..rows {
            for column in 0..columns {
                self.vertices.push(vertex(column, row));
                if row > 0 && column > 0 {
                    let here = first + row * columns + column;
                    let above = here - columns;
                    self.triangles.extend([[above - 1, here - 1, here], [above - 1, here, above]]);
                }
            }
        }
        let has_area = |corners: &[u32; 3]| {
            let [a, b, c] = corners.map(|corner| self.vertices[corner as usize].position);
            (b - a).cross(c - a).length_squared() > 1e-12
        };
        self.triangles.retain(has_area);
        self
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Lighting {
    /// The direction toward the sun.
    pub sun: Vec3,
    pub sunlight: Color,
    /// Light from above, everywhere.
    pub sky: Color,
    /// Light from below, everywhere.
    pub bounce: Color,
    /// Light on surfaces that are seen edge on.
    pub rim: Color,
    /// The strength of the sun's highlight.
    pub gloss: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    pub area: Rect,
    pub eye: Vec3,
    /// Maps the world to `x` and `y` from −1 to 1 across the area, `y` up, and depth from 0 to 1.
    pub view_projection: Mat4,
    /// Canvas units to a world unit, at the target.
    pub zoom: f32,
    distance: f32,
}

impl Camera {
    /// Looks at `target` from `eye`, seeing `span` world units from top to bottom there.
    pub fn new(area: Rect, eye: Vec3, target: Vec3, span: f32) -> Self {
        let distance = eye.distance(target);
        let field_of_view = 2.0 * (span / 2.0 / distance).atan();
        let aspect = area.width() / area.height();
        let lens =
            proj::directx::perspective(field_of_view, aspect, distance / 4.0, distance * 3.0);
        let view_projection = lens * view::look_at_mat4(eye, target, Vec3::Y);
        Self { area, eye, view_projection, zoom: area.height() / span, distance }
    }

    /// Where a point shows on the canvas, and the canvas units to a world unit there.
    pub fn project(&self, point: Vec3) -> (Vec2, f32) {
        let clip = self.view_projection * point.extend(1.0);
        let offset = clip.truncate().xy() / clip.w * vec2(0.5, -0.5);
        (self.area.center() + offset * self.area.size(), self.zoom * self.distance / clip.w)
    }
}
