//! The screen that shows a game's review of a run, and lets the player take over at a moment of it.

use std::rc::Rc;

use quarters_cabinet::review::{RecordedRun, Review, ReviewExit, TakeOver};
use quarters_cabinet::{Cabinet, SetupOf, Ui};
use quarters_rules::Game;
use quarters_session::{Playback, Replay};

use super::{PlayScreen, names};
use crate::context::Context;
use crate::run::RunKind;
use crate::stack::{Activity, Reply, Screen, Transition};

pub struct ReviewScreen<C: Cabinet> {
    replay: Replay<C::Game>,
    review: Box<dyn Review>,
}

impl<C: Cabinet> ReviewScreen<C> {
    pub fn applies_to(setup: &SetupOf<C>) -> bool {
        C::REVIEWER.is_some_and(|reviewer| (reviewer.applies_to)(setup))
    }

    /// `None` if such a run has no review.
    pub fn new(replay: Replay<C::Game>, take_over: TakeOver) -> Option<Box<Self>> {
        let reviewer = C::REVIEWER.filter(|_| Self::applies_to(&replay.run().setup))?;
        let playback = Playback::new(replay.clone());
        let review = (reviewer.open)(RecordedRun {
            start: playback.game().clone(),
            tracks: playback.tracks(),
            occupants: &replay.run().occupants,
            take_over,
        });
        Some(Box::new(Self { replay, review }))
    }
}

impl<C: Cabinet> Screen for ReviewScreen<C> {
    fn name(&self) -> &'static str {
        names::REVIEW
    }

    fn game(&self) -> Option<&'static str> {
        Some(C::Game::ID)
    }

    fn activity(&self) -> Activity {
        Activity::RunOpen
    }

    fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Transition> {
        let ReviewExit::TakeOver(tick) = self.review.show(ui)? else {
            return Some(Transition::pop());
        };
        let mut playback = Playback::new(self.replay.clone());
        playback.seek(tick).expect("a run that has just been played replays the same");
        let run = playback.run().clone();
        let play = PlayScreen::<C>::new(run, RunKind::TakeOver(Rc::new(playback)), context);
        // The review stays below, so that the player can come back for another moment.
        Some(Transition::push(play))
    }

    /// A run that was taken over may ask for a page of the lobby, which is further down.
    fn on_reply(&mut self, reply: Reply, _: &mut Context) -> Option<Transition> {
        Some(Transition::reply(reply))
    }
}
