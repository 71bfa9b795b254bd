//! Draws the snow: the slope between its banks, the fields beyond them, and the ball's track.

use std::collections::VecDeque;

use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{progress, scatter, sway};
use quarters_canvas::{Canvas, Color, Quality};
use snowball_rules::dimensions::SEGMENT_LENGTH;
use snowball_rules::{Slope, SlopePosition};

use super::lighting::Lighting;
use super::projection::Projected;
use super::slope_view::SlopeView;
use crate::art;

/// The slope's cross-section from the middle outward, as a distance across and a depth of shade.
/// The darkest point is the foot of the bank.
const PROFILE: [(f32, f32); 8] = [
    (0.2, 0.05),
    (0.58, 0.12),
    (0.93, 0.16),
    (1.0, 1.0),
    (1.08, 0.7),
    (1.2, 0.05),
    (1.5, 0.6),
    (4.0, 0.42),
];
const COLUMNS: usize = 2 * PROFILE.len() + 2;

/// The wavelength of the ripples in the snow, in segments.
const RIPPLE: i64 = 10;

pub type Row = [(Vec2, Color); COLUMNS];

pub fn draw(canvas: &mut Canvas, view: &SlopeView, slope: &Slope, lighting: &Lighting) {
    let rows = rows(view, slope, lighting, canvas.quality());
    // The near rows are a grid of their own, because an opaque grid is quicker to draw.
    let opaque = rows.iter().take_while(|row| row[0].1.is_opaque()).count();
    canvas.grid(&rows[..opaque]);
    canvas.grid(&rows[opaque.saturating_sub(1)..]);
}

/// Builds the ground's mesh from near to far, taking only what rises above the highest line so far.
/// The rows never overlap, and each shares its points with the next.
pub fn rows(view: &SlopeView, slope: &Slope, lighting: &Lighting, quality: Quality) -> Vec<Row> {
    // A segment thinner than this on the screen is merged with the next. Thin triangles are
    // slow on a software adapter.
    let thinnest = if quality.is_low() { 8.0 } else { 2.5 };
    let row = |screen: Projected, segment: i64, height: f32| {
        let ahead = view.position.until(segment);
        let ripple = segment.rem_euclid(RIPPLE) as f32;
        // Detail fades out before it is fine enough to shimmer.
        let detail = progress(height, thinnest, 3.0 * thinnest);
        let steepness = -slope[segment].rise / SEGMENT_LENGTH;
        let tone = 0.06 * detail.sqrt() * sway(ripple, 1.0 / RIPPLE as f32) + 0.4 * steepness;
        let [left, right] = view.branches_at(segment);
        let point = |column: usize| {
            let (side, middle) = if column < COLUMNS / 2 { (-1.0, left) } else { (1.0, right) };
            let outward = ((column as f32 - (COLUMNS - 1) as f32 / 2.0).abs()) as usize;
            let (across, shade) = PROFILE[outward.min(PROFILE.len() - 1)];
            let mut x = screen.at.x + (middle + side * across) * screen.half_width;
            if outward == PROFILE.len() {
                x = if side < 0.0 { x.min(view.bounds.min.x) } else { x.max(view.bounds.max.x) };
            }
            let mottle = 0.14 * detail * (scatter(segment, column as u8) - 0.5);
            let color = lighting.snow.mix(lighting.shade, shade + tone + mottle);
            (vec2(x, screen.at.y), lighting.fogged(color, ahead))
        };
        std::array::from_fn(point)
    };

    let nearest = view.edges[0];
    let below = Projected {
        at: nearest.screen.at.max(vec2(f32::MIN, view.bounds.max.y)),
        ..nearest.screen
    };
    let mut rows: Vec<Row> = vec![row(below, nearest.segment, f32::MAX)];
    let mut was_hidden = false;
    for (index, [near, far]) in view.edges.array_windows().enumerate() {
        let from = near.screen;
        let to = far.screen;
        if to.at.y >= near.crest_y {
            was_hidden = true;
            continue;
        }
        let height = from.at.y - to.at.y;
        if was_hidden {
            was_hidden = false;
            let part = (from.at.y - near.crest_y) / height;
            let half_width = from.half_width + part * (to.half_width - from.half_width);
            let at = vec2(from.at.lerp(to.at, part).x, near.crest_y);
            rows.push(row(Projected { at, half_width }, near.segment, height));
        }
        let is_a_crest =
            view.edges.get(index + 2).is_none_or(|next| next.screen.at.y >= far.crest_y);
        if is_a_crest || rows[rows.len() - 1][0].0.y - to.at.y >= thinnest {
            rows.push(row(to, far.segment, height));
        }
    }
    rows
}

/// Where the ball has been, the newest first.
#[derive(Default)]
pub struct Track(VecDeque<TrackPoint>);

#[derive(Clone, Copy)]
pub struct TrackPoint {
    pub position: SlopePosition,
    pub x: f32,
    /// Half the track's width, across the slope. It is zero during a jump.
    pub half_width: f32,
}

impl Track {
    /// The track's length in segments, which is more than the camera ever sees behind the ball.
    const LENGTH: i64 = 24;

    pub fn add(&mut self, point: TrackPoint) {
        if self.0.front().is_some_and(|newest| newest.position == point.position) {
            self.0.pop_front();
        }
        self.0.push_front(point);
        let oldest_kept = point.position.segment - Self::LENGTH;
        while self.0.back().is_some_and(|old| old.position.segment < oldest_kept) {
            self.0.pop_back();
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, view: &SlopeView, lighting: &Lighting) {
        let groove = lighting.shade.fade(0.55);
        let across = [
            (-1.25, Color::CLEAR),
            (-1.05, lighting.snow),
            (-0.9, lighting.shade.fade(0.9)),
            (-0.4, groove),
            (0.85, groove.fade(0.6)),
            (1.05, lighting.snow),
            (1.25, Color::CLEAR),
        ];
        let row = |track_point: &TrackPoint| {
            let ahead =
                view.position.until(track_point.position.segment) + track_point.position.offset;
            let point = view.point(ahead, track_point.x, 0.0)?;
            let half_width = track_point.half_width * art::HALF_WIDTH * point.scale;
            Some(across.map(|(part, color)| (point.at + vec2(part * half_width, 0.0), color)))
        };
        canvas.grid(&self.0.iter().filter_map(row).collect::<Vec<_>>());
    }
}
