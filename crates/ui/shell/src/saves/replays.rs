//! The shelf of replays. A run's time and score are in its file's name.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use quarters_cabinet::Speed;
use quarters_host::{Folder, Store, StoreError};
use quarters_rules::RulesVersion;
use quarters_session::{Header, MAX_REPLAY_BYTES};

use super::ghosts::ghost_day;

/// Of each game's runs.
const REPLAYS_KEPT: usize = 100;
/// Under each rules version. These stay however old they are.
pub const BEST_KEPT: usize = 10;

/// A score that a player has earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub score: u64,
    /// The slowest that the run was played at.
    pub speed: Speed,
}

/// A run, as `GAME-MILLISECONDS[-SCORE[-SPEEDpc]].replay`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shelved {
    pub name: String,
    pub unix_time: Duration,
    pub mark: Option<Mark>,
}

impl Shelved {
    fn named(name: String, game: &str) -> Option<Self> {
        let stem = name.strip_prefix(game)?.strip_prefix('-')?.strip_suffix(".replay")?;
        let parts: Vec<_> = stem.split('-').collect();
        let mark = match parts[1..] {
            [] => None,
            [score] => Some(Mark { score: score.parse().ok()?, speed: Speed::FULL }),
            [score, speed] => {
                let percent: f32 = speed.strip_suffix("pc")?.parse().ok()?;
                Some(Mark { score: score.parse().ok()?, speed: percent.into() })
            }
            _ => return None,
        };
        let millis = parts[0].parse().ok().filter(|_| parts[0].len() >= 13)?;
        Some(Self { unix_time: Duration::from_millis(millis), mark, name })
    }
}

/// The newest first.
pub fn recent_runs(store: &dyn Store, game: &str) -> Result<Vec<Shelved>, StoreError> {
    let names = store.list(Folder::Replays)?.into_iter();
    let mut runs: Vec<_> = names.filter_map(|name| Shelved::named(name, game)).collect();
    runs.sort_by_key(|run| Reverse(run.unix_time));
    Ok(runs)
}

/// The files that are neither a shelved run nor a ghost of any of `games`.
pub fn renamed_files(store: &dyn Store, games: &[&str]) -> Result<Vec<String>, StoreError> {
    let is_shelved = |name: &str, game: &str| {
        Shelved::named(name.into(), game).is_some() || ghost_day(name, game).is_some()
    };
    let mut names = store.list(Folder::Replays)?;
    names.retain(|name| name.ends_with(".replay") && !games.iter().any(|it| is_shelved(name, it)));
    names.sort();
    Ok(names)
}

/// The best of `runs` under each rules version, the newest version's first.
pub fn best_of(store: &dyn Store, runs: &[Shelved]) -> Vec<Shelved> {
    let mut by_rules = BTreeMap::<_, Vec<Shelved>>::new();
    for run in runs.iter().filter(|run| run.mark.is_some()) {
        by_rules.entry(rules_of(store, &run.name)).or_default().push(run.clone());
    }
    let mut best = Vec::new();
    for mut runs in by_rules.into_values().rev() {
        runs.sort_by_key(|run| (Reverse(run.mark.map(|mark| mark.score)), run.unix_time));
        best.extend(runs.into_iter().take(BEST_KEPT));
    }
    best
}

/// `None` for a file that is missing or cannot be read.
pub(super) fn rules_of(store: &dyn Store, name: &str) -> Option<RulesVersion> {
    Some(Header::read(&read_replay(store, name).ok()??).ok()?.rules_version)
}

/// Stores a run's replay, and lets the oldest go. One that a player has renamed is kept for good.
pub fn shelve(
    store: &dyn Store,
    game: &str,
    unix_time: Duration,
    mark: Option<Mark>,
    replay: &[u8],
) -> Result<(), StoreError> {
    let mark = match mark {
        None => String::new(),
        Some(Mark { score, speed: Speed::FULL }) => format!("-{score}"),
        Some(Mark { score, speed }) => format!("-{score}-{}pc", speed.percent()),
    };
    let name = format!("{game}-{}{mark}.replay", unix_time.as_millis());
    store.write(&Folder::Replays.file(name), replay)?;
    let runs = recent_runs(store, game)?;
    if runs.len() <= REPLAYS_KEPT {
        return Ok(());
    }
    let best = best_of(store, &runs);
    remove(
        store,
        runs.into_iter().skip(REPLAYS_KEPT).filter(|it| !best.contains(it)).map(|it| it.name),
    );
    Ok(())
}

pub fn read_replay(store: &dyn Store, name: &str) -> Result<Option<Vec<u8>>, StoreError> {
    store.read(&Folder::Replays.file(name), MAX_REPLAY_BYTES)
}

pub(super) fn remove(store: &dyn Store, names: impl Iterator<Item = String>) {
    for name in names {
        // Another copy of the program may have removed it first.
        let _ = store.remove(&Folder::Replays.file(name));
    }
}
