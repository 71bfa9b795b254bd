//! How large the atlas is, and how fine its sprites are.

use glam::UVec2;

/// The atlas's side for each pixel of the screen's shorter one. That holds the launcher, or all of
/// any one game.
const SIDE_PER_PIXEL: f32 = 4.25;
/// Sides are multiples of this, so that dragging a window's edge seldom changes them.
const SIDE_STEP: u32 = 1024;
const SMALLEST_SIDE: u32 = 3072;
const LARGEST_SIDE: u32 = 8192;
/// An atlas that overflows twice in this many frames is too small for what is showing.
const SHORTEST_LIFE: u32 = 300;
const COARSENING: f32 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Allowance {
    pub side: u32,
    /// The share of its size on the screen at which a sprite is made.
    pub detail: f32,
    largest_side: u32,
    frames_since_overflow: u32,
}

impl Allowance {
    pub fn new(largest_texture: u32) -> Self {
        let largest_side = largest_texture.min(LARGEST_SIDE);
        let side = SMALLEST_SIDE.min(largest_side);
        Self { side, detail: 1.0, largest_side, frames_since_overflow: u32::MAX }
    }

    pub fn begin_frame(&mut self, screen: UVec2) {
        self.frames_since_overflow = self.frames_since_overflow.saturating_add(1);
        let wanted = (SIDE_PER_PIXEL * screen.min_element() as f32) as u32;
        self.grow_to(wanted.next_multiple_of(SIDE_STEP));
    }

    /// Emptying it is enough, unless that has just been tried.
    pub fn overflow(&mut self) {
        if std::mem::take(&mut self.frames_since_overflow) >= SHORTEST_LIFE {
            self.detail = (self.detail / COARSENING).min(1.0);
        } else if self.side < self.largest_side {
            self.grow_to(self.side + 2 * SIDE_STEP);
        } else {
            self.detail *= COARSENING;
        }
    }

    fn grow_to(&mut self, side: u32) {
        self.side = side.clamp(self.side, self.largest_side);
    }
}

#[cfg(test)]
mod tests {
    use glam::uvec2;

    use super::*;

    #[test]
    fn the_side_follows_the_screen_as_far_as_the_adapter_allows() {
        let side = |largest_texture, height| {
            let mut allowance = Allowance::new(largest_texture);
            allowance.begin_frame(uvec2(2 * height, height));
            allowance.side
        };
        assert_eq!([720, 1080, 2160].map(|height| side(16384, height)), [3072, 5120, 8192]);
        assert_eq!(side(2048, 1080), 2048);
    }

    #[test]
    fn it_is_emptied_then_grown_then_coarsened_and_recovers_after_a_quiet_while() {
        let mut allowance = Allowance::new(4096);
        let steps = [(); 3].map(|()| {
            allowance.overflow();
            (allowance.side, allowance.detail)
        });
        assert_eq!(steps, [(3072, 1.0), (4096, 1.0), (4096, COARSENING)]);
        (0..SHORTEST_LIFE).for_each(|_| allowance.begin_frame(uvec2(1280, 720)));
        allowance.overflow();
        assert_eq!(allowance.detail, 1.0);
    }
}
