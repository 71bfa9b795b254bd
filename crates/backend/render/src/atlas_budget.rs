//! Chooses the size of the atlas and the resolution of its sprites, and adjusts both when it
//! overflows.

use glam::UVec2;

/// The atlas's side for each pixel of the screen's shorter one. An atlas of that size holds the
/// launcher, or all of any one game.
const SIDE_PER_PIXEL: f32 = 4.25;
/// Sides are multiples of this, so that dragging a window's edge seldom changes them.
const SIDE_STEP: u32 = 1024;
const MIN_SIDE: u32 = 3072;
const MAX_SIDE: u32 = 8192;
/// An atlas that overflows twice in this many frames is too small for what is showing.
const MIN_FRAMES_BETWEEN_OVERFLOWS: u32 = 300;
/// Multiplies the sprites' resolution when the atlas overflows at its largest size.
const DETAIL_STEP: f32 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AtlasBudget {
    /// The width and height of the atlas, in pixels.
    pub side: u32,
    /// A sprite is rasterised at this fraction of its size on the screen.
    pub detail: f32,
    max_side: u32,
    frames_since_overflow: u32,
}

impl AtlasBudget {
    pub fn new(max_texture_side: u32) -> Self {
        let max_side = max_texture_side.min(MAX_SIDE);
        let side = MIN_SIDE.min(max_side);
        Self { side, detail: 1.0, max_side, frames_since_overflow: u32::MAX }
    }

    pub fn begin_frame(&mut self, screen: UVec2) {
        self.frames_since_overflow = self.frames_since_overflow.saturating_add(1);
        let wanted = (SIDE_PER_PIXEL * screen.min_element() as f32) as u32;
        self.grow_to(wanted.next_multiple_of(SIDE_STEP));
    }

    /// Responds to a full atlas. A rare overflow only empties it. A repeated one grows it, and
    /// lowers the detail once it can grow no more.
    pub fn overflow(&mut self) {
        let is_rare = self.frames_since_overflow >= MIN_FRAMES_BETWEEN_OVERFLOWS;
        self.frames_since_overflow = 0;
        if is_rare {
            self.detail = (self.detail / DETAIL_STEP).min(1.0);
        } else if self.side < self.max_side {
            self.grow_to(self.side + 2 * SIDE_STEP);
        } else {
            self.detail *= DETAIL_STEP;
        }
    }

    fn grow_to(&mut self, side: u32) {
        self.side = side.clamp(self.side, self.max_side);
    }
}

#[cfg(test)]
mod tests {
    use glam::uvec2;

    use super::*;

    #[test]
    fn the_side_follows_the_screen_as_far_as_the_adapter_allows() {
        let side = |max_texture_side, height| {
            let mut budget = AtlasBudget::new(max_texture_side);
            budget.begin_frame(uvec2(2 * height, height));
            budget.side
        };
        assert_eq!([720, 1080, 2160].map(|height| side(16384, height)), [3072, 5120, 8192]);
        assert_eq!(side(2048, 1080), 2048);
    }

    #[test]
    fn repeated_overflows_grow_the_atlas_then_lower_its_detail_until_they_stop() {
        let mut budget = AtlasBudget::new(4096);
        let steps = [(); 3].map(|()| {
            budget.overflow();
            (budget.side, budget.detail)
        });
        assert_eq!(steps, [(3072, 1.0), (4096, 1.0), (4096, DETAIL_STEP)]);
        for _ in 0..MIN_FRAMES_BETWEEN_OVERFLOWS {
            budget.begin_frame(uvec2(1280, 720));
        }
        budget.overflow();
        assert_eq!(budget.detail, 1.0);
    }
}
