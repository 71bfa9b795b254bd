//! Premultiplied colours with their fading, mixing and contrast ratio, and vertical gradients.

use glam::{Vec3, Vec4};

/// An sRGB colour with its alpha multiplied in, so that covering and glowing are one kind of blend.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Color([f32; 4]);

impl Color {
    pub const CLEAR: Self = Self([0.0; 4]);
    pub const BLACK: Self = Self::hex(0x000000);
    pub const WHITE: Self = Self::hex(0xffffff);

    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self([r as f32 / 255.0, g as f32 / 255.0, b as f32 / 255.0, 1.0])
    }

    pub const fn fade(self, opacity: f32) -> Self {
        let [r, g, b, a] = self.0;
        let k = opacity.clamp(0.0, 1.0);
        Self([r * k, g * k, b * k, a * k])
    }

    /// Darker below 1 and lighter above it, with the same opacity.
    pub const fn shade(self, brightness: f32) -> Self {
        let [r, g, b, a] = self.0;
        Self([r * brightness, g * brightness, b * brightness, a])
    }

    /// Adds its light to what is behind it instead of covering it.
    pub const fn additive(self) -> Self {
        let [r, g, b, _] = self.0;
        Self([r, g, b, 0.0])
    }

    pub fn mix(self, other: Self, amount: f32) -> Self {
        Self(self.rgba().lerp(other.rgba(), amount.clamp(0.0, 1.0)).to_array())
    }

    pub fn rgba(self) -> Vec4 {
        Vec4::from_array(self.0)
    }

    pub fn rgb(self) -> Vec3 {
        self.rgba().truncate()
    }

    pub fn is_opaque(self) -> bool {
        self.0[3] >= 0.999
    }

    /// The WCAG contrast ratio between two opaque colours, from 1 to 21.
    pub fn contrast(self, other: Self) -> f32 {
        let linear =
            |c: f32| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) };
        let luminance =
            |color: Self| color.rgb().map(linear).dot(Vec3::new(0.2126, 0.7152, 0.0722)) + 0.05;
        luminance(self).max(luminance(other)) / luminance(self).min(luminance(other))
    }
}

/// A fill that blends from the top of a shape to its bottom.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    pub top: Color,
    pub bottom: Color,
}

impl Paint {
    pub const fn vertical(top: Color, bottom: Color) -> Self {
        Self { top, bottom }
    }
}

impl From<Color> for Paint {
    fn from(color: Color) -> Self {
        Self::vertical(color, color)
    }
}
