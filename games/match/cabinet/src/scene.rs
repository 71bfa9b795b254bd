//! The parts of a run's state that are outside the rules: visual effects, sound, controls, tips
//! and the score to beat.

use match_rules::BulletHell;

use crate::controls::InputState;
use crate::effects::VisualEffects;
use crate::progress::Progress;
use crate::save::{CursorJumps, Save};
use crate::sounds::SoundState;
use crate::tips::Tips;

pub struct Scene {
    pub effects: VisualEffects,
    pub sound: SoundState,
    pub input: InputState,
    pub tips: Tips,
    pub progress: Progress,
}

impl Scene {
    pub fn new(game: &BulletHell, save: Option<&Save>) -> Self {
        Self {
            effects: VisualEffects::new(game),
            sound: SoundState::default(),
            input: InputState::new(save.map_or(CursorJumps::Gamepad, |save| save.cursor_jumps)),
            tips: Tips::new(save.map(|save| save.tips_seen.clone())),
            progress: Progress::new(game, save),
        }
    }
}
