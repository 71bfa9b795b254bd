//! A run that has ended or been left, as a replay file that is waiting to be stored. A daily run
//! can also be offered as the day's ghost.

use quarters_cabinet::Day;
use quarters_host::{Store, StoreError};
use quarters_rules::{Game, RulesVersion};
use quarters_session::Replay;

use crate::saves::{Ghost, RunScore};

type OfferGhost = fn(&dyn Store, Day, RulesVersion, Option<u64>, &[u8]) -> Result<(), StoreError>;

pub struct FinishedRun {
    pub game: &'static str,
    pub file: Vec<u8>,
    /// The score, for a run that earns progress.
    pub run_score: Option<RunScore>,
    /// The day whose ghost the run may become.
    pub daily: Option<Day>,
    rules: RulesVersion,
    offer_ghost: OfferGhost,
}

impl FinishedRun {
    pub fn new<G: Game>(replay: &Replay<G>) -> Self {
        Self {
            game: G::ID,
            file: replay.encode(),
            run_score: None,
            daily: None,
            rules: replay.run().rules,
            offer_ghost: Ghost::<G>::offer,
        }
    }

    /// Makes a daily run the day's ghost, if it is the best so far.
    pub fn offer_as_ghost(&self, store: &dyn Store) -> Result<(), StoreError> {
        let Some(day) = self.daily else { return Ok(()) };
        (self.offer_ghost)(
            store,
            day,
            self.rules,
            self.run_score.map(|run_score| run_score.score),
            &self.file,
        )
    }
}
