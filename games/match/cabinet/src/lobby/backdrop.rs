//! The scenery and the music behind every one of the game's menus.

use quarters_cabinet::Ui;

use crate::art::BACKGROUND;
use crate::scenery::{self, Scenery};
use crate::sounds;

pub fn show(ui: &mut Ui, scenery: &Scenery) {
    ui.cues.music = Some(sounds::LOBBY.music());
    let bounds = ui.canvas.bounds();
    scenery.draw(ui.canvas, bounds);
    ui.canvas.fill(bounds, BACKGROUND.fade(0.35));
    ui.canvas.end_scenery();
    ui.canvas.end_world(scenery::look(scenery.stage(), 0.0));
    ui.canvas.end_backdrop();
    scenery.draw_dust(ui.canvas, bounds);
}
