//! Projects the slope, and any point on it, onto the screen for one frame. Works out what each
//! crest hides, and how far the fog fades what is distant.

use quarters_canvas::Rect;
use quarters_canvas::glam::{Vec2, Vec3, vec2};
use quarters_canvas::motion::progress;
use snowball_rules::dimensions::{HALF_WIDTH, SEGMENT_LENGTH, SEGMENTS_AHEAD};
use snowball_rules::{SlopePosition, Snowball};

use super::camera::Camera;
use super::fork::Fork;
use super::projection::{Projected, Projection, hidden_height};
use crate::art;

/// Nothing nearer the eye is drawn.
const NEAR_PLANE: f32 = 700.0;

pub struct SlopeView {
    pub bounds: Rect,
    pub projection: Projection,
    /// The ball's position.
    pub position: SlopePosition,
    eye: Vec3,
    pub fork: Option<Fork>,
    /// The edges from near to far. A segment lies between one and the next.
    pub edges: Vec<Edge>,
}

#[derive(Clone, Copy)]
pub struct Edge {
    /// The segment whose near edge this is.
    pub segment: i64,
    /// The edge's middle, relative to the ground at the ball: to the right, and up.
    world: Vec2,
    pub screen: Projected,
    /// The highest that the ground has come on the screen, from the eye to here.
    pub crest_y: f32,
}

/// A point on or above the slope, projected onto the screen.
#[derive(Clone, Copy, Debug)]
pub struct ScreenPoint {
    pub at: Vec2,
    /// The size of a unit of the slope's art.
    pub scale: f32,
    /// Nearer ground hides whatever is below this height on the screen.
    pub crest_y: f32,
    /// How many segments ahead of the ball the point is.
    pub ahead: f32,
}

impl SlopeView {
    pub fn new(game: &Snowball, position: SlopePosition, camera: &Camera, bounds: Rect) -> Self {
        let slope = &game.slope;
        let fork = Fork::in_sight(game);
        let (projection, eye) = camera.set_up(bounds);
        let first = position.moved((eye.z + NEAR_PLANE) / SEGMENT_LENGTH).segment + 1;
        let mut world = Vec2::ZERO;
        let mut heading = 0.0;
        let mut world_at_ball = Vec2::ZERO;
        let mut heading_at_ball = 0.0;
        let mut edges =
            Vec::with_capacity((position.segment + SEGMENTS_AHEAD - first) as usize + 1);
        for segment in first..=position.segment + SEGMENTS_AHEAD {
            edges.push(Edge { segment, world, screen: Projected::default(), crest_y: 0.0 });
            let curve = slope[segment].curve + fork.map_or(0.0, |fork| fork.curve_at(segment));
            let rise = slope[segment].rise;
            let along = |part: f32| part * vec2(heading + curve * part / 2.0, rise);
            if segment == position.segment {
                world_at_ball = world + along(position.offset);
                heading_at_ball = heading + curve * position.offset;
            }
            world += along(1.0);
            heading += curve;
        }

        // Shearing about the ball turns and pitches the view, and leaves what hides what unchanged.
        let shear = vec2(heading_at_ball, camera.pitch() * SEGMENT_LENGTH);
        let mut crest_y = f32::INFINITY;
        for edge in &mut edges {
            let ahead = position.until(edge.segment);
            edge.world -= world_at_ball + shear * ahead;
            edge.screen = projection.project(edge.world.extend(ahead * SEGMENT_LENGTH) - eye);
            crest_y = crest_y.min(edge.screen.at.y);
            edge.crest_y = crest_y;
        }
        Self { bounds, projection, position, eye, fork, edges }
    }

    /// The middles of a fork's two branches, across the slope. Elsewhere both are 0.
    pub fn branches_at(&self, segment: i64) -> [f32; 2] {
        self.fork.map_or([0.0; 2], |fork| fork.branches_at(segment))
    }

    /// How much shows of what stands on a segment. Beyond a fork it is laid only when the side is
    /// known, and then fades in.
    pub fn arrival(&self, segment: i64) -> f32 {
        match self.fork {
            Some(fork) if segment > fork.segment => {
                progress(-self.position.until(fork.segment), 0.0, 10.0)
            }
            _ => 1.0,
        }
    }

    /// The place on the slope, as segments ahead and `x`, that shows at a point of the screen.
    pub fn locate(&self, at: Vec2) -> (f32, f32) {
        let last = &self.edges[self.edges.len() - 1];
        let edge = self.edges.iter().find(|edge| edge.crest_y <= at.y).unwrap_or(last);
        (self.position.until(edge.segment), (at.x - edge.screen.at.x) / edge.screen.half_width)
    }

    /// Projects a point. `x` is across the slope, and `height` in units of its art. Returns `None`
    /// if the point is out of view.
    pub fn point(&self, ahead: f32, x: f32, height: f32) -> Option<ScreenPoint> {
        let along = ahead - self.position.until(self.edges[0].segment);
        if along < 0.0 {
            return None;
        }
        let [near, far] = *self.edges.get(along as usize..)?.first_chunk()?;
        let ground = near.world.lerp(far.world, along.fract()) + vec2(x * HALF_WIDTH, 0.0);
        let Projected { at, half_width } =
            self.projection.project(ground.extend(ahead * SEGMENT_LENGTH) - self.eye);
        let scale = half_width / art::HALF_WIDTH;
        Some(ScreenPoint {
            at: at - vec2(0.0, height * scale),
            scale,
            crest_y: near.crest_y.min(at.y),
            ahead,
        })
    }

    /// The ground on a segment's near edge.
    pub fn ground(&self, segment: i64, x: f32) -> Option<ScreenPoint> {
        let edge = self.edges.get(usize::try_from(segment - self.edges[0].segment).ok()?)?;
        let Projected { at, half_width } = edge.screen;
        let scale = half_width / art::HALF_WIDTH;
        let ahead = self.position.until(segment);
        Some(ScreenPoint {
            at: at + vec2(x * half_width, 0.0),
            scale,
            crest_y: edge.crest_y,
            ahead,
        })
    }
}

/// Where a game's ball is between its last two ticks.
pub fn ball_position(game: &Snowball, blend: f32) -> SlopePosition {
    game.position.moved(-game.last_distance * (1.0 - blend))
}

/// How visible an entity is through the fog. It falls from 1 to 0 just short of where entities
/// spawn, so nothing pops in.
pub fn visibility(ahead: f32) -> f32 {
    let left = progress(ahead, SEGMENTS_AHEAD as f32 - 2.0, 0.5 * SEGMENTS_AHEAD as f32);
    left * left * (3.0 - 2.0 * left)
}

impl ScreenPoint {
    /// The part that shows of something `size` large that stands here, unless a crest hides it all.
    pub fn shown(&self, size: Vec2) -> Option<Rect> {
        let size = size * self.scale;
        let top = self.at.y - size.y;
        let height = size.y - hidden_height(top, size.y, self.crest_y);
        if height > 0.0 {
            Some(Rect::new(self.at.x - size.x / 2.0, top, size.x, height))
        } else {
            None
        }
    }
}
