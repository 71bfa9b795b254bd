//! The sounds that warn a player. Each ducks the music.

use quarters_canvas::sound::Cue;

use super::patches::{BEEP, HURRY, SIREN, TICK};

pub const LINES_QUICKENED: Cue = HURRY.tuned(0).ducking();
pub const LINE_DUE: Cue = Cue { gain: 1.5, ..TICK.tuned(0).ducking() };
pub const DAMAGE_DUE: Cue = Cue { gain: 1.2, ..SIREN.tuned(0).ducking() };
pub const FUSE: Cue = Cue { gain: 1.5, ..BEEP.tuned(0).ducking() };
pub const URGENT_FUSE: Cue = Cue { gain: 1.5, ..BEEP.tuned(5).ducking() };
