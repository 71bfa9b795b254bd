//! Plays a run or a replay with no screen, and reports the result.

use std::collections::BTreeMap;

use quarters_rules::{Game, GameEvent, Outcome, RulesVersion, Seat, Seed, StateHash, Ticks};
use serde::{Serialize, Serializer};

use crate::{Playback, Replay, ReplayError, Run, Session};

/// How a run went. Other programs read this as JSON, so fields are only ever added.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Report {
    pub game: &'static str,
    pub rules: RulesVersion,
    pub seed: Seed,
    pub ticks: Ticks,
    pub finished: bool,
    pub winner: Option<Seat>,
    pub score: u64,
    #[serde(serialize_with = "as_text")]
    pub hash: StateHash,
    pub events: EventCounts,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub figures: BTreeMap<&'static str, u64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub aids: Vec<&'static str>,
}

/// How many events there were of each kind.
type EventCounts = BTreeMap<&'static str, u64>;

impl Report {
    fn new<G: Game>(game: &G, seed: Seed, ticks: Ticks, events: EventCounts) -> Self {
        let outcome = game.status().outcome();
        Self {
            game: G::ID,
            rules: game.rules_version(),
            seed,
            ticks,
            finished: outcome.is_some(),
            winner: outcome.and_then(Outcome::winner),
            score: game.score(),
            hash: StateHash::of(game),
            events,
            figures: game.figures().into_iter().collect(),
            aids: Vec::new(),
        }
    }
}

/// Plays a run with nobody at the controls, to its end or to `limit`.
pub fn simulate<G: Game>(run: Run<G>, limit: Ticks) -> (Report, Replay<G>) {
    let mut session = Session::start(run);
    let mut counts = EventCounts::new();
    while session.ticks() < limit && !session.game().status().is_over() {
        session.tick(|_, _| G::Input::default());
        count_events(&mut counts, session.events());
    }
    let report = Report::new(session.game(), session.run().seed, session.ticks(), counts);
    (report, session.replay())
}

/// Plays a replay to its end, checking its hashes.
pub fn verify<G: Game>(replay: Replay<G>) -> Result<Report, ReplayError> {
    let mut playback = Playback::new(replay);
    let mut counts = EventCounts::new();
    while !playback.at_end() {
        playback.tick()?;
        count_events(&mut counts, playback.events());
    }
    let report = Report::new(playback.game(), playback.run().seed, playback.ticks(), counts);
    Ok(Report { aids: playback.replay().aids().unwrap_or_default().names(), ..report })
}

fn count_events(counts: &mut EventCounts, events: &[impl GameEvent]) {
    for event in events {
        *counts.entry(event.kind()).or_default() += 1;
    }
}

fn as_text<S: Serializer>(hash: &StateHash, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(hash)
}
