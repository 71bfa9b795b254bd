//! Recognises a run that has been seen before. A file's hash would change with a new hat, or with
//! a press that does nothing, so a fingerprint is of what happened and when.

use quarters_rules::{Game, GameEvent, Ticks};
use quarters_session::Playback;
use sha2::{Digest, Sha256};

use crate::{Bytes, PublicKey};

/// A copy with a new ending is known by this much of its start.
const OPENING: Ticks = Ticks::seconds(60);
/// With fewer changes of input than this, two players could well have the same opening.
const MIN_CHANGES_IN_OPENING: u32 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint(pub [u8; 32]);

impl Fingerprint {
    /// Shows whether a key posted this run, without telling whose run it is.
    pub fn owner_mark(&self, PublicKey(Bytes(key)): &PublicKey) -> [u8; 32] {
        Sha256::new().chain_update(self.0).chain_update(key).finalize().into()
    }
}

pub(crate) struct Fingerprinter<G: Game> {
    timeline: Sha256,
    last_input: G::Input,
    input_changes: u32,
    pub opening: Option<Fingerprint>,
}

impl<G: Game> Fingerprinter<G> {
    /// `course` tells this run's course from all others.
    pub fn new(course: &str) -> Self {
        Self {
            timeline: Sha256::new_with_prefix(course),
            last_input: G::Input::default(),
            input_changes: 0,
            opening: None,
        }
    }

    pub fn add_tick(&mut self, playback: &Playback<G>) {
        for event in playback.events() {
            self.timeline.update(playback.ticks().0.to_le_bytes());
            self.timeline.update(event.kind());
        }
        let input = playback.inputs()[0];
        self.input_changes += u32::from(input != self.last_input);
        self.last_input = input;
        if playback.ticks() == OPENING && self.input_changes >= MIN_CHANGES_IN_OPENING {
            self.opening = Some(self.so_far(playback.game()));
        }
    }

    pub fn so_far(&self, game: &G) -> Fingerprint {
        let timeline = self.timeline.clone().chain_update(game.score().to_le_bytes());
        Fingerprint(timeline.finalize().into())
    }
}
