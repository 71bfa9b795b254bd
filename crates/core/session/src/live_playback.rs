//! Plays a run whose ticks arrive in excerpts while it is still going on, as for a spectator.

use std::collections::VecDeque;
use std::rc::Rc;

use quarters_rules::{Game, StateHash, TICKS_PER_SECOND, Ticks};

use crate::replay::decode_excerpt;
use crate::{Recorder, Replay, ReplayError, Run};

pub struct LivePlayback<G: Game> {
    game: G,
    recorder: Rc<Recorder<G>>,
    /// For each seat, the inputs that have arrived and are not yet played.
    waiting: Vec<VecDeque<G::Input>>,
    hashes: VecDeque<StateHash>,
    events: Vec<G::Event>,
}

impl<G: Game> LivePlayback<G> {
    pub fn new(run: Run<G>) -> Self {
        Self {
            game: run.start_game(),
            waiting: vec![VecDeque::new(); run.occupants.len()],
            recorder: Recorder::new(run),
            hashes: VecDeque::new(),
            events: Vec::new(),
        }
    }

    /// Takes the next of what [`Recorder::excerpt`] gives.
    pub fn add(&mut self, excerpt: &[u8]) -> Result<(), ReplayError> {
        let start = self.ticks() + self.backlog();
        let recording = decode_excerpt::<G>(self.run().rules, excerpt)?;
        recording.check_from(start, self.waiting.len())?;
        for (waiting, inputs) in self.waiting.iter_mut().zip(recording.inputs_by_tick()) {
            waiting.extend(inputs);
        }
        self.hashes.extend(recording.hashes);
        Ok(())
    }

    /// Plays the next tick. False if it has not arrived.
    pub fn tick(&mut self) -> Result<bool, ReplayError> {
        self.events.clear();
        let inputs: Option<Vec<_>> = self.waiting.iter_mut().map(VecDeque::pop_front).collect();
        let Some(inputs) = inputs else { return Ok(false) };
        self.game.tick(&inputs, &mut self.events);
        self.recorder.record(&inputs, &self.game);
        let ends_a_second = self.ticks().0.is_multiple_of(TICKS_PER_SECOND);
        if ends_a_second && self.hashes.pop_front() != Some(StateHash::of(&self.game)) {
            return Err(ReplayError::Diverged(self.ticks()));
        }
        Ok(true)
    }

    /// How many ticks wait to be played.
    pub fn backlog(&self) -> Ticks {
        Ticks(self.waiting.first().map_or(0, VecDeque::len) as u32)
    }

    pub fn ticks(&self) -> Ticks {
        self.recorder.ticks()
    }

    pub fn run(&self) -> &Run<G> {
        self.recorder.run()
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[G::Event] {
        &self.events
    }

    pub fn replay(&self) -> Replay<G> {
        self.recorder.replay(Some(&self.game))
    }
}

#[cfg(test)]
mod tests {
    use quarters_rules::Occupant;
    use quarters_rules::toy::Toy;

    use super::*;
    use crate::Session;
    use crate::tests::toy_run;

    fn played(length: u32) -> Session<Toy> {
        let mut session = Session::start(toy_run([Occupant::bot(1), Occupant::Person]));
        for tick in 0..length {
            session.tick(|_, _| tick % 7 == 0);
        }
        session
    }

    #[test]
    fn excerpts_of_any_length_add_up_to_the_run() {
        let session = played(500);
        for step in [1, 15, 60, 61, 499] {
            let mut live = LivePlayback::new(session.run().clone());
            for start in (0..500).step_by(step) {
                let end = (start + step as u32).min(500);
                live.add(&session.recorder().excerpt(Ticks(start)..Ticks(end))).unwrap();
                while live.tick().unwrap() {}
            }
            assert_eq!(live.replay().encode(), session.replay().encode(), "{step}");
        }
    }

    #[test]
    fn an_excerpt_out_of_its_place_is_noticed() {
        let session = played(500);
        let excerpt = |start, end| session.recorder().excerpt(Ticks(start)..Ticks(end));
        let mut live = LivePlayback::new(session.run().clone());
        assert!(matches!(live.add(&excerpt(50, 70)), Err(ReplayError::Malformed(_))));
        live.add(&excerpt(60, 120)).unwrap();
        assert_eq!((0..60).find_map(|_| live.tick().err()), Some(ReplayError::Diverged(Ticks(60))));
    }
}
