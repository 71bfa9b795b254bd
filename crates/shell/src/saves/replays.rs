//! The shelf of replays. All that a list needs is in their names.

use std::cmp::Reverse;
use std::time::Duration;

use quarters_cabinet::{Day, Speed};
use quarters_host::{FileId, Folder, Store, StoreError};
use quarters_session::MAX_REPLAY_BYTES;

/// Of each game's runs, and of its daily ghosts.
const REPLAYS_KEPT: usize = 100;
/// These stay however old they are.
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

pub fn best_of(runs: &[Shelved]) -> Vec<Shelved> {
    let mut best: Vec<_> = runs.iter().filter(|run| run.mark.is_some()).cloned().collect();
    best.sort_by_key(|run| (Reverse(run.mark.map(|mark| mark.score)), run.unix_time));
    best.truncate(BEST_KEPT);
    best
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
    let best = best_of(&runs);
    remove(
        store,
        runs.into_iter().skip(REPLAYS_KEPT).filter(|it| !best.contains(it)).map(|it| it.name),
    );
    Ok(())
}

pub fn read_replay(store: &dyn Store, name: &str) -> Result<Option<Vec<u8>>, StoreError> {
    store.read(&Folder::Replays.file(name), MAX_REPLAY_BYTES)
}

pub fn keep_ghost(
    store: &dyn Store,
    game: &str,
    day: Day,
    replay: &[u8],
) -> Result<(), StoreError> {
    store.write(&ghost_file(game, day), replay)?;
    let mut days: Vec<_> =
        store.list(Folder::Replays)?.iter().filter_map(|name| ghost_day(name, game)).collect();
    days.sort();
    remove(store, days.into_iter().rev().skip(REPLAYS_KEPT).map(|day| ghost_file(game, day).name));
    Ok(())
}

pub fn read_ghost(store: &dyn Store, game: &str, day: Day) -> Option<Vec<u8>> {
    read_replay(store, &ghost_file(game, day).name).ok()?
}

fn ghost_day(name: &str, game: &str) -> Option<Day> {
    name.strip_prefix(game)?.strip_prefix("-daily-")?.strip_suffix(".replay")?.parse().ok()
}

fn ghost_file(game: &str, day: Day) -> FileId {
    Folder::Replays.file(format!("{game}-daily-{day}.replay"))
}

fn remove(store: &dyn Store, names: impl Iterator<Item = String>) {
    for name in names {
        // Another copy of the program may have removed it first.
        let _ = store.remove(&Folder::Replays.file(name));
    }
}
