//! The HUD: the panels, gauges and text that are drawn round and over the two halves.

mod boss_bar;
mod choice;
mod ending;
mod gauges;
pub mod key_hints;
mod lessons;
mod map;
mod meter;
pub mod notice;
mod question;
mod status;

use quarters_canvas::Canvas;

use crate::effects::VisualEffects;
use crate::frame::Frame;
use crate::layout::Layout;
use crate::scene::Scene;
pub use choice::draw as draw_choice;

/// Draws the parts of the HUD that lie round the two halves.
pub fn draw_panels(scene: &Scene, frame: Frame, canvas: &mut Canvas, layout: &Layout) {
    status::draw(scene, frame, canvas, layout.status);
    gauges::draw(scene, frame, canvas, layout);
    boss_bar::draw(&scene.effects, frame.game, canvas, layout.boss_bar);
    notice::draw(scene, frame, canvas, layout.notice);
}

/// Draws the text that lies on the field, which fades away as soon as there is a bullet.
pub fn draw_on_field(effects: &VisualEffects, frame: Frame, canvas: &mut Canvas, layout: &Layout) {
    if effects.field_clear == 0.0 {
        return;
    }
    canvas.faded(effects.field_clear, |canvas| {
        if let Some(banner) = &effects.banner {
            banner.draw(canvas, layout.field);
        }
        key_hints::draw(frame, canvas, layout);
    });
}

/// Draws the parts of the HUD that cover the bullets.
pub fn draw_overlays(scene: &Scene, frame: Frame, canvas: &mut Canvas, layout: &Layout) {
    question::draw(scene.input.focus, frame, canvas, layout);
    ending::draw(&scene.effects, frame.game, canvas, layout.field);
}
