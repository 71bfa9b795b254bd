//! Draws one frame of a run, from back to front.

use quarters_canvas::Canvas;

use crate::frame::Frame;
use crate::layout::Layout;
use crate::scene::Scene;
use crate::{hud, scenery, view};

pub fn draw(scene: &Scene, frame: Frame, canvas: &mut Canvas) {
    // In the launcher, nobody is at the controls, and the whole screen must not fade.
    canvas.has_turned_page |= scene.effects.has_turned_page && frame.prompts.is_some();
    if frame.game.question.is_some_and(|question| question.kind.is_choice()) {
        hud::draw_choice(scene, frame, canvas);
        return;
    }
    let layout = Layout::new(canvas.safe_area());
    let effects = &scene.effects;
    scenery::draw_background(canvas, effects.scenery.stage());
    view::board::draw_tray(canvas, &layout);
    effects.scenery.draw(canvas, layout.field);
    canvas.end_scenery();
    view::field::draw_under_bullets(effects, frame, canvas, &layout);
    canvas.end_world(scenery::look(effects.scenery.stage(), effects.slowness));
    view::board::draw(scene, frame, canvas, &layout);
    hud::draw_panels(scene, frame, canvas, &layout);
    hud::draw_on_field(effects, frame, canvas, &layout);
    effects.flying_icons.draw(frame, canvas, &layout);
    view::field::draw_ship_and_bullets(scene, frame, canvas, &layout);
    hud::draw_overlays(scene, frame, canvas, &layout);
}
