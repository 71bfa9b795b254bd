//! Draws three parallax layers of silhouettes, tinted by the sky and the world: a skyline,
//! landmarks and plants.

use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::scatter;
use quarters_canvas::{Canvas, Color, Paint, Shape};

use super::sky::Sky;
use super::theme::Place;
use super::view::View;
use super::{Landscape, life, skyline};
use crate::art::SCENERY;

/// The units of the scenery sheet in one scenery unit.
pub const SHEET_UNITS: f32 = 100.0;

#[derive(Clone, Copy)]
pub struct Hills {
    pub parallax: f32,
    /// The height of the lowest dip.
    pub base: f32,
    /// How much higher the highest crest is.
    pub rise: f32,
    /// The distance between two crests or dips.
    pub span: f32,
    /// The distance between the sprites that stand on the hills.
    pub spacing: f32,
    /// How much the layer grows with the scenery on a tall screen. Near layers grow least, so that
    /// they do not dwarf the player.
    pub growth: f32,
    /// Gives each layer its own random numbers.
    pub salt: u8,
}

const MIDDLE: Hills =
    Hills { parallax: 0.16, base: 1.15, rise: 1.1, span: 5.0, spacing: 4.2, growth: 0.7, salt: 20 };
const NEAR: Hills =
    Hills { parallax: 0.4, base: 0.3, rise: 0.75, span: 3.6, spacing: 2.3, growth: 0.2, salt: 30 };

/// The colour of each layer, from the farthest to the nearest.
pub fn tints(sky: Sky, place: Place) -> [Color; 3] {
    let hue = place.theme.hue.shade(1.0 - 0.68 * sky.darkness());
    [(0.58, 0.98, 0.42), (0.7, 0.87, 0.52), (0.82, 0.74, 0.6)].map(|(depth, light, own)| {
        sky.horizon.mix(sky.color, depth).mix(hue, own * place.presence).shade(light)
    })
}

pub fn draw(canvas: &mut Canvas, view: &View, landscape: &Landscape) {
    let Landscape { sky, place, time, .. } = *landscape;
    let [far, middle, near] = tints(sky, place);
    let [middle_hills, near_hills] = [MIDDLE, NEAR]
        .map(|hills| Hills { rise: hills.rise * place.theme.relief * place.presence, ..hills });
    let foot = view.origin.y - MIDDLE.base * MIDDLE.unit(view) + 2.0;
    skyline::draw(canvas, view, landscape, far, foot);

    life::draw(canvas, view, landscape, &middle_hills, middle);
    middle_hills.draw_sprites(canvas, view, place.theme.landmarks, (middle, place.presence), time);
    middle_hills.fill(
        canvas,
        view,
        Paint::vertical(middle, middle.mix(sky.horizon, 0.3)),
        NEAR.base,
    );
    near_hills.draw_sprites(canvas, view, place.theme.plants, (near, place.presence), time);
    near_hills.fill(canvas, view, Paint::vertical(near, near.shade(0.92)), 0.0);
}

/// One of `ids`, always the same for the same number.
pub fn pick(ids: &[&'static str], number: i64, salt: u8) -> &'static str {
    ids[(scatter(number, salt) * ids.len() as f32) as usize % ids.len()]
}

impl Hills {
    pub fn unit(&self, view: &View) -> f32 {
        view.base_unit + self.growth * (view.scenery_unit() - view.base_unit)
    }

    /// The canvas's `y` at the surface. `along` is in this layer's units from the start of the run.
    pub fn surface(&self, view: &View, along: f64) -> f32 {
        let along = along / f64::from(self.span);
        let knot = along.floor() as i64;
        let part = (along - along.floor()) as f32;
        let [from, to] = [knot, knot + 1].map(|knot| scatter(knot, self.salt));
        let height =
            self.base + self.rise * (from + (to - from) * part * part * (3.0 - 2.0 * part));
        view.origin.y - height * self.unit(view)
    }

    /// `grown` is the sprites' height, from 0 to 1.
    fn draw_sprites(
        &self,
        canvas: &mut Canvas,
        view: &View,
        ids: &[&'static str],
        (tint, grown): (Color, f32),
        time: f32,
    ) {
        let unit = self.unit(view);
        for (number, x) in view.row(self.parallax, self.spacing * unit, 3.0 * unit) {
            let shift = 0.6 * self.spacing * (scatter(number, self.salt + 1) - 0.5);
            let along = number as f64 * f64::from(self.spacing) + f64::from(shift);
            let id = pick(ids, number, self.salt + 2);
            let size = unit / SHEET_UNITS * (0.65 + 0.4 * scatter(number, self.salt + 3));
            let foot = vec2(x + shift * unit, self.surface(view, along) + 0.06 * unit);
            canvas.turned(foot, size * vec2(1.0, grown), 0.0, |canvas| {
                let mut spin = |id, at: Vec2, scale: f32| {
                    canvas.turned(at, Vec2::splat(scale), 0.1 * time, |canvas| {
                        canvas.part(SCENERY.sprite(id), tint);
                    });
                };
                match id {
                    "gear" => spin(id, vec2(0.0, -40.0), 1.4),
                    "mill" => {
                        spin("sails", vec2(0.0, -100.0), 1.0);
                        canvas.part(SCENERY.sprite(id), tint);
                    }
                    _ => canvas.part(SCENERY.sprite(id), tint),
                }
            });
        }
    }

    /// Nothing is filled below `hidden`, where a nearer layer covers it.
    pub fn fill(&self, canvas: &mut Canvas, view: &View, paint: Paint, hidden: f32) {
        const STEP: f32 = 0.45;
        let mut outline = Vec::new();
        for (number, x) in view.row(self.parallax, STEP * self.unit(view), 0.0) {
            outline.push(vec2(x, self.surface(view, number as f64 * f64::from(STEP))));
        }
        let ends = [outline[outline.len() - 1].x, outline[0].x];
        outline.extend(ends.map(|x| vec2(x, view.origin.y - hidden * view.base_unit + 2.0)));
        canvas.fill(Shape::Polygon(outline), paint);
    }
}
