//! The kinds of local run: ordinary, daily, board, challenge and take-over. The kind decides how a run
//! starts and is retried, who has each seat, its ghost, and whether it earns anything.

use std::rc::Rc;

use quarters_cabinet::{Course, Day};
use quarters_rules::{Game, Occupant};
use quarters_session::{Playback, Replay, Run, Session};

use crate::challenge::Challenge;
use crate::saves::Ghost;

/// The bot that takes the friend's seat, when a replay of an online match is taken over.
const SUBSTITUTE_BOT_LEVEL: u8 = 3;

pub enum RunKind<G: Game> {
    Ordinary,
    /// The daily course, with the day's best run so far.
    Daily(Day, Option<Ghost<G>>),
    /// A ranked mode other than the daily course, on the day's seed.
    Board(Run<G>),
    Challenge(Challenge<G>),
    /// Goes on from where a replay had got to.
    TakeOver(Rc<Playback<G>>),
}

impl<G: Game> RunKind<G> {
    pub fn start_session(&self, run: Run<G>) -> Session<G> {
        match self {
            Self::TakeOver(playback) => playback.branch(occupants_after_take_over(run.occupants)),
            _ => Session::start(run),
        }
    }

    /// The same run again, for a kind that always starts from the same place.
    pub fn retry(&self) -> Option<(Run<G>, Self)> {
        match self {
            Self::Ordinary | Self::Daily(..) => None,
            Self::Board(run) => Some((run.clone(), Self::Board(run.clone()))),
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
            Self::Ordinary | Self::Board(_) | Self::TakeOver(_) => None,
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

    /// A challenge or a take-over uses another run's items, so it neither earns nor spends.
    pub fn earns_progress(&self) -> bool {
        matches!(self, Self::Ordinary | Self::Daily(..) | Self::Board(_))
    }
}

/// The player keeps a person's seat, or else takes the first local one. A bot replaces a friend.
fn occupants_after_take_over(mut occupants: Vec<Occupant>) -> Vec<Occupant> {
    if !occupants.contains(&Occupant::Person)
        && let Some(local) = occupants.iter_mut().find(|occupant| **occupant != Occupant::Remote)
    {
        *local = Occupant::Person;
    }
    for occupant in &mut occupants {
        if *occupant == Occupant::Remote {
            *occupant = Occupant::bot(SUBSTITUTE_BOT_LEVEL);
        }
    }
    occupants
}
