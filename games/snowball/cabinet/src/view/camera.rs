//! The camera, which follows the ball from behind and above, and fits the projection to the window.

use quarters_canvas::Rect;
use quarters_canvas::glam::{Vec3, vec2, vec3};
use quarters_canvas::motion::Spring;
use snowball_rules::Snowball;
use snowball_rules::dimensions::{HALF_WIDTH, MIN_EYE_DISTANCE, MIN_EYE_HEIGHT, SEGMENT_LENGTH};

use super::projection::{FOCAL_LENGTH, Projection};

/// The fraction of the ball's sideways movement that the camera follows.
const FOLLOW: f32 = 0.45;
/// The fraction of the grade ahead that the camera pitches to.
const PITCH: f32 = 0.6;
/// The number of segments over which that grade is measured.
const GRADE_SPAN: i64 = 30;

/// How far the camera draws back for the radius that the ball gains.
const DISTANCE_PER_RADIUS: f32 = 14.0;

/// The camera draws back, and looks down more, as the ball grows.
#[derive(Clone, Copy)]
pub struct Camera {
    x: Spring,
    /// How far it has drawn back, from 0.
    distance: Spring,
    /// Rise over run.
    pitch: Spring,
    /// How far the camera has turned with the curves, in radians.
    pub heading: f32,
    /// Where the ball is across the window, from 0 to 1.
    pub framing: f32,
}

fn grade_ahead(game: &Snowball) -> f32 {
    let rise: f32 =
        (0..GRADE_SPAN).map(|ahead| game.slope[game.position.segment + ahead].rise).sum();
    rise / (GRADE_SPAN as f32 * SEGMENT_LENGTH)
}

/// Half of the way back comes in one step at each whole size, so the ball is seen to swell between.
fn distance_for(game: &Snowball) -> f32 {
    let size = game.ball.size.max(1.0);
    let stepped = size.floor() + 0.5 * size.fract();
    DISTANCE_PER_RADIUS * game.rules.radius_per_size * (stepped - 1.0)
}

impl Camera {
    pub fn new(game: &Snowball) -> Self {
        Self {
            x: Spring::at(FOLLOW * game.ball.x.now),
            distance: Spring::at(distance_for(game)),
            pitch: Spring::at(PITCH * grade_ahead(game)),
            heading: 0.0,
            framing: 0.5,
        }
    }

    /// `distance` is the segments covered in these `seconds`.
    pub fn follow(&mut self, game: &Snowball, blend: f32, distance: f32, seconds: f32) {
        self.x.follow(FOLLOW * game.ball.x.between(blend), 0.16, seconds);
        self.distance.follow(distance_for(game), 0.6, seconds);
        self.pitch.follow(PITCH * grade_ahead(game), 0.25, seconds);
        self.heading += game.slope[game.position.segment].curve * distance / SEGMENT_LENGTH;
    }

    pub fn pitch(&self) -> f32 {
        self.pitch.value
    }

    /// Returns the projection for a window, and the eye's position relative to the middle of the
    /// slope beside the ball.
    pub fn set_up(&self, bounds: Rect) -> (Projection, Vec3) {
        let width = (2.7 * bounds.height()).min(1.9 * bounds.width());
        let size = vec2(width, 0.75 * width);
        let focal_length = FOCAL_LENGTH * size.y / 2.0;
        let grown = self.distance.value.clamp(0.0, 6.0);
        let feet = bounds.at(self.framing, if bounds.is_portrait() { 0.77 } else { 0.85 });
        // A tall window is filled by looking from higher up, never by stretching.
        let to_fill = (feet.y - bounds.at(0.0, 0.35).y) / focal_length;
        let steepness =
            to_fill.max(MIN_EYE_HEIGHT / MIN_EYE_DISTANCE) * (1.0 + 0.14 * grown.min(3.0));
        let behind = MIN_EYE_DISTANCE + 850.0 * grown;
        let projection = Projection { center: feet - vec2(0.0, steepness * focal_length), size };
        (projection, vec3(self.x.value * HALF_WIDTH, steepness * behind, -behind))
    }
}
