use quarters_rules::{Game, StateHash, Ticks};

use crate::{Replay, ReplayError, Run};

/// A seek never has to replay more than this of what has been seen before.
const SNAPSHOT_INTERVAL: Ticks = Ticks::seconds(10);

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
}

impl<G: Game> Playback<G> {
    pub fn new(replay: Replay<G>) -> Self {
        let game = G::start(&replay.run.setup, replay.run.seed);
        Self {
            length: replay.length(),
            tracks: replay.tape.unrolled(),
            snapshots: vec![game.clone()],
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
        self.inputs.clear();
        self.inputs.extend(self.tracks.iter().map(|track| track[self.ticks.0 as usize]));
        self.game.tick(&self.inputs, &mut self.events);
        self.ticks += Ticks::ONE;
        if self.ticks.0 == self.snapshots.len() as u32 * SNAPSHOT_INTERVAL.0 {
            self.snapshots.push(self.game.clone());
        }
        self.check_hashes()
    }

    pub fn seek(&mut self, target: Ticks) -> Result<(), ReplayError> {
        let target = target.min(self.length);
        let nearest = (target.0 / SNAPSHOT_INTERVAL.0).min(self.snapshots.len() as u32 - 1);
        self.game = self.snapshots[nearest as usize].clone();
        self.ticks = Ticks(nearest * SNAPSHOT_INTERVAL.0);
        while self.ticks < target {
            self.tick()?;
        }
        self.events.clear();
        Ok(())
    }

    fn check_hashes(&self) -> Result<(), ReplayError> {
        let tape = &self.replay.tape;
        let expected = [tape.hash_at(self.ticks), tape.last_hash.filter(|_| self.at_end())];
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

    /// What happened in the last tick.
    pub fn events(&self) -> &[G::Event] {
        &self.events
    }
}
