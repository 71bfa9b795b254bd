//! The colours of a block of pixels, and the arithmetic that shades and blends them.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i32x16, mask32x16, u8x64, u16x32, u32x16};

use super::block::Block;

/// Premultiplied colours from 0 to 255. Each channel has 16 bits, so that a product fits.
#[derive(Clone, Copy)]
pub struct Colors<S: Simd> {
    red_blue: u16x32<S>,
    green_alpha: u16x32<S>,
}

/// For each pixel, a number from 0 to 256 that stands for 0 to 1.
#[derive(Clone, Copy)]
pub struct Fractions<S: Simd>(u16x32<S>);

impl<S: Simd> Fractions<S> {
    #[inline(always)]
    pub fn new(of_256: u32x16<S>) -> Self {
        Self((of_256 | (of_256 << 16)).bitcast())
    }
}

impl<S: Simd> Colors<S> {
    /// Each pixel has red in its lowest byte, and alpha in its highest.
    #[inline(always)]
    pub fn unpack(pixels: u32x16<S>) -> Self {
        let pairs: u16x32<S> = pixels.bitcast();
        Self { red_blue: pairs & 0xff, green_alpha: pairs >> 8 }
    }

    #[inline(always)]
    pub fn pack(self) -> u32x16<S> {
        (self.red_blue | (self.green_alpha << 8)).bitcast()
    }

    /// Rounds each channel down, and keeps it from 0 to 255.
    #[inline(always)]
    pub fn from_channels([red, green, blue, alpha]: [f32x16<S>; 4]) -> Self {
        Self { red_blue: pair(red, blue), green_alpha: pair(green, alpha) }
    }

    /// These colours at a fraction of 0, and the others at 1.
    #[inline(always)]
    pub fn mix(self, other: Self, Fractions(share): Fractions<S>) -> Self {
        let rest = u16x32::splat(share.simd, 256) - share;
        Self {
            red_blue: (self.red_blue * rest + other.red_blue * share + 128) >> 8,
            green_alpha: (self.green_alpha * rest + other.green_alpha * share + 128) >> 8,
        }
    }

    #[inline(always)]
    pub fn times(self, tint: Self) -> Self {
        Self {
            red_blue: product(self.red_blue, tint.red_blue),
            green_alpha: product(self.green_alpha, tint.green_alpha),
        }
    }

    /// Colours that have this alpha in every channel.
    #[inline(always)]
    pub fn alpha(self) -> Self {
        let Fractions(alpha) = Fractions::new(self.green_alpha.bitcast::<u32x16<S>>() >> 16);
        Self { red_blue: alpha, green_alpha: alpha }
    }

    #[inline(always)]
    pub fn plus(self, light: Self) -> Self {
        Self {
            red_blue: (self.red_blue + light.red_blue).min(255),
            green_alpha: (self.green_alpha + light.green_alpha).min(255),
        }
    }

    /// These colours in the pixels that are covered, and clear in the rest.
    #[inline(always)]
    pub fn only(self, covered: mask32x16<S>) -> Self {
        let keep: u16x32<S> = covered.to_vector().bitcast();
        Self { red_blue: self.red_blue & keep, green_alpha: self.green_alpha & keep }
    }

    #[inline(always)]
    pub fn blend_over(self, pixels: &mut Block<u32>) {
        let clear = self.alpha().red_blue ^ 0xff;
        let under = Self::unpack(u32x16::load_array_ref(clear.simd, &pixels.0));
        let shown = under.times(Self { red_blue: clear, green_alpha: clear });
        let bytes: u8x64<S> = self.pack().bitcast();
        let sum: u32x16<S> = bytes.saturating_add(shown.pack().bitcast::<u8x64<S>>()).bitcast();
        sum.store_array(&mut pixels.0);
    }
}

/// Multiplies channels, where 255 stands for 1.
#[inline(always)]
fn product<S: Simd>(channels: u16x32<S>, by: u16x32<S>) -> u16x32<S> {
    let of_256 = by + (by >> 7);
    (channels * of_256 + 128) >> 8
}

#[inline(always)]
fn pair<S: Simd>(low: f32x16<S>, high: f32x16<S>) -> u16x32<S> {
    let low: i32x16<S> = low.max(0.0).to_int();
    let high: i32x16<S> = high.max(0.0).to_int();
    (low | (high << 16)).bitcast::<u16x32<S>>().min(255)
}
