//! The one texture that holds every sprite and glyph, each at about the size that it is drawn.
//! A bitmap is added on first use. A large one is rasterised by a worker thread, or else a strip
//! in each frame, while another size of the same sprite stands in for it.

mod job;
mod page;
#[cfg(test)]
mod tests;
mod worker;

use std::collections::VecDeque;
use std::time::Duration;

use glam::Vec2;
use quarters_canvas::drawing::Preload;
use quarters_canvas::typesetter::Glyph;
use quarters_canvas::{Rect, Sprite};
use rustc_hash::FxHashMap;
use web_time::Instant;

use crate::raster::{Bitmap, GlyphLayer, SheetCache, rasterise_glyph};
use crate::trim::Cuts;
use job::{Job, Progress};
pub use page::Upload;
use page::{Key, Page};
pub use worker::Worker;

/// The atlas takes 64 MB.
const MAX_SIDE: u32 = 4000;
/// A sprite's longer side has at least this many pixels.
const MIN_SPRITE_PIXELS: f32 = 8.0;
/// Up to this font size a glyph is made for each whole size, to keep small text sharp.
const MAX_EXACT_FONT_SIZE: f32 = 40.0;
const MIN_FONT_SIZE: f32 = 4.0;
const MAX_FONT_SIZE: f32 = 360.0;
/// Multiplies a resolution, to make it just over half an octave coarser.
const DETAIL_STEP: f32 = 0.7;
/// A sprite that is first seen is rasterised at once, with at most this many pixels on a side.
const STAND_IN_PIXELS: u32 = 96;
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

pub struct Atlas {
    pub sheets: SheetCache,
    page: Page,
    restarts: u32,
    /// A sprite is rasterised at this fraction of its size on the screen.
    detail: f32,
    jobs: VecDeque<Job>,
    worker: Option<Worker>,
    /// The size at which each sprite was last added.
    last_sizes: FxHashMap<Sprite, u32>,
    /// When this frame must stop rasterising. `None` if it may take any time.
    deadline: Option<Instant>,
    new_bitmaps: usize,
}

impl Atlas {
    pub fn new(max_texture_side: u32, worker: Option<Worker>) -> Self {
        Self {
            sheets: SheetCache::default(),
            page: Page::new(max_texture_side.min(MAX_SIDE)),
            restarts: 0,
            detail: 1.0,
            jobs: VecDeque::new(),
            worker,
            last_sizes: FxHashMap::default(),
            deadline: None,
            new_bitmaps: 0,
        }
    }

    /// The width and height of the texture, in pixels.
    pub fn side(&self) -> u32 {
        self.page.side
    }

    pub fn bytes(&self) -> usize {
        4 * self.side().pow(2) as usize
    }

    /// How often the atlas has been emptied. After that, texture coordinates mean other bitmaps.
    pub fn restarts(&self) -> u32 {
        self.restarts
    }

    /// What has been rasterised since the last call.
    pub fn take_uploads(&mut self) -> Vec<Upload> {
        std::mem::take(&mut self.page.uploads)
    }

    /// Whether a bitmap has been left out because it did not fit.
    pub fn has_overflowed(&self) -> bool {
        self.page.has_overflowed
    }

