//! Rasterises SVG elements and glyph outlines into bitmaps for the atlas. `SheetCache` keeps each
//! parsed SVG sheet and the bounds of its sprites.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use glam::{UVec2, Vec2};
use quarters_canvas::typesetter::{Glyph, Segment};
use quarters_canvas::{Rect, Sheet, Sprite};
use resvg::tiny_skia::{self, FillRule, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};
use resvg::usvg;
use rustc_hash::FxHashMap;

/// Clear pixels round each bitmap, so that its edge is smooth when it is turned or scaled.
const BORDER: f32 = 1.0;
/// More clear pixels, which are never drawn. They keep a neighbour out of the samples at the edge.
pub const PADDING: f32 = 1.0;
/// How far a text's outline reaches beyond its glyphs, as a fraction of the font size.
const OUTLINE_REACH: f32 = 0.1;

/// The size of a bitmap, and what it shows.
#[derive(Clone, Copy)]
pub struct Layout {
    pub size: UVec2,
    /// What the pixels cover, in the units of the source.
    pub covers: Rect,
    /// Pixels for each of those units.
    pub scale: f32,
}

impl Layout {
    fn around(bounds: Rect, scale: f32) -> Self {
        let min = (bounds.min * scale).floor() - BORDER - PADDING;
        let max = (bounds.max * scale).ceil() + BORDER + PADDING;
        Self {
            size: (max - min).as_uvec2(),
            covers: Rect { min: min / scale, max: max / scale },
            scale,
        }
    }
}

pub struct Bitmap {
    pub pixels: Pixmap,
    pub layout: Layout,
}

impl Bitmap {
    fn blank(layout: Layout) -> Option<Self> {
        Some(Self { pixels: Pixmap::new(layout.size.x, layout.size.y)?, layout })
    }

    pub fn white() -> Option<Self> {
        let mut bitmap = Self::blank(Layout::around(Rect::default(), 1.0))?;
        bitmap.pixels.fill(tiny_skia::Color::WHITE);
        Some(bitmap)
    }
}

/// An element's bounds after the view box has been applied.
fn page_bounds(node: &usvg::Node) -> Rect {
    rect(node.abs_layer_bounding_box().expect("a sprite is not empty").to_rect())
}

/// How far a view box that does not start at the origin has moved an element on the page.
fn view_box_shift(node: &usvg::Node) -> Vec2 {
    let (own, absolute) = match node {
        usvg::Node::Group(group) => (group.transform(), group.abs_transform()),
        _ => (Transform::identity(), node.abs_transform()),
    };
    Vec2::new(absolute.tx - own.tx, absolute.ty - own.ty)
}

/// Parses each sheet the first time that it is drawn.
#[derive(Default)]
pub struct SheetCache {
    trees: FxHashMap<&'static Sheet, Arc<OnceLock<usvg::Tree>>>,
    bounds: FxHashMap<Sprite, Rect>,
}

impl SheetCache {
    /// Where a sprite lies on its sheet.
    pub fn bounds(&mut self, sprite: Sprite) -> Rect {
        if let Some(&bounds) = self.bounds.get(&sprite) {
            return bounds;
        }
        let bounds = self.art(sprite).bounds();
        self.bounds.insert(sprite, bounds);
        bounds
    }

    pub fn art(&mut self, sprite: Sprite) -> SpriteArt {
        SpriteArt { sprite, tree: Arc::clone(self.trees.entry(sprite.sheet).or_default()) }
    }
}

/// An element of a sheet, which is parsed by whichever thread needs it first.
#[derive(Clone)]
pub struct SpriteArt {
    pub sprite: Sprite,
    tree: Arc<OnceLock<usvg::Tree>>,
}

impl SpriteArt {
    /// The layout of a bitmap whose longer side has so many pixels.
    pub fn layout(&self, pixels: u32) -> Layout {
        let bounds = self.bounds();
        Layout::around(bounds, pixels as f32 / bounds.size().max_element())
    }

    pub fn rasterise_whole(&self, pixels: u32) -> Option<Bitmap> {
        let layout = self.layout(pixels);
        Some(Bitmap { pixels: self.rasterise(layout, 0..layout.size.y)?, layout })
    }

    pub fn rasterise(&self, layout: Layout, rows: Range<u32>) -> Option<Pixmap> {
        let mut pixels = Pixmap::new(layout.size.x, rows.end - rows.start)?;
        let node = self.node();
        // resvg moves the element's corner to the origin by itself.
        let transform = scaled_from(layout.covers.min - page_bounds(node).min, layout.scale)
            .post_translate(0.0, -(rows.start as f32));
        resvg::render_node(node, transform, &mut pixels.as_mut())?;
        Some(pixels)
    }

    fn bounds(&self) -> Rect {
        let node = self.node();
        page_bounds(node).moved(-view_box_shift(node))
    }

    fn node(&self) -> &usvg::Node {
        let Sprite { sheet, id } = self.sprite;
        let tree = self.tree.get_or_init(|| {
            let options =
                usvg::Options { style_sheet: Some(sheet.style.into()), ..Default::default() };
            let tree = usvg::Tree::from_str(sheet.svg, &options, &Default::default());
            tree.expect("bundled art is valid SVG")
        });
        tree.node_by_id(id).unwrap_or_else(|| panic!("the sheet has no element with id {id:?}"))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum GlyphLayer {
    Fill,
    /// The glyph made thicker, to be drawn behind the fill.
    Outline,
}

/// Draws a glyph in white on a clear background. A space gives `None`.
pub fn rasterise_glyph(glyph: &Glyph, layer: GlyphLayer, font_size: f32) -> Option<Bitmap> {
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
    let reach = if layer == GlyphLayer::Outline { OUTLINE_REACH } else { 0.0 };
    let mut bitmap = Bitmap::blank(Layout::around(rect(path.bounds()).inset(-reach), font_size))?;
    let path = path.transform(scaled_from(bitmap.layout.covers.min, font_size))?;

    let mut white = Paint::default();
    white.set_color(tiny_skia::Color::WHITE);
    bitmap.pixels.fill_path(&path, &white, FillRule::Winding, Transform::identity(), None);
    if layer == GlyphLayer::Outline {
        let width = 2.0 * reach * font_size;
        let stroke = Stroke { width, line_join: LineJoin::Round, ..Stroke::default() };
        bitmap.pixels.stroke_path(&path, &white, &stroke, Transform::identity(), None);
    }
    Some(bitmap)
}

fn scaled_from(origin: Vec2, scale: f32) -> Transform {
    Transform::from_scale(scale, scale).pre_translate(-origin.x, -origin.y)
}

fn rect(rect: tiny_skia::Rect) -> Rect {
    Rect::new(rect.x(), rect.y(), rect.width(), rect.height())
}
