//! Where each bitmap lies in the atlas's texture, and which to evict when it is full.

use etagere::{AllocId, AtlasAllocator};
use glam::UVec2;
use quarters_canvas::typesetter::GlyphId;
use quarters_canvas::{Rect, Sprite};
use resvg::tiny_skia::Pixmap;
use rustc_hash::FxHashMap;

use super::Region;
use crate::raster::{GlyphLayer, Layout, PADDING};
use crate::trim::Clearances;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Key {
    White,
    /// `pixels` is the length of its longer side.
    Sprite {
        sprite: Sprite,
        pixels: u32,
    },
    Glyph {
        id: GlyphId,
        layer: GlyphLayer,
        size_bits: u32,
    },
}

/// Space in the texture, which may not have been written yet.
#[derive(Clone, Copy)]
pub struct Slot {
    id: AllocId,
    corner: UVec2,
    layout: Layout,
    clearances: Clearances,
}

struct Entry {
    /// `None` for a bitmap that is empty, so that it is not rasterised again.
    place: Option<(AllocId, Region)>,
    last_used: u64,
}

/// Pixels that a backend has yet to copy into its texture.
pub struct Upload {
    pub corner: UVec2,
    pub pixels: Pixmap,
}

pub struct Page {
    pub side: u32,
    pub uploads: Vec<Upload>,
    allocator: AtlasAllocator,
    entries: FxHashMap<Key, Entry>,
    frame: u64,
    /// Whether a bitmap has been left out, because those of this frame and the last fill the page.
    pub has_overflowed: bool,
}

impl Page {
    pub fn new(side: u32) -> Self {
        Self {
            side,
            uploads: Vec::new(),
            allocator: AtlasAllocator::new(etagere::size2(side as i32, side as i32)),
            entries: FxHashMap::default(),
            frame: 0,
            has_overflowed: false,
        }
    }

    pub fn begin_frame(&mut self) {
        self.frame += 1;
    }

    /// `Some(None)` is a bitmap that is known to be empty.
    pub fn find(&mut self, key: Key) -> Option<Option<Region>> {
        let entry = self.entries.get_mut(&key)?;
        entry.last_used = self.frame;
        Some(entry.place.map(|(_, region)| region))
    }

    /// Makes room by evicting the bitmaps that were used longest ago.
    pub fn reserve(&mut self, layout: Layout) -> Option<Slot> {
        if let Some(slot) = self.allocate(layout) {
            return Some(slot);
        }
        // The last frame's bitmaps stay, so equal vertices in two frames mean equal pictures.
        let mut unused = Vec::new();
        for (&key, entry) in &self.entries {
            if entry.last_used + 1 < self.frame {
                unused.push((entry.last_used, key));
            }
        }
        unused.sort_by_key(|&(last_used, _)| last_used);
        for (_, key) in unused {
            if let Some(Entry { place: Some((id, _)), .. }) = self.entries.remove(&key) {
                self.allocator.deallocate(id);
                if let Some(slot) = self.allocate(layout) {
                    return Some(slot);
                }
            }
        }
        self.has_overflowed = true;
        None
    }

    pub fn release(&mut self, slot: Slot) {
        self.allocator.deallocate(slot.id);
    }

    /// Writes some of a bitmap's rows, from `first_row` down.
    pub fn write(&mut self, slot: &mut Slot, first_row: u32, rows: Pixmap) {
        slot.clearances.add_rows(&rows, first_row, slot.layout.size.as_vec2());
        self.uploads.push(Upload { corner: slot.corner + UVec2::Y * first_row, pixels: rows });
    }

    /// Lets a written slot be found by `key`.
    pub fn publish(&mut self, key: Key, slot: Option<Slot>) -> Option<Region> {
        let place = slot.map(|slot| (slot.id, self.region(slot)));
        self.entries.insert(key, Entry { place, last_used: self.frame });
        place.map(|(_, region)| region)
    }

    fn region(&self, Slot { corner, layout, clearances, .. }: Slot) -> Region {
        let texels = Rect::of_size(layout.size.as_vec2()).moved(corner.as_vec2()).inset(PADDING);
        let side = self.side as f32;
        Region {
            uv: Rect { min: texels.min / side, max: texels.max / side },
            covers: layout.covers.inset(PADDING / layout.scale),
            cuts: clearances.cuts(layout.covers),
        }
    }

    fn allocate(&mut self, layout: Layout) -> Option<Slot> {
        let place =
            self.allocator.allocate(etagere::size2(layout.size.x as i32, layout.size.y as i32))?;
        let corner = UVec2::from_array(place.rectangle.min.to_u32().to_array());
        Some(Slot { id: place.id, corner, layout, clearances: Clearances::default() })
    }
}
