//! The menus' backdrop, in which the player's figure runs, jumps and changes shape on open ground.
//! The submodules hold the help cards, the logo, the shop's previews and the page of set courses.

pub mod courses;
mod help_cards;
mod logo;
mod previews;

use quarters_canvas::{Canvas, Rect};
use quarters_rules::{RulesTable, Ticks};
use shape_rules::dimensions::SIZE;
use shape_rules::{Body, Event, Obstacles, Rules, Shape, World};

use crate::figure;
use crate::figure::animator::Animator;
use crate::figure::trail::TrailPath;
use crate::palette::PaletteColors;
use crate::save::Save;
use crate::world::sky::Sky;
use crate::world::theme::Place;
use crate::world::{Landscape, View, ground};
pub use help_cards::HELP_CARDS;
pub use logo::{draw_logo, draw_marquee};
pub use previews::draw_shop_item;

const SPEED: f32 = 5.0;
/// The distance between jumps.
const JUMP_SPACING: f64 = 13.0;
const JUMPS_PER_SHAPE: u64 = 2;

/// A world under the sky that the next run will have.
pub fn landscape(save: &Save, world: World, time: f32) -> Landscape {
    Landscape {
        sky: Sky::at(save.time_of_day.sky_position(Ticks::ZERO)),
        place: Place::inside(world),
        colors: PaletteColors::of(save.look().palette),
        time,
    }
}

/// It fills any window. In a tall one, the figure runs below the menu.
fn menu_view(bounds: Rect, distance: f64) -> View {
    let view = View { area: bounds, foreshortening: 0.0, ..View::new(bounds, distance, 0.0, 0.8) };
    if bounds.is_portrait() { View { origin: bounds.at(0.5, 0.92), ..view } } else { view }
}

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
        let view = menu_view(canvas.bounds(), self.distance);
        let time = self.animator.pose().time;
        let landscape = landscape(save, World::Meadow, time);
        landscape.draw(canvas, &view);
        ground::draw_foreground(canvas, &view, &landscape);
        canvas.placed(view.origin, view.unit, |canvas| {
            self.trail_path.draw(canvas, shape, landscape.colors.shape(shape), look.trail);
            self.trail_path.draw_companion(canvas, look.companion, time);
        });
        ground::draw_shadow(canvas, &view, -SIZE / 2.0..SIZE / 2.0, self.body.y);
        figure::draw(canvas, view.point(0.0, self.body.y), view.unit, self.animator.pose(), look);
        canvas.end_world(landscape.sky.look());
    }

    fn advance(&mut self, seconds: f32) -> Shape {
        let jumps_made = |distance: f64| (distance / JUMP_SPACING + 0.7) as u64;
        let dx = SPEED * seconds;
        let before = jumps_made(self.distance);
        self.distance += f64::from(dx);
        let shape = Shape::ALL[(before / JUMPS_PER_SHAPE % 4) as usize];
        if dx > 0.0 {
            let step = self.body.step(
                Rules::newest(),
                jumps_made(self.distance) > before,
                shape,
                dx,
                &Obstacles::default(),
            );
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
