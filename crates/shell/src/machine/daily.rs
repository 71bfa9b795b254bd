//! The daily course and its ghost.

use quarters_cabinet::Day;
use quarters_host::{Store, StoreError};
use quarters_rules::Game;
use quarters_session::{Playback, Replay};

use crate::saves::{keep_ghost, read_ghost};

pub struct Daily<G: Game> {
    pub day: Day,
    /// Played tick for tick beside the run, until it ends.
    ghost: Option<Playback<G>>,
    ghost_score: Option<u64>,
}

impl<G: Game> Daily<G> {
    /// A ghost that cannot be read is no ghost, and the next run takes its place.
    pub fn load(store: &dyn Store, day: Day) -> Self {
        let replay = read_ghost(store, G::ID, day)
            .and_then(|file| Replay::<G>::decode(&file).ok())
            .filter(|replay| replay.run().seed == day.seed());
        let report = replay.clone().and_then(|replay| quarters_session::verify(replay).ok());
        let ghost_score = report.map(|report| report.score);
        Self {
            day,
            ghost: replay.filter(|_| ghost_score.is_some()).map(Playback::new),
            ghost_score,
        }
    }

    pub fn ghost(&self) -> Option<&G> {
        self.ghost.as_ref().map(Playback::game)
    }

    pub fn tick(&mut self) {
        self.ghost.take_if(|ghost| ghost.at_end() || ghost.tick().is_err());
    }

    /// Makes a run the day's ghost if it is the best. The ghost is read afresh, as another copy of
    /// the program may have bettered it meanwhile.
    pub fn offer(store: &dyn Store, day: Day, score: u64, replay: &[u8]) -> Result<(), StoreError> {
        let is_best = Self::load(store, day).ghost_score < Some(score);
        if is_best { keep_ghost(store, G::ID, day, replay) } else { Ok(()) }
    }
}
