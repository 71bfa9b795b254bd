//! The meshes of a block and of the base that the tower stands on, in ring space.

use std::f32::consts::FRAC_1_SQRT_2;
use std::sync::LazyLock;

use quarters_canvas::glam::{Vec3, vec2, vec3};
use quarters_canvas::{Mesh, MeshVertex};

use super::space::RADIUS;

pub const DEPTH: f32 = 0.9;
const BEVEL: f32 = 0.1;
/// The front face stops this far from its middle, where the bevel begins.
const FLAT: f32 = 0.5 - BEVEL;
pub const LEDGE_HEIGHT: f32 = 0.4;
pub const WALL_HEIGHT: f32 = 1.5;

/// The upper quarter of a block: its top, the bevels round that, and its triangle of the front.
pub static WEDGE: LazyLock<Mesh> = LazyLock::new(|| {
    Mesh::default().grid(4, 4, |column, row| {
        let side = if column < 2 { -1.0 } else { 1.0 };
        let is_corner = column == 0 || column == 3;
        wedge_vertex(
            row,
            side,
            if is_corner { vec3(side, 1.0, 0.0) * FRAC_1_SQRT_2 } else { Vec3::Y },
        )
    })
});

/// A wedge whose top is hidden by the next block, in three triangles instead of eleven. Its
/// corners are square, so that a wall of them has no gaps.
pub static COVERED_WEDGE: LazyLock<Mesh> = LazyLock::new(|| {
    Mesh::default().grid(2, 3, |column, row| {
        let side = [-1.0, 1.0][column as usize];
        let vertex = wedge_vertex(row + 1, side, vec3(side, 1.0, 0.0));
        if row == 0 { MeshVertex { normal: Vec3::Y, ..vertex } } else { vertex }
    })
});

/// A wedge with square edges and its bevels only painted on, in three triangles. Thin triangles are
/// what a software adapter is slowest at.
pub static PAINTED_WEDGE: LazyLock<Mesh> =
    LazyLock::new(|| Mesh::default().grid(2, 2, painted_top).grid(2, 2, painted_front));

/// A painted wedge whose top is hidden, in one triangle.
pub static PAINTED_COVERED_WEDGE: LazyLock<Mesh> =
    LazyLock::new(|| Mesh::default().grid(2, 2, painted_front));

fn painted_top(column: u32, row: u32) -> MeshVertex {
    let side = [-1.0, 1.0][column as usize];
    let vertex = wedge_vertex(row, side, vec3(side, 1.0, 0.0));
    let position = vertex.position.with_z([-DEPTH, -BEVEL / 2.0][row as usize]);
    MeshVertex { position, normal: Vec3::Y, ..vertex }
}

fn painted_front(column: u32, row: u32) -> MeshVertex {
    let side = [-1.0, 1.0][column as usize];
    let vertex = wedge_vertex([1, 3][row as usize], side, vec3(side, 1.0, 0.0));
    let position = vertex.position.with_z(-BEVEL / 2.0);
    MeshVertex { position, normal: (position * 0.3 + Vec3::Z).normalize(), ..vertex }
}

/// Rows run from the back of the top face, over the bevel, to the middle of the front.
fn wedge_vertex(row: u32, side: f32, outward: Vec3) -> MeshVertex {
    let front_corner = vec3(side * FLAT, FLAT, 0.0);
    let rim = front_corner + outward * BEVEL;
    // The skin is 1 wide and 1.5 high: the top face, and then the triangle.
    let (position, normal, down) = match row {
        0 => (rim.with_z(-DEPTH), outward, 0.03),
        1 => (rim.with_z(-BEVEL), outward, 0.95),
        2 => (front_corner, (front_corner * 0.3 + Vec3::Z).normalize(), 1.0 + BEVEL),
        _ => (Vec3::ZERO, Vec3::Z, 1.48),
    };
    MeshVertex { position, normal, uv: vec2((position.x + 0.5).clamp(0.02, 0.98), down / 1.5) }
}

/// The plain inner face of a block.
pub static BACK: LazyLock<Mesh> = LazyLock::new(|| {
    Mesh::default().grid(2, 2, |column, row| {
        let uv = vec2(column as f32, row as f32);
        let position = vec3(0.5 - uv.x, 0.5 - uv.y, 0.0) * 0.99 - Vec3::Z * DEPTH;
        MeshVertex { position, normal: Vec3::NEG_Z, uv: 0.03 + 0.94 * uv }
    })
});

/// One column's width of the floor and the ledge round it.
pub static LEDGE: LazyLock<Mesh> = LazyLock::new(|| {
    let profile = [
        (vec3(0.0, 0.0, -RADIUS), Vec3::Y, 0.3),
        (vec3(0.0, 0.0, 0.24), Vec3::Y, 0.1),
        (vec3(0.0, -0.07, 0.32), Vec3::Z, 0.15),
        (vec3(0.0, 0.08 - LEDGE_HEIGHT, 0.32), Vec3::Z, 0.85),
        (vec3(0.0, -LEDGE_HEIGHT, 0.1), Vec3::NEG_Y, 0.97),
    ];
    strip(&profile)
});

/// One column's width of the base's wall, hanging down from `y = 0`.
pub static WALL: LazyLock<Mesh> = LazyLock::new(|| {
    strip(&[(vec3(0.0, 0.0, 0.1), Vec3::Z, 0.02), (vec3(0.0, -WALL_HEIGHT, 0.1), Vec3::Z, 0.98)])
});

/// Sweeps a profile of positions, normals and heights on the skin across one column.
fn strip(profile: &[(Vec3, Vec3, f32)]) -> Mesh {
    Mesh::default().grid(3, profile.len() as u32, |column, row| {
        let (position, normal, down) = profile[row as usize];
        let across = column as f32 / 2.0;
        MeshVertex {
            position: position.with_x(across - 0.5),
            normal,
            uv: vec2(0.02 + 0.96 * across, down),
        }
    })
}
