//! Tessellates sprites and text. Each is one textured quad, less a large sprite's clear corners.

use glam::{Affine2, Vec4};
use quarters_canvas::drawing::{Item, Placement};
use quarters_canvas::typesetter::Paragraph;
use quarters_canvas::{Color, Sprite};

use crate::atlas::{Atlas, Region};
use crate::geometry::Geometry;
use crate::raster::GlyphLayer;
use crate::trim;

/// Below this font size in pixels, upright text sits on whole pixel rows to stay sharp.
const MAX_SNAPPED_FONT_SIZE: f32 = 32.0;
/// On a smaller sprite, more triangles cost more than its clear corners do.
const MIN_TRIMMED_PIXELS: f32 = 1500.0;

impl Geometry {
    pub fn sprite(
        &mut self,
        item: &Item,
        sprite: Sprite,
        placement: Placement,
        tint: Color,
        atlas: &mut Atlas,
    ) {
        let bounds = atlas.sheets.bounds(sprite);
        let transform = item.transform
            * match placement {
                Placement::Fit(area) => bounds.onto(area.fit(bounds.size())),
                Placement::Stretch(area) => bounds.onto(area),
                Placement::AsDrawn => Affine2::IDENTITY,
            };
        let tint = tint.rgba() * item.opacity;
        if tint.max_element() <= 0.0
            || bounds.transformed(transform).intersect(item.clip).is_empty()
        {
            return;
        }
        if let Some(region) = atlas.sprite(sprite, max_scale(transform)) {
            let region = if is_upright(item.transform) {
                region.cropped(item.clip.transformed(transform.inverse()))
            } else {
                region
            };
            let pixels =
                region.covers.size().element_product() * transform.matrix2.determinant().abs();
            if pixels >= MIN_TRIMMED_PIXELS {
                self.trimmed_sprite(region, transform, tint);
            } else {
                self.textured_quad(region, transform, tint);
            }
        }
    }

    pub fn text(
        &mut self,
        item: &Item,
        paragraph: &Paragraph,
        color: Color,
        outline: Option<Color>,
        atlas: &mut Atlas,
    ) {
        let font_size = max_scale(item.transform);
        let snaps = item.transform.matrix2.x_axis.y == 0.0 && font_size < MAX_SNAPPED_FONT_SIZE;
        let outline = outline.map(|color| (GlyphLayer::Outline, color));
        for (layer, color) in outline.into_iter().chain([(GlyphLayer::Fill, color)]) {
            for (origin, glyph) in &paragraph.glyphs {
                let Some(region) = atlas.glyph(glyph, layer, font_size) else { continue };
                let mut transform = item.transform * Affine2::from_translation(*origin);
                if snaps {
                    transform.translation.y = transform.translation.y.round();
                }
                self.textured_quad(region, transform, color.rgba() * item.opacity);
            }
        }
    }

    fn trimmed_sprite(&mut self, region: Region, transform: Affine2, tint: Vec4) {
        let corners = trim::outline(region.covers, region.cuts);
        if corners.len() < 3 {
            return;
        }
        let first = self.next_vertex();
        let to_atlas = region.covers.onto(region.uv);
        for &corner in &corners {
            self.vertex_2d(
                transform.transform_point2(corner),
                to_atlas.transform_point2(corner),
                tint,
            );
        }
        self.fill_convex(corners.len() as u32, |corner| first + corner);
    }

    fn textured_quad(&mut self, region: Region, transform: Affine2, tint: Vec4) {
        let first = self.next_vertex();
        for (corner, uv) in region.covers.corners().into_iter().zip(region.uv.corners()) {
            self.vertex_2d(transform.transform_point2(corner), uv, tint);
        }
        self.quad([first, first + 1, first + 2, first + 3]);
    }
}

pub fn is_upright(transform: Affine2) -> bool {
    transform.matrix2.x_axis.y == 0.0 && transform.matrix2.y_axis.x == 0.0
}

pub fn max_scale(transform: Affine2) -> f32 {
    transform.matrix2.x_axis.length().max(transform.matrix2.y_axis.length())
}
