//! Turns SVG elements and glyph outlines into pixels.

use std::collections::HashMap;

use glam::Vec2;
use quarters_canvas::typesetter::{Glyph, Segment};
use quarters_canvas::{Rect, Sheet, Sprite};
use resvg::tiny_skia::{self, FillRule, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};
use resvg::usvg;

/// Clear pixels round each picture, so that its edge is smooth when it is turned or scaled.
const BORDER: f32 = 1.0;
/// How far a text's outline reaches beyond its glyphs, as a fraction of the font size.
const OUTLINE_REACH: f32 = 0.1;

pub struct Picture {
    pub pixels: Pixmap,
    /// What the pixels cover, in the units of the source.
    pub covers: Rect,
}

impl Picture {
    fn blank(around: Rect, scale: f32) -> Option<Self> {
        let min = (around.min * scale).floor() - BORDER;
        let max = (around.max * scale).ceil() + BORDER;
        let size = (max - min).as_uvec2();
        Some(Self {
            pixels: Pixmap::new(size.x, size.y)?,
            covers: Rect { min: min / scale, max: max / scale },
        })
    }
}

fn on_page(node: &usvg::Node) -> Rect {
    rect(node.abs_layer_bounding_box().expect("a sprite is not empty").to_rect())
}

/// How far a view box that does not start at the origin has moved an element on the page.
fn view_box_shift(node: &usvg::Node) -> Vec2 {
    let (own, whole) = match node {
        usvg::Node::Group(group) => (group.transform(), group.abs_transform()),
        _ => (Transform::identity(), node.abs_transform()),
    };
    Vec2::new(whole.tx - own.tx, whole.ty - own.ty)
}

/// Parses each sheet the first time that it is drawn.
#[derive(Default)]
pub struct Sheets {
    trees: HashMap<&'static Sheet, usvg::Tree>,
    bounds: HashMap<Sprite, Rect>,
}

impl Sheets {
    /// Where a sprite lies on its sheet.
    pub fn bounds(&mut self, sprite: Sprite) -> Rect {
        if let Some(&bounds) = self.bounds.get(&sprite) {
            return bounds;
        }
        let node = self.node(sprite);
        let found = on_page(node).moved(-view_box_shift(node));
        *self.bounds.entry(sprite).or_insert(found)
    }

    pub fn rasterise(&mut self, sprite: Sprite, scale: f32) -> Option<Picture> {
        let bounds = self.bounds(sprite);
        let mut picture = Picture::blank(bounds, scale)?;
        // resvg moves the element's corner to the origin by itself.
        let transform = scaled_from(picture.covers.min - on_page(self.node(sprite)).min, scale);
        resvg::render_node(self.node(sprite), transform, &mut picture.pixels.as_mut())?;
        Some(picture)
    }

    fn node(&mut self, Sprite { sheet, id }: Sprite) -> &usvg::Node {
        let parse = || usvg::Tree::from_str(sheet.svg, &Default::default(), &Default::default());
        let tree =
            self.trees.entry(sheet).or_insert_with(|| parse().expect("bundled art is valid SVG"));
        tree.node_by_id(id).unwrap_or_else(|| panic!("the sheet has no element with id {id:?}"))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Ink {
    Face,
    /// The glyph made fatter, to lie behind its face.
    Outline,
}

/// White on clear. A space gives `None`.
pub fn rasterise_glyph(glyph: &Glyph, ink: Ink, font_size: f32) -> Option<Picture> {
    let mut path = PathBuilder::new();
    for &segment in &glyph.outline {
        match segment {
            Segment::Move(to) => path.move_to(to.x, to.y),
            Segment::Line(to) => path.line_to(to.x, to.y),
            Segment::Quadratic(a, to) => path.quad_to(a.x, a.y, to.x, to.y),
            Segment::Cubic(a, b, to) => path.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            Segment::Close => path.close(),
        }
    }
    let path = path.finish()?;
    let reach = if ink == Ink::Outline { OUTLINE_REACH } else { 0.0 };
    let mut picture = Picture::blank(rect(path.bounds()).inset(-reach), font_size)?;
    let path = path.transform(scaled_from(picture.covers.min, font_size))?;

    let mut white = Paint::default();
    white.set_color(tiny_skia::Color::WHITE);
    picture.pixels.fill_path(&path, &white, FillRule::Winding, Transform::identity(), None);
    if ink == Ink::Outline {
        let width = 2.0 * reach * font_size;
        let stroke = Stroke { width, line_join: LineJoin::Round, ..Stroke::default() };
        picture.pixels.stroke_path(&path, &white, &stroke, Transform::identity(), None);
    }
    Some(picture)
}

fn scaled_from(origin: Vec2, scale: f32) -> Transform {
    Transform::from_scale(scale, scale).pre_translate(-origin.x, -origin.y)
}

fn rect(rect: tiny_skia::Rect) -> Rect {
    Rect::new(rect.x(), rect.y(), rect.width(), rect.height())
}
