//! Plays a replay: checks its hashes, seeks through snapshots, and lets players take it over.

use quarters_rules::{Game, Occupant, StateHash, Ticks};

use crate::{Aids, Recorder, Replay, ReplayError, Run, Session};

/// The time between snapshots, which is the most that a seek has to play again.
const MIN_SNAPSHOT_INTERVAL: Ticks = Ticks::seconds(10);
/// A long replay spaces its snapshots more widely, to keep to about this many.
const MAX_SNAPSHOTS: u32 = 400;

/// Plays a replay, checking each of its hashes on the way.
pub struct Playback<G: Game> {
    replay: Replay<G>,
    length: Ticks,
    /// For each seat, its input on each tick.
    tracks: Vec<Vec<G::Input>>,
    game: G,
    ticks: Ticks,
    inputs: Vec<G::Input>,
    events: Vec<G::Event>,
    /// The state at each multiple of `snapshot_interval`, from tick 0 to the furthest yet played.
    snapshots: Vec<G>,
    snapshot_interval: Ticks,
    /// A second game, which runs ahead to take snapshots.
    lookahead_game: G,
    lookahead_ticks: Ticks,
}

impl<G: Game> Playback<G> {
    pub fn new(replay: Replay<G>) -> Self {
        Self::starting_from(replay.run.start_game(), replay)
    }

