//! The ghost in a descent: the quickest earlier run that took the same forks so far.

use quarters_canvas::glam::Vec2;
use quarters_canvas::motion::{approach, progress};
use quarters_canvas::{Canvas, Color, Shape};
use quarters_rules::Game;
use snowball_rules::{Mode, Side, Snowball};

use crate::art::HALF_WIDTH;
use crate::descent::{DescentRecord, Route, Trace};
use crate::save::Save;
use crate::view::scenery::draw_cropped;
use crate::view::slope_view::SlopeView;
use crate::{art, ball};

#[derive(Default)]
pub struct RouteGhost {
    /// As they were when the run began, the quickest first.
    records: Vec<(Route, DescentRecord)>,
    /// Which of them is shown.
    shown: Option<usize>,
    trace: Trace,
    opacity: f32,
}

impl RouteGhost {
    pub fn new(game: &Snowball, save: Option<&Save>) -> Self {
        let Some(save) = save.filter(|_| game.setup.mode == Mode::Descent) else {
            return Self::default();
        };
        let mut records = Vec::new();
        for route in Route::all() {
            records.extend(save.descent(game.rules_version(), route).map(|it| (route, it.clone())));
        }
        records.sort_by_key(|(_, record)| record.time());
        Self { records, ..Self::default() }
    }

    pub fn record(&self) -> Option<&DescentRecord> {
        Some(&self.records[self.shown?].1)
    }

    pub fn animate(&mut self, game: &Snowball, seconds: f32) {
        let taken: &[Side] = game.mountain.as_ref().map_or(&[], |mountain| &mountain.route);
        let quickest = self.records.iter().position(|(route, _)| route.sides().starts_with(taken));
        if quickest != self.shown {
            self.shown = quickest;
            self.trace = self.record().map(|it| Trace::decode(&it.trace)).unwrap_or_default();
            self.opacity = 0.0;
        }
        approach(&mut self.opacity, 1.0, 0.3, seconds);
    }

    pub fn draw(&self, canvas: &mut Canvas, view: &SlopeView, game: &Snowball, blend: f32) {
        let Some((distance, x)) = self.trace.at(game.age.0 as f32 - 1.0 + blend) else { return };
        let ahead = view.position.until(0) + distance;
        let Some(point) = view.point(ahead, x, 0.0) else { return };
        let radius = game.rules.radius_at(1.5) * HALF_WIDTH;
        let opacity = self.opacity * progress(ahead, -8.0, -3.0) * view.arrival(distance as i64);
        canvas.faded(0.6 * opacity, |canvas| {
            draw_cropped(canvas, point, art::ROCK.size, |canvas| {
                let center = radius * Vec2::NEG_Y;
                ball::draw(canvas, center, radius, game.setup.skin, ball::rolled(distance / 20.0));
                let outline = Shape::circle(center, radius);
                canvas.stroke(outline, 9.0, Color::hex(0x8a5cff));
            });
        });
    }
}
