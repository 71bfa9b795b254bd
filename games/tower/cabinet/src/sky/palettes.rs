//! The colours, landmarks and weather of each sky.

use quarters_canvas::Color;
use quarters_canvas::glam::{Vec2, vec2};
use tower_rules::climb::Arena;

/// How far down the screen each of a sky's colours is.
pub const BAND_LEVELS: [f32; 5] = [0.0, 0.32, 0.56, 0.76, 1.0];

pub struct Palette {
    pub day: [Color; BAND_LEVELS.len()],
    pub night: [Color; BAND_LEVELS.len()],
    pub sun: Color,
    /// As fractions of the screen.
    pub sun_place: Vec2,
    pub sun_radius: f32,
    /// How bright the stars are before night falls, from 0 to 1.
    pub starlight: f32,
    /// From far to near.
    pub clouds: [Color; 3],
    pub night_cloud: Color,
    pub landmarks: &'static [&'static str],
    pub landmark_color: Color,
    pub weather: Option<Weather>,
}

/// Specks that drift across the sky.
pub struct Weather {
    /// In canvas units a second.
    pub velocity: Vec2,
    /// Along and across the way that they go.
    pub size: Vec2,
    pub color: Color,
}

impl Palette {
    pub fn of(arena: Option<Arena>) -> &'static Self {
        match arena {
            None => &SUNSET,
            Some(Arena::Meadow) => &MEADOW,
            Some(Arena::Foundry) => &FOUNDRY,
            Some(Arena::Glacier) => &GLACIER,
            Some(Arena::Storm) => &STORM,
        }
    }
}

const fn hex(rgb: u32) -> Color {
    Color::hex(rgb)
}

const SUNSET: Palette = Palette {
    day: [hex(0x27206b), hex(0x6a3d9a), hex(0xd9679b), hex(0xffb47f), hex(0xb2609f)],
    night: [hex(0x0d0a33), hex(0x2a1c62), hex(0x66307f), hex(0xc25578), hex(0x4d2d72)],
    sun: hex(0xff9a4d),
    sun_place: vec2(0.16, 0.73),
    sun_radius: 62.0,
    starlight: 0.7,
    clouds: [hex(0xffcfb0), hex(0xf0a0b8), hex(0xd08ac0)],
    night_cloud: hex(0x74479c),
    landmarks: &["spire-a", "spire-b"],
    landmark_color: hex(0xb05a9c),
    weather: None,
};

const MEADOW: Palette = Palette {
    day: [hex(0x2a66b8), hex(0x4b93d6), hex(0x8cc8e6), hex(0xe6eec2), hex(0x7ab87a)],
    night: [hex(0x141f52), hex(0x27407f), hex(0x4f6aa0), hex(0xc79a8a), hex(0x35605c)],
    sun: hex(0xffd970),
    sun_place: vec2(0.56, 0.28),
    sun_radius: 48.0,
    starlight: 0.0,
    clouds: [hex(0xd8f2b0), hex(0x96dc8c), hex(0x62c07c)],
    night_cloud: hex(0x356a6a),
    landmarks: &["mill", "poplars"],
    landmark_color: hex(0x4f9a86),
    weather: Some(Weather {
        velocity: vec2(70.0, 26.0),
        size: vec2(13.0, 7.0),
        color: hex(0xffd9ec),
    }),
};

const FOUNDRY: Palette = Palette {
    day: [hex(0x24121f), hex(0x5a2229), hex(0xa8402a), hex(0xf59a3c), hex(0x6e2a26)],
    night: [hex(0x0f0812), hex(0x2c1018), hex(0x661f1f), hex(0xc8541f), hex(0x34141c)],
    sun: hex(0xff5a26),
    sun_place: vec2(0.5, 0.7),
    sun_radius: 110.0,
    starlight: 0.1,
    clouds: [hex(0xd98a5c), hex(0x96524a), hex(0x5c3840)],
    night_cloud: hex(0x3a2030),
    landmarks: &["chimneys", "derrick"],
    landmark_color: hex(0x4a1c22),
    weather: Some(Weather {
        velocity: vec2(18.0, -60.0),
        size: vec2(8.0, 4.0),
        color: hex(0xffb347),
    }),
};

const GLACIER: Palette = Palette {
    day: [hex(0x0a2248), hex(0x12547a), hex(0x2aa5a5), hex(0xb5f2dc), hex(0x5a9cc8)],
    night: [hex(0x040c26), hex(0x0a2a4e), hex(0x146a72), hex(0x4fd6a0), hex(0x24507f)],
    sun: hex(0xa8e6ff),
    sun_place: vec2(0.56, 0.2),
    sun_radius: 36.0,
    starlight: 0.9,
    clouds: [hex(0xf0ffff), hex(0xc4e8fa), hex(0x96c8ee)],
    night_cloud: hex(0x4672a8),
    landmarks: &["berg-a", "berg-b"],
    landmark_color: hex(0xd6f6ff),
    weather: Some(Weather {
        velocity: vec2(-22.0, 55.0),
        size: vec2(8.0, 8.0),
        color: Color::WHITE.fade(0.8),
    }),
};

const STORM: Palette = Palette {
    day: [hex(0x101226), hex(0x262a4c), hex(0x464a78), hex(0x8a86a8), hex(0x2e2c54)],
    night: [hex(0x06060f), hex(0x12142c), hex(0x262450), hex(0x5a4a86), hex(0x18162f)],
    sun: hex(0xb8a8ff),
    sun_place: vec2(0.52, 0.16),
    sun_radius: 28.0,
    starlight: 0.0,
    clouds: [hex(0x8c8cb4), hex(0x626490), hex(0x424470)],
    night_cloud: hex(0x282850),
    landmarks: &["crag", "spire-b"],
    landmark_color: hex(0x1e1e3c),
    weather: Some(Weather {
        velocity: vec2(-260.0, 820.0),
        size: vec2(46.0, 2.5),
        color: hex(0xc8d2ff).fade(0.45),
    }),
};
