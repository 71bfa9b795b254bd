//! Draws one frame of a run, from back to front.

use quarters_canvas::Canvas;

use crate::frame::Frame;
use crate::layout::Layout;
use crate::scene::Scene;
use crate::{hud, scenery, view};

pub fn draw(scene: &Scene, frame: Frame, canvas: &mut Canvas) {
    let layout = Layout::new(canvas.safe_area());
    let effects = &scene.effects;
    scenery::draw_background(canvas, effects.scenery.stage());
    view::board::draw_tray(canvas, &layout);
    effects.scenery.draw(canvas, layout.field);
    canvas.end_backdrop();
    view::field::draw_under_bullets(effects, frame, canvas, &layout);
    canvas.end_world(scenery::look(effects.scenery.stage(), effects.slowness));
    view::board::draw(scene, frame, canvas, &layout);
    hud::draw_panels(scene, frame, canvas, &layout);
    hud::draw_on_field(effects, frame, canvas, &layout);
    effects.flying_icons.draw(frame, canvas, &layout);
    view::field::draw_ship_and_bullets(scene, frame, canvas, &layout);
    hud::draw_overlays(scene, frame, canvas, &layout);
}
