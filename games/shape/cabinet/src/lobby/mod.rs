//! The menus' backdrop, in which the player's figure runs, jumps and changes shape on open ground.
//! The submodules hold the help cards, the logo and the shop's previews.

mod help_cards;
mod logo;
mod previews;

use quarters_canvas::Canvas;
use quarters_rules::{RulesTable, Ticks};
use shape_rules::dimensions::{SIZE, VIEW_WIDTH};
use shape_rules::{Body, Event, Rules, Shape};

use crate::figure;
use crate::figure::animator::Animator;
use crate::figure::trail::TrailPath;
use crate::palette::PaletteColors;
use crate::save::Save;
use crate::world::sky::Sky;
use crate::world::{self, View};
pub use help_cards::HELP_CARDS;
pub use logo::{draw_logo, draw_marquee};
pub use previews::draw_shop_item;

const SPEED: f32 = 5.0;
/// The distance between jumps.
const JUMP_SPACING: f64 = 13.0;
const JUMPS_PER_SHAPE: u64 = 2;

/// The player's own figure on open ground, under the sky that their next run will have.
pub struct Backdrop {
    body: Body,
    animator: Animator,
    trail_path: TrailPath,
    distance: f64,
}

impl Default for Backdrop {
    fn default() -> Self {
        let body = Body::default();
        let trail_path = TrailPath::starting_at(0.0, SIZE / 2.0);
        Self { body, animator: Animator::new(Shape::Circle), trail_path, distance: 0.0 }
    }
}

impl Backdrop {
    pub fn show(&mut self, canvas: &mut Canvas, save: &Save, seconds: f32) {
        let shape = self.advance(seconds);
        let look = save.look();
        let bounds = canvas.bounds();
        let colors = PaletteColors::of(look.palette);
        let mut view = View { area: bounds, ..View::new(bounds, self.distance, 0.0) };
        if bounds.is_portrait() {
            // In a tall window, the figure is drawn larger and below the menu.
            view.unit = 2.0 * bounds.width() / VIEW_WIDTH;
            view.origin = bounds.at(0.5, 0.9);
        }
        let sky = Sky::at(save.time_of_day.sky_position(Ticks::ZERO));
        world::draw_landscape(canvas, &view, sky, &colors, self.animator.pose().time);
        canvas.placed(view.origin, view.unit, |canvas| {
            self.trail_path.draw(canvas, shape, colors.shape(shape), look.trail);
        });
        let feet = view.point(0.0, self.body.y);
        world::course::draw_shadow(canvas, &view, -SIZE / 2.0..SIZE / 2.0, self.body.y);
        figure::draw(canvas, feet, view.unit, self.animator.pose(), look.face, &colors);
        canvas.end_world(sky.look());
    }

    fn advance(&mut self, seconds: f32) -> Shape {
        let jumps_made = |distance: f64| (distance / JUMP_SPACING + 0.7) as u64;
        let dx = SPEED * seconds;
        let before = jumps_made(self.distance);
        self.distance += f64::from(dx);
        let shape = Shape::ALL[(before / JUMPS_PER_SHAPE % 4) as usize];
        if dx > 0.0 {
            let step =
                self.body.step(Rules::newest(), jumps_made(self.distance) > before, shape, dx, &[]);
            if step.jumped {
                self.animator.react(&Event::Jumped);
            }
            if let Some(slope) = step.landed {
                self.animator.react(&Event::Landed { slope });
            }
        }
        self.animator.animate(Rules::newest(), shape, &self.body, dx, seconds);
        self.trail_path.follow(self.distance, self.body.middle());
        shape
    }
}
