//! The light in each region.

use quarters_canvas::Color;
use quarters_canvas::motion::progress;
use snowball_rules::{Place, Region, Rules};

/// The segments over which one region's light becomes the next's.
const CHANGE: f32 = 220.0;

#[derive(Clone, Copy)]
pub struct Weather {
    pub sky: Color,
    pub fog: Color,
    pub snow: Color,
    pub shade: Color,
    /// Multiplies everything that stands on the snow.
    pub light: Color,
    pub night: f32,
}

fn colors(region: Region) -> [u32; 5] {
    match region {
        Region::Forest => [0x4ea6f0, 0xdcefff, 0xfbfdff, 0xa9c9f0, 0xffffff],
        Region::Village => [0x7f9be6, 0xffe4d2, 0xfff7ee, 0xcdb9e0, 0xfff1e2],
        Region::Glacier => [0x1f86d6, 0xc6f1f8, 0xecfcff, 0x84cdea, 0xeefcff],
        Region::Night => [0x0b1240, 0x3a4c98, 0xa3b7ee, 0x5468b8, 0xa9b6ee],
    }
}

impl Weather {
    pub fn at(rules: &Rules, place: Place) -> Self {
        let length = rules.region_length;
        let regions = [0, length].map(|on| rules.region_at(place.segment + on).region);
        let along = place.segment.rem_euclid(length) as f32 + place.offset;
        let changed = progress(along, length as f32 - CHANGE, length as f32);
        let [from, to] = regions.map(colors);
        let [sky, fog, snow, shade, light] =
            std::array::from_fn(|n| Color::hex(from[n]).mix(Color::hex(to[n]), changed));
        let [was_night, is_night] = regions.map(|region| f32::from(region == Region::Night));
        Self { sky, fog, snow, shade, light, night: was_night + (is_night - was_night) * changed }
    }
}
