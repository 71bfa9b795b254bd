//! A run that has ended or been left, as a replay file that is waiting to be stored. A daily run
//! can also be offered as the day's ghost, and a ranked one to a board.

use quarters_cabinet::Day;
use quarters_host::{Store, StoreError};
use quarters_rules::{Game, RulesVersion};
use quarters_scores::{MAX_POSTED_BYTES, admit};
use quarters_session::Replay;

use crate::saves::{Ghost, RunScore};
use crate::scores::RankedResult;

type OfferGhost = fn(&dyn Store, Day, RulesVersion, Option<u64>, &[u8]) -> Result<(), StoreError>;

pub struct FinishedRun {
    pub game: &'static str,
    pub file: Vec<u8>,
    /// The score, for a run that earns progress.
    pub run_score: Option<RunScore>,
    /// The day whose ghost the run may become.
    pub daily: Option<Day>,
    /// For a finished run of a ranked mode.
    pub result: Option<RankedResult>,
    rules: RulesVersion,
    offer_ghost: OfferGhost,
    admit: fn(&[u8], Day) -> Option<Day>,
}

impl FinishedRun {
    pub fn new<G: Game>(replay: &Replay<G>) -> Self {
        Self {
            game: G::ID,
            file: replay.encode(),
            run_score: None,
            daily: None,
            result: None,
            rules: replay.run().rules,
            offer_ghost: Ghost::<G>::offer,
            admit: |file, today| Some(admit(&Replay::<G>::decode(file).ok()?, today).ok()?.1),
        }
    }

    /// The day that the run counts for, if a server's board would take it.
    pub fn day_on_board(&self, today: Day) -> Option<Day> {
        if self.file.len() > MAX_POSTED_BYTES { None } else { (self.admit)(&self.file, today) }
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
