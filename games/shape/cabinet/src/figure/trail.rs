//! Records the path that the player has taken, and draws the trail along it: each shape's own, and
//! a purchased one on top of it.

use std::collections::VecDeque;

use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{scatter, sway};
use quarters_canvas::{Canvas, Color, Rect, SPARK, Shape as Path, Sprite};
use shape_rules::{Companion, Shape, Trail};

use crate::art;

const LENGTH: f32 = 3.6;
/// The distance between two points of the trail, in course units.
const STEP: f64 = 0.15;
const RAINBOW: [u32; 5] = [0xff6b7a, 0xffb84d, 0xfff073, 0x6fe39a, 0x6fb8ff];

/// The heights that the player's middle has passed through.
#[derive(Default)]
pub struct TrailPath {
    /// One height for each step, newest first.
    heights: VecDeque<f32>,
    newest: i64,
    distance: f64,
    height: f32,
}

/// A point of the trail, in units from the ground under the player, with `y` downward.
#[derive(Clone, Copy)]
struct TrailPoint {
    at: Vec2,
    /// The age runs from 0 at the player to 1 at the end of the trail.
    age: f32,
    number: i64,
}

/// How a sprite is drawn at one point of the trail.
struct Stamp {
    offset: Vec2,
    size: f32,
    turns: f32,
    color: Color,
}

impl TrailPath {
    pub fn starting_at(distance: f64, height: f32) -> Self {
        Self { heights: VecDeque::new(), newest: (distance / STEP) as i64, distance, height }
    }

    pub fn follow(&mut self, distance: f64, height: f32) {
        let newest = (distance / STEP) as i64;
        let room = (f64::from(LENGTH) / STEP) as i64;
        for number in (self.newest + 1).max(newest - room)..=newest {
            let part = (number as f64 * STEP - self.distance) / (distance - self.distance);
            self.heights.push_front(self.height + (height - self.height) * part as f32);
        }
        self.heights.truncate(room as usize);
        self.newest = newest;
        self.distance = distance;
        self.height = height;
    }

    fn points(&self) -> impl Iterator<Item = TrailPoint> {
        (0..).zip(&self.heights).map(|(back, &height)| {
            let number = self.newest - back;
            let behind = (self.distance - number as f64 * STEP) as f32;
            TrailPoint { at: vec2(-behind, -height), age: behind / LENGTH, number }
        })
    }

    /// Draws in units of the course, from the ground under the player.
    pub fn draw(&self, canvas: &mut Canvas, shape: Shape, color: Color, trail: Trail) {
        match shape {
            _ if trail == Trail::Rainbow => {}
            Shape::Circle => self.ribbon(canvas, color.fade(0.55), |age| {
                let half = 0.3 * (1.0 - age);
                [-half, half]
            }),
            Shape::Square => self.stamps(canvas, art::CHIP, 4, |point| Stamp {
                offset: Vec2::ZERO,
                size: 0.55,
                turns: 0.0,
                color: color.fade(1.0 - point.age),
            }),
            Shape::Triangle => self.stamps(canvas, art::DART, 3, |point| Stamp {
                offset: Vec2::ZERO,
                size: 0.5,
                turns: 0.0,
                color: color.fade(1.0 - point.age),
            }),
            Shape::Star => self.stamps(canvas, SPARK, 2, |point| Stamp {
                offset: vec2(0.0, 0.7 * spread(point)),
                size: 0.7,
                turns: point.age,
                color: color.mix(Color::WHITE, 0.4),
            }),
        }
        let tint =
            |point: TrailPoint, colors: [u32; 3]| Color::hex(colors[point.number as usize % 7 % 3]);
        let rising = |point: TrailPoint, by: f32| vec2(0.0, point.age * (spread(point) - by));
        match trail {
            Trail::Plain => {}
            Trail::Bubbles => self.stamps(canvas, art::BUBBLE, 3, |point| Stamp {
                offset: rising(point, 0.9),
                size: 0.55 + 0.4 * spread(point),
                turns: 0.0,
                color: Color::WHITE,
            }),
            Trail::Leaves => self.stamps(canvas, art::LEAF, 3, |point| {
                let color = tint(point, [0xff9d42, 0xe8604c, 0xffd45e]);
                Stamp {
                    offset: rising(point, 0.5),
                    size: 0.55,
                    turns: 2.0 * spread(point) + point.age,
                    color,
                }
            }),
            Trail::Notes => self.stamps(canvas, art::NOTE, 5, |point| Stamp {
                offset: rising(point, 1.2),
                size: 0.75,
                turns: 0.15 * spread(point),
                color: tint(point, [0xffffff, 0xffd6f0, 0xc9f4ff]),
            }),
            Trail::Embers => self.stamps(canvas, art::SHARD, 1, |point| {
                let color = Color::hex(0xffe97a).mix(Color::hex(0xff4d2e), 1.6 * point.age);
                Stamp {
                    offset: rising(point, 0.6),
                    size: 0.42,
                    turns: spread(point) + point.age,
                    color,
                }
            }),
            Trail::Rainbow => {
                for (band, color) in (0..).zip(RAINBOW) {
                    self.ribbon(canvas, Color::hex(color), |age| {
                        [0.0, 1.1]
                            .map(|edge| 0.13 * (band as f32 - 2.5 + edge) * (1.0 - age.powi(3)))
                    });
                }
            }
        }
    }

    /// Draws a companion, which follows the same path a little above and behind.
    pub fn draw_companion(&self, canvas: &mut Canvas, companion: Companion, time: f32) {
        let Some(sprite) = art::companion(companion) else { return };
        let behind = self.points().take(10);
        let (sum, count) =
            behind.fold((-self.height, 1.0), |(sum, count), it| (sum + it.at.y, count + 1.0));
        let at = vec2(-0.95, sum / count - 0.6 + 0.08 * sway(time, 1.4));
        canvas.sprite(sprite, Rect::square(at, 0.62), Color::WHITE);
    }

    /// `edges` gives how far each side is from the path, downward.
    fn ribbon(&self, canvas: &mut Canvas, color: Color, edges: impl Fn(f32) -> [f32; 2]) {
        let head = TrailPoint { at: vec2(0.0, -self.height), age: 0.0, number: 0 };
        let points: Vec<_> = [head].into_iter().chain(self.points()).collect();
        let edge = |side: usize| {
            let edges = &edges;
            points.iter().map(move |point| point.at + vec2(0.0, edges(point.age)[side]))
        };
        canvas.fill(Path::Polygon(edge(0).chain(edge(1).rev()).collect()), color);
    }

    /// Draws a sprite at one point in `every`, as `style` says.
    fn stamps(
        &self,
        canvas: &mut Canvas,
        sprite: Sprite,
        every: i64,
        style: impl Fn(TrailPoint) -> Stamp,
    ) {
        for point in self.points().filter(|point| point.number % every == 0) {
            let Stamp { offset, size, turns, color } = style(point);
            let size = size * (1.0 - point.age * point.age);
            canvas.turned(point.at + offset, Vec2::splat(size), turns, |canvas| {
                canvas.sprite(sprite, Rect::square(Vec2::ZERO, 1.0), color);
            });
        }
    }
}

/// A random number from −½ to ½, which stays the same for as long as the point lasts.
fn spread(point: TrailPoint) -> f32 {
    scatter(point.number, 0) - 0.5
}
