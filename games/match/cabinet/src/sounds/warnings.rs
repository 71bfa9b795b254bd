//! The sounds that warn a player. Each ducks the music.

use quarters_canvas::sound::Cue;

use super::patches::{ALERT, LASER_WARNING, SIREN, TICK};

pub const BOSS: Cue = Cue { gain: 2.1, ..SIREN.tuned(0).ducking() };
pub const LASER: Cue = Cue { gain: 2.1, ..LASER_WARNING.tuned(0).ducking() };
pub const FUSE_PLANTED: Cue = Cue { gain: 2.05, ..ALERT.tuned(0).ducking() };
pub const FUSE_TICK: Cue = Cue { gain: 1.5, ..TICK.tuned(0).ducking() };
pub const GAUGE_SPENT: Cue = Cue { gain: 1.5, ..ALERT.tuned(-7).ducking() };
