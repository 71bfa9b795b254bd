//! Draws the sky round the towers, from sunset to night: gradient, sun, stars, distant spires and
//! drifting clouds.

use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{pulse, scatter};
use quarters_canvas::{Canvas, Color, Look, Paint, Rect, SPARK, Shape, Sheet};

static SKY: Sheet = Sheet::new(include_str!("../assets/sky.svg"));

/// From the top of the screen to the bottom: how far down, the colour at sunset, and at night.
const BANDS: [(f32, Color, Color); 5] = [
    (0.0, Color::hex(0x27206b), Color::hex(0x0d0a33)),
    (0.32, Color::hex(0x6a3d9a), Color::hex(0x2a1c62)),
    (0.56, Color::hex(0xd9679b), Color::hex(0x66307f)),
    (0.76, Color::hex(0xffb47f), Color::hex(0xc25578)),
    (1.0, Color::hex(0xb2609f), Color::hex(0x4d2d72)),
];
const NIGHT_CLOUD: Color = Color::hex(0x74479c);
/// Neither look has a tint, because the blocks' colours are the game.
const SUNSET: Look = Look {
    bloom: 0.45,
    bloom_threshold: 0.8,
    shadows: Color::hex(0x0c0414),
    saturation: 1.08,
    contrast: 1.06,
    vignette: 0.22,
    ..Look::NEUTRAL
};
const NIGHT: Look = Look {
    bloom: 0.6,
    bloom_threshold: 0.72,
    shadows: Color::hex(0x040620),
    vignette: 0.4,
    ..SUNSET
};
const STARS: u32 = 36;
/// With still scenery, the sky darkens in this many steps.
const STILL_DARKNESS_STEPS: f32 = 8.0;

/// A row of pictures that drifts, and wraps round the screen.
struct Layer {
    ids: &'static [&'static str],
    /// How far down the screen their middles are.
    level: f32,
    size: Vec2,
    spacing: f32,
    /// The drift, in canvas units per second.
    wind: f32,
    /// Canvas units for each column that the camera circles. What is behind the tower moves with
    /// the camera, and what is in front moves against it.
    parallax: f32,
    tint: Color,
}

const CLOUDS: &[&str] = &["cloud-a", "cloud-b"];
const WISPS: Layer = Layer {
    ids: &["wisp"],
    level: 0.42,
    size: vec2(340.0, 44.0),
    spacing: 560.0,
    wind: 4.0,
    parallax: 22.0,
    tint: Color::hex(0xffb9c9).fade(0.3),
};
const SPIRES: Layer = Layer {
    ids: &["spire-a", "spire-b"],
    level: 0.7,
    size: vec2(90.0, 220.0),
    spacing: 350.0,
    wind: 0.0,
    parallax: 18.0,
    tint: Color::hex(0xb05a9c).fade(0.7),
};
const FAR: Layer = Layer {
    ids: CLOUDS,
    level: 0.82,
    size: vec2(330.0, 120.0),
    spacing: 230.0,
    wind: 3.0,
    parallax: 14.0,
    tint: Color::hex(0xffcfb0),
};
const MIDDLE: Layer = Layer {
    ids: CLOUDS,
    level: 0.92,
    size: vec2(470.0, 170.0),
    spacing: 350.0,
    wind: 7.0,
    parallax: 6.0,
    tint: Color::hex(0xf0a0b8),
};
const NEAR: Layer = Layer {
    ids: CLOUDS,
    level: 1.05,
    size: vec2(520.0, 180.0),
    spacing: 330.0,
    wind: 13.0,
    parallax: -50.0,
    tint: Color::hex(0xd08ac0),
};

#[derive(Clone, Copy)]
pub struct Sky {
    pub time: f32,
    /// From 0, sunset, to 1, night.
    pub darkness: f32,
    /// How far the camera has circled, in columns.
    pub turn: f32,
}

impl Sky {
    pub fn look(self) -> Look {
        SUNSET.mix(NIGHT, self.darkness)
    }

    pub fn draw_behind(mut self, canvas: &mut Canvas) {
        if canvas.wants_still_scenery() {
            let darkness = (self.darkness * STILL_DARKNESS_STEPS).round() / STILL_DARKNESS_STEPS;
            self = Self { time: 0.0, turn: 0.0, darkness };
        }
        let bounds = canvas.bounds();
        for pair in BANDS.windows(2) {
            let (from, top_at_sunset, top_at_night) = pair[0];
            let (to, bottom_at_sunset, bottom_at_night) = pair[1];
            let top = top_at_sunset.mix(top_at_night, self.darkness);
            let bottom = bottom_at_sunset.mix(bottom_at_night, self.darkness);
            let band = Rect { min: bounds.at(0.0, from) - 2.0, max: bounds.at(1.0, to) + 2.0 };
            canvas.fill(band, Paint::vertical(top, bottom));
        }
        self.draw_stars(canvas);
        let sun = bounds.at(0.16, 0.73 + 0.1 * self.darkness);
        canvas.glow(
            Rect::around(sun, vec2(640.0, 440.0)),
            Color::hex(0xff9a4d).fade(0.5 - 0.3 * self.darkness),
        );
        canvas.fill(
            Shape::circle(sun, 62.0),
            Paint::vertical(Color::hex(0xfff6cf), Color::hex(0xffc277)),
        );
        for layer in &[WISPS, SPIRES, FAR, MIDDLE] {
            self.draw_layer(canvas, layer);
        }
        if canvas.wants_still_scenery() {
            self.draw_layer(canvas, &NEAR);
        }
    }

    /// Draws the near clouds. With still scenery they are part of the backdrop instead.
    pub fn draw_in_front(self, canvas: &mut Canvas) {
        if !canvas.wants_still_scenery() {
            self.draw_layer(canvas, &NEAR);
        }
    }

    fn draw_stars(self, canvas: &mut Canvas) {
        let bounds = canvas.bounds();
        for star in 0..STARS {
            let [across, down, bright] = [1, 2, 3].map(|salt| scatter(star.into(), salt));
            let across = (across + self.turn * 26.0 / bounds.width()).rem_euclid(1.0);
            let twinkle = 0.6 + 0.4 * pulse(self.time + 9.0 * bright, 0.2 + 0.3 * bright);
            let light = Color::WHITE.fade((1.0 - down) * twinkle * (0.7 + 0.3 * self.darkness));
            canvas.sprite(
                SPARK,
                Rect::square(bounds.at(across, 0.5 * down), 6.0 + 10.0 * bright * bright),
                light,
            );
        }
    }

    fn draw_layer(self, canvas: &mut Canvas, layer: &Layer) {
        let bounds = canvas.bounds();
        let shift = self.time * layer.wind + self.turn * layer.parallax;
        let slot_at = |x: f32| ((x - shift) / layer.spacing).floor() as i32;
        let tint = layer.tint.mix(NIGHT_CLOUD.fade(layer.tint.rgba().w), 0.75 * self.darkness);
        for slot in slot_at(-layer.size.x)..=slot_at(bounds.width() + layer.size.x) {
            let [lift, growth] =
                [0, 1].map(|salt| scatter(i64::from(slot) + layer.spacing as i64, salt));
            let center = bounds.at(0.0, layer.level)
                + vec2(slot as f32 * layer.spacing + shift, 44.0 * (lift - 0.5));
            let id = layer.ids[slot.rem_euclid(layer.ids.len() as i32) as usize];
            canvas.sprite(
                SKY.sprite(id),
                Rect::around(center, layer.size * (0.85 + 0.3 * growth)),
                tint,
            );
        }
    }
}
