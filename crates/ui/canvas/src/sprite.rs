//! Sprites, which are elements of SVG sheets named by id, and the shared glow and spark sprites.

use std::hash::{Hash, Hasher};

/// An SVG file whose elements are drawn one at a time, by id. Keep each sheet in a `static`: its
/// address is its identity.
#[derive(Debug)]
pub struct Sheet {
    pub svg: &'static str,
    /// A sprite's longer side is rasterised at no more pixels than this, however large it is drawn.
    pub max_pixels: f32,
    /// A CSS style sheet that is applied to the file, to show the same art in other colours.
    pub style: &'static str,
}

impl Sheet {
    pub const fn new(svg: &'static str) -> Self {
        Self { svg, max_pixels: 1800.0, style: "" }
    }

    /// Art with no sharp edges looks the same from a small picture, which saves memory and time.
    pub const fn soft(svg: &'static str) -> Self {
        Self { max_pixels: 400.0, ..Self::new(svg) }
    }

    /// A sheet of medium resolution, for sprites that are drawn large only briefly.
    pub const fn medium_resolution(svg: &'static str) -> Self {
        Self { max_pixels: 512.0, ..Self::new(svg) }
    }

    pub const fn sprite(&'static self, id: &'static str) -> Sprite {
        Sprite { sheet: self, id }
    }
}

impl PartialEq for Sheet {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Sheet {}

impl Hash for Sheet {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self, state);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sprite {
    pub sheet: &'static Sheet,
    pub id: &'static str,
}

static LIGHT: Sheet = Sheet::soft(include_str!("../assets/light.svg"));
/// A small bitmap stays in a software adapter's cache, and a glow looks the same from one.
static SMALL_LIGHT: Sheet = Sheet { max_pixels: 96.0, ..Sheet::new(LIGHT.svg) };

/// A white disc that fades to nothing.
pub const GLOW: Sprite = SMALL_LIGHT.sprite("glow");
/// A white four-pointed glint.
pub const SPARK: Sprite = LIGHT.sprite("spark");
