//! The mapping from course units to the canvas, for any shape of window. It also lists which
//! objects of a scrolling parallax row are in sight.

use quarters_canvas::Rect;
use quarters_canvas::glam::{Vec2, vec2};
use shape_rules::dimensions::{VIEW_BEHIND, VIEW_WIDTH};

/// A window wider than the view at this height has bars at its sides, so nobody sees further.
const MIN_HEIGHT: f32 = 7.0;

/// Where the course lies on the canvas.
#[derive(Clone, Copy)]
pub struct View {
    pub area: Rect,
    /// The size of one course unit on the canvas.
    pub unit: f32,
    /// The ground under the player.
    pub origin: Vec2,
    /// How far the course has scrolled.
    pub distance: f64,
}

impl View {
    /// `focus_height` is the height that must stay in sight, even in a low window.
    pub fn new(bounds: Rect, distance: f64, focus_height: f32) -> Self {
        let unit = (bounds.width() / VIEW_WIDTH).min(bounds.height() / MIN_HEIGHT);
        let area = bounds.at_most(vec2(VIEW_WIDTH * unit, f32::INFINITY));
        let height = area.height() / unit;
        let ground = (1.6 + 0.3 * (height - 10.0)).max(1.0);
        let lift = (focus_height + 1.0 - (height - ground)).max(0.0);
        let origin = area.at(0.0, 1.0) + unit * vec2(VIEW_BEHIND, lift - ground);
        Self { area, unit, origin, distance }
    }

    pub fn point(&self, x: f32, y: f32) -> Vec2 {
        self.origin + self.unit * vec2(x, -y)
    }

    /// The size of the scenery's unit, which grows to fill a tall screen.
    pub fn scenery_unit(&self) -> f32 {
        ((self.origin.y - self.area.min.y) / 8.4).clamp(self.unit, 2.0 * self.unit)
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
        let scroll = self.distance * f64::from(self.unit * parallax);
        let [first, last] =
            [-reach, self.area.width() + reach].map(|x| (scroll + f64::from(x)) / spacing);
        (first.floor() as i64..=last.ceil() as i64)
            .map(move |number| (number, left + (number as f64 * spacing - scroll) as f32))
    }
}
