//! Records each tick's inputs and each second's state hash while a run is played, and makes a
//! replay of them. The panic hook can recover that replay through `Recoverable`.

use std::cell::{Cell, RefCell};
use std::ops::Range;
use std::rc::Rc;

use quarters_rules::{Game, StateHash, TICKS_PER_SECOND, Ticks};

use crate::replay::{Recording, encode_excerpt};
use crate::{Aids, MAX_REPLAY_LENGTH, Replay, Run};

/// Records a run. It is shared through an `Rc`, so that the panic hook can save the replay when
/// the panic does not unwind and the session is out of its reach.
pub struct Recorder<G: Game> {
    run: Run<G>,
    recording: RefCell<Recording<G::Input>>,
    /// The ticks played. It goes on counting after the recording has reached its length limit.
    ticks: Cell<Ticks>,
    aids: Cell<Aids>,
}

/// A [`Recorder`] with its game's types erased.
pub trait Recoverable {
    /// The game's id and a replay file. `None` if the panic came while a tick was being recorded.
    fn recover(&self) -> Option<(&'static str, Vec<u8>)>;
    fn length(&self) -> Ticks;
}

impl<G: Game> Recorder<G> {
    pub fn new(run: Run<G>) -> Rc<Self> {
        let recording = Recording::empty(run.occupants.len());
        Self::with_recording(run, recording)
    }

    pub(crate) fn with_recording(run: Run<G>, recording: Recording<G::Input>) -> Rc<Self> {
        Rc::new(Self {
            run,
            ticks: Cell::new(recording.length()),
            recording: RefCell::new(recording),
            aids: Cell::default(),
        })
    }

    /// Adds a tick, given its inputs and the state after it.
    pub fn record(&self, inputs: &[G::Input], after: &G) {
        self.ticks.update(|ticks| ticks + Ticks::ONE);
        if self.is_past_length_limit() {
            return;
        }
        let ends_a_second = self.ticks().0.is_multiple_of(TICKS_PER_SECOND);
        // Hash before borrowing, so that a panic in the game's digest leaves the replay recoverable.
        let hash = ends_a_second.then(|| StateHash::of(after));
        let mut recording = self.recording.borrow_mut();
        recording.record(inputs);
        if let Some(hash) = hash {
            recording.hashes.push(hash);
        }
    }

    /// An aid that was used for any part of the run stays noted.
    pub fn note_aids(&self, aids: Aids) {
        self.aids.update(|noted| noted.with(aids));
    }

    /// Ticks that have been recorded, as bytes for a [`LivePlayback`](crate::LivePlayback).
    pub fn excerpt(&self, ticks: Range<Ticks>) -> Vec<u8> {
        encode_excerpt::<G>(self.run.rules, &self.recording.borrow().part(ticks))
    }

    fn is_past_length_limit(&self) -> bool {
        self.ticks() > MAX_REPLAY_LENGTH
    }

    pub fn run(&self) -> &Run<G> {
        &self.run
    }

    pub fn ticks(&self) -> Ticks {
        self.ticks.get()
    }

    /// The run so far. `last` is the state after the last tick, or `None` if a panic spoiled it.
    pub fn replay(&self, last: Option<&G>) -> Replay<G> {
        let last_hash = if self.is_past_length_limit() { None } else { last.map(StateHash::of) };
        Replay {
            run: self.run.clone(),
            recording: Recording { last_hash, ..self.recording.borrow().clone() },
            aids: Some(self.aids.get()),
        }
    }
}

impl<G: Game> Recoverable for Recorder<G> {
    fn recover(&self) -> Option<(&'static str, Vec<u8>)> {
        if self.recording.try_borrow().is_err() {
            return None;
        }
        Some((G::ID, self.replay(None).encode()))
    }

    fn length(&self) -> Ticks {
        self.ticks()
    }
}
