//! The one texture that holds every sprite and glyph, each at about the size that it is drawn.
//! A bitmap is added on first use. A large one is rasterised over several frames, while another
//! size of the same sprite stands in for it.

mod page;

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use glam::Vec2;
use quarters_canvas::typesetter::Glyph;
use quarters_canvas::{Rect, Sprite};
use web_time::Instant;

use crate::Gpu;
use crate::raster::{Bitmap, GlyphLayer, Layout, SheetCache, rasterise_glyph};
use crate::trim::Cuts;
use page::{Key, Page, Slot};

/// The atlas takes 64 MB.
const MAX_SIDE: u32 = 4000;
/// A sprite's longer side has at least this many pixels.
const MIN_SPRITE_PIXELS: f32 = 8.0;
/// Up to this font size a glyph is made for each whole size, to keep small text sharp.
const MAX_EXACT_FONT_SIZE: f32 = 40.0;
const MIN_FONT_SIZE: f32 = 4.0;
const MAX_FONT_SIZE: f32 = 360.0;
/// Multiplies the sprites' resolution when one frame's sprites do not fit.
const DETAIL_STEP: f32 = 0.7;
/// A sprite that is first seen is rasterised at once, with at most this many pixels on a side.
const STAND_IN_PIXELS: u32 = 96;
/// A large sprite is rasterised in strips of about this many pixels.
const STRIP_PIXELS: u32 = 24_000;
/// With this much time left, a sprite of this many pixels is rasterised whole.
const WHOLE_SPRITE_TIME: Duration = Duration::from_millis(20);
const WHOLE_SPRITE_PIXELS: u32 = 500_000;

/// A bitmap's place in the atlas.
#[derive(Clone, Copy)]
pub struct Region {
    pub uv: Rect,
    /// The area that the bitmap shows, in the units of its sheet or font.
    pub covers: Rect,
    pub cuts: Cuts,
}

impl Region {
    /// The part of the region that lies in `area`, which is in the same units as `covers`.
    pub fn cropped(self, area: Rect) -> Self {
        let covers = self.covers.intersect(area);
        if covers == self.covers {
            return self;
        }
        Self { uv: covers.transformed(self.covers.onto(self.uv)), covers, ..self }
    }
}

/// A sprite that is wanted at a size that the atlas does not have yet.
struct Job {
    sprite: Sprite,
    pixels: u32,
    layout: Layout,
    slot: Option<Slot>,
    rows_done: u32,
    /// Whether the frame being built has asked for it.
    is_wanted: bool,
}

pub struct Atlas {
    pub sheets: SheetCache,
    gpu: Gpu,
    page: Page,
    /// A sprite is rasterised at this fraction of its size on the screen.
    detail: f32,
    jobs: VecDeque<Job>,
    /// The size at which each sprite was last added.
    last_sizes: HashMap<Sprite, u32>,
    /// When this frame must stop rasterising. `None` if it may take any time.
    deadline: Option<Instant>,
    new_bitmaps: usize,
}

impl Atlas {
    pub fn new(gpu: &Gpu) -> Self {
        Self {
            sheets: SheetCache::default(),
            gpu: gpu.clone(),
            page: Page::new(gpu, gpu.max_texture_side().min(MAX_SIDE)),
            detail: 1.0,
            jobs: VecDeque::new(),
            last_sizes: HashMap::new(),
            deadline: None,
            new_bitmaps: 0,
        }
    }

    pub fn view(&self) -> wgpu::TextureView {
        self.page.texture.create_view(&Default::default())
    }

    pub fn bytes(&self) -> usize {
        4 * self.page.texture.width().pow(2) as usize
    }

    /// Whether a bitmap has been left out because it did not fit.
    pub fn has_overflowed(&self) -> bool {
        self.page.has_overflowed
    }

    /// How many sprites are being shown at the wrong size for now.
    pub fn stand_ins(&self) -> usize {
        self.jobs.len()
    }

    /// How many bitmaps have been rasterised since the last call.
    pub fn take_new_bitmap_count(&mut self) -> usize {
        std::mem::take(&mut self.new_bitmaps)
    }

    /// Spends up to `budget` on sprites that earlier frames asked for, and on new ones.
    pub fn begin_frame(&mut self, budget: Option<Duration>) {
        self.page.begin_frame();
        self.deadline = budget.map(|budget| Instant::now() + budget);
        self.jobs.retain_mut(|job| {
            if !job.is_wanted
                && let Some(slot) = job.slot
            {
                self.page.release(slot);
            }
            std::mem::take(&mut job.is_wanted)
        });
        while self.has_time(Duration::ZERO)
            && let Some(mut job) = self.jobs.pop_front()
        {
            if !self.rasterise_strip(&mut job) {
                self.jobs.push_front(job);
            }
        }
    }

