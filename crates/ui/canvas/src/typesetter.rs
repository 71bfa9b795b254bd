//! Turns strings into wrapped, aligned glyph outlines in the bundled fonts, and caches them. All
//! lengths are in units of the font size.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use cosmic_text::{
    Attrs, Buffer, CacheKeyFlags, Command, Family, FontSystem, LayoutGlyph, Metrics, Shaping,
    SwashCache, Weight, Wrap, fontdb,
};
use glam::{Vec2, vec2};

use crate::Font;

const LINE_HEIGHT: f32 = 1.25;
/// Where Fredoka has its baseline. The other fonts keep to it.
const BASELINE: f32 = 0.994;
/// The size at which text is shaped before it is scaled to one unit.
const SHAPING_SIZE: f32 = 100.0;
/// Clocks and scores make new strings without end, so the cache is emptied at this size.
const MAX_CACHED: usize = 1024;

/// Whether a text's position is its left edge, its centre or its right edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Align {
    Left,
    Center,
    Right,
}

impl Align {
    pub const fn fraction(self) -> f32 {
        self as u8 as f32 / 2.0
    }
}

/// A string that has been laid out.
pub struct Paragraph {
    pub text: String,
    pub size: Vec2,
    /// Each glyph, with its origin on the baseline.
    pub glyphs: Vec<(Vec2, Rc<Glyph>)>,
}

pub struct Glyph {
    pub id: GlyphId,
    pub outline: Vec<Segment>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GlyphId {
    pub font: Font,
    pub index: u16,
}

impl GlyphId {
    /// Whether it is the box that stands in for a character that no font has.
    pub fn is_placeholder(self) -> bool {
        self.index == 0
    }
}

/// Where lines may end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Breaking {
    /// Only at a newline.
    Never,
    /// Between words, to keep within this width. A longer word sticks out.
    Words(f32),
    /// The same, but a longer word is split.
    Anywhere(f32),
}

impl Breaking {
    fn width(self) -> Option<f32> {
        match self {
            Self::Never => None,
            Self::Words(width) | Self::Anywhere(width) => Some(width),
        }
    }
}

#[derive(PartialEq, Eq, Hash)]
struct ParagraphKey {
    text: String,
    /// In quarters of a unit.
    width: Option<u16>,
    splits_words: bool,
    align: Align,
}

#[derive(Clone, Copy)]
pub enum Segment {
    Move(Vec2),
    Line(Vec2),
    Quadratic(Vec2, Vec2),
    Cubic(Vec2, Vec2, Vec2),
    Close,
}

pub(crate) struct Typesetter {
    fonts: FontSystem,
    faces: HashMap<fontdb::ID, Font>,
    preferred: Font,
    scaler: SwashCache,
    glyphs: HashMap<GlyphId, Rc<Glyph>>,
    paragraphs: HashMap<ParagraphKey, Rc<Paragraph>>,
}

impl Default for Typesetter {
    fn default() -> Self {
        let preferred = Font::preferred();
        let mut order = Font::ALL;
        // cosmic-text falls back on fonts of one weight in the order that they were loaded.
        order.sort_by_key(|&font| (font != Font::Fredoka, font != preferred));
        let mut database = fontdb::Database::new();
        let mut faces = HashMap::new();
        for font in order {
            let Some(bytes) = font.bytes() else { continue };
            for face in database.load_font_source(fontdb::Source::Binary(Arc::new(bytes))) {
                faces.insert(face, font);
            }
        }
        let fredoka = database.faces().next().expect("the bundled font loads");
        database.set_sans_serif_family(fredoka.families[0].0.clone());
        Self {
            fonts: FontSystem::new_with_locale_and_db("en".into(), database),
            faces,
            preferred,
            scaler: SwashCache::new(),
            glyphs: HashMap::new(),
            paragraphs: HashMap::new(),
        }
    }
}

impl Typesetter {
    pub fn layout(&mut self, text: &str, breaking: Breaking, align: Align) -> Rc<Paragraph> {
        if self.preferred != Font::preferred() {
            *self = Self::default();
        }
        let key = ParagraphKey {
            text: text.to_owned(),
            width: breaking.width().map(|width| (width * 4.0) as u16),
            splits_words: matches!(breaking, Breaking::Anywhere(_)),
            align,
        };
        if let Some(paragraph) = self.paragraphs.get(&key) {
            return Rc::clone(paragraph);
        }
        if self.paragraphs.len() >= MAX_CACHED {
            self.paragraphs.clear();
        }
        let paragraph = Rc::new(self.shape(text, breaking, align));
        self.paragraphs.insert(key, Rc::clone(&paragraph));
        paragraph
    }

    fn shape(&mut self, text: &str, breaking: Breaking, align: Align) -> Paragraph {
        let mut buffer = Buffer::new_empty(Metrics::relative(SHAPING_SIZE, LINE_HEIGHT));
        let attrs = Attrs::new().family(Family::SansSerif).weight(Weight::SEMIBOLD);
        if let Breaking::Words(_) = breaking {
            buffer.set_wrap(Wrap::Word);
        }
        buffer.set_size(breaking.width().map(|width| width * SHAPING_SIZE), None);
        buffer.set_text(text, &attrs, Shaping::Advanced, Some(cosmic_text::Align::Left));
        buffer.shape_until_scroll(&mut self.fonts, false);

        let width = buffer.layout_runs().map(|line| line.line_w).fold(0.0, f32::max);
        let mut glyphs = Vec::new();
        for line in buffer.layout_runs() {
            let baseline = line.line_top + BASELINE * SHAPING_SIZE;
            let origin = vec2((width - line.line_w) * align.fraction(), baseline);
            for placed in line.glyphs {
                let nudge = vec2(placed.x_offset, -placed.y_offset);
                let at = (origin + vec2(placed.x, placed.y)) / SHAPING_SIZE + nudge;
                glyphs.push((at, self.glyph(placed)));
            }
        }
        let size = vec2(width / SHAPING_SIZE, buffer.layout_runs().count() as f32 * LINE_HEIGHT);
        Paragraph { text: text.to_owned(), size, glyphs }
    }

    fn glyph(&mut self, placed: &LayoutGlyph) -> Rc<Glyph> {
        let id = GlyphId { font: self.faces[&placed.font_id], index: placed.glyph_id };
        let trace = || {
            let mut key = placed.physical((0.0, 0.0), 1.0).cache_key;
            key.flags |= CacheKeyFlags::DISABLE_HINTING;
            let commands = self.scaler.get_outline_commands_uncached(&mut self.fonts, key);
            let outline = commands.unwrap_or_default().iter().map(segment).collect();
            Rc::new(Glyph { id, outline })
        };
        Rc::clone(self.glyphs.entry(id).or_insert_with(trace))
    }
}

fn segment(command: &Command) -> Segment {
    let point = |x: f32, y: f32| vec2(x, -y) / SHAPING_SIZE;
    match *command {
        Command::MoveTo(to) => Segment::Move(point(to.x, to.y)),
        Command::LineTo(to) => Segment::Line(point(to.x, to.y)),
        Command::QuadTo(a, to) => Segment::Quadratic(point(a.x, a.y), point(to.x, to.y)),
        Command::CurveTo(a, b, to) => {
            Segment::Cubic(point(a.x, a.y), point(b.x, b.y), point(to.x, to.y))
        }
        Command::Close => Segment::Close,
    }
}

#[cfg(test)]
mod tests;
