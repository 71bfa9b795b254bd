//! The HUD: the panels, gauges and text that are drawn round and over the two halves.

mod boss_bar;
mod ending;
pub mod key_hints;
mod lesson_card;
mod meter;
mod panels;
mod question;

use quarters_canvas::Canvas;

use crate::effects::VisualEffects;
use crate::frame::Frame;
use crate::layout::Layout;
use crate::scene::Scene;
pub use panels::draw as draw_panels;

/// Draws the parts of the HUD that lie on the field, under the bullets.
pub fn draw_on_field(effects: &VisualEffects, frame: Frame, canvas: &mut Canvas, layout: &Layout) {
    let game = frame.game;
    boss_bar::draw(effects, game, canvas, layout.field);
    if let Some(banner) = &effects.banner {
        banner.draw(canvas, layout.field);
    }
    if game.ending.is_none()
        && let Some(tutorial) = game.tutorial
    {
        lesson_card::draw(canvas, layout.field, tutorial);
    }
    key_hints::draw(frame, canvas, layout);
}

/// Draws the parts of the HUD that cover the bullets.
pub fn draw_overlays(scene: &Scene, frame: Frame, canvas: &mut Canvas, layout: &Layout) {
    question::draw(scene.input.answer, frame, canvas, layout);
    ending::draw(&scene.effects, frame.game, canvas, layout.field);
}