    /// Empties the atlas and makes sprites coarser, when one frame needs more than it holds.
    pub fn restart_with_less_detail(&mut self) {
        self.detail *= DETAIL_STEP;
        tracing::info!(detail = self.detail, "atlas overflowed and restarted");
        self.page = Page::new(&self.gpu, self.page.texture.width());
        self.jobs.clear();
    }

    /// Tries full detail again, for a picture that may need less room.
    pub fn restore_detail(&mut self) {
        self.detail = 1.0;
    }

    /// Texture coordinates that sample as white, for drawings that have no bitmap.
    pub fn white(&mut self) -> Vec2 {
        self.find_or_insert(Key::White, |_| Bitmap::white())
            .map_or(Vec2::ZERO, |region| region.uv.center())
    }

    /// Finds a sprite, or rasterises it. `scale` is how many pixels a unit of its sheet will cover.
    pub fn sprite(&mut self, sprite: Sprite, scale: f32) -> Option<Region> {
        let side = self.sheets.bounds(sprite).size().max_element();
        let pixels = round_up_to_half_octave(scale * side).min(sprite.sheet.max_pixels);
        let pixels = (pixels * self.detail).max(MIN_SPRITE_PIXELS).ceil() as u32;
        if let Some(region) = self.page.find(Key::Sprite { sprite, pixels }) {
            return region;
        }
        let layout = self.sheets.layout(sprite, pixels);
        let is_affordable = self.has_time(WHOLE_SPRITE_TIME)
            && layout.size.element_product() <= WHOLE_SPRITE_PIXELS;
        let job = self.jobs.iter_mut().find(|job| job.sprite == sprite && job.pixels == pixels);
        if let Some(job) = job {
            job.is_wanted = true;
        } else if self.deadline.is_none() || is_affordable || pixels <= STAND_IN_PIXELS {
            return self.whole_sprite(sprite, pixels);
        } else {
            self.jobs.push_back(Job {
                sprite,
                pixels,
                layout,
                slot: None,
                rows_done: 0,
                is_wanted: true,
            });
        }
        if let Some(&pixels) = self.last_sizes.get(&sprite)
            && let Some(region) = self.page.find(Key::Sprite { sprite, pixels })
        {
            return region;
        }
        self.whole_sprite(sprite, STAND_IN_PIXELS)
    }

    pub fn glyph(&mut self, glyph: &Glyph, layer: GlyphLayer, font_size: f32) -> Option<Region> {
        let size = if font_size <= MAX_EXACT_FONT_SIZE {
            font_size.round()
        } else {
            round_up_to_half_octave(font_size)
        };
        let size = size.clamp(MIN_FONT_SIZE, MAX_FONT_SIZE);
        let key = Key::Glyph { id: glyph.id, layer, size_bits: size.to_bits() };
        self.find_or_insert(key, |_| rasterise_glyph(glyph, layer, size))
    }

    fn has_time(&self, time: Duration) -> bool {
        self.deadline.is_none_or(|deadline| Instant::now() + time < deadline)
    }

    fn whole_sprite(&mut self, sprite: Sprite, pixels: u32) -> Option<Region> {
        self.last_sizes.insert(sprite, pixels);
        self.find_or_insert(Key::Sprite { sprite, pixels }, |sheets| {
            let layout = sheets.layout(sprite, pixels);
            Some(Bitmap { pixels: sheets.rasterise(sprite, layout, 0..layout.size.y)?, layout })
        })
    }

    /// Returns true once the job is over.
    fn rasterise_strip(&mut self, job: &mut Job) -> bool {
        let Job { sprite, pixels, layout, rows_done, .. } = *job;
        job.slot = job.slot.or_else(|| self.page.reserve(layout));
        let Some(slot) = &mut job.slot else { return true };
        job.rows_done = (rows_done + STRIP_PIXELS.div_ceil(layout.size.x)).min(layout.size.y);
        if let Some(strip) = self.sheets.rasterise(sprite, layout, rows_done..job.rows_done) {
            self.page.write(slot, rows_done, &strip);
        }
        if job.rows_done < layout.size.y {
            return false;
        }
        self.page.publish(Key::Sprite { sprite, pixels }, job.slot);
        self.last_sizes.insert(sprite, pixels);
        self.new_bitmaps += 1;
        true
    }

    fn find_or_insert(
        &mut self,
        key: Key,
        draw: impl FnOnce(&mut SheetCache) -> Option<Bitmap>,
    ) -> Option<Region> {
        if let Some(region) = self.page.find(key) {
            return region;
        }
        self.new_bitmaps += 1;
        let Some(bitmap) = draw(&mut self.sheets) else { return self.page.publish(key, None) };
        let mut slot = self.page.reserve(bitmap.layout);
        if let Some(slot) = &mut slot {
            self.page.write(slot, 0, &bitmap.pixels);
        }
        self.page.publish(key, slot)
    }
}

/// Rounds up to a power of √2, so that a growing sprite is not rasterised on every frame.
fn round_up_to_half_octave(size: f32) -> f32 {
    ((size.log2() * 2.0).ceil() / 2.0).exp2()
}
