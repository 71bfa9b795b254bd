//! What the player leaves behind: each shape's own wake, and a bought trail over it.

use std::collections::VecDeque;

use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::scatter;
use quarters_canvas::{Canvas, Color, Rect, SPARK, Shape as Path, Sprite};
use shape_rules::{Shape, Trail};

use crate::art;

const LENGTH: f32 = 3.6;
/// The ground between two marks.
const STEP: f64 = 0.15;
const RAINBOW: [u32; 5] = [0xff6b7a, 0xffb84d, 0xfff073, 0x6fe39a, 0x6fb8ff];

/// The heights that the player's middle has passed through.
#[derive(Default)]
pub struct Track {
    /// One for each step, the newest first.
    heights: VecDeque<f32>,
    newest: i64,
    distance: f64,
    height: f32,
}

/// A point of a track, in units from the ground under the player, with `y` downward.
#[derive(Clone, Copy)]
struct Mark {
    at: Vec2,
    /// From 0 at the player to 1 at the end.
    age: f32,
    number: i64,
}

impl Track {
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
        (self.newest, self.distance, self.height) = (newest, distance, height);
    }

    fn marks(&self) -> impl Iterator<Item = Mark> {
        (0..).zip(&self.heights).map(|(back, &height)| {
            let number = self.newest - back;
            let behind = (self.distance - number as f64 * STEP) as f32;
            Mark { at: vec2(-behind, -height), age: behind / LENGTH, number }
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
            Shape::Square => self.stamps(canvas, art::CHIP, 4, |mark| {
                (Vec2::ZERO, 0.55, 0.0, color.fade(1.0 - mark.age))
            }),
            Shape::Triangle => self.stamps(canvas, art::DART, 3, |mark| {
                (Vec2::ZERO, 0.5, 0.0, color.fade(1.0 - mark.age))
            }),
            Shape::Star => self.stamps(canvas, SPARK, 2, |mark| {
                (vec2(0.0, 0.7 * spread(mark)), 0.7, mark.age, color.mix(Color::WHITE, 0.4))
            }),
        }
        let tint = |mark: Mark, colors: [u32; 3]| Color::hex(colors[mark.number as usize % 7 % 3]);
        let rising = |mark: Mark, by: f32| vec2(0.0, mark.age * (spread(mark) - by));
        match trail {
            Trail::Plain => {}
            Trail::Bubbles => self.stamps(canvas, art::BUBBLE, 3, |mark| {
                (rising(mark, 0.9), 0.55 + 0.4 * spread(mark), 0.0, Color::WHITE)
            }),
            Trail::Leaves => self.stamps(canvas, art::LEAF, 3, |mark| {
                let color = tint(mark, [0xff9d42, 0xe8604c, 0xffd45e]);
                (rising(mark, 0.5), 0.55, 2.0 * spread(mark) + mark.age, color)
            }),
            Trail::Notes => self.stamps(canvas, art::NOTE, 5, |mark| {
                (
                    rising(mark, 1.2),
                    0.75,
                    0.15 * spread(mark),
                    tint(mark, [0xffffff, 0xffd6f0, 0xc9f4ff]),
                )
            }),
            Trail::Embers => self.stamps(canvas, art::SHARD, 1, |mark| {
                let color = Color::hex(0xffe97a).mix(Color::hex(0xff4d2e), 1.6 * mark.age);
                (rising(mark, 0.6), 0.42, spread(mark) + mark.age, color)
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

    /// `edges` gives how far each side is from the track, downward.
    fn ribbon(&self, canvas: &mut Canvas, color: Color, edges: impl Fn(f32) -> [f32; 2]) {
        let head = Mark { at: vec2(0.0, -self.height), age: 0.0, number: 0 };
        let marks: Vec<_> = [head].into_iter().chain(self.marks()).collect();
        let edge = |side: usize| {
            let edges = &edges;
            marks.iter().map(move |mark| mark.at + vec2(0.0, edges(mark.age)[side]))
        };
        canvas.fill(Path::Polygon(edge(0).chain(edge(1).rev()).collect()), color);
    }

    /// `style` gives an offset, a size, a turn and a colour for one mark in `every`.
    fn stamps(
        &self,
        canvas: &mut Canvas,
        sprite: Sprite,
        every: i64,
        style: impl Fn(Mark) -> (Vec2, f32, f32, Color),
    ) {
        for mark in self.marks().filter(|mark| mark.number % every == 0) {
            let (offset, size, turns, color) = style(mark);
            let size = size * (1.0 - mark.age * mark.age);
            canvas.turned(mark.at + offset, Vec2::splat(size), turns, |canvas| {
                canvas.sprite(sprite, Rect::square(Vec2::ZERO, 1.0), color);
            });
        }
    }
}

/// From −½ to ½, and the same for as long as the mark lasts.
fn spread(mark: Mark) -> f32 {
    scatter(mark.number, 0) - 0.5
}