    /// How many sprites are waiting to be rasterised at the size that is wanted.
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
            && let Some(mut job) = self.jobs.pop_front_if(|job| job.can_advance())
        {
            match job.advance(&mut self.page) {
                Progress::UnderWay => self.jobs.push_front(job),
                Progress::Added => {
                    self.last_sizes.insert(job.art.sprite, job.pixels);
                    self.new_bitmaps += 1;
                }
                Progress::NoRoom => {}
            }
        }
    }

    /// Empties the atlas and makes sprites coarser, when one frame needs more than it holds.
    pub fn restart_with_less_detail(&mut self) {
        self.detail *= DETAIL_STEP;
        tracing::info!(detail = self.detail, "atlas overflowed and restarted");
        self.restart();
    }

    pub fn restart(&mut self) {
        self.restarts += 1;
        self.page = Page::new(self.side());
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
        let pixels = self.bitmap_size(sprite, scale * side);
        if let Some(region) = self.page.find(Key::Sprite { sprite, pixels }) {
            return region;
        }
        if !self.keep_job(sprite, pixels) {
            let layout = self.sheets.art(sprite).layout(pixels);
            let is_affordable = self.has_time(WHOLE_SPRITE_TIME)
                && layout.size.element_product() <= WHOLE_SPRITE_PIXELS;
            if self.deadline.is_none() || is_affordable || pixels <= STAND_IN_PIXELS {
                return self.whole_sprite(sprite, pixels);
            }
            self.start_job(sprite, pixels);
        }
        if let Some(&pixels) = self.last_sizes.get(&sprite)
            && let Some(region) = self.page.find(Key::Sprite { sprite, pixels })
        {
            return region;
        }
        self.whole_sprite(sprite, STAND_IN_PIXELS)
    }

    /// Has a sprite rasterised ahead of its use.
    pub fn preload(&mut self, Preload { sprite, pixels }: Preload) {
        let pixels = self.bitmap_size(sprite, pixels);
        let is_under_way = self.page.find(Key::Sprite { sprite, pixels }).is_some()
            || self.keep_job(sprite, pixels);
        if !is_under_way && self.deadline.is_some() {
            self.start_job(sprite, pixels);
        }
    }

    /// Once the frame is out of time, a smaller bitmap stands in for a large glyph that is missing.
    pub fn glyph(&mut self, glyph: &Glyph, layer: GlyphLayer, font_size: f32) -> Option<Region> {
        let key = |size: f32| Key::Glyph { id: glyph.id, layer, size_bits: size.to_bits() };
        let mut size = glyph_size(font_size);
        while size > MAX_EXACT_FONT_SIZE
            && self.page.find(key(size)).is_none()
            && !self.has_time(Duration::ZERO)
        {
            size = glyph_size(size * DETAIL_STEP);
        }
        self.find_or_insert(key(size), |_| rasterise_glyph(glyph, layer, size))
    }

    /// The longer side of the bitmap for a sprite that is drawn so many pixels long.
    fn bitmap_size(&self, sprite: Sprite, drawn: f32) -> u32 {
        let pixels = round_up_to_half_octave(drawn).min(sprite.sheet.max_pixels);
        (pixels * self.detail).max(MIN_SPRITE_PIXELS).ceil() as u32
    }

    fn has_time(&self, time: Duration) -> bool {
        self.deadline.is_none_or(|deadline| Instant::now() + time < deadline)
    }

    fn whole_sprite(&mut self, sprite: Sprite, pixels: u32) -> Option<Region> {
        self.last_sizes.insert(sprite, pixels);
        self.find_or_insert(Key::Sprite { sprite, pixels }, |sheets| {
            sheets.art(sprite).rasterise_whole(pixels)
        })
    }

    /// Marks the job for this bitmap as still wanted. False if there is none.
    fn keep_job(&mut self, sprite: Sprite, pixels: u32) -> bool {
        let job = self.jobs.iter_mut().find(|job| job.art.sprite == sprite && job.pixels == pixels);
        let Some(job) = job else { return false };
        job.is_wanted = true;
        true
    }

    fn start_job(&mut self, sprite: Sprite, pixels: u32) {
        self.jobs.push_back(Job::new(self.sheets.art(sprite), pixels, self.worker.as_ref()));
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
            self.page.write(slot, 0, bitmap.pixels);
        }
        self.page.publish(key, slot)
    }
}

/// The font size at which a glyph is rasterised.
fn glyph_size(drawn: f32) -> f32 {
    let size =
        if drawn <= MAX_EXACT_FONT_SIZE { drawn.round() } else { round_up_to_half_octave(drawn) };
    size.clamp(MIN_FONT_SIZE, MAX_FONT_SIZE)
}

/// Rounds up to a power of √2, so that a growing sprite is not rasterised on every frame.
fn round_up_to_half_octave(size: f32) -> f32 {
    ((size.log2() * 2.0).ceil() / 2.0).exp2()
}
