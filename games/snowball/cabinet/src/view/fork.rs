//! The shape of a fork, and its signs. The rules know only one slope, so the two branches are only
//! drawn: each curves away from the other, and the one that the ball takes becomes the slope.

use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::progress;
use quarters_canvas::{Canvas, Color, Rect};
use snowball_rules::dimensions::{HALF_WIDTH, SEGMENTS_AHEAD};
use snowball_rules::{Region, Side, Snowball};

use super::scenery::draw_cropped;
use super::slope_view::{ScreenPoint, SlopeView};
use crate::art;

/// How sharply each branch turns away, and for how many segments.
const CURVE: f32 = 4.0;
const TURN_LENGTH: i64 = 25;
/// Where the snow between the branches is wide enough for signs, from the fork.
const ISLAND_SIGNS: i64 = 46;
/// How far past the fork the other branch has faded away.
const OUT_OF_SIGHT: f32 = 130.0;

#[derive(Clone, Copy)]
pub struct Fork {
    /// Where the ball's side of the slope decides.
    pub segment: i64,
    pub choices: [Region; 2],
    /// `None` until the ball is there.
    pub taken: Option<Side>,
}

impl Fork {
    /// The fork that is just ahead of the ball or just behind it.
    pub fn in_sight(game: &Snowball) -> Option<Self> {
        let mountain = game.mountain.as_ref()?;
        if game.position.segment + SEGMENTS_AHEAD >= mountain.leg.end {
            let choices = mountain.leg.choices?;
            return Some(Self { segment: mountain.leg.end, choices, taken: None });
        }
        let (leg, side) = mountain.previous?;
        let fork = Self { segment: leg.end, choices: leg.choices?, taken: Some(side) };
        (-game.position.until(leg.end) < OUT_OF_SIGHT).then_some(fork)
    }

    /// The curve that the chosen branch adds to a segment.
    pub fn curve_at(self, segment: i64) -> f32 {
        let is_turning = (0..TURN_LENGTH).contains(&(segment - self.segment));
        self.taken.filter(|_| is_turning).map_or(0.0, |side| CURVE * side.sign())
    }

    /// The middles of the left and the right branch, across the slope.
    pub fn branches_at(self, segment: i64) -> [f32; 2] {
        let past = (segment - self.segment).max(0) as f32;
        let turned = past.min(TURN_LENGTH as f32);
        let aside = CURVE * turned * (past - turned / 2.0) / HALF_WIDTH;
        let middle = self.taken.map_or(0.0, |side| -side.sign() * aside);
        [middle - aside, middle + aside]
    }

    /// Draws whatever signs stand on this segment.
    pub fn draw_signs(self, canvas: &mut Canvas, view: &SlopeView, segment: i64, light: Color) {
        let [left, right] = self.branches_at(segment);
        let (middle, out, size) = match segment - self.segment {
            -70 | -35 | 0 => (0.0, 1.6, 1.3),
            ISLAND_SIGNS => ((left + right) / 2.0, 0.62, 1.9),
            _ => return,
        };
        for side in [Side::Left, Side::Right] {
            let Some(point) = view.ground(segment, middle + out * side.sign()) else { continue };
            let point = ScreenPoint { scale: size * point.scale, ..point };
            let tint = light.fade(progress(point.ahead, -8.0, -2.0));
            draw_cropped(canvas, point, art::BOARD.size, |canvas| {
                canvas.turned(Vec2::ZERO, vec2(side.sign(), 1.0), 0.0, |canvas| {
                    canvas.part(art::BOARD.sprite, tint)
                });
                let emblem = art::landmark(self.choices[side as usize]).sprite;
                canvas.sprite(emblem, Rect::square(vec2(-18.0 * side.sign(), -238.0), 190.0), tint);
            });
        }
    }
}
