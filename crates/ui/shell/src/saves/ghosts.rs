//! Stores ghosts: each day's best run on the daily course, under each rules version.
//!
//! The day's first ghost is `GAME-daily-DATE.replay`. A run under other rules never replaces it,
//! and is stored as `GAME-daily-DATE-rules-N.replay`.

use std::collections::BTreeSet;

use quarters_cabinet::Day;
use quarters_host::{Folder, Store, StoreError};
use quarters_rules::{Game, RulesVersion};
use quarters_session::Replay;

use super::replays::{read_replay, remove_replay, rules_version_of};

/// How many days of ghosts are kept for each game.
const DAYS_KEPT: usize = 100;

/// A day's best run, and its score.
pub struct Ghost<G: Game> {
    pub replay: Replay<G>,
    pub score: u64,
}

impl<G: Game> Ghost<G> {
    /// The day's ghost under these rules or, if there is none yet, the day's first ghost.
    pub fn to_race(store: &dyn Store, day: Day, rules: RulesVersion) -> Option<Self> {
        let own = Self::read(store, day, &file_name(store, G::ID, day, rules));
        own.or_else(|| Self::read(store, day, &first_ghost_name(G::ID, day)))
    }

    /// Makes a run the day's ghost if it is the best under its rules. The stored ghost is read
    /// again, because another copy of the program may have beaten it.
    pub fn offer(
        store: &dyn Store,
        day: Day,
        rules: RulesVersion,
        score: Option<u64>,
        file: &[u8],
    ) -> Result<(), StoreError> {
        let name = file_name(store, G::ID, day, rules);
        if Self::read(store, day, &name).is_some_and(|ghost| Some(ghost.score) >= score) {
            return Ok(());
        }
        store.write(&Folder::Replays.file(name), file)?;
        remove_old_days(store, G::ID, day)
    }

    /// `None` if the file is damaged or is of another day's course. The next run then replaces it.
    fn read(store: &dyn Store, day: Day, name: &str) -> Option<Self> {
        let file = read_replay(store, name).ok().flatten()?;
        let replay = Replay::<G>::decode(&file).ok()?;
        if replay.run().seed != day.seed() {
            return None;
        }
        let score = quarters_session::verify(replay.clone()).ok()?.score;
        Some(Self { replay, score })
    }
}

fn first_ghost_name(game: &str, day: Day) -> String {
    format!("{game}-daily-{day}.replay")
}

fn file_name(store: &dyn Store, game: &str, day: Day, rules: RulesVersion) -> String {
    let first = first_ghost_name(game, day);
    match rules_version_of(store, &first) {
        Some(other) if other != rules => format!("{game}-daily-{day}-rules-{rules}.replay"),
        _ => first,
    }
}

/// The day in a ghost's file name. `None` if the name is not that of one of this game's ghosts.
pub(super) fn ghost_day(name: &str, game: &str) -> Option<Day> {
    let stem = name.strip_prefix(game)?.strip_prefix("-daily-")?.strip_suffix(".replay")?;
    match stem.split_once("-rules-") {
        Some((day, version)) if version.parse::<u16>().is_ok() => day.parse().ok(),
        _ => stem.parse().ok(),
    }
}

/// Days after `today` are not counted, or a clock that was once ahead would cost every new ghost.
fn remove_old_days(store: &dyn Store, game: &str, today: Day) -> Result<(), StoreError> {
    let names = store.list(Folder::Replays)?;
    let days: BTreeSet<_> = names.iter().filter_map(|name| ghost_day(name, game)).collect();
    let Some(&newest_expired) = days.range(..=today).nth_back(DAYS_KEPT) else { return Ok(()) };
    for name in &names {
        if ghost_day(name, game).is_some_and(|day| day <= newest_expired) {
            remove_replay(store, name);
        }
    }
    Ok(())
}
