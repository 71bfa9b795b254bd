//! Draws the farthest layer of each world.

use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{scatter, sway};
use quarters_canvas::{Canvas, Color, Paint, Rect, Shape};

use super::land::Hills;
use super::theme::Skyline;
use super::{Landscape, View};
use crate::art;

const PARALLAX: f32 = 0.05;
const WINDOW_LIGHT: Color = Color::hex(0xffdf9a);

/// One object of a skyline.
struct Far<'a> {
    landscape: &'a Landscape,
    number: i64,
    /// The middle of its base.
    foot: Vec2,
    unit: f32,
    /// From 0 to 1. It is less for an object in front, and near a border between worlds.
    tallness: f32,
    color: Color,
}

/// `foot` is the canvas's `y` below which a nearer layer covers everything.
pub fn draw(canvas: &mut Canvas, view: &View, landscape: &Landscape, color: Color, foot: f32) {
    let Landscape { sky, place, .. } = *landscape;
    let (spacing, draw_one): (f32, fn(&Far, &mut Canvas)) = match place.theme.skyline {
        Skyline::Downs => return draw_downs(canvas, view, landscape, color),
        Skyline::Mesas => (3.6, |far, canvas| far.mesa(canvas)),
        Skyline::Chimneys => (1.9, |far, canvas| far.factory(canvas)),
        Skyline::Peaks => (2.9, |far, canvas| far.peak(canvas)),
        Skyline::Shards => (1.5, |far, canvas| far.shard(canvas)),
        Skyline::Towers => (1.25, |far, canvas| far.tower(canvas)),
    };
    let unit = view.scenery_unit();
    // The odd ones stand in front.
    for is_in_front in [false, true] {
        let row = view.row(PARALLAX, spacing * unit, 1.8 * spacing * unit);
        for (number, x) in row.filter(|(number, _)| (number % 2 != 0) == is_in_front) {
            let front = f32::from(is_in_front);
            let far = Far {
                landscape,
                number,
                foot: vec2(x + 0.35 * spacing * unit * scatter(number, 12), foot),
                unit,
                tallness: (0.66 - 0.22 * front + 0.34 * scatter(number, 11)) * place.presence,
                color: color.mix(sky.horizon, 0.3 - 0.16 * front),
            };
            draw_one(&far, canvas);
        }
    }
}

fn draw_downs(canvas: &mut Canvas, view: &View, landscape: &Landscape, color: Color) {
    let Landscape { sky, place, .. } = *landscape;
    for (layer, top, hidden) in [(0, 1.9, 1.6), (1, 1.0, 1.1)] {
        let hills = Hills {
            parallax: PARALLAX + 0.03 * f32::from(layer),
            base: 1.1 + 0.5 * top * place.presence,
            rise: 1.1 * top * place.presence,
            span: 4.4,
            spacing: 0.0,
            growth: 1.0,
            salt: 14 + layer,
        };
        let lit = color.mix(sky.horizon, 0.3 - 0.2 * f32::from(layer));
        let paint = Paint::vertical(lit, lit.mix(sky.horizon, 0.4));
        hills.fill(canvas, view, paint, 1.1 + (hidden - 1.1) * place.presence);
    }
}

