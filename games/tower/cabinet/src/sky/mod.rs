//! Draws the sky round the towers, as night falls: gradient, sun, stars, distant landmarks, drifting
//! clouds and weather.

mod palettes;

use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{pulse, scatter};
use quarters_canvas::{Canvas, Color, Look, Paint, Rect, SPARK, Shape, Sheet};

use crate::art;
use palettes::{BAND_LEVELS, Palette};
use tower_rules::climb::Arena;

static SKY: Sheet = Sheet::new(include_str!("../../assets/sky.svg"));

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
const SPECKS: i64 = 60;

/// A row of pictures that drifts, and wraps round the screen.
struct Layer {
    /// How far down the screen their middles are.
    level: f32,
    size: Vec2,
    spacing: f32,
    /// The drift, in canvas units per second.
    wind: f32,
    /// Canvas units for each column that the camera circles. What is behind the tower moves with
    /// the camera, and what is in front moves against it.
    parallax: f32,
}

const CLOUDS: &[&str] = &["cloud-a", "cloud-b"];
const WISPS: Layer =
    Layer { level: 0.42, size: vec2(340.0, 44.0), spacing: 560.0, wind: 4.0, parallax: 22.0 };
const LANDMARKS: Layer =
    Layer { level: 0.7, size: vec2(90.0, 220.0), spacing: 350.0, wind: 0.0, parallax: 18.0 };
const FAR: Layer =
    Layer { level: 0.82, size: vec2(330.0, 120.0), spacing: 230.0, wind: 3.0, parallax: 14.0 };
const MIDDLE: Layer =
    Layer { level: 0.92, size: vec2(470.0, 170.0), spacing: 350.0, wind: 7.0, parallax: 6.0 };
const NEAR: Layer =
    Layer { level: 1.05, size: vec2(520.0, 180.0), spacing: 330.0, wind: 13.0, parallax: -50.0 };

#[derive(Clone, Copy)]
pub struct Sky {
    /// `None` for the sunset of every other mode.
    pub arena: Option<Arena>,
    pub time: f32,
    /// From 0 to 1, which is night.
    pub darkness: f32,
    /// How far the camera has circled, in columns.
    pub turn: f32,
}

impl Sky {
    pub fn look(self) -> Look {
        SUNSET.mix(NIGHT, self.darkness)
    }

    fn palette(self) -> &'static Palette {
        Palette::of(self.arena)
    }

    pub fn draw_behind(mut self, canvas: &mut Canvas) {
        let is_still = canvas.wants_still_scenery();
        if is_still {
            self = Self { time: 0.0, turn: 0.0, ..self };
        }
        let bounds = canvas.bounds();
        let palette = self.palette();
        let color = |band: usize| palette.day[band].mix(palette.night[band], self.darkness);
        for (band, &[from, to]) in BAND_LEVELS.array_windows().enumerate() {
            let area = Rect { min: bounds.at(0.0, from) - 2.0, max: bounds.at(1.0, to) + 2.0 };
            canvas.fill(area, Paint::vertical(color(band), color(band + 1)));
        }
        self.draw_stars(canvas);
        let sunk = if is_still { 0.0 } else { 0.1 * self.darkness };
        let sun = bounds.at(palette.sun_place.x, palette.sun_place.y + sunk);
        let light = palette.sun.fade(0.5 - 0.3 * self.darkness);
        canvas.glow(Rect::around(sun, vec2(640.0, 440.0)), light);
        let paint =
            Paint::vertical(palette.sun.mix(Color::WHITE, 0.8), palette.sun.mix(Color::WHITE, 0.3));
        canvas.fill(Shape::circle(sun, palette.sun_radius), paint);
        self.draw_layer(canvas, &WISPS, &["wisp"], palette.clouds[0].fade(0.3));
        self.draw_layer(canvas, &LANDMARKS, palette.landmarks, palette.landmark_color.fade(0.7));
        self.draw_layer(canvas, &FAR, CLOUDS, palette.clouds[0]);
        self.draw_layer(canvas, &MIDDLE, CLOUDS, palette.clouds[1]);
        if is_still {
            self.draw_layer(canvas, &NEAR, CLOUDS, palette.clouds[2]);
        } else {
            self.draw_weather(canvas);
        }
    }

    /// Draws the near clouds. With still scenery they are part of the backdrop instead.
    pub fn draw_in_front(self, canvas: &mut Canvas) {
        if canvas.high_contrast {
            return;
        }
        if !canvas.wants_still_scenery() {
            self.draw_layer(canvas, &NEAR, CLOUDS, self.palette().clouds[2]);
        }
    }

    /// The weather stays behind the towers, where it can hide no block.
    fn draw_weather(self, canvas: &mut Canvas) {
        let Some(weather) = &self.palette().weather else { return };
        let bounds = canvas.bounds();
        let turns = weather.velocity.to_angle() / std::f32::consts::TAU;
        for speck in 0..SPECKS {
            let [across, down, nearness] = [4, 5, 6].map(|salt| scatter(speck, salt));
            let scale = 0.5 + 0.5 * nearness;
            let drift = weather.velocity * scale * self.time + Vec2::X * 30.0 * self.turn;
            let at = (vec2(across, down) * bounds.size() + drift).rem_euclid(bounds.size());
            canvas.turned(bounds.min + at, weather.size * scale, turns, |canvas| {
                canvas.stretched_sprite(art::PUFF, Rect::square(Vec2::ZERO, 1.0), weather.color);
            });
        }
    }

    fn draw_stars(self, canvas: &mut Canvas) {
        let bounds = canvas.bounds();
        let by_day = self.palette().starlight;
        let brightness = by_day + (1.0 - by_day) * self.darkness;
        for star in 0..STARS {
            let [across, down, bright] = [1, 2, 3].map(|salt| scatter(star.into(), salt));
            let across = (across + self.turn * 26.0 / bounds.width()).rem_euclid(1.0);
            let twinkle = 0.6 + 0.4 * pulse(self.time + 9.0 * bright, 0.2 + 0.3 * bright);
            let light = Color::WHITE.fade((1.0 - down) * twinkle * brightness);
            canvas.sprite(
                SPARK,
                Rect::square(bounds.at(across, 0.5 * down), 6.0 + 10.0 * bright * bright),
                light,
            );
        }
    }

    fn draw_layer(self, canvas: &mut Canvas, layer: &Layer, ids: &[&'static str], tint: Color) {
        let bounds = canvas.bounds();
        let shift = self.time * layer.wind + self.turn * layer.parallax;
        let slot_at = |x: f32| ((x - shift) / layer.spacing).floor() as i32;
        let tint = tint.mix(self.palette().night_cloud.fade(tint.rgba().w), 0.75 * self.darkness);
        for slot in slot_at(-layer.size.x)..=slot_at(bounds.width() + layer.size.x) {
            let [lift, growth] =
                [0, 1].map(|salt| scatter(i64::from(slot) + layer.spacing as i64, salt));
            let center = bounds.at(0.0, layer.level)
                + vec2(slot as f32 * layer.spacing + shift, 44.0 * (lift - 0.5));
            let id = ids[slot.rem_euclid(ids.len() as i32) as usize];
            canvas.sprite(
                SKY.sprite(id),
                Rect::around(center, layer.size * (0.85 + 0.3 * growth)),
                tint,
            );
        }
    }
}
