use std::cell::{Cell, RefCell};
use std::rc::Rc;

use quarters_rules::{Game, StateHash, TICKS_PER_SECOND, Ticks};

use crate::replay::Recording;
use crate::{MAX_REPLAY_LENGTH, Replay, Run};

/// A replay in the making. It is shared, so that it can be saved after a panic that does not
/// unwind, when whatever was recording is out of reach.
pub struct Recorder<G: Game> {
    run: Run<G>,
    recording: RefCell<Recording<G::Input>>,
    ticks: Cell<Ticks>,
}

/// A [`Recorder`] with its game's types erased.
pub trait Recoverable {
    /// The game's name and a replay file, unless the recording itself was interrupted.
    fn recover(&self) -> Option<(&'static str, Vec<u8>)>;
}

impl<G: Game> Recorder<G> {
    pub fn new(run: Run<G>) -> Rc<Self> {
        let recording = Recording::blank(run.occupants.len());
        Self::with_recording(run, recording)
    }

    pub(crate) fn with_recording(run: Run<G>, recording: Recording<G::Input>) -> Rc<Self> {
        Rc::new(Self {
            run,
            ticks: Cell::new(recording.length()),
            recording: RefCell::new(recording),
        })
    }

    /// Adds a tick, given the game that it led to.
    pub fn record(&self, inputs: &[G::Input], after: &G) {
        self.ticks.update(|ticks| ticks + Ticks::ONE);
        if self.ticks() <= MAX_REPLAY_LENGTH {
            let hash =
                self.ticks().0.is_multiple_of(TICKS_PER_SECOND).then(|| StateHash::of(after));
            let mut recording = self.recording.borrow_mut();
            recording.record(inputs);
            recording.hashes.extend(hash);
        }
    }

    pub fn run(&self) -> &Run<G> {
        &self.run
    }

    pub fn ticks(&self) -> Ticks {
        self.ticks.get()
    }

    /// `last` is the game after the last tick, if that is still whole.
    pub fn replay(&self, last: Option<&G>) -> Replay<G> {
        let last_hash = last.filter(|_| self.ticks() <= MAX_REPLAY_LENGTH).map(StateHash::of);
        Replay {
            run: self.run.clone(),
            recording: Recording { last_hash, ..self.recording.borrow().clone() },
        }
    }
}

impl<G: Game> Recoverable for Recorder<G> {
    fn recover(&self) -> Option<(&'static str, Vec<u8>)> {
        self.recording.try_borrow().is_ok().then(|| (G::ID, self.replay(None).encode()))
    }
}
