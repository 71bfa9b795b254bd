//! Draws the course and the landscape behind it.

pub mod course;
pub mod land;
pub mod sky;
mod view;

use quarters_canvas::Canvas;

use crate::palette::PaletteColors;
use sky::Sky;
pub use view::View;

/// Draws everything behind the platforms.
pub fn draw_landscape(
    canvas: &mut Canvas,
    view: &View,
    sky: Sky,
    colors: &PaletteColors,
    time: f32,
) {
    sky.draw_gradient(canvas, view);
    course::draw_earth(canvas, view, colors);
    canvas.end_backdrop();
    sky.draw_details(canvas, view, time);
    land::draw(canvas, view, sky, time);
    course::draw_ground(canvas, view, colors);
}
