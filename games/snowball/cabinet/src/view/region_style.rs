//! What each region looks like: its colours, grade, weather and scenery.

use quarters_canvas::{Color, Look};
use snowball_rules::Region;

use crate::art::*;

pub struct RegionStyle {
    /// The sky, the fog, the snow, its shade, and the light on whatever stands there.
    pub colors: [u32; 5],
    pub look: Look,
    /// How dark the sky is, from 0 to 1.
    pub night: f32,
    pub weather: Weather,
    pub near: &'static [Billboard],
    pub far: &'static [Billboard],
    /// Stands on the banks, in place of every second pole.
    pub post: Billboard,
    /// Marks the way to the region at a fork.
    pub accent: Color,
}

/// What is in the air.
#[derive(Clone, Copy)]
pub struct Weather {
    pub color: Color,
    /// The share of the most flakes that are ever drawn.
    pub density: f32,
    pub size: [f32; 2],
    /// The drift across the screen and down it, in screens a second.
    pub drift: [f32; 2],
}

const SNOWFALL: Weather =
    Weather { color: Color::WHITE.fade(0.85), density: 0.8, size: [7.0, 7.0], drift: [0.0, 0.02] };

/// Snow is nearly white, so by day only the brightest things bloom.
const DAYLIGHT: Look = Look {
    bloom: 0.22,
    bloom_threshold: 0.96,
    saturation: 1.14,
    contrast: 1.04,
    vignette: 0.14,
    ..Look::NEUTRAL
};

const FOREST: RegionStyle = RegionStyle {
    colors: [0x4ea6f0, 0xdcefff, 0xfbfdff, 0xa9c9f0, 0xffffff],
    look: Look { shadows: Color::hex(0x000814), ..DAYLIGHT },
    night: 0.0,
    weather: SNOWFALL,
    near: &[FIR, FIR, FIR, BIRCH, MOUND],
    far: &[FIR],
    post: POLE,
    accent: Color::hex(0x2fb884),
};

const VILLAGE: RegionStyle = RegionStyle {
    colors: [0x7f9be6, 0xffe4d2, 0xfff7ee, 0xcdb9e0, 0xfff1e2],
    look: Look {
        tint: Color::hex(0xfff8f2),
        shadows: Color::hex(0x160614),
        bloom: 0.3,
        ..DAYLIGHT
    },
    night: 0.0,
    weather: Weather { density: 0.5, size: [13.0, 13.0], drift: [0.01, 0.06], ..SNOWFALL },
    near: &[HOUSE, BIRCH, MOUND, FIR, MOUND],
    far: &[HOUSE, HOUSE, FIR, BIRCH, BELFRY],
    post: LAMP,
    accent: Color::hex(0xf0a03c),
};

const GLACIER: RegionStyle = RegionStyle {
    colors: [0x1f86d6, 0xc6f1f8, 0xecfcff, 0x84cdea, 0xeefcff],
    look: Look {
        tint: Color::hex(0xf2fcff),
        shadows: Color::hex(0x00101c),
        contrast: 1.08,
        ..DAYLIGHT
    },
    night: 0.0,
    weather: Weather { density: 1.0, size: [26.0, 4.0], drift: [0.6, 0.04], ..SNOWFALL },
    near: &[ICE_TOWER, MOUND, MOUND],
    far: &[ICE_TOWER, MOUND],
    post: POLE,
    accent: Color::hex(0x38b6ff),
};

const NIGHT: RegionStyle = RegionStyle {
    colors: [0x0b1240, 0x3a4c98, 0xa3b7ee, 0x5468b8, 0xa9b6ee],
    look: Look {
        bloom: 0.75,
        bloom_threshold: 0.86,
        shadows: Color::hex(0x02041a),
        vignette: 0.36,
        ..DAYLIGHT
    },
    night: 1.0,
    weather: Weather { color: Color::hex(0xc8ffe6), size: [5.0, 5.0], ..SNOWFALL },
    near: &[FIR, FIR, MOUND, BIRCH],
    far: &[FIR, FIR, FIR, HOUSE],
    post: LAMP,
    accent: Color::hex(0x6a5ce0),
};

const RESORT: RegionStyle = RegionStyle {
    colors: [0x1673f0, 0xfff6d6, 0xfffef6, 0xb4c8fa, 0xfffdf0],
    look: Look { shadows: Color::hex(0x0a0618), bloom: 0.3, saturation: 1.24, ..DAYLIGHT },
    night: 0.0,
    weather: Weather { color: Color::hex(0xffe08a), density: 0.3, size: [5.0, 5.0], ..SNOWFALL },
    near: &[PARASOL, PARASOL, MOUND, PYLON],
    far: &[PYLON, FIR, FIR, HOUSE],
    post: BANNER,
    accent: Color::hex(0xf2608a),
};

const SPRINGS: RegionStyle = RegionStyle {
    colors: [0x4fc0c0, 0xffe6ee, 0xfcf8f6, 0xa8d4cc, 0xfff4f4],
    look: Look { shadows: Color::hex(0x021410), bloom: 0.36, contrast: 1.0, ..DAYLIGHT },
    night: 0.0,
    weather: Weather {
        color: Color::hex(0xff9fc0),
        density: 0.5,
        size: [12.0, 7.0],
        drift: [-0.1, 0.05],
    },
    near: &[PLUM_TREE, TERRACE, PLUM_TREE, MOUND],
    far: &[TERRACE, PLUM_TREE],
    post: STONE_LAMP,
    accent: Color::hex(0x2fc8c0),
};

const RAILWAY: RegionStyle = RegionStyle {
    colors: [0x5f6c8f, 0xd6d6dc, 0xeef0f5, 0x9ca4c0, 0xeceaf0],
    look: Look { shadows: Color::hex(0x0c0a08), contrast: 1.1, vignette: 0.24, ..DAYLIGHT },
    night: 0.0,
    weather: Weather { density: 1.0, size: [3.0, 24.0], drift: [0.0, 0.7], ..SNOWFALL },
    near: &[SIGNAL, MOUND, BIRCH, MOUND],
    far: &[SHED, SHED, FIR, BIRCH],
    post: TELEGRAPH_POLE,
    accent: Color::hex(0x9a6a4c),
};

const VOLCANO: RegionStyle = RegionStyle {
    colors: [0x3c1238, 0xe8826a, 0xe6d2d4, 0x9c7896, 0xf5c4bc],
    look: Look {
        bloom: 0.55,
        bloom_threshold: 0.92,
        shadows: Color::hex(0x1a0408),
        vignette: 0.32,
        ..DAYLIGHT
    },
    night: 0.0,
    weather: Weather {
        color: Color::hex(0xff7a2e),
        density: 0.6,
        size: [6.0, 8.0],
        drift: [0.04, -0.14],
    },
    near: &[BASALT, DEAD_TREE, DEAD_TREE],
    far: &[BASALT, BASALT, DEAD_TREE],
    post: TORCH,
    accent: Color::hex(0xe8442e),
};

impl RegionStyle {
    pub fn of(region: Region) -> &'static Self {
        match region {
            Region::Forest => &FOREST,
            Region::Village => &VILLAGE,
            Region::Glacier => &GLACIER,
            Region::Night => &NIGHT,
            Region::Resort => &RESORT,
            Region::Springs => &SPRINGS,
            Region::Railway => &RAILWAY,
            Region::Volcano => &VOLCANO,
        }
    }
}