    /// Plays the replay's inputs on another starting state, to see whether its hashes notice.
    pub fn starting_from(game: G, replay: Replay<G>) -> Self {
        Self {
            length: replay.length(),
            tracks: replay.recording.inputs_by_tick(),
            snapshots: vec![game.clone()],
            snapshot_interval: MIN_SNAPSHOT_INTERVAL.max(Ticks(replay.length().0 / MAX_SNAPSHOTS)),
            lookahead_game: game.clone(),
            lookahead_ticks: Ticks::ZERO,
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
        if self.is_snapshot_due(self.ticks) {
            self.snapshots.push(self.game.clone());
        }
        self.check_hashes()
    }

    fn read_inputs(&mut self, tick: Ticks) {
        self.inputs.clear();
        self.inputs.extend(self.tracks.iter().map(|track| track[tick.0 as usize]));
    }

    fn is_snapshot_due(&self, ticks: Ticks) -> bool {
        ticks.0 == self.snapshots.len() as u32 * self.snapshot_interval.0
    }

    /// Plays a hidden copy of the game `ticks` further, taking snapshots so that seeks are quick.
    pub fn look_ahead(&mut self, ticks: Ticks) {
        let mut inputs = Vec::new();
        let mut events = Vec::new();
        let end = (self.lookahead_ticks + ticks).min(self.length);
        for tick in self.lookahead_ticks.0..end.0 {
            inputs.clear();
            events.clear();
            inputs.extend(self.tracks.iter().map(|track| track[tick as usize]));
            self.lookahead_game.tick(&inputs, &mut events);
            self.lookahead_ticks += Ticks::ONE;
            if self.is_snapshot_due(self.lookahead_ticks) {
                self.snapshots.push(self.lookahead_game.clone());
            }
        }
    }

    /// A live run that keeps the replay up to the current tick, and goes on with these occupants.
    pub fn branch(&self, occupants: Vec<Occupant>) -> Session<G> {
        let run = Run { occupants, ..self.replay.run.clone() };
        let recording = self.replay.recording.part(Ticks::ZERO..self.ticks);
        let recorder = Recorder::with_recording(run, recording);
        recorder.note_aids(Aids { is_taken_over: true, ..self.replay.aids.unwrap_or_default() });
        Session::resume(self.game.clone(), recorder)
    }

    /// Jumps to `target`, or to the end if that comes first.
    pub fn seek(&mut self, target: Ticks) -> Result<(), ReplayError> {
        let target = target.min(self.length);
        // Start before the target, so that the target's tick is played and its hash is checked.
        let nearest = (target.0.saturating_sub(1) / self.snapshot_interval.0)
            .min(self.snapshots.len() as u32 - 1);
        self.game = self.snapshots[nearest as usize].clone();
        self.ticks = Ticks(nearest * self.snapshot_interval.0);
        self.inputs.clear();
        while self.ticks < target {
            self.tick()?;
        }
        self.events.clear();
        Ok(())
    }

    fn check_hashes(&self) -> Result<(), ReplayError> {
        let recording = &self.replay.recording;
        let last_hash = if self.at_end() { recording.last_hash } else { None };
        for expected in [recording.hash_at(self.ticks), last_hash].into_iter().flatten() {
            if expected != StateHash::of(&self.game) {
                return Err(ReplayError::Diverged(self.ticks));
            }
        }
        Ok(())
    }

    pub fn replay(&self) -> &Replay<G> {
        &self.replay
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

    /// For each seat, its input on each tick.
    pub fn tracks(&self) -> &[Vec<G::Input>] {
        &self.tracks
    }

    /// Each seat's input in the last tick.
    pub fn inputs(&self) -> &[G::Input] {
        &self.inputs
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[G::Event] {
        &self.events
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::simulate;
    use crate::tests::toy_run;
    use quarters_rules::Seat;
    use quarters_rules::toy::{Pressed, Toy};

    fn bot_replay(length: Ticks) -> Replay<Toy> {
        simulate(toy_run([Occupant::bot(1), Occupant::bot(1)]), length).1
    }

    fn snapshot_ticks(playback: &Playback<Toy>) -> Vec<u32> {
        playback.snapshots.iter().map(|toy| toy.age.0).collect()
    }

    #[test]
    fn playback_gives_each_ticks_inputs_and_events() {
        let mut session = Session::start(toy_run([Occupant::Person, Occupant::Idle]));
        session.tick(|_, _| true);
        let mut playback = Playback::new(session.replay());
        assert_eq!(playback.length(), Ticks(1));
        playback.tick().unwrap();
        assert_eq!(playback.inputs(), [true, false]);
        assert_eq!(playback.events(), [Pressed(Seat::FIRST)]);
    }

    #[test]
    fn looking_ahead_takes_the_snapshots_that_playing_would() {
        let mut playback = Playback::new(bot_replay(Ticks(2000)));
        playback.look_ahead(Ticks(700));
        assert_eq!(snapshot_ticks(&playback), [0, 600]);
        playback.look_ahead(Ticks(5000));
        assert_eq!(snapshot_ticks(&playback), [0, 600, 1200, 1800]);
        assert_eq!(playback.ticks(), Ticks::ZERO);
        assert_eq!(playback.seek(Ticks(2000)), Ok(()));
    }

    #[test]
    fn a_seek_starts_from_the_nearest_snapshot_and_checks_its_target() {
        let mut playback = Playback::new(bot_replay(Ticks(2000)));
        playback.seek(Ticks(2000)).unwrap();
        // With every hash wrong, a seek fails at the first second that it plays.
        let wrong_hash = StateHash::of(playback.game());
        playback.replay.recording.hashes.fill(wrong_hash);
        assert_eq!(playback.seek(Ticks(1500)), Err(ReplayError::Diverged(Ticks(1260))));
        assert_eq!(playback.seek(Ticks(1200)), Err(ReplayError::Diverged(Ticks(660))));
    }

    #[test]
    fn a_difference_after_the_last_whole_second_is_found() {
        let mut replay = bot_replay(Ticks(70));
        replay.recording.last_hash = Some(replay.recording.hashes[0]);
        assert_eq!(Playback::new(replay).seek(Ticks(70)), Err(ReplayError::Diverged(Ticks(70))));
    }

    #[test]
    fn a_long_replay_spaces_its_snapshots_more_widely() {
        let mut replay = bot_replay(Ticks(1));
        for track in &mut replay.recording.tracks {
            track[0].ticks = Ticks(400_000);
        }
        assert_eq!(Playback::new(replay).snapshot_interval, Ticks(1000));
    }

    #[test]
    fn a_run_that_is_taken_over_has_its_new_occupants() {
        let occupants = vec![Occupant::Person, Occupant::Idle];
        let session = Playback::new(bot_replay(Ticks(10))).branch(occupants.clone());
        assert_eq!(session.run().occupants, occupants);
    }
}
