//! The tick source for a run on this computer, between people and bots, beside any ghost.

use std::time::Duration;

use quarters_cabinet::{Frame, Speed};
use quarters_rules::Game;
use quarters_scores::ranked_mode_of;
use quarters_session::{Aids, Clock, Playback, Run, Session, Step};

use super::{FinishedRun, PersonInput, RunKind, TickSource};
use crate::debug_panel::RunStats;
use crate::saves::RunScore;
use crate::scores::RankedResult;

pub struct LocalRun<G: Game> {
    pub session: Session<G>,
    pub kind: RunKind<G>,
    /// The lowest game speed that any of the run was played at, and whether any of it was assisted.
    pub slowest: Speed,
    pub has_hints: bool,
    /// An earlier run of the same course, until it ends.
    ghost: Option<Playback<G>>,
    clock: Clock,
}

impl<G: Game> LocalRun<G> {
    pub fn new(run: Run<G>, kind: RunKind<G>) -> Self {
        Self {
            session: kind.start_session(run),
            slowest: Speed::FULL,
            has_hints: false,
            ghost: kind.ghost().cloned().map(Playback::new),
            clock: Clock::default(),
            kind,
        }
    }

    pub fn game(&self) -> &G {
        self.session.game()
    }

    pub fn ghost(&self) -> Option<&G> {
        self.ghost.as_ref().map(Playback::game)
    }

    pub fn people(&self) -> usize {
        self.session.run().occupants.iter().filter(|occupant| occupant.is_person()).count()
    }

    /// The run so far, ready to be stored.
    pub fn finish(&self) -> FinishedRun {
        let mut finished = FinishedRun::new(&self.session.replay());
        finished.daily = self.kind.day();
        finished.result = self.result();
        if self.earns_progress() {
            finished.run_score = Some(RunScore { score: self.game().score(), speed: self.slowest });
        }
        finished
    }

    fn result(&self) -> Option<RankedResult> {
        let Run { rules, setup, occupants, .. } = self.session.run();
        if !self.is_over() || self.people() < occupants.len() {
            return None;
        }
        let mode = ranked_mode_of::<G>(setup)?;
        let score = (G::RANKING?.result)(self.game())?;
        Some(RankedResult { game: G::ID, mode, rules: *rules, score, speed: self.slowest })
    }

    fn tick_ghost(&mut self) {
        if let Some(ghost) = &mut self.ghost
            && (ghost.at_end() || ghost.tick().is_err())
        {
            self.ghost = None;
        }
    }
}

impl<G: Game> TickSource<G> for LocalRun<G> {
    const NAME: &str = "local";

    fn ticks_due(&mut self, elapsed: Duration) -> Step {
        self.clock.advance(elapsed)
    }

    fn tick(&mut self, people: &mut impl PersonInput<G>) -> bool {
        if self.is_over() {
            return false;
        }
        self.session.recorder().note_aids(Aids {
            is_slowed: self.slowest.is_slowed(),
            is_assisted: self.slowest.is_assisted(),
            is_taken_over: false,
        });
        people.begin_tick();
        self.tick_ghost();
        self.session.tick(|game, seat| people.input(game, seat));
        true
    }

    fn events_to_show(&self) -> impl Iterator<Item = (Frame<'_, G>, &G::Event)> {
        let frame = Frame { blend: 1.0, ..self.frame() };
        self.session.events().iter().map(move |event| (frame, event))
    }

    fn frame(&self) -> Frame<'_, G> {
        Frame {
            blend: self.clock.blend(),
            daily: self.kind.day(),
            ghost: self.ghost(),
            speed: self.slowest,
            has_hints: self.has_hints,
            ..Frame::of(self.game(), &self.session.run().occupants)
        }
    }

    fn earns_progress(&self) -> bool {
        self.kind.earns_progress() && self.people() > 0
    }

    fn is_over(&self) -> bool {
        self.game().status().is_over()
    }

    fn stats(&self) -> RunStats {
        RunStats { tick: self.session.ticks(), rollbacks: None }
    }
}
