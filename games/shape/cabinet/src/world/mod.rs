//! Draws the course and the landscape round it.

pub mod course;
pub mod ground;
pub mod land;
mod life;
pub mod obstacles;
pub mod sky;
mod skyline;
mod still_course;
pub mod theme;
mod view;
mod weather;

use quarters_canvas::Canvas;

use crate::palette::PaletteColors;
use sky::Sky;
pub use still_course::draw_layout;
use theme::Place;
pub use view::View;

/// All that the landscape's look depends on.
#[derive(Clone, Copy)]
pub struct Landscape {
    pub sky: Sky,
    pub place: Place,
    pub colors: PaletteColors,
    /// In seconds, for whatever moves by itself.
    pub time: f32,
}

impl Landscape {
    /// Draws everything behind the platforms.
    pub fn draw(&self, canvas: &mut Canvas, view: &View) {
        self.sky.draw_gradient(canvas, view);
        ground::draw_earth(canvas, view, self);
        canvas.end_backdrop();
        self.sky.draw_details(canvas, view, self.time);
        land::draw(canvas, view, self);
        weather::draw(canvas, view, self);
        ground::draw_surface(canvas, view, self);
    }
}
