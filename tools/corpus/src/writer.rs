//! Plays runs, and writes each to a replay file that is named for what it shows. It can search
//! seeds for a wanted event, and record taken-over, interrupted and online runs.

use std::cell::Cell;
use std::fs;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use quarters_rules::{Game, GameEvent, Occupant, RulesVersion, Seat, Seed, Ticks};
use quarters_session::{Playback, Recorder, Replay, Run, RunRequest, Session};
use serde_json::Value;

use crate::player::Player;
use crate::setups;

const TIME_LIMIT: Ticks = Ticks::seconds(20 * 60);
/// A run goes on for this long after the event that it was recorded for, to cover its effects.
const TIME_AFTER_EVENT: Ticks = Ticks::seconds(12);
const SEEDS_TO_TRY: u64 = 3000;

pub struct CorpusWriter<G> {
    pub rules: RulesVersion,
    folder: PathBuf,
    game: PhantomData<G>,
}

impl<G: Game> CorpusWriter<G> {
    pub fn new(corpus: &Path, rules: RulesVersion) -> Result<Self> {
        let folder = corpus.join(G::ID);
        fs::create_dir(&folder)?;
        Ok(Self { rules, folder, game: PhantomData })
    }

    /// Records a run to its end.
    pub fn record_to_end(&self, name: &str, setup: Value, players: &[Player<G>]) -> Result<()> {
        let seed = Seed(0).stream(name).seed();
        let mut session = self.start(&setup, seed, players)?;
        play(&mut session, players, |_, _| false);
        self.save(name, &session.replay())
    }

    /// Records a run to its end, or for about this many seconds.
    pub fn record_for(
        &self,
        seconds: u32,
        name: &str,
        setup: Value,
        players: &[Player<G>],
    ) -> Result<()> {
        let mut session = self.start(&setup, Seed(0).stream(name).seed(), players)?;
        let ticks_left = Cell::new(Ticks::seconds(seconds).saturating_sub(TIME_AFTER_EVENT));
        play(&mut session, players, |_, _| {
            ticks_left.update(|left| left.saturating_sub(Ticks::ONE));
            ticks_left.get().is_zero()
        });
        self.save(name, &session.replay())
    }

    /// Tries seeds in order, and records the first run that has an event of this kind.
    pub fn record_first_with_event(
        &self,
        name: &str,
        setup: Value,
        players: &[Player<G>],
        kind: &str,
    ) -> Result<()> {
        self.record_first_where(name, setup, players, |_, events| {
            events.iter().any(|event| event.kind() == kind)
        })
    }

    /// Tries seeds in order, and records the first run with a wanted tick, to a little after it.
    /// `is_wanted` is given the game after each tick, and the tick's events.
    pub fn record_first_where(
        &self,
        name: &str,
        setup: Value,
        players: &[Player<G>],
        is_wanted: impl Fn(&G, &[G::Event]) -> bool,
    ) -> Result<()> {
        for seed in 0..SEEDS_TO_TRY {
            let mut session = self.start(&setup, Seed(seed), players)?;
            if play(&mut session, players, &is_wanted) {
                return self.save(name, &session.replay());
            }
        }
        bail!("no seed gives {}'s {name}", G::ID)
    }

    /// Records a run in which `players` take over the replay named `from` at its midpoint.
    pub fn take_over(&self, name: &str, from: &str, players: &[Player<G>]) -> Result<()> {
        let mut session =
            self.midpoint_of(from)?.branch(players.iter().map(Player::occupant).collect());
        play(&mut session, players, |_, _| false);
        self.save(name, &session.replay())
    }

    pub fn midpoint_of(&self, name: &str) -> Result<Playback<G>> {
        let mut playback = Playback::new(Replay::decode(&fs::read(self.path(name))?)?);
        playback.seek(Ticks(playback.length().0 / 2))?;
        Ok(playback)
    }

    /// Records a run as a panic leaves it, with no last hash.
    pub fn interrupted(&self, name: &str, setup: Value, players: &[Player<G>]) -> Result<()> {
        let mut session = self.start(&setup, Seed(0), players)?;
        play(&mut session, players, |_, events| !events.is_empty());
        self.save(name, &session.recorder().replay(None))
    }

    /// Records a match between two players' choices, as the host's replay has it.
    pub fn online(&self, name: &str, choices: [Value; 2], players: &[Player<G>]) -> Result<()> {
        let [host, guest] = choices.map(|choice| self.start(&choice, Seed(0), &[]));
        let setup = G::pair(&host?.run().setup, &guest?.run().setup).context("no online play")?;
        let mut session = self.start(&serde_json::to_value(setup)?, Seed(0), players)?;
        let run =
            Run { occupants: vec![Occupant::Person, Occupant::Remote], ..session.run().clone() };
        let recorder = Recorder::new(run);
        play(&mut session, players, |_, _| false);
        let mut playback = Playback::new(session.replay());
        while !playback.at_end() {
            playback.tick()?;
            recorder.record(playback.inputs(), playback.game());
        }
        self.save(name, &recorder.replay(Some(playback.game())))
    }

    /// Records what each setup starts, or that it is refused.
    pub fn setups(&self, setups: Vec<Value>) -> Result<()> {
        setups::record::<G>(&self.folder, self.rules, setups)
    }

    fn start(&self, setup: &Value, seed: Seed, players: &[Player<G>]) -> Result<Session<G>> {
        let setup = setup.as_object().context("a setup is a JSON object")?.clone();
        let request = RunRequest { rules: Some(self.rules), seed, setup, ..RunRequest::default() };
        let mut run = request.resolve::<G>(Occupant::Idle)?;
        run.occupants = players.iter().map(Player::occupant).collect();
        Ok(Session::start(run))
    }

    fn save(&self, name: &str, replay: &Replay<G>) -> Result<()> {
        Ok(fs::write(self.path(name), replay.encode())?)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{name}.replay"))
    }
}

/// Plays to the end, or to a little after the first wanted tick. Returns whether there was one.
fn play<G: Game>(
    session: &mut Session<G>,
    players: &[Player<G>],
    is_wanted: impl Fn(&G, &[G::Event]) -> bool,
) -> bool {
    let mut controllers = Vec::new();
    for (seat, player) in Seat::all().zip(players) {
        controllers.push(player.controller(session.run().seed, seat));
    }
    let mut end = TIME_LIMIT;
    let mut was_found = false;
    while session.ticks() < end && !session.game().status().is_over() {
        session.tick(|game, seat| match &mut controllers[seat.index()] {
            Some(controller) => controller.input(game, seat),
            None => G::Input::default(),
        });
        if !was_found && is_wanted(session.game(), session.events()) {
            was_found = true;
            end = session.ticks() + TIME_AFTER_EVENT;
        }
    }
    was_found
}

/// The names of one kind of content in the newest rules.
pub fn content<G: Game>(kind: &str) -> Vec<&'static str> {
    G::content().into_iter().find(|(listed, _)| *listed == kind).expect("a kind of content").1
}
