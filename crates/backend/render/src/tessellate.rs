//! Turns a canvas into triangles, in as few batches as its clips and 3D scenes allow.

use quarters_canvas::drawing::{Drawing, Item};
use quarters_canvas::{Canvas, Rect};

use crate::atlas::Atlas;
use crate::geometry::{Batch, Geometry, Material};
use crate::scene_3d::DepthSlice;
use crate::sprites::is_upright;

/// Replaces the contents of `geometry`, and adds any missing sprites and glyphs to the atlas.
pub fn tessellate(canvas: &Canvas, atlas: &mut Atlas, geometry: &mut Geometry) {
    geometry.begin(canvas.viewport().pixels.as_vec2(), atlas.white());

    let scenes = canvas.items().iter().filter(|item| matches!(item.drawing, Drawing::Scene3d(_)));
    let mut depth = DepthSlice::farthest_of(scenes.count());
    for (index, item) in canvas.items().iter().enumerate() {
        geometry.start_batch(material_for(item, geometry), scissor_for(item, geometry));
        match &item.drawing {
            Drawing::Fill { points, paint } => {
                geometry.fill(item, &canvas.points()[points.clone()], *paint);
            }
            Drawing::Stroke { points, closed, width, color } => {
                geometry.stroke(item, &canvas.points()[points.clone()], *closed, *width, *color);
            }
            Drawing::Grid { points, columns, colors } => {
                geometry.grid(item, &canvas.points()[points.clone()], *columns, colors);
            }
            Drawing::Sprite { sprite, placement, tint } => {
                geometry.sprite(item, *sprite, *placement, *tint, atlas);
            }
            Drawing::Text { paragraph, color, outline } => {
                geometry.text(item, paragraph, *color, *outline, atlas);
            }
            Drawing::Scene3d(scene) => {
                geometry.scene_3d(item, scene, depth, atlas);
                depth = depth.nearer();
            }
        }
        if index + 1 == canvas.backdrop_items() {
            geometry.end_backdrop();
        }
        if let Some(world) = canvas.world()
            && index + 1 == world.items
        {
            geometry.end_world(world.look.tint);
        }
    }
    geometry.drop_empty_batch();
    if canvas.is_in_play {
        for &preload in canvas.preloads() {
            atlas.preload(preload);
        }
    }
}

/// A drawing that needs no texture can join either kind of 2D batch.
fn material_for(item: &Item, geometry: &Geometry) -> Material {
    let needs_texture = matches!(item.drawing, Drawing::Sprite { .. } | Drawing::Text { .. });
    match geometry.batches.last() {
        Some(Batch { material: Material::Untextured | Material::Solid, .. }) if !needs_texture => {
            Material::Untextured
        }
        _ => Material::Textured,
    }
}

/// An upright sprite is cropped as a quad, so it can join any batch whose clip contains its own.
fn scissor_for(item: &Item, geometry: &Geometry) -> Rect {
    let is_cropped = matches!(item.drawing, Drawing::Sprite { .. }) && is_upright(item.transform);
    match geometry.batches.last() {
        Some(last) if is_cropped && last.clip.intersect(item.clip) == item.clip => last.clip,
        _ => item.clip,
    }
}
