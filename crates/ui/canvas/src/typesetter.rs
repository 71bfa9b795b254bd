//! Turns strings into wrapped, aligned glyph outlines in the bundled font, and caches them. All
//! lengths are in units of the font size.

use std::collections::HashMap;
use std::rc::Rc;

use cosmic_text::{
    Attrs, Buffer, CacheKeyFlags, Command, Family, FontSystem, LayoutGlyph, Metrics, Shaping,
    SwashCache, Weight, fontdb,
};
use glam::{Vec2, vec2};

const FONT: &[u8] = include_bytes!("../assets/Fredoka-SemiBold.ttf");
const LINE_HEIGHT: f32 = 1.25;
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
    pub id: u16,
    pub outline: Vec<Segment>,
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
    family: String,
    scaler: SwashCache,
    glyphs: HashMap<u16, Rc<Glyph>>,
    /// By text, wrapping width in quarters of a unit, and alignment.
    paragraphs: HashMap<(String, Option<u16>, Align), Rc<Paragraph>>,
}

impl Default for Typesetter {
    fn default() -> Self {
        let mut fonts = fontdb::Database::new();
        fonts.load_font_data(FONT.to_vec());
        let face = fonts.faces().next().expect("the bundled font loads");
        Self {
            family: face.families[0].0.clone(),
            fonts: FontSystem::new_with_locale_and_db("en".into(), fonts),
            scaler: SwashCache::new(),
            glyphs: HashMap::new(),
            paragraphs: HashMap::new(),
        }
    }
}

impl Typesetter {
    pub fn layout(&mut self, text: &str, wrap: Option<f32>, align: Align) -> Rc<Paragraph> {
        let key = (text.to_owned(), wrap.map(|width| (width * 4.0) as u16), align);
        if let Some(paragraph) = self.paragraphs.get(&key) {
            return Rc::clone(paragraph);
        }
        if self.paragraphs.len() >= MAX_CACHED {
            self.paragraphs.clear();
        }
        let paragraph = Rc::new(self.shape(text, wrap, align));
        self.paragraphs.insert(key, Rc::clone(&paragraph));
        paragraph
    }

    fn shape(&mut self, text: &str, wrap: Option<f32>, align: Align) -> Paragraph {
        let mut buffer = Buffer::new_empty(Metrics::relative(SHAPING_SIZE, LINE_HEIGHT));
        let attrs = Attrs::new().family(Family::Name(&self.family)).weight(Weight::SEMIBOLD);
        buffer.set_size(wrap.map(|width| width * SHAPING_SIZE), None);
        buffer.set_text(text, &attrs, Shaping::Advanced, Some(cosmic_text::Align::Left));
        buffer.shape_until_scroll(&mut self.fonts, false);

        let width = buffer.layout_runs().map(|line| line.line_w).fold(0.0, f32::max);
        let mut glyphs = Vec::new();
        for line in buffer.layout_runs() {
            let origin = vec2((width - line.line_w) * align.fraction(), line.line_y);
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
        let trace = || {
            let mut key = placed.physical((0.0, 0.0), 1.0).cache_key;
            key.flags |= CacheKeyFlags::DISABLE_HINTING;
            let commands = self.scaler.get_outline_commands_uncached(&mut self.fonts, key);
            let outline = commands.unwrap_or_default().iter().map(segment).collect();
            Rc::new(Glyph { id: placed.glyph_id, outline })
        };
        Rc::clone(self.glyphs.entry(placed.glyph_id).or_insert_with(trace))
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
mod tests {
    use super::*;

    #[test]
    fn long_text_wraps_within_its_width() {
        let mut typesetter = Typesetter::default();
        let line = typesetter.layout("roll a block round the ring", None, Align::Left);
        let wrapped = typesetter.layout("roll a block round the ring", Some(7.0), Align::Left);
        assert!(line.size.x > 7.0 && wrapped.size.x <= 7.0);
        assert_eq!((line.size.y, wrapped.size.y), (LINE_HEIGHT, 2.0 * LINE_HEIGHT));
    }

    #[test]
    fn text_that_the_font_lacks_still_takes_up_room() {
        for text in ["塔", "ب", "塔 \u{0} ب"] {
            assert!(Typesetter::default().layout(text, None, Align::Center).size.x > 0.0, "{text}");
        }
    }
}
