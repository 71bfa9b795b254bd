//! The mapping from course units to the canvas, for any shape of window. It also lists which
//! objects of a scrolling parallax row are in sight.

use quarters_canvas::Rect;
use quarters_canvas::glam::{Vec2, vec2};
use shape_rules::dimensions::{VIEW_AHEAD, VIEW_WIDTH};

/// A window wider than the view at this height has bars at its sides, so nobody sees further.
const MIN_HEIGHT: f32 = 7.0;
/// How many units of the player's own size fit across an upright window.
const UPRIGHT_WIDTH: f32 = 10.8;

/// Where the course lies on the canvas.
#[derive(Clone, Copy)]
pub struct View {
    pub area: Rect,
    /// The size on the canvas of one course unit beside the player.
    pub unit: f32,
    /// The same without the camera's zoom, which leaves the far scenery alone.
    pub base_unit: f32,
    /// The ground under the player.
    pub origin: Vec2,
    /// How far the course has scrolled.
    pub distance: f64,
    /// How quickly the course narrows ahead of the player. An upright window shows a large figure
    /// this way, and still as much of the course as any other.
    pub foreshortening: f32,
}

impl View {
    /// `focus_height` must stay in sight, even in a low window. `pull_back` is from 0 to 1, and
    /// changes only how much is seen behind the player.
    pub fn new(bounds: Rect, distance: f64, focus_height: f32, pull_back: f32) -> Self {
        let is_upright = bounds.is_portrait();
        let across = if is_upright { UPRIGHT_WIDTH } else { VIEW_WIDTH };
        let base_unit = (bounds.width() / across).min(bounds.height() / MIN_HEIGHT);
        let area = bounds.at_most(vec2(across * base_unit, f32::INFINITY));
        let (behind, ahead) = if is_upright {
            (1.3 + 0.4 * pull_back, UPRIGHT_WIDTH - 1.7)
        } else {
            (3.0 + 1.8 * pull_back, VIEW_AHEAD)
        };
        let unit = area.width() / (behind + ahead);
        let ground = base_unit * (1.25 + 0.34 * (area.height() / base_unit - 10.0)).max(0.9);
        let lift = (unit * (focus_height + 1.0) - (area.height() - ground)).max(0.0);
        let origin = area.at(0.0, 1.0) + vec2(unit * behind, lift - ground);
        let foreshortening = (VIEW_AHEAD / ahead - 1.0) / VIEW_AHEAD;
        Self { area, unit, base_unit, origin, distance, foreshortening }
    }

    /// A view with no perspective, for menus.
    pub fn flat(area: Rect, origin: Vec2, unit: f32) -> Self {
        Self { area, unit, base_unit: unit, origin, distance: 0.0, foreshortening: 0.0 }
    }

    pub fn point(&self, x: f32, y: f32) -> Vec2 {
        self.origin + self.unit * vec2(x / (1.0 + self.foreshortening * x.max(0.0)), -y)
    }

    pub fn rect(&self, [left, right]: [f32; 2], [bottom, top]: [f32; 2]) -> Rect {
        Rect { min: self.point(left, top), max: self.point(right, bottom) }
    }

    /// The size at which to draw a pickup at `x`, so that neighbours do not overlap far ahead.
    pub fn unit_at(&self, x: f32) -> f32 {
        self.unit / (1.0 + 0.6 * self.foreshortening * x.max(0.0))
    }

    /// Whether any of this stretch of the course, or a cell beyond it, is in sight.
    pub fn shows(&self, left: f32, right: f32) -> bool {
        self.point(left - 1.0, 0.0).x < self.area.max.x
            && self.point(right + 1.0, 0.0).x > self.area.min.x
    }

    /// The size of the scenery's unit, which grows to fill a tall screen.
    pub fn scenery_unit(&self) -> f32 {
        (0.078 * self.area.height()).clamp(self.base_unit, 2.0 * self.base_unit)
    }

    /// Lists a row of evenly spaced objects that are within `reach` of the view, each as its number
    /// and its `x` on the canvas. The row scrolls at `parallax` times the speed of the course.
    pub fn row(
        &self,
        parallax: f32,
        spacing: f32,
        reach: f32,
    ) -> impl Iterator<Item = (i64, f32)> + use<> {
        let left = self.area.min.x;
        let spacing = f64::from(spacing.max(0.001));
        let scroll = self.distance * f64::from(self.base_unit * parallax);
        let [first, last] =
            [-reach, self.area.width() + reach].map(|x| (scroll + f64::from(x)) / spacing);
        (first.floor() as i64..=last.ceil() as i64)
            .map(move |number| (number, left + (number as f64 * spacing - scroll) as f32))
    }
}
