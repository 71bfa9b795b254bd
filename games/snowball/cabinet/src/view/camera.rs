use quarters_canvas::Rect;
use quarters_canvas::glam::{Vec3, vec2, vec3};
use quarters_canvas::motion::Spring;
use snowball_rules::Snowball;
use snowball_rules::dimensions::{HALF_WIDTH, LOWEST_EYE, NEAREST_EYE, SEGMENT_LENGTH};

use super::lens::{DEPTH, Lens};

/// How much of the ball's sideways movement it follows.
const FOLLOW: f32 = 0.45;
/// How much of the grade ahead it pitches to, and over how many segments that is taken.
const PITCH: f32 = 0.6;
const GRADE_SPAN: i64 = 30;

/// Behind the ball, and above it. It draws back and looks down more as the ball grows.
#[derive(Clone, Copy)]
pub struct Camera {
    x: Spring,
    size: Spring,
    /// Rise over run.
    pitch: Spring,
    /// How far it has turned with the curves, in radians.
    pub heading: f32,
    /// Where the ball is across the window.
    pub framing: f32,
}

fn grade_ahead(game: &Snowball) -> f32 {
    let rise: f32 = (0..GRADE_SPAN).map(|ahead| game.slope[game.place.segment + ahead].rise).sum();
    rise / (GRADE_SPAN as f32 * SEGMENT_LENGTH)
}

impl Camera {
    pub fn new(game: &Snowball) -> Self {
        Self {
            x: Spring::at(FOLLOW * game.ball.x.now),
            size: Spring::at(game.ball.size),
            pitch: Spring::at(PITCH * grade_ahead(game)),
            heading: 0.0,
            framing: 0.5,
        }
    }

    /// `run` is the segments covered in these `seconds`.
    pub fn follow(&mut self, game: &Snowball, blend: f32, run: f32, seconds: f32) {
        self.x.follow(FOLLOW * game.ball.x.between(blend), 0.16, seconds);
        self.size.follow(game.ball.size, 0.9, seconds);
        self.pitch.follow(PITCH * grade_ahead(game), 0.25, seconds);
        self.heading += game.slope[game.place.segment].curve * run / SEGMENT_LENGTH;
    }

    pub fn pitch(&self) -> f32 {
        self.pitch.value
    }

    /// The lens for a window, and the eye's place from the ground under the middle of the slope at
    /// the ball.
    pub fn set_up(&self, bounds: Rect) -> (Lens, Vec3) {
        let width = (2.7 * bounds.height()).min(1.9 * bounds.width());
        let size = vec2(width, 0.75 * width);
        let focal_length = DEPTH * size.y / 2.0;
        let grown = (self.size.value - 1.0).clamp(0.0, 6.0);
        let feet = bounds.at(self.framing, if bounds.is_portrait() { 0.77 } else { 0.85 });
        // A tall window is filled by looking from higher up, never by stretching.
        let to_fill = (feet.y - bounds.at(0.0, 0.35).y) / focal_length;
        let steepness = to_fill.max(LOWEST_EYE / NEAREST_EYE) * (1.0 + 0.14 * grown.min(3.0));
        let behind = NEAREST_EYE + 850.0 * grown;
        let lens = Lens { center: feet - vec2(0.0, steepness * focal_length), size };
        (lens, vec3(self.x.value * HALF_WIDTH, steepness * behind, -behind))
    }
}