impl Far<'_> {
    /// `up` is in units at full height.
    fn at(&self, across: f32, up: f32) -> Vec2 {
        self.foot + self.unit * vec2(across, -up * self.tallness)
    }

    /// Fills a face that pales into the mist at its foot.
    fn face(&self, canvas: &mut Canvas, corners: &[(f32, f32)], light: f32) {
        let color = self.color.shade(light);
        let corners = corners.iter().map(|&(across, up)| self.at(across, up)).collect();
        let mist = color.mix(self.landscape.sky.horizon, 0.55);
        canvas.fill(Shape::Polygon(corners), Paint::vertical(color, mist));
    }

    fn block(&self, canvas: &mut Canvas, [left, right]: [f32; 2], top: f32, light: f32) {
        self.face(canvas, &[(left, 0.0), (left, top), (right, top), (right, 0.0)], light);
    }

    fn peak(&self, canvas: &mut Canvas) {
        let half = 2.0 + 2.2 * self.tallness;
        self.face(canvas, &[(0.0, 5.2), (0.2 * half, 0.0), (-half, 0.0)], 0.94);
        self.face(canvas, &[(0.0, 5.2), (half, 0.0), (0.2 * half - 0.02, 0.0)], 1.03);
        let cap =
            [(0.0, 1.0), (0.26, 0.74), (0.13, 0.81), (0.05, 0.69), (-0.08, 0.82), (-0.24, 0.76)];
        let cap = cap.map(|(across, up)| self.at(across * half, 5.2 * up));
        let snow = self.landscape.sky.horizon.mix(Color::WHITE, 0.4).fade(0.75);
        canvas.fill(Shape::Polygon(cap.into()), snow);
    }

    fn mesa(&self, canvas: &mut Canvas) {
        let top = 0.5 + 1.1 * scatter(self.number, 13);
        let lit = [(0.0, 0.0), (0.3 * top, 3.6), (top, 3.6), (top + 0.2, 1.7), (top + 1.7, 0.0)];
        let shaded =
            [(-top - 1.7, 0.0), (-top - 0.25, 1.8), (-top, 3.6), (0.32 * top, 3.6), (0.02, 0.0)];
        self.face(canvas, &shaded, 0.93);
        self.face(canvas, &lit, 1.03);
        let stratum = Rect { min: self.at(-top, 3.05), max: self.at(top, 2.9) };
        canvas.fill(stratum, self.landscape.sky.horizon.fade(0.25));
    }

    fn factory(&self, canvas: &mut Canvas) {
        self.face(canvas, &[(0.35, 0.0), (0.43, 4.2), (0.67, 4.2), (0.75, 0.0)], 0.92);
        let roof = [(-1.1, 0.0), (-1.1, 1.9), (-0.4, 2.4), (-0.4, 1.9), (0.3, 2.4), (0.3, 1.9)];
        self.face(canvas, &[&roof[..], &[(1.0, 1.9), (1.0, 0.0)]].concat(), 1.0);
        for puff in 0..3 {
            let age =
                (0.12 * self.landscape.time + puff as f32 / 3.0 + scatter(self.number, 13)).fract();
            let at = self.at(0.55, 4.2) - self.unit * vec2(1.1 * age * age, 1.1 * age);
            let opacity = 0.3 * sway(age, 0.5) * self.landscape.place.presence;
            let smoke = self.landscape.sky.horizon.mix(Color::WHITE, 0.3).fade(opacity);
            canvas.sprite(art::DOT, Rect::square(at, self.unit * (0.25 + 0.6 * age)), smoke);
        }
    }

    fn shard(&self, canvas: &mut Canvas) {
        let lean = 1.6 * (scatter(self.number, 13) - 0.5) * self.tallness;
        let tip = (lean, 5.4);
        self.face(canvas, &[(-0.5, 0.0), (0.8 * lean - 0.62, 4.2), tip, (0.02, 0.0)], 0.9);
        self.face(canvas, &[(0.0, 0.0), tip, (0.8 * lean + 0.62, 4.2), (0.5, 0.0)], 1.07);
    }

    fn tower(&self, canvas: &mut Canvas) {
        self.block(canvas, [-0.52, 0.52], 4.4, 0.97);
        if scatter(self.number, 13) < 0.5 {
            let roof = [(-0.74, 4.35), (-0.3, 4.7), (0.0, 5.3), (0.3, 4.7), (0.74, 4.35)];
            let roof = roof.map(|(across, up)| self.at(across, up));
            canvas.fill(Shape::Polygon(roof.into()), self.color.shade(0.88));
        }
        let light = WINDOW_LIGHT.fade(0.2 + 0.55 * self.landscape.sky.darkness());
        for window in 0..15 {
            if scatter(16 * self.number + window, 14) < 0.5 {
                let at = self.at(0.3 * (window % 3 - 1) as f32, 4.0 - 0.55 * (window / 3) as f32);
                let size = 0.13 * self.unit * self.landscape.place.presence;
                canvas.sprite(art::CHIP, Rect::square(at, size), light);
            }
        }
    }
}
