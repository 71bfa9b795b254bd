//! The parts of a run's state that are outside the rules: visual effects, sound, controls and the
//! score to beat.

use match_rules::BulletHell;

use crate::controls::InputState;
use crate::effects::VisualEffects;
use crate::progress::Progress;
use crate::save::{CursorJumps, Save};
use crate::sounds::SoundState;

pub struct Scene {
    pub effects: VisualEffects,
    pub sound: SoundState,
    pub input: InputState,
    pub progress: Progress,
}

impl Scene {
    pub fn new(game: &BulletHell, save: Option<&Save>) -> Self {
        Self {
            effects: VisualEffects::new(game),
            sound: SoundState::default(),
            input: InputState::new(save.map_or(CursorJumps::Gamepad, |save| save.cursor_jumps)),
            progress: Progress::new(game, save),
        }
    }
}
