//! Why a run is played, which decides its ghost and whether it earns anything.

use quarters_cabinet::{Course, Day};
use quarters_host::{Store, StoreError};
use quarters_rules::Game;
use quarters_session::Replay;

use crate::challenge::Challenge;
use crate::saves::{keep_ghost, read_ghost};

pub enum Occasion<G: Game> {
    Ordinary,
    /// With the day's best run so far.
    Daily(Day, Option<Replay<G>>),
    Challenge(Challenge<G>),
}

impl<G: Game> Occasion<G> {
    pub fn daily(store: &dyn Store, day: Day) -> Self {
        Self::Daily(day, best_run(store, day).map(|(replay, _)| replay))
    }

    /// An earlier run of the same course, to be played tick for tick beside this one.
    pub fn ghost(&self) -> Option<&Replay<G>> {
        match self {
            Self::Ordinary => None,
            Self::Daily(_, best) => best.as_ref(),
            Self::Challenge(challenge) => Some(&challenge.replay),
        }
    }

    pub fn day(&self) -> Option<Day> {
        if let Self::Daily(day, _) = self { Some(*day) } else { None }
    }

    pub fn course(&self) -> Course {
        if self.day().is_some() { Course::Daily } else { Course::Fresh }
    }

    pub fn challenge(&self) -> Option<&Challenge<G>> {
        if let Self::Challenge(challenge) = self { Some(challenge) } else { None }
    }

    /// A challenge is played with the sender's items, so it neither earns nor spends.
    pub fn earns(&self) -> bool {
        matches!(self, Self::Ordinary | Self::Daily(..))
    }
}

/// A run that has ended or been left.
pub struct Recording {
    pub file: Vec<u8>,
    pub(super) score: u64,
    /// The day whose ghost it may become.
    pub(super) daily: Option<Day>,
}

impl Recording {
    /// Makes it the day's ghost if it is the best. The ghost is read afresh, as another copy of the
    /// program may have bettered it meanwhile.
    pub(super) fn offer_as_ghost<G: Game>(&self, store: &dyn Store) -> Result<(), StoreError> {
        let is_best = |day: &Day| best_run::<G>(store, *day).is_none_or(|it| it.1 < self.score);
        self.daily.filter(is_best).map_or(Ok(()), |day| keep_ghost(store, G::ID, day, &self.file))
    }
}

/// With its score. One that cannot be read is no ghost, and the next run takes its place.
fn best_run<G: Game>(store: &dyn Store, day: Day) -> Option<(Replay<G>, u64)> {
    let replay = Replay::<G>::decode(&read_ghost(store, G::ID, day)?).ok();
    let replay = replay.filter(|replay| replay.run().seed == day.seed())?;
    let score = quarters_session::verify(replay.clone()).ok()?.score;
    Some((replay, score))
}
