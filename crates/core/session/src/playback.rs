use quarters_rules::{Game, Occupant, StateHash, Ticks};

use crate::{Recorder, Replay, ReplayError, Run, Session};

/// A seek replays no more than this of what has been seen or scouted, unless that would take more
/// snapshots than the second.
const SNAPSHOT_INTERVAL: Ticks = Ticks::seconds(10);
const MAX_SNAPSHOTS: u32 = 400;

/// Plays a replay, checking each of its hashes on the way.
pub struct Playback<G: Game> {
    replay: Replay<G>,
    length: Ticks,
    tracks: Vec<Vec<G::Input>>,
    game: G,
    ticks: Ticks,
    inputs: Vec<G::Input>,
    events: Vec<G::Event>,
    snapshots: Vec<G>,
    interval: Ticks,
    /// A second game, which runs ahead to take snapshots.
    scout: (G, Ticks),
}

impl<G: Game> Playback<G> {
    pub fn new(replay: Replay<G>) -> Self {
        Self::starting_from(replay.run.start_game(), replay)
    }

    /// Plays the replay's inputs on another starting state, to see whether its hashes notice.
    pub fn starting_from(game: G, replay: Replay<G>) -> Self {
        Self {
            length: replay.length(),
            tracks: replay.recording.unrolled(),
            snapshots: vec![game.clone()],
            interval: SNAPSHOT_INTERVAL.max(Ticks(replay.length().0 / MAX_SNAPSHOTS)),
            scout: (game.clone(), Ticks::ZERO),
            game,
            ticks: Ticks::ZERO,
            inputs: Vec::new(),
            events: Vec::new(),
            replay,
        }
    }

    /// Plays the next tick. At the end it does nothing.
    pub fn tick(&mut self) -> Result<(), ReplayError> {
        self.events.clear();
        if self.at_end() {
            return Ok(());
        }
        self.read_inputs(self.ticks);
        self.game.tick(&self.inputs, &mut self.events);
        self.ticks += Ticks::ONE;
        if self.wants_snapshot(self.ticks) {
            self.snapshots.push(self.game.clone());
        }
        self.check_hashes()
    }

    fn read_inputs(&mut self, tick: Ticks) {
        self.inputs.clear();
        self.inputs.extend(self.tracks.iter().map(|track| track[tick.0 as usize]));
    }

    fn wants_snapshot(&self, ticks: Ticks) -> bool {
        ticks.0 == self.snapshots.len() as u32 * self.interval.0
    }

    /// Plays so many ticks more out of sight, so that a later seek there is short.
    pub fn scout(&mut self, ticks: Ticks) {
        let (mut inputs, mut events) = (Vec::new(), Vec::new());
        for tick in self.scout.1.0..(self.scout.1 + ticks).min(self.length).0 {
            inputs.clear();
            events.clear();
            inputs.extend(self.tracks.iter().map(|track| track[tick as usize]));
            self.scout.0.tick(&inputs, &mut events);
            self.scout.1 += Ticks::ONE;
            if self.wants_snapshot(self.scout.1) {
                self.snapshots.push(self.scout.0.clone());
            }
        }
    }

    /// A run that has come this far as the replay did, and goes on with these occupants.
    pub fn branch(&self, occupants: Vec<Occupant>) -> Session<G> {
        let run = Run { occupants, ..self.replay.run.clone() };
        Session::resume(
            self.game.clone(),
            Recorder::with_recording(run, self.replay.recording.up_to(self.ticks)),
        )
    }

    pub fn seek(&mut self, target: Ticks) -> Result<(), ReplayError> {
        let target = target.min(self.length);
        // From before the target, so that its tick is played, and its hash checked.
        let nearest =
            (target.0.saturating_sub(1) / self.interval.0).min(self.snapshots.len() as u32 - 1);
        self.game = self.snapshots[nearest as usize].clone();
        self.ticks = Ticks(nearest * self.interval.0);
        self.inputs.clear();
        while self.ticks < target {
            self.tick()?;
        }
        self.events.clear();
        Ok(())
    }

    fn check_hashes(&self) -> Result<(), ReplayError> {
        let recording = &self.replay.recording;
        let expected =
            [recording.hash_at(self.ticks), recording.last_hash.filter(|_| self.at_end())];
        if expected.into_iter().flatten().any(|hash| hash != StateHash::of(&self.game)) {
            return Err(ReplayError::Diverged(self.ticks));
        }
        Ok(())
    }

    pub fn run(&self) -> &Run<G> {
        &self.replay.run
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn ticks(&self) -> Ticks {
        self.ticks
    }

    pub fn length(&self) -> Ticks {
        self.length
    }

    pub fn at_end(&self) -> bool {
        self.ticks >= self.length
    }

    /// Each seat's, in the last tick.
    pub fn inputs(&self) -> &[G::Input] {
        &self.inputs
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[G::Event] {
        &self.events
    }
}
