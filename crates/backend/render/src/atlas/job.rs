//! A large sprite on its way into the atlas, a strip at a time, so that no frame takes long.

use std::ops::Range;

use resvg::tiny_skia::{IntRect, Pixmap};

use super::page::{Key, Page, Slot};
use super::worker::{Finished, Worker};
use crate::raster::{Layout, SpriteArt};

/// A strip has about this many pixels.
const STRIP_PIXELS: u32 = 24_000;

pub struct Job {
    pub art: SpriteArt,
    /// The length of the bitmap's longer side.
    pub pixels: u32,
    pub slot: Option<Slot>,
    /// Whether the frame being built has asked for it.
    pub is_wanted: bool,
    rows_done: u32,
    /// With no worker, each strip is rasterised as it is added.
    from_worker: Option<Finished>,
}

pub enum Progress {
    UnderWay,
    Added,
    NoRoom,
}

impl Job {
    pub fn new(art: SpriteArt, pixels: u32, worker: Option<&Worker>) -> Self {
        let from_worker = worker.map(|worker| worker.rasterise(art.clone(), pixels));
        Self { art, pixels, slot: None, is_wanted: true, rows_done: 0, from_worker }
    }

    /// False while the worker has not finished.
    pub fn can_advance(&self) -> bool {
        self.from_worker.as_ref().is_none_or(|finished| finished.get().is_some())
    }

    /// Adds the next strip to the page.
    pub fn advance(&mut self, page: &mut Page) -> Progress {
        let layout = self.art.layout(self.pixels);
        self.slot = self.slot.or_else(|| page.reserve(layout));
        let Some(mut slot) = self.slot else { return Progress::NoRoom };
        let first_row = self.rows_done;
        self.rows_done = (first_row + STRIP_PIXELS.div_ceil(layout.size.x)).min(layout.size.y);
        if let Some(strip) = self.strip(layout, first_row..self.rows_done) {
            page.write(&mut slot, first_row, strip);
            self.slot = Some(slot);
        }
        if self.rows_done < layout.size.y {
            return Progress::UnderWay;
        }
        page.publish(Key::Sprite { sprite: self.art.sprite, pixels: self.pixels }, self.slot);
        Progress::Added
    }

    fn strip(&self, layout: Layout, rows: Range<u32>) -> Option<Pixmap> {
        let Some(finished) = &self.from_worker else { return self.art.rasterise(layout, rows) };
        let area = IntRect::from_xywh(0, rows.start as i32, layout.size.x, rows.end - rows.start)?;
        finished.wait().as_ref()?.pixels.clone_rect(area)
    }
}
