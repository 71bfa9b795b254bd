//! An earlier run of the same course, played tick for tick beside this one.

use quarters_cabinet::Day;
use quarters_host::{Store, StoreError};
use quarters_rules::Game;
use quarters_session::{Playback, Replay};

use crate::saves::{keep_ghost, read_ghost};

pub struct Ghost<G: Game> {
    /// Set on a daily course, and not in a challenge.
    pub day: Option<Day>,
    /// Until it ends.
    playback: Option<Playback<G>>,
}

impl<G: Game> Ghost<G> {
    pub fn of(replay: Replay<G>) -> Self {
        Self { day: None, playback: Some(Playback::new(replay)) }
    }

    pub fn of_day(store: &dyn Store, day: Day) -> Self {
        let playback = Self::best_run(store, day).map(|(replay, _)| Playback::new(replay));
        Self { day: Some(day), playback }
    }

    /// With its score. One that cannot be read is no ghost, and the next run takes its place.
    fn best_run(store: &dyn Store, day: Day) -> Option<(Replay<G>, u64)> {
        let replay = Replay::<G>::decode(&read_ghost(store, G::ID, day)?).ok();
        let replay = replay.filter(|replay| replay.run().seed == day.seed())?;
        let score = quarters_session::verify(replay.clone()).ok()?.score;
        Some((replay, score))
    }

    pub fn game(&self) -> Option<&G> {
        self.playback.as_ref().map(Playback::game)
    }

    pub fn tick(&mut self) {
        self.playback.take_if(|ghost| ghost.at_end() || ghost.tick().is_err());
    }

    /// Makes a run the day's ghost if it is the best. The ghost is read afresh, as another copy of
    /// the program may have bettered it meanwhile.
    pub fn offer(store: &dyn Store, day: Day, score: u64, replay: &[u8]) -> Result<(), StoreError> {
        let is_best = Self::best_run(store, day).is_none_or(|(_, best)| best < score);
        if is_best { keep_ghost(store, G::ID, day, replay) } else { Ok(()) }
    }
}
