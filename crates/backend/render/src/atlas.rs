//! The one texture that holds every sprite and glyph, each at about the size that it is drawn.
//! Bitmaps are added on first use, and the texture is emptied when it is full or changes size.

use std::collections::HashMap;

use etagere::AtlasAllocator;
use glam::{UVec2, Vec2, uvec2};
use quarters_canvas::typesetter::Glyph;
use quarters_canvas::{Canvas, Rect, Sprite};
use resvg::tiny_skia::{self, Pixmap};

use crate::Gpu;
use crate::atlas_budget::AtlasBudget;
use crate::raster::{Bitmap, GlyphLayer, SheetCache, rasterise_glyph};

/// A sprite's longer side has at least this many pixels.
const MIN_SPRITE_PIXELS: f32 = 8.0;
/// Up to this font size a glyph is made for each whole size, to keep small text sharp.
const MAX_EXACT_FONT_SIZE: f32 = 40.0;
const MIN_FONT_SIZE: f32 = 4.0;
const MAX_FONT_SIZE: f32 = 360.0;

/// A bitmap's place in the atlas.
#[derive(Clone, Copy)]
pub struct Region {
    pub uv: Rect,
    /// The area that the bitmap shows, in the units of its sheet or font.
    pub covers: Rect,
}

impl Region {
    /// The part of the region that lies in `area`, which is in the same units as `covers`.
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
    Glyph { id: u16, layer: GlyphLayer, size_bits: u32 },
}

pub struct Atlas {
    pub sheets: SheetCache,
    budget: AtlasBudget,
    page: Page,
}

/// The texture and its contents, which are replaced together when the atlas restarts.
struct Page {
    gpu: Gpu,
    texture: wgpu::Texture,
    allocator: AtlasAllocator,
    /// `None` marks a bitmap that is empty or did not fit, so that it is not rasterised again.
    regions: HashMap<Key, Option<Region>>,
    overflowed: bool,
    new_bitmaps: usize,
}

impl Atlas {
    pub fn new(gpu: &Gpu) -> Self {
        let budget = AtlasBudget::new(gpu.max_texture_side());
        Self { sheets: SheetCache::default(), page: Page::new(gpu, budget.side), budget }
    }

    pub fn view(&self) -> wgpu::TextureView {
        self.page.texture.create_view(&Default::default())
    }

    /// Whether a bitmap has been left out because it did not fit.
    pub fn overflowed(&self) -> bool {
        self.page.overflowed
    }

    /// How many bitmaps have been rasterised since the last call.
    pub fn take_new_bitmap_count(&mut self) -> usize {
        std::mem::take(&mut self.page.new_bitmaps)
    }

    /// Returns true if the atlas has restarted with an empty texture. A restart costs several
    /// frames, so a half-full atlas restarts when the scenery changes, before it can fill in play.
    pub fn begin_frame(&mut self, canvas: &Canvas) -> bool {
        self.budget.begin_frame(canvas.viewport().pixels);
        let allocator = &self.page.allocator;
        let is_half_full = allocator.allocated_space() > allocator.free_space();
        let restarts =
            self.budget.side != self.page.texture.width() || canvas.has_new_scenery && is_half_full;
        if restarts {
            tracing::debug!(side = self.budget.side, "atlas restarted for a new size or scenery");
            self.page = Page::new(&self.page.gpu, self.budget.side);
        }
        restarts
    }

    /// Restarts with an empty texture after an overflow.
    pub fn restart_after_overflow(&mut self) {
        self.budget.overflow();
        tracing::info!(
            side = self.budget.side,
            detail = self.budget.detail,
            "atlas overflowed and restarted"
        );
        self.page = Page::new(&self.page.gpu, self.budget.side);
    }

    /// Texture coordinates that sample as white, for drawings that have no bitmap.
    pub fn white(&mut self) -> Vec2 {
        let white = || {
            let mut pixels = Pixmap::new(4, 4)?;
            pixels.fill(tiny_skia::Color::WHITE);
            Some(Bitmap { pixels, covers: Rect::default() })
        };
        self.page.find_or_insert(Key::White, white).map_or(Vec2::ZERO, |region| region.uv.center())
    }

    /// Finds a sprite, or rasterises it. `scale` is how many pixels a unit of its sheet will cover.
    pub fn sprite(&mut self, sprite: Sprite, scale: f32) -> Option<Region> {
        let side = self.sheets.bounds(sprite).size().max_element();
        let pixels =
            round_up_to_half_octave(scale * side).min(sprite.sheet.max_pixels) * self.budget.detail;
        let scale = pixels.max(MIN_SPRITE_PIXELS) / side;
        let key = Key::Sprite { sprite, scale_bits: scale.to_bits() };
        self.page.find_or_insert(key, || self.sheets.rasterise(sprite, scale))
    }

    pub fn glyph(&mut self, glyph: &Glyph, layer: GlyphLayer, font_size: f32) -> Option<Region> {
        let size = if font_size <= MAX_EXACT_FONT_SIZE {
            font_size.round()
        } else {
            round_up_to_half_octave(font_size)
        };
        let size = size.clamp(MIN_FONT_SIZE, MAX_FONT_SIZE);
        let key = Key::Glyph { id: glyph.id, layer, size_bits: size.to_bits() };
        self.page.find_or_insert(key, || rasterise_glyph(glyph, layer, size))
    }
}

/// Rounds up to a power of √2, so that a growing sprite is not rasterised on every frame.
fn round_up_to_half_octave(size: f32) -> f32 {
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
            new_bitmaps: 0,
        }
    }

    fn find_or_insert(
        &mut self,
        key: Key,
        draw: impl FnOnce() -> Option<Bitmap>,
    ) -> Option<Region> {
        if let Some(&region) = self.regions.get(&key) {
            return region;
        }
        let region = draw().and_then(|bitmap| self.insert(&bitmap));
        self.regions.insert(key, region);
        self.new_bitmaps += 1;
        region
    }

    fn insert(&mut self, Bitmap { pixels, covers }: &Bitmap) -> Option<Region> {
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
