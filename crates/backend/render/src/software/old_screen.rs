//! Draws the picture from before a screen change over the new screen.

use glam::{UVec2, Vec2, Vec4};
use quarters_canvas::{Rect, ScreenChange};

use super::band::Band;
use super::bins::DrawState;
use super::shader::Source;
use super::triangle::Corner;
use crate::geometry::{Material, to_rgba8};

/// `size` is that of the whole new picture.
pub fn draw(band: &mut Band, old: Source, change: ScreenChange, size: UVec2) {
    let area = Rect::around(size.as_vec2() / 2.0, size.as_vec2() * change.zoom);
    let [a, b, c, d] = std::array::from_fn(|index| Corner {
        at: area.corners()[index],
        depth: 0.0,
        nearness: 1.0,
        uv: Rect::of_size(Vec2::ONE).corners()[index],
        tint: to_rgba8(Vec4::splat(change.opacity)),
        highlight: [0; 4],
    });
    let state = DrawState { material: Material::Textured, columns: 0..size.x, rows: 0..size.y };
    band.draw([([&a, &b, &c], &state), ([&a, &c, &d], &state)].into_iter(), old);
}
