//! The outlines of the four shapes, in a form that can be blended from one to another.

use std::f32::consts::PI;
use std::sync::LazyLock;

use quarters_canvas::Shape as Path;
use quarters_canvas::glam::Vec2;
use shape_rules::Shape;

/// A multiple of 3, 8 and 10, so that every corner of every shape has a point of its own.
const POINTS: usize = 120;

/// A shape's edge, as a point in each of the same directions, so that any two can be blended.
#[derive(Clone)]
pub struct Outline([Vec2; POINTS]);

static OUTLINES: LazyLock<[Outline; 4]> = LazyLock::new(|| {
    [
        Outline::of_radius(|_| 0.4),
        Outline::of_radius(|turns| star(turns + 0.125, 4.0, 0.55, 0.55 * (PI / 4.0).cos())),
        Outline::of_radius(|turns| star(turns, 3.0, 0.64, 0.32)),
        Outline::of_radius(|turns| star(turns, 5.0, 0.6, 0.32)),
    ]
});

/// How far the edge is, in a direction, for a star with straight sides and a tip straight up.
fn star(turns: f32, tips: f32, outer: f32, inner: f32) -> f32 {
    let half = PI / tips;
    let from_tip = 2.0 * half * (0.5 - ((turns * tips).fract() - 0.5).abs());
    outer * inner * half.sin() / (outer * from_tip.sin() + inner * (half - from_tip).sin())
}

impl Outline {
    pub fn of(shape: Shape) -> Self {
        OUTLINES[shape as usize].clone()
    }

    fn of_radius(radius: impl Fn(f32) -> f32) -> Self {
        let point = |n| {
            let turns = n as f32 / POINTS as f32;
            radius(turns) * Path::bearing(turns)
        };
        let mut outline = Self(std::array::from_fn(point));
        for _ in 0..4 {
            outline = outline.softened();
        }
        outline
    }

    fn softened(&self) -> Self {
        Self(std::array::from_fn(|n| {
            let [before, after] = self.neighbours(n);
            (before + 2.0 * self.0[n] + after) / 4.0
        }))
    }

    fn neighbours(&self, n: usize) -> [Vec2; 2] {
        [self.0[(n + POINTS - 1) % POINTS], self.0[(n + 1) % POINTS]]
    }

    pub fn toward(&self, shape: Shape, amount: f32) -> Self {
        Self(std::array::from_fn(|n| self.0[n].lerp(OUTLINES[shape as usize].0[n], amount)))
    }

    pub fn turned(&self, turns: f32) -> Self {
        let turn = Vec2::from_angle(2.0 * PI * turns);
        Self(self.0.map(|point| turn.rotate(point)))
    }

    /// The corners of one of `count` slices, as of a cake, beginning with the middle.
    pub fn slice(&self, index: usize, count: usize) -> Vec<Vec2> {
        let [first, last] = [index, index + 1].map(|cut| cut * POINTS / count);
        [Vec2::ZERO].into_iter().chain((first..=last).map(|n| self.0[n % POINTS])).collect()
    }

    /// How far the lowest point is below the middle.
    pub fn lowest(&self) -> f32 {
        self.0.iter().map(|point| point.y).fold(0.0, f32::max)
    }

    /// The edge moved outward by `margin`, without the points that lie along a straight side.
    pub fn path(&self, margin: f32) -> Path {
        let mut corners = Vec::new();
        for (n, &point) in self.0.iter().enumerate() {
            let [before, after] = self.neighbours(n);
            let is_straight = (point - before).angle_to(after - point).abs() < 0.01;
            if !is_straight {
                corners.push(point - margin * (after - before).normalize_or_zero().perp());
            }
        }
        Path::Polygon(corners)
    }
}
