//! Stores, lists and prunes the replays of past runs. A run's time and score are in its file name.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use quarters_cabinet::Speed;
use quarters_host::{Folder, Store, StoreError};
use quarters_rules::RulesVersion;
use quarters_session::{Header, MAX_REPLAY_BYTES};

use crate::GameEntry;

/// How many of each game's newest replays are kept.
const RECENT_REPLAYS_KEPT: usize = 100;
/// How many best-scoring replays are kept under each rules version, however old they are.
const BEST_REPLAYS_KEPT: usize = 10;
/// A name with a shorter number in place of the time is one that a player chose.
const MIN_TIME_DIGITS: usize = 13;

/// A score that a player has earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunScore {
    pub score: u64,
    /// The slowest game speed that was used during the run.
    pub speed: Speed,
}

/// A stored replay, whose file name is `GAME-MILLISECONDS[-SCORE[-SPEEDpc]].replay`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredReplay {
    pub name: String,
    pub unix_time: Duration,
    /// `None` for a run that earned no score.
    pub run_score: Option<RunScore>,
}

impl StoredReplay {
    pub(super) fn from_file_name(name: String, game: &str) -> Option<Self> {
        let stem = name.strip_prefix(game)?.strip_prefix('-')?.strip_suffix(".replay")?;
        let parts: Vec<_> = stem.split('-').collect();
        let run_score = match parts[1..] {
            [] => None,
            [score] => Some(RunScore { score: score.parse().ok()?, speed: Speed::FULL }),
            [score, speed] => {
                let percent: f32 = speed.strip_suffix("pc")?.parse().ok()?;
                Some(RunScore { score: score.parse().ok()?, speed: percent.into() })
            }
            _ => return None,
        };
        if parts[0].len() < MIN_TIME_DIGITS {
            return None;
        }
        let millis = parts[0].parse().ok()?;
        Some(Self { unix_time: Duration::from_millis(millis), run_score, name })
    }
}

/// A game's stored replays, newest first.
pub fn recent_runs(store: &dyn Store, game: &str) -> Result<Vec<StoredReplay>, StoreError> {
    let names = store.list(Folder::Replays)?.into_iter();
    let mut runs: Vec<_> =
        names.filter_map(|name| StoredReplay::from_file_name(name, game)).collect();
    runs.sort_by_key(|run| Reverse(run.unix_time));
    Ok(runs)
}

/// The best of `runs` under each rules version, starting with the newest version.
pub fn best_of(store: &dyn Store, game: &GameEntry, runs: &[StoredReplay]) -> Vec<StoredReplay> {
    let score = |run: &StoredReplay| run.run_score.map_or(0, |run_score| run_score.score);
    let mut by_rules = BTreeMap::<_, Vec<StoredReplay>>::new();
    for run in runs.iter().filter(|run| score(run) > 0) {
        by_rules.entry(rules_version_of(store, &run.name)).or_default().push(run.clone());
    }
    // A file that cannot be read may be a newer version's best run, so it keeps its place.
    let is_ranked = |run: &StoredReplay| match read_replay(store, &run.name) {
        Ok(Some(file)) => (game.replays.is_ranked)(&file).unwrap_or(true),
        _ => true,
    };
    let mut best = Vec::new();
    for mut runs in by_rules.into_values().rev() {
        runs.sort_by_key(|run| (Reverse(score(run)), run.unix_time));
        best.extend(runs.into_iter().filter(is_ranked).take(BEST_REPLAYS_KEPT));
    }
    best
}

/// The rules version of a replay file. `None` if the file is missing or cannot be read.
pub(super) fn rules_version_of(store: &dyn Store, name: &str) -> Option<RulesVersion> {
    let file = read_replay(store, name).ok().flatten()?;
    let header = Header::read(&file).ok()?;
    Some(header.rules_version)
}

/// Stores a run's replay, and deletes the oldest. A file that a player named is never deleted.
pub fn store_replay(
    store: &dyn Store,
    game: &GameEntry,
    unix_time: Duration,
    run_score: Option<RunScore>,
    replay: &[u8],
) -> Result<(), StoreError> {
    write_replay(store, game.id, unix_time, run_score, replay)?;
    let runs = recent_runs(store, game.id)?;
    // Replays from a clock that was ahead are not counted, or they would push out every new one.
    let past: Vec<_> = runs.iter().filter(|run| run.unix_time <= unix_time).collect();
    if past.len() <= RECENT_REPLAYS_KEPT {
        return Ok(());
    }
    let best = best_of(store, game, &runs);
    for run in &past[RECENT_REPLAYS_KEPT..] {
        if !best.contains(run) {
            remove_replay(store, &run.name);
        }
    }
    Ok(())
}

pub fn write_replay(
    store: &dyn Store,
    game: &str,
    unix_time: Duration,
    run_score: Option<RunScore>,
    replay: &[u8],
) -> Result<(), StoreError> {
    let suffix = match run_score {
        None => String::new(),
        Some(RunScore { score, speed: Speed::FULL }) => format!("-{score}"),
        Some(RunScore { score, speed }) => format!("-{score}-{speed}pc"),
    };
    let name = format!("{game}-{}{suffix}.replay", unix_time.as_millis());
    store.write(&Folder::Replays.file(name), replay)
}

pub fn read_replay(store: &dyn Store, name: &str) -> Result<Option<Vec<u8>>, StoreError> {
    store.read(&Folder::Replays.file(name), MAX_REPLAY_BYTES)
}

pub(super) fn remove_replay(store: &dyn Store, name: &str) {
    // An error is ignored, because another copy of the program may have removed the file first.
    let _ = store.remove(&Folder::Replays.file(name));
}
