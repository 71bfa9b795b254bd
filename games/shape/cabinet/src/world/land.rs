//! Draws three parallax layers of silhouettes, tinted by the sky: peaks, towns and woods.

use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::scatter;
use quarters_canvas::{Canvas, Color, Paint, Shape};

use super::sky::Sky;
use super::view::View;
use crate::art::SCENERY;

/// The units of the scenery sheet in one scenery unit.
const SHEET_UNITS: f32 = 100.0;

struct Hills {
    parallax: f32,
    /// The height of the lowest dip.
    base: f32,
    /// How much higher the highest crest is.
    rise: f32,
    /// The distance between two crests or dips.
    span: f32,
    /// The ids of the sprites that stand on the hills.
    sprites: &'static [&'static str],
    spacing: f32,
    /// How much the layer grows with the scenery on a tall screen. Near layers grow least, so that
    /// they do not dwarf the player.
    growth: f32,
    /// Gives each layer its own random numbers.
    salt: u8,
}

const TOWNS: Hills = Hills {
    parallax: 0.16,
    base: 1.15,
    rise: 1.1,
    span: 5.0,
    sprites: &["mill", "dome", "spires", "arches", "pyramid", "mill"],
    spacing: 5.6,
    growth: 0.55,
    salt: 20,
};
const WOODS: Hills = Hills {
    parallax: 0.4,
    base: 0.3,
    rise: 0.75,
    span: 3.6,
    sprites: &["pine", "poplar", "oak", "bushes", "pine"],
    spacing: 1.9,
    growth: 0.1,
    salt: 30,
};

/// The colour of each layer, from the farthest to the nearest.
pub fn tints(sky: Sky) -> [Color; 3] {
    [(0.58, 0.98), (0.7, 0.87), (0.82, 0.72)]
        .map(|(depth, light)| sky.horizon.mix(sky.color, depth).shade(light))
}

pub fn draw(canvas: &mut Canvas, view: &View, sky: Sky, time: f32) {
    let [far, middle, near] = tints(sky);
    draw_peaks(canvas, view, far, sky.horizon);
    TOWNS.draw(
        canvas,
        view,
        Paint::vertical(middle, middle.mix(sky.horizon, 0.3)),
        WOODS.base,
        time,
    );
    WOODS.draw(canvas, view, Paint::vertical(near, near.shade(0.92)), 0.0, time);
}

fn draw_peaks(canvas: &mut Canvas, view: &View, color: Color, mist: Color) {
    let unit = view.scenery_unit();
    let foot = view.origin.y - TOWNS.base * TOWNS.unit(view) + 2.0;
    // The odd ones stand in front.
    for in_front in [0, 1] {
        let row = view.row(0.05, 2.9 * unit, 5.0 * unit);
        for (number, x) in row.filter(|(number, _)| number.rem_euclid(2) == in_front) {
            let height = unit * (2.9 - 0.9 * in_front as f32 + 1.5 * scatter(number, 11));
            let top = vec2(x + unit * scatter(number, 12), foot - height);
            let [left, ridge, right] =
                [-1.05, 0.2, 1.05].map(|across| top + height * vec2(across, 1.0));
            let lit = color.mix(mist, 0.3 - 0.12 * in_front as f32);
            for (side, tint) in [(left, lit.shade(0.94)), (right, lit.mix(Color::WHITE, 0.04))] {
                let face = Shape::Polygon(vec![top, ridge, side]);
                canvas.fill(face, Paint::vertical(tint, tint.mix(mist, 0.6)));
            }
            if in_front == 0 {
                let down = |to: Vec2, part| top.lerp(to, part);
                let notch = |side: Vec2| down(side.lerp(ridge, 0.5), 0.16);
                let cap = vec![
                    top,
                    down(right, 0.22),
                    notch(right),
                    down(ridge, 0.26),
                    notch(left),
                    down(left, 0.2),
                ];
                canvas.fill(Shape::Polygon(cap), mist.mix(Color::WHITE, 0.25).fade(0.7));
            }
        }
    }
}

impl Hills {
    fn unit(&self, view: &View) -> f32 {
        view.unit + self.growth * (view.scenery_unit() - view.unit)
    }

    /// `along` is in scenery units from the start of the run.
    fn height(&self, along: f64) -> f32 {
        let along = along / f64::from(self.span);
        let knot = along.floor() as i64;
        let part = (along - along.floor()) as f32;
        let [from, to] = [knot, knot + 1].map(|knot| scatter(knot, self.salt));
        self.base + self.rise * (from + (to - from) * part * part * (3.0 - 2.0 * part))
    }

    /// Nothing is filled below `hidden`, where a nearer layer covers it.
    fn draw(&self, canvas: &mut Canvas, view: &View, paint: Paint, hidden: f32, time: f32) {
        const STEP: f32 = 0.45;
        let unit = self.unit(view);
        let y = |height: f32| view.origin.y - height * unit;
        for (number, x) in view.row(self.parallax, self.spacing * unit, 3.0 * unit) {
            let shift = 0.6 * self.spacing * (scatter(number, self.salt + 1) - 0.5);
            let along = number as f64 * f64::from(self.spacing) + f64::from(shift);
            let id =
                self.sprites[(scatter(number, self.salt + 2) * self.sprites.len() as f32) as usize];
            let size = unit / SHEET_UNITS * (0.6 + 0.4 * scatter(number, self.salt + 3));
            canvas.placed(vec2(x + shift * unit, y(self.height(along) - 0.06)), size, |canvas| {
                canvas.part(SCENERY.sprite(id), paint.top);
                if id == "mill" {
                    canvas.turned(vec2(0.0, -100.0), Vec2::ONE, 0.12 * time, |canvas| {
                        canvas.part(SCENERY.sprite("sails"), paint.top);
                    });
                }
            });
        }
        let crest = view.row(self.parallax, STEP * unit, 0.0);
        let mut outline: Vec<_> = crest
            .map(|(number, x)| vec2(x, y(self.height(number as f64 * f64::from(STEP)))))
            .collect();
        let ends = [outline[outline.len() - 1].x, outline[0].x];
        outline.extend(ends.map(|x| vec2(x, view.point(0.0, hidden).y + 2.0)));
        canvas.fill(Shape::Polygon(outline), paint);
    }
}
