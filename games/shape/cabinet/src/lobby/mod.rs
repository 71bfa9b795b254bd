//! The pictures in the game's menus.

mod lessons;
mod logo;
mod previews;

use quarters_canvas::Canvas;
use quarters_rules::RulesTable;
use quarters_rules::Ticks;
use shape_rules::Rules;
use shape_rules::dimensions::{SIZE, VIEW_WIDTH};
use shape_rules::{Body, Event, Shape};

use crate::figure;
use crate::figure::gait::Gait;
use crate::figure::trail::Track;
use crate::palette::Paints;
use crate::save::Save;
use crate::world::sky::Sky;
use crate::world::{self, View};
pub use lessons::LESSONS;
pub use logo::{draw_logo, draw_marquee};
pub use previews::draw_ware;

const SPEED: f32 = 5.0;
/// The ground between jumps, and the jumps between changes of shape.
const STRIDE: f64 = 13.0;
const JUMPS_PER_SHAPE: u64 = 2;

/// The player's own figure on open ground, under the sky that their next run will have.
pub struct Backdrop {
    body: Body,
    gait: Gait,
    track: Track,
    distance: f64,
}

impl Default for Backdrop {
    fn default() -> Self {
        let (body, track) = (Body::default(), Track::starting_at(0.0, SIZE / 2.0));
        Self { body, gait: Gait::new(Shape::Circle), track, distance: 0.0 }
    }
}

impl Backdrop {
    pub fn show(&mut self, canvas: &mut Canvas, save: &Save, seconds: f32) {
        let shape = self.advance(seconds);
        let (look, bounds) = (save.look(), canvas.bounds());
        let paints = Paints::of(look.palette);
        let mut view = View { area: bounds, ..View::new(bounds, self.distance, 0.0) };
        if bounds.is_portrait() {
            // Larger, and clear of the menu.
            view.unit = 2.0 * bounds.width() / VIEW_WIDTH;
            view.origin = bounds.at(0.5, 0.9);
        }
        let sky = Sky::at(save.time_of_day.sky_position(Ticks::ZERO));
        world::draw_country(canvas, &view, sky, &paints, self.gait.pose().time);
        canvas.placed(view.origin, view.unit, |canvas| {
            self.track.draw(canvas, shape, paints.shape(shape), look.trail);
        });
        let feet = view.point(0.0, self.body.y);
        figure::draw(canvas, feet, view.unit, self.gait.pose(), look.face, &paints);
    }

    fn advance(&mut self, seconds: f32) -> Shape {
        let strides = |distance: f64| (distance / STRIDE + 0.7) as u64;
        let (run, before) = (SPEED * seconds, strides(self.distance));
        self.distance += f64::from(run);
        let shape = Shape::ALL[(before / JUMPS_PER_SHAPE % 4) as usize];
        if run > 0.0 {
            let stride =
                self.body.step(Rules::newest(), strides(self.distance) > before, shape, run, &[]);
            let landed = stride.landed.map(|slope| Event::Landed { slope });
            let events = [stride.jumped.then_some(Event::Jumped), landed];
            events.iter().flatten().for_each(|event| self.gait.react(event));
        }
        self.gait.animate(Rules::newest(), shape, &self.body, run, seconds);
        self.track.follow(self.distance, self.body.middle());
        shape
    }
}
