//! Fires bullets that keep the outline of a figure, and the curves that figures are made from. A
//! figure's points lie within about 1 of its middle, with y pointing down.

use glam::{Vec2, vec2};

use super::emitter::{Emitter, Shot};
use super::geometry::{heading, rotation, sine};

/// Where a figure's bullets start, and how the figure moves. Speeds are in units of the shot's.
#[derive(Clone, Copy, Debug)]
pub struct Figure {
    centre: Vec2,
    size: f32,
    drift: Vec2,
    growth: f32,
    rotation: Vec2,
}

impl Figure {
    /// A figure that grows from a point.
    pub const fn growing_from(centre: Vec2) -> Self {
        Self { centre, size: 0.0, drift: Vec2::ZERO, growth: 1.0, rotation: Vec2::X }
    }

    /// A figure that appears whole, and keeps its size as it moves along `drift`.
    pub const fn rigid(centre: Vec2, size: f32, drift: Vec2) -> Self {
        Self { centre, size, drift, growth: 0.0, rotation: Vec2::X }
    }

    pub const fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub const fn drifting(self, drift: Vec2) -> Self {
        Self { drift, ..self }
    }

    pub const fn growing(self, growth: f32) -> Self {
        Self { growth, ..self }
    }

    pub fn turned(self, turns: f32) -> Self {
        Self { rotation: rotation(turns), ..self }
    }
}

impl Emitter<'_> {
    /// Fires one bullet at a point of a figure.
    pub fn dot(&mut self, shot: Shot, figure: Figure, point: Vec2) {
        let point = figure.rotation.rotate(point);
        self.place(shot, figure.centre + figure.size * point, figure.drift + figure.growth * point);
    }

    /// Fires bullets along a curve, which is given for the numbers from 0 up to 1.
    pub fn curve(&mut self, shot: Shot, figure: Figure, base_count: u32, at: impl Fn(f32) -> Vec2) {
        let count = self.count(base_count);
        for n in 0..count {
            self.dot(shot, figure, at((n as f32 + 0.5) / count as f32));
        }
    }

    /// Fires bullets along a straight line between two points of a figure.
    pub fn segment(&mut self, shot: Shot, figure: Figure, base_count: u32, from: Vec2, to: Vec2) {
        self.curve(shot, figure, base_count, |along| from.lerp(to, along));
    }
}

/// The angle of each of `count` evenly spaced arms, with the arm's number.
pub fn arms(count: u32) -> impl Iterator<Item = (u32, f32)> {
    (0..count).map(move |arm| (arm, arm as f32 / count as f32))
}

/// A regular polygon, with a corner straight down.
pub fn polygon(sides: u32, along: f32) -> Vec2 {
    let edges = along * sides as f32;
    let corner = |number: f32| heading(number / sides as f32);
    corner(edges.floor()).lerp(corner(edges.floor() + 1.0), edges.fract())
}

pub fn heart(along: f32) -> Vec2 {
    let across = sine(along);
    let wave = |times: f32| heading(times * along).y;
    let down = -13.0 * wave(1.0) + 5.0 * wave(2.0) + 2.0 * wave(3.0) + wave(4.0);
    vec2(across * across * across, down / 16.0)
}
