//! The colours of the sky, fog and snow in each region, blended from one region to the next.

use quarters_canvas::motion::progress;
use quarters_canvas::{Color, Look};
use snowball_rules::{Region, Rules, SlopePosition};

/// The segments over which one region's light becomes the next's.
const BLEND_SEGMENTS: f32 = 220.0;

#[derive(Clone, Copy)]
pub struct Lighting {
    pub sky: Color,
    pub fog: Color,
    pub snow: Color,
    pub shade: Color,
    /// Multiplies everything that stands on the snow.
    pub light: Color,
    /// How far it is night, from 0 to 1.
    pub night: f32,
    pub look: Look,
}

fn colors(region: Region) -> [u32; 5] {
    match region {
        Region::Forest => [0x4ea6f0, 0xdcefff, 0xfbfdff, 0xa9c9f0, 0xffffff],
        Region::Village => [0x7f9be6, 0xffe4d2, 0xfff7ee, 0xcdb9e0, 0xfff1e2],
        Region::Glacier => [0x1f86d6, 0xc6f1f8, 0xecfcff, 0x84cdea, 0xeefcff],
        Region::Night => [0x0b1240, 0x3a4c98, 0xa3b7ee, 0x5468b8, 0xa9b6ee],
    }
}

/// Snow is nearly white, so by day only the brightest things bloom.
const DAYLIGHT: Look = Look {
    bloom: 0.22,
    bloom_threshold: 0.96,
    saturation: 1.14,
    contrast: 1.04,
    vignette: 0.14,
    ..Look::NEUTRAL
};

fn look(region: Region) -> Look {
    match region {
        Region::Forest => Look { shadows: Color::hex(0x000814), ..DAYLIGHT },
        Region::Village => Look {
            tint: Color::hex(0xfff8f2),
            shadows: Color::hex(0x160614),
            bloom: 0.3,
            ..DAYLIGHT
        },
        Region::Glacier => Look {
            tint: Color::hex(0xf2fcff),
            shadows: Color::hex(0x00101c),
            contrast: 1.08,
            ..DAYLIGHT
        },
        Region::Night => Look {
            bloom: 0.75,
            bloom_threshold: 0.86,
            shadows: Color::hex(0x02041a),
            vignette: 0.36,
            ..DAYLIGHT
        },
    }
}

impl Lighting {
    pub fn at(rules: &Rules, position: SlopePosition) -> Self {
        let length = rules.region_length;
        let regions = [0, length].map(|on| rules.region_at(position.segment + on).region);
        let along = position.segment.rem_euclid(length) as f32 + position.offset;
        let changed = progress(along, length as f32 - BLEND_SEGMENTS, length as f32);
        let [from, to] = regions.map(colors);
        let [sky, fog, snow, shade, light] =
            std::array::from_fn(|n| Color::hex(from[n]).mix(Color::hex(to[n]), changed));
        let [was_night, is_night] = regions.map(|region| f32::from(region == Region::Night));
        let night = was_night + (is_night - was_night) * changed;
        let look = look(regions[0]).mix(look(regions[1]), changed);
        Self { sky, fog, snow, shade, light, night, look }
    }
}
