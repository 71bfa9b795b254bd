use std::cell::{Cell, RefCell};
use std::rc::Rc;

use quarters_rules::{Game, StateHash, TICKS_PER_SECOND, Ticks};

use crate::replay::Tape;
use crate::{LONGEST_REPLAY, Replay, Run};

/// A replay in the making. It is shared, so that it can be saved after a panic that does not
/// unwind, when whatever was recording is out of reach.
pub struct Reel<G: Game> {
    run: Run<G>,
    tape: RefCell<Tape<G::Input>>,
    ticks: Cell<Ticks>,
}

/// A [`Reel`] with its game's types erased.
pub trait Salvage {
    /// The game's name and a replay file, unless the recording itself was interrupted.
    fn salvage(&self) -> Option<(&'static str, Vec<u8>)>;
}

impl<G: Game> Reel<G> {
    pub fn new(run: Run<G>) -> Rc<Self> {
        let tape = Tape::blank(run.occupants.len());
        Self::with_tape(run, tape)
    }

    pub(crate) fn with_tape(run: Run<G>, tape: Tape<G::Input>) -> Rc<Self> {
        Rc::new(Self { run, ticks: Cell::new(tape.length()), tape: RefCell::new(tape) })
    }

    /// Adds a tick, given the game that it led to.
    pub fn record(&self, inputs: &[G::Input], after: &G) {
        self.ticks.update(|ticks| ticks + Ticks::ONE);
        if self.ticks() <= LONGEST_REPLAY {
            let hash =
                self.ticks().0.is_multiple_of(TICKS_PER_SECOND).then(|| StateHash::of(after));
            let mut tape = self.tape.borrow_mut();
            tape.record(inputs);
            tape.hashes.extend(hash);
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
        let last_hash = last.filter(|_| self.ticks() <= LONGEST_REPLAY).map(StateHash::of);
        Replay { run: self.run.clone(), tape: Tape { last_hash, ..self.tape.borrow().clone() } }
    }
}

impl<G: Game> Salvage for Reel<G> {
    fn salvage(&self) -> Option<(&'static str, Vec<u8>)> {
        self.tape.try_borrow().is_ok().then(|| (G::ID, self.replay(None).encode()))
    }
}
