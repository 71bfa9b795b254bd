//! Counts three, two, one over a run that is about to go on, so that the player can get ready.

use quarters_cabinet::theme::{self, DISPLAY, GOLD};
use quarters_cabinet::{Ui, sounds};
use quarters_canvas::glam::Vec2;
use quarters_canvas::motion::{ease, progress};

const BEATS: u8 = 3;
const BEAT_SECONDS: f32 = 0.5;
/// The pause menu's dimming lifts this quickly, because the player needs to see the game.
const UNDIM_SECONDS: f32 = 0.25;

#[derive(Default)]
pub struct CountIn {
    seconds: f32,
    beats_sounded: u8,
}

impl CountIn {
    /// True when the count has ended. `dim` is how dark the picture is at first.
    pub fn show(&mut self, ui: &mut Ui, dim: f32) -> bool {
        self.seconds += ui.seconds;
        let beat = (self.seconds / BEAT_SECONDS) as u8;
        if beat >= self.beats_sounded {
            self.beats_sounded = beat + 1;
            ui.cues.play(sounds::MOVE.tuned(if beat < BEATS { 0 } else { 12 }));
        }
        if beat >= BEATS {
            return true;
        }
        ui.dim(dim * (1.0 - progress(self.seconds, 0.0, UNDIM_SECONDS)));
        let in_beat = self.seconds / BEAT_SECONDS - f32::from(beat);
        let scale = 1.2 + 0.8 * ease::back_out(progress(in_beat, 0.0, 0.35));
        let number = (BEATS - beat).to_string();
        // It stands above the middle, which is where most games have their action.
        ui.canvas.placed(ui.page().at(0.5, 0.27), scale, |canvas| {
            canvas.text(Vec2::ZERO, theme::sign(&number, DISPLAY).color(GOLD));
        });
        false
    }
}
