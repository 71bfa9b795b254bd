//! The slope's edges for one frame, and what each crest hides.

use quarters_canvas::Rect;
use quarters_canvas::glam::{Vec2, Vec3, vec2};
use quarters_canvas::motion::progress;
use snowball_rules::dimensions::{HALF_WIDTH, SEGMENT_LENGTH, SIGHT};
use snowball_rules::{Place, Slope};

use super::camera::Camera;
use super::lens::{Lens, Projected, hidden_height};
use crate::art;

/// Nothing nearer the eye is drawn.
const NEAREST: f32 = 700.0;

pub struct Vista {
    pub bounds: Rect,
    pub lens: Lens,
    /// The ball's.
    pub place: Place,
    eye: Vec3,
    /// From near to far. A segment lies between one and the next.
    pub edges: Vec<Edge>,
}

#[derive(Clone, Copy)]
pub struct Edge {
    /// The segment whose near edge this is.
    pub segment: i64,
    /// Its middle, from the ground at the ball: to the right, and up.
    world: Vec2,
    pub screen: Projected,
    /// The highest that the ground has come on the screen, from the eye to here.
    pub line: f32,
}

/// A place on or above the slope, as it is seen.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub at: Vec2,
    /// The size of a unit of the slope's art.
    pub scale: f32,
    pub line: f32,
    /// In segments from the ball.
    pub ahead: f32,
}

impl Vista {
    pub fn new(slope: &Slope, place: Place, camera: &Camera, bounds: Rect) -> Self {
        let (lens, eye) = camera.set_up(bounds);
        let first = place.moved((eye.z + NEAREST) / SEGMENT_LENGTH).segment + 1;
        let (mut world, mut heading, mut at_ball) = (Vec2::ZERO, 0.0, (Vec2::ZERO, 0.0));
        let mut edges = Vec::with_capacity((place.segment + SIGHT - first) as usize + 1);
        for segment in first..=place.segment + SIGHT {
            edges.push(Edge { segment, world, screen: Projected::default(), line: 0.0 });
            let (curve, rise) = (slope[segment].curve, slope[segment].rise);
            let along = |part: f32| part * vec2(heading + curve * part / 2.0, rise);
            if segment == place.segment {
                at_ball = (world + along(place.offset), heading + curve * place.offset);
            }
            world += along(1.0);
            heading += curve;
        }

        // Shearing about the ball turns and pitches the view, and leaves what hides what unchanged.
        let shear = vec2(at_ball.1, camera.pitch() * SEGMENT_LENGTH);
        let mut line = f32::INFINITY;
        for edge in &mut edges {
            let ahead = place.until(edge.segment);
            edge.world -= at_ball.0 + shear * ahead;
            edge.screen = lens.project(edge.world.extend(ahead * SEGMENT_LENGTH) - eye);
            line = line.min(edge.screen.at.y);
            edge.line = line;
        }
        Self { bounds, lens, place, eye, edges }
    }

    /// `x` is across the slope, and `height` in units of its art. `None` if it is not in the vista.
    pub fn spot(&self, ahead: f32, x: f32, height: f32) -> Option<Spot> {
        let along = ahead - self.place.until(self.edges[0].segment);
        let [near, far] =
            *self.edges.get(along as usize..).filter(|_| along >= 0.0)?.first_chunk()?;
        let ground = near.world.lerp(far.world, along.fract()) + vec2(x * HALF_WIDTH, 0.0);
        let Projected { at, half_width } =
            self.lens.project(ground.extend(ahead * SEGMENT_LENGTH) - self.eye);
        let scale = half_width / art::HALF_WIDTH;
        Some(Spot { at: at - vec2(0.0, height * scale), scale, line: near.line.min(at.y), ahead })
    }

    /// The ground on a segment's near edge.
    pub fn ground(&self, segment: i64, x: f32) -> Option<Spot> {
        let edge = self.edges.get(usize::try_from(segment - self.edges[0].segment).ok()?)?;
        let Projected { at, half_width } = edge.screen;
        let (scale, ahead) = (half_width / art::HALF_WIDTH, self.place.until(segment));
        Some(Spot { at: at + vec2(x * half_width, 0.0), scale, line: edge.line, ahead })
    }
}

/// From 1 in clear air to 0 just short of the furthest that anything exists, so nothing pops in.
pub fn clearness(ahead: f32) -> f32 {
    let left = progress(ahead, SIGHT as f32 - 2.0, 0.5 * SIGHT as f32);
    left * left * (3.0 - 2.0 * left)
}

impl Spot {
    /// The part that shows of something `size` large that stands here, unless a crest hides it all.
    pub fn shown(&self, size: Vec2) -> Option<Rect> {
        let size = size * self.scale;
        let top = self.at.y - size.y;
        let height = size.y - hidden_height(top, size.y, self.line);
        (height > 0.0).then(|| Rect::new(self.at.x - size.x / 2.0, top, size.x, height))
    }
}
