//! Why a run is played, which decides its ghost and whether it earns anything.

use std::rc::Rc;

use quarters_cabinet::{Course, Day};
use quarters_host::{Store, StoreError};
use quarters_rules::{Game, Occupant, RulesVersion};
use quarters_session::{Playback, Replay, Run, Session};

use crate::challenge::Challenge;
use crate::saves::{Ghost, Mark};

/// Takes the place of a friend, when a replay of an online match is taken over.
const STAND_IN: u8 = 3;

pub enum Occasion<G: Game> {
    Ordinary,
    /// With the day's best run so far.
    Daily(Day, Option<Ghost<G>>),
    Challenge(Challenge<G>),
    /// From where a replay had got to.
    TakeOver(Rc<Playback<G>>),
}

impl<G: Game> Occasion<G> {
    pub fn daily(store: &dyn Store, day: Day, rules: RulesVersion) -> Self {
        Self::Daily(day, Ghost::to_race(store, day, rules))
    }

    pub fn session(&self, run: Run<G>) -> Session<G> {
        let Self::TakeOver(playback) = self else { return Session::start(run) };
        let has_person = run.occupants.contains(&Occupant::Person);
        let own =
            run.occupants.iter().position(|it| *it != Occupant::Remote).filter(|_| !has_person);
        let occupants =
            run.occupants.into_iter().enumerate().map(|(seat, occupant)| match occupant {
                _ if own == Some(seat) => Occupant::Person,
                Occupant::Remote => Occupant::bot(STAND_IN),
                other => other,
            });
        playback.branch(occupants.collect())
    }

    /// The same again, for an occasion that has a start of its own.
    pub fn repeated(&self) -> Option<(Run<G>, Self)> {
        match self {
            Self::Ordinary | Self::Daily(..) => None,
            Self::Challenge(challenge) => {
                Some((challenge.run(), Self::Challenge(challenge.clone())))
            }
            Self::TakeOver(playback) => {
                Some((playback.run().clone(), Self::TakeOver(playback.clone())))
            }
        }
    }

    /// An earlier run of the same course, to be played tick for tick beside this one.
    pub fn ghost(&self) -> Option<&Replay<G>> {
        match self {
            Self::Ordinary | Self::TakeOver(_) => None,
            Self::Daily(_, best) => best.as_ref().map(|ghost| &ghost.replay),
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

    /// The others are played with items from some other time, so they neither earn nor spend.
    pub fn earns(&self) -> bool {
        matches!(self, Self::Ordinary | Self::Daily(..))
    }
}

/// A run that has ended or been left.
pub struct Recording {
    pub file: Vec<u8>,
    /// Only a run that earns has one.
    pub mark: Option<Mark>,
    pub(super) rules: RulesVersion,
    /// The day whose ghost it may become.
    pub(super) daily: Option<Day>,
}

impl Recording {
    pub(super) fn offer_as_ghost<G: Game>(&self, store: &dyn Store) -> Result<(), StoreError> {
        let Some(day) = self.daily else { return Ok(()) };
        Ghost::<G>::offer(store, day, self.rules, self.mark.map(|mark| mark.score), &self.file)
    }
}
