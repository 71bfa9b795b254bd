//! The snow: the slope between its banks, the fields beyond them, and the ball's track.

use std::collections::VecDeque;

use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{progress, scatter, sway};
use quarters_canvas::{Canvas, Color, Quality};
use snowball_rules::dimensions::SEGMENT_LENGTH;
use snowball_rules::{Place, Slope};

use super::lens::Projected;
use super::vista::{Vista, clearness};
use super::weather::Weather;
use crate::art;

/// From the middle outward: how far across, and how deep in shade. The darkest is the bank's foot.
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

/// In segments.
const RIPPLE: i64 = 10;

pub type Row = [(Vec2, Color); COLUMNS];

/// Goes from near to far, and takes only what rises above the highest line so far. So the rows
/// never overlap, and each shares its points with the next.
pub fn rows(vista: &Vista, slope: &Slope, weather: &Weather, quality: Quality) -> Vec<Row> {
    // A segment lower than this on the screen is drawn as one with the next. Thin triangles are
    // slow on a software adapter.
    let thinnest = if quality == Quality::High { 2.5 } else { 13.0 };
    let row = |screen: Projected, segment: i64, height: f32| {
        let (ahead, ripple) = (vista.place.until(segment), segment.rem_euclid(RIPPLE) as f32);
        // Detail fades out before it is fine enough to shimmer.
        let detail = progress(height, thinnest, 3.0 * thinnest);
        let steepness = -slope[segment].rise / SEGMENT_LENGTH;
        let tone = 0.06 * detail.sqrt() * sway(ripple, 1.0 / RIPPLE as f32) + 0.4 * steepness;
        let point = |column: usize| {
            let side = if column < COLUMNS / 2 { -1.0 } else { 1.0 };
            let outward = ((column as f32 - (COLUMNS - 1) as f32 / 2.0).abs()) as usize;
            let (across, shade) = PROFILE[outward.min(PROFILE.len() - 1)];
            let mut x = screen.at.x + side * across * screen.half_width;
            if outward == PROFILE.len() {
                x = if side < 0.0 { x.min(vista.bounds.min.x) } else { x.max(vista.bounds.max.x) };
            }
            let mottle = 0.14 * detail * (scatter(segment, column as u8) - 0.5);
            let color = weather.snow.mix(weather.shade, shade + tone + mottle);
            let fogged = color.mix(weather.fog, progress(ahead, 25.0, 190.0));
            (vec2(x, screen.at.y), fogged.fade(clearness(ahead)))
        };
        std::array::from_fn(point)
    };

    let nearest = vista.edges[0];
    let below = Projected {
        at: nearest.screen.at.max(vec2(f32::MIN, vista.bounds.max.y)),
        ..nearest.screen
    };
    let mut rows: Vec<Row> = vec![row(below, nearest.segment, f32::MAX)];
    let mut was_hidden = false;
    for (index, [near, far]) in vista.edges.array_windows().enumerate() {
        let (from, to) = (near.screen, far.screen);
        if to.at.y >= near.line {
            was_hidden = true;
            continue;
        }
        let height = from.at.y - to.at.y;
        if std::mem::take(&mut was_hidden) {
            let part = (from.at.y - near.line) / height;
            let half_width = from.half_width + part * (to.half_width - from.half_width);
            let at = vec2(from.at.lerp(to.at, part).x, near.line);
            rows.push(row(Projected { at, half_width }, near.segment, height));
        }
        let is_a_crest = vista.edges.get(index + 2).is_none_or(|next| next.screen.at.y >= far.line);
        if is_a_crest || rows[rows.len() - 1][0].0.y - to.at.y >= thinnest {
            rows.push(row(to, far.segment, height));
        }
    }
    rows
}

/// Where the ball has been, the newest first.
#[derive(Default)]
pub struct Track(VecDeque<Print>);

#[derive(Clone, Copy)]
pub struct Print {
    pub place: Place,
    pub x: f32,
    /// Across the slope. It is nothing in a jump.
    pub half_width: f32,
}

impl Track {
    /// In segments: more than the camera ever sees behind the ball.
    const LENGTH: i64 = 24;

    pub fn press(&mut self, print: Print) {
        self.0.pop_front_if(|last| last.place == print.place);
        self.0.push_front(print);
        while self
            .0
            .pop_back_if(|old| old.place.segment < print.place.segment - Self::LENGTH)
            .is_some()
        {}
    }

    pub fn draw(&self, canvas: &mut Canvas, vista: &Vista, weather: &Weather) {
        let groove = weather.shade.fade(0.55);
        let across = [
            (-1.25, Color::CLEAR),
            (-1.05, weather.snow),
            (-0.9, weather.shade.fade(0.9)),
            (-0.4, groove),
            (0.85, groove.fade(0.6)),
            (1.05, weather.snow),
            (1.25, Color::CLEAR),
        ];
        let row = |print: &Print| {
            let ahead = vista.place.until(print.place.segment) + print.place.offset;
            let spot = vista.spot(ahead, print.x, 0.0)?;
            let half_width = print.half_width * art::HALF_WIDTH * spot.scale;
            Some(across.map(|(part, color)| (spot.at + vec2(part * half_width, 0.0), color)))
        };
        canvas.grid(&self.0.iter().filter_map(row).collect::<Vec<_>>());
    }
}
