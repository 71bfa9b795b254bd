//! The one texture that holds every sprite and glyph, each at about the size that it is drawn.

use std::collections::HashMap;

use etagere::AtlasAllocator;
use glam::{UVec2, Vec2, uvec2};
use quarters_canvas::typesetter::Glyph;
use quarters_canvas::{Canvas, Rect, Sprite};
use resvg::tiny_skia::{self, Pixmap};

use crate::Gpu;
use crate::allowance::Allowance;
use crate::raster::{Ink, Picture, Sheets, rasterise_glyph};

/// The least that a sprite's longer side is, in pixels.
const SMALLEST_SPRITE: f32 = 8.0;
/// Up to this font size a glyph is made for each whole size, to keep small text sharp.
const LARGEST_EXACT_FONT: f32 = 40.0;
const LARGEST_FONT: f32 = 360.0;

/// A picture's place in the atlas.
#[derive(Clone, Copy)]
pub struct Region {
    pub uv: Rect,
    /// What it covers, in the units of its sheet or font.
    pub covers: Rect,
}

impl Region {
    /// The part of it that lies in `area`, which is in the units that it covers.
    pub fn cropped(self, area: Rect) -> Self {
        let covers = self.covers.intersect(area);
        if covers == self.covers {
            return self;
        }
        Self { uv: covers.transformed(self.covers.onto(self.uv)), covers }
    }
}

#[derive(PartialEq, Eq, Hash)]
enum Key {
    White,
    Sprite { sprite: Sprite, scale_bits: u32 },
    Glyph { id: u16, ink: Ink, size_bits: u32 },
}

pub struct Atlas {
    pub sheets: Sheets,
    allowance: Allowance,
    page: Page,
}

struct Page {
    gpu: Gpu,
    texture: wgpu::Texture,
    allocator: AtlasAllocator,
    regions: HashMap<Key, Option<Region>>,
    overflowed: bool,
    new_pictures: usize,
}

impl Atlas {
    pub fn new(gpu: &Gpu) -> Self {
        let allowance = Allowance::new(gpu.largest_side());
        Self { sheets: Sheets::default(), page: Page::new(gpu, allowance.side), allowance }
    }

    pub fn view(&self) -> wgpu::TextureView {
        self.page.texture.create_view(&Default::default())
    }

    /// Whether a picture has been left out for want of room.
    pub fn overflowed(&self) -> bool {
        self.page.overflowed
    }

    /// How many pictures have been made for the texture since this was last asked.
    pub fn take_new_pictures(&mut self) -> usize {
        std::mem::take(&mut self.page.new_pictures)
    }

    /// True if it has started again with a new texture. That costs several frames, so it is better
    /// done as the scenery changes than when it fills in the middle of play.
    pub fn begin_frame(&mut self, canvas: &Canvas) -> bool {
        self.allowance.begin_frame(canvas.viewport().pixels);
        let allocator = &self.page.allocator;
        let is_cluttered = allocator.allocated_space() > allocator.free_space();
        let restarts = self.allowance.side != self.page.texture.width()
            || canvas.has_new_scenery && is_cluttered;
        if restarts {
            self.page = Page::new(&self.page.gpu, self.allowance.side);
        }
        restarts
    }

    /// Starts again with an empty texture.
    pub fn make_room(&mut self) {
        self.allowance.overflow();
        self.page = Page::new(&self.page.gpu, self.allowance.side);
    }

    /// A place that samples as plain white, for things that have no picture.
    pub fn white(&mut self) -> Vec2 {
        let white = || {
            let mut pixels = Pixmap::new(4, 4)?;
            pixels.fill(tiny_skia::Color::WHITE);
            Some(Picture { pixels, covers: Rect::default() })
        };
        self.page.find(Key::White, white).map_or(Vec2::ZERO, |region| region.uv.center())
    }

    /// `scale` is the pixels that one unit of the sheet will cover.
    pub fn sprite(&mut self, sprite: Sprite, scale: f32) -> Option<Region> {
        let side = self.sheets.bounds(sprite).size().max_element();
        let pixels = next_step(scale * side).min(sprite.sheet.finest) * self.allowance.detail;
        let scale = pixels.max(SMALLEST_SPRITE) / side;
        let key = Key::Sprite { sprite, scale_bits: scale.to_bits() };
        self.page.find(key, || self.sheets.rasterise(sprite, scale))
    }

    pub fn glyph(&mut self, glyph: &Glyph, ink: Ink, font_size: f32) -> Option<Region> {
        let size =
            if font_size <= LARGEST_EXACT_FONT { font_size.round() } else { next_step(font_size) };
        let size = size.clamp(4.0, LARGEST_FONT);
        let key = Key::Glyph { id: glyph.id, ink, size_bits: size.to_bits() };
        self.page.find(key, || rasterise_glyph(glyph, ink, size))
    }
}

/// Rounds up to half an octave, so that a thing which grows is not redrawn on every frame.
fn next_step(size: f32) -> f32 {
    ((size.log2() * 2.0).ceil() / 2.0).exp2()
}

impl Page {
    fn new(gpu: &Gpu, side: u32) -> Self {
        let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
        Self {
            gpu: gpu.clone(),
            texture: gpu.texture(UVec2::splat(side), wgpu::TextureFormat::Rgba8Unorm, 1, usage),
            allocator: AtlasAllocator::new(etagere::size2(side as i32, side as i32)),
            regions: HashMap::new(),
            overflowed: false,
            new_pictures: 0,
        }
    }

    fn find(&mut self, key: Key, draw: impl FnOnce() -> Option<Picture>) -> Option<Region> {
        if let Some(&region) = self.regions.get(&key) {
            return region;
        }
        let region = draw().and_then(|picture| self.insert(&picture));
        self.regions.insert(key, region);
        self.new_pictures += 1;
        region
    }

    fn insert(&mut self, Picture { pixels, covers }: &Picture) -> Option<Region> {
        let size = uvec2(pixels.width(), pixels.height());
        // One more pixel keeps a neighbour out of the samples at the very edge.
        let slot = self.allocator.allocate(etagere::size2(size.x as i32 + 1, size.y as i32 + 1));
        self.overflowed |= slot.is_none();
        let corner = UVec2::from_array(slot?.rectangle.min.to_u32().to_array());
        self.gpu.queue.write_texture(
            wgpu::TexelCopyTextureInfo {
                origin: wgpu::Origin3d { x: corner.x, y: corner.y, z: 0 },
                ..self.texture.as_image_copy()
            },
            pixels.data(),
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(4 * size.x), ..Default::default() },
            wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        );
        let side = self.texture.width() as f32;
        let uv = Rect { min: corner.as_vec2() / side, max: (corner + size).as_vec2() / side };
        Some(Region { uv, covers: *covers })
    }
}
