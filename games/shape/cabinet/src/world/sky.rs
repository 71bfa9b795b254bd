//! Draws the sky through its day and night cycle: the gradient, sun, moon, stars, clouds and birds.

use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{progress, pulse, scatter, sway};
use quarters_canvas::{Canvas, Color, Look, Paint, Rect, SPARK, Shape};
use shape_rules::dimensions::SKY_COLORS;

use super::view::View;
use crate::art::SCENERY;

/// From early morning round to sunrise: each colour, and what it pales to at the horizon.
pub const COLORS: [[u32; 2]; SKY_COLORS as usize] = [
    [0x55a7e8, 0xffdcd6],
    [0x45a8ee, 0xd2f1f7],
    [0x369bf2, 0xbfe9ff],
    [0x4aa6d9, 0xe6f5df],
    [0x6a98d6, 0xffdc94],
    [0x8a66b8, 0xffa066],
    [0x4b3c8f, 0xee7096],
    [0x27286b, 0x7a58b0],
    [0x0e1440, 0x2f3a85],
    [0x0b1a3c, 0x23557f],
    [0x2a3a7c, 0x937cba],
    [0x6588d4, 0xffb196],
];
const SUN: Orbit = Orbit { rises_at: 10.3, duration: 7.9 };
const MOON: Orbit = Orbit { rises_at: 5.9, duration: 4.9 };
const STARS: i64 = 70;
const DAY: Look = Look {
    bloom: 0.4,
    bloom_threshold: 0.88,
    shadows: Color::hex(0x06040c),
    saturation: 1.08,
    contrast: 1.04,
    vignette: 0.2,
    ..Look::NEUTRAL
};
const NIGHT: Look = Look {
    bloom: 1.0,
    bloom_threshold: 0.55,
    shadows: Color::hex(0x020512),
    vignette: 0.35,
    ..DAY
};

/// When the sun or the moon rises, and how long it is up. Both count sky colours.
struct Orbit {
    rises_at: f32,
    duration: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Sky {
    /// The time of day, as the number of colours that the sky has been through.
    position: f32,
    pub color: Color,
    pub horizon: Color,
}

impl Sky {
    pub fn at(position: f32) -> Self {
        let [from, to] = [0, 1].map(|step| COLORS[(position as usize + step) % COLORS.len()]);
        let blend =
            |part: usize| Color::hex(from[part]).mix(Color::hex(to[part]), position.fract());
        Self { position, color: blend(0), horizon: blend(1) }
    }

    pub fn darkness(&self) -> f32 {
        progress(self.position, 5.4, 7.4) * progress(self.position, 11.0, 9.6)
    }

    pub fn look(&self) -> Look {
        DAY.mix(NIGHT, self.darkness())
    }

    pub fn draw_gradient(&self, canvas: &mut Canvas, view: &View) {
        canvas.fill(area_of(view).inset(-1.0), Paint::vertical(self.color, self.horizon));
    }

    pub fn draw_details(&self, canvas: &mut Canvas, view: &View, time: f32) {
        let unit = view.scenery_unit();
        let area = area_of(view);
        canvas.faded(self.darkness(), |canvas| draw_stars(canvas, area, unit, time));
        if let Some((at, height)) = self.place(SUN, area) {
            let light = Color::hex(0xff9a5c).mix(Color::hex(0xfff6d0), 1.4 * height);
            // The sun is drawn after the earth, and must not show through it as it sets.
            canvas.clipped(area, |canvas| {
                for (radius, opacity) in [(1.55, 0.13), (1.15, 0.22), (0.8, 1.0)] {
                    canvas.fill(Shape::circle(at, radius * unit), light.fade(opacity));
                }
            });
        }
        if let Some((at, _)) = self.place(MOON, area) {
            canvas.clipped(area, |canvas| {
                canvas.fill(Shape::circle(at, 0.95 * unit), Color::WHITE.fade(0.07));
                canvas.sprite(SCENERY.sprite("moon"), Rect::square(at, 1.25 * unit), Color::WHITE);
            });
        }
        self.draw_clouds(canvas, view, area, time);
        canvas
            .faded(1.0 - 2.0 * self.darkness(), |canvas| self.draw_birds(canvas, view, area, time));
    }

    /// Where the sun or moon is, and how high from 0 to 1.
    fn place(&self, orbit: Orbit, area: Rect) -> Option<(Vec2, f32)> {
        let along = (self.position - orbit.rises_at).rem_euclid(SKY_COLORS as f32) / orbit.duration;
        if along >= 1.0 {
            return None;
        }
        let height = sway(along, 0.5);
        Some((area.at(0.93 - 0.8 * along, 1.2 - 0.95 * height.sqrt()), height))
    }

    fn draw_clouds(&self, canvas: &mut Canvas, view: &View, area: Rect, time: f32) {
        let unit = view.scenery_unit();
        let drifted = View { distance: view.distance + f64::from(3.0 * time), ..*view };
        let tint = self.horizon.mix(Color::WHITE, 0.6 * (1.0 - self.darkness()));
        for (number, x) in drifted.row(0.025, 5.5 * unit, 4.0 * unit) {
            let at = vec2(
                x + 2.0 * unit * scatter(number, 0),
                area.at(0.0, 0.16 + 0.36 * scatter(number, 1)).y,
            );
            let size = vec2(1.0, 0.5) * unit * (1.8 + 1.6 * scatter(number, 2));
            canvas.sprite(SCENERY.sprite("cloud"), Rect::around(at, size), tint.fade(0.55));
        }
    }

    fn draw_birds(&self, canvas: &mut Canvas, view: &View, area: Rect, time: f32) {
        let unit = view.scenery_unit();
        for (flock, x) in view.row(0.12, 26.0 * unit, 3.0 * unit) {
            for bird in 0..4 {
                let number = 4 * flock + bird;
                let offset = unit * vec2(12.0 + 1.8 * scatter(number, 3), 0.9 * scatter(number, 4));
                let at = vec2(x, area.at(0.0, 0.3).y) + offset;
                let tip = unit * vec2(0.13, -0.07 * sway(time + scatter(number, 5), 1.7));
                let wings = Shape::Line(vec![at + tip * vec2(-1.0, 1.0), at, at + tip]);
                canvas.stroke(wings, 0.03 * unit, self.color.shade(0.6));
            }
        }
    }
}

/// The sky stops at the hills, because hidden pixels are slow on a software adapter.
fn area_of(view: &View) -> Rect {
    Rect { max: vec2(view.area.max.x, view.origin.y - 0.25 * view.base_unit), ..view.area }
}

fn draw_stars(canvas: &mut Canvas, area: Rect, unit: f32, time: f32) {
    for star in 0..STARS {
        let at = area.at(scatter(star, 6), 0.8 * scatter(star, 7).powf(1.4));
        let size = unit * (0.1 + 0.22 * scatter(star, 8).powi(3));
        let light =
            0.55 + 0.45 * pulse(time + 9.0 * scatter(star, 9), 0.2 + 0.3 * scatter(star, 10));
        canvas.sprite(SPARK, Rect::square(at, size), Color::WHITE.fade(light));
    }
}
