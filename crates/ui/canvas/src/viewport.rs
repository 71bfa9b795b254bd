//! Maps canvas units to a window's pixels, and finds the area that notches leave free.

use glam::{UVec2, Vec2, vec2};

use crate::Rect;

/// The shorter side of the canvas in a desktop window, in canvas units.
const MAX_SHORT_SIDE: f32 = 720.0;
/// The shorter side never has fewer units than this, so every layout fits.
const MIN_SHORT_SIDE: f32 = 480.0;
/// On a small screen a unit stays this many logical pixels, so that text stays readable.
const READABLE_PIXELS_PER_UNIT: f32 = 0.8;

/// The surface being drawn on, and how canvas units map to its pixels. The mapping is the same
/// across and down, so nothing is ever stretched.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub pixels: UVec2,
    /// Physical pixels to a logical one.
    pub scale_factor: f32,
    pub margins: Margins,
    /// How much larger than usual the player wants things. They grow only while every layout fits.
    pub zoom: f32,
}

/// What notches and system bars cover, in physical pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Margins {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Default for Viewport {
    fn default() -> Self {
        Self::new(1280, 720, 1.0)
    }
}

impl Viewport {
    pub fn new(width: u32, height: u32, scale_factor: f32) -> Self {
        let pixels = UVec2::new(width, height).max(UVec2::ONE);
        Self { pixels, scale_factor, margins: Margins::default(), zoom: 1.0 }
    }

    pub fn pixels_per_unit(&self) -> f32 {
        let side = self.pixels.min_element() as f32;
        let usual = (READABLE_PIXELS_PER_UNIT * self.scale_factor)
            .clamp(side / MAX_SHORT_SIDE, side / MIN_SHORT_SIDE);
        (usual * self.zoom).min(side / MIN_SHORT_SIDE)
    }

    /// How much larger than it is drawn a thing would have to be, to get all of the zoom.
    pub fn zoom_left_over(&self) -> f32 {
        self.zoom * Self { zoom: 1.0, ..*self }.pixels_per_unit() / self.pixels_per_unit()
    }

    pub fn to_canvas(&self, pixel: Vec2) -> Vec2 {
        pixel / self.pixels_per_unit()
    }

    pub fn bounds(&self) -> Rect {
        Rect::of_size(self.to_canvas(self.pixels.as_vec2()))
    }

    /// Where text and controls may go.
    pub fn safe_area(&self) -> Rect {
        let Margins { left, top, right, bottom } = self.margins;
        let max = self.pixels.as_vec2() - vec2(right, bottom);
        Rect { min: self.to_canvas(vec2(left, top)), max: self.to_canvas(max) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_desktop_window_has_the_same_canvas_at_any_density() {
        for (width, height, scale_factor) in
            [(1280, 720, 1.0), (1920, 1080, 1.5), (3840, 2160, 3.0)]
        {
            assert_eq!(
                Viewport::new(width, height, scale_factor).bounds().size(),
                vec2(1280.0, 720.0)
            );
        }
    }

    #[test]
    fn a_phone_has_fewer_and_larger_units() {
        let phone = Viewport::new(390 * 3, 844 * 3, 3.0);
        assert!((phone.bounds().width() - 487.5).abs() < 0.01);
    }

    #[test]
    fn a_window_with_no_size_still_has_a_canvas() {
        assert!((Viewport::new(0, 0, 1.0).bounds().width() - MIN_SHORT_SIDE).abs() < 0.01);
    }
}
