//! Puts finished pixels into the player's palette and the output's order of channels.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16, u32x16};
use glam::{Mat3, Vec3};
use quarters_canvas::Palette;

use super::block::Block;
use super::colors::Colors;

pub fn recolour(blocks: &mut [Block<u32>], palette: Palette, format: wgpu::TextureFormat) {
    if palette != Palette::Standard {
        dispatch!(Level::new(), simd => mix_channels(simd, blocks, palette.mix()));
    }
    if format == wgpu::TextureFormat::Bgra8Unorm {
        dispatch!(Level::new(), _ => swap_red_and_blue(blocks));
    }
}

#[inline(always)]
fn swap_red_and_blue(blocks: &mut [Block<u32>]) {
    for Block(pixels) in blocks {
        for pixel in pixels {
            *pixel = pixel.swap_bytes().rotate_right(8);
        }
    }
}

#[inline(always)]
fn mix_channels<S: Simd>(simd: S, blocks: &mut [Block<u32>], mix: Mat3) {
    for Block(pixels) in blocks {
        let packed = u32x16::load_array_ref(simd, pixels);
        let red: f32x16<S> = (packed & 0xff).to_float();
        let green: f32x16<S> = ((packed >> 8) & 0xff).to_float();
        let blue: f32x16<S> = ((packed >> 16) & 0xff).to_float();
        let mut mixed = [f32x16::splat(simd, 255.0); 4];
        for (index, channel) in mixed[..3].iter_mut().enumerate() {
            let Vec3 { x, y, z } = mix.row(index);
            *channel = red * x + green * y + blue * z + 0.5;
        }
        Colors::from_channels(mixed).pack().store_array(pixels);
    }
}
