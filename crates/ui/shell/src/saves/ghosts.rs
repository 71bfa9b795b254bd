//! Each day's best run on the daily course, under each rules version.
//!
//! The day's first ghost is `GAME-daily-DATE.replay`. One under other rules never replaces it, and is
//! `GAME-daily-DATE-rules-N.replay`.

use std::collections::BTreeSet;

use quarters_cabinet::Day;
use quarters_host::{Folder, Store, StoreError};
use quarters_rules::{Game, RulesVersion};
use quarters_session::Replay;

use super::replays::{read_replay, remove, rules_of};

/// For each game.
const DAYS_KEPT: usize = 100;

/// A day's best run, and its score.
pub struct Ghost<G: Game> {
    pub replay: Replay<G>,
    pub score: u64,
}

impl<G: Game> Ghost<G> {
    /// The ghost for a run under these rules: their own or, until they have one, the day's first.
    pub fn to_race(store: &dyn Store, day: Day, rules: RulesVersion) -> Option<Self> {
        let own = Self::read(store, day, &file_name(store, G::ID, day, rules));
        own.or_else(|| Self::read(store, day, &first_name(G::ID, day)))
    }

    /// Makes a run the day's ghost if it is the best under its rules. The ghost is read afresh, as
    /// another copy of the program may have bettered it meanwhile.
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
        remove_old_days(store, G::ID)
    }

    /// A file that cannot be read is no ghost, and the next run takes its place.
    fn read(store: &dyn Store, day: Day, name: &str) -> Option<Self> {
        let replay = Replay::<G>::decode(&read_replay(store, name).ok()??).ok()?;
        if replay.run().seed != day.seed() {
            return None;
        }
        let score = quarters_session::verify(replay.clone()).ok()?.score;
        Some(Self { replay, score })
    }
}

fn first_name(game: &str, day: Day) -> String {
    format!("{game}-daily-{day}.replay")
}

fn file_name(store: &dyn Store, game: &str, day: Day, rules: RulesVersion) -> String {
    let first = first_name(game, day);
    match rules_of(store, &first) {
        Some(other) if other != rules => format!("{game}-daily-{day}-rules-{rules}.replay"),
        _ => first,
    }
}

pub(super) fn ghost_day(name: &str, game: &str) -> Option<Day> {
    let stem = name.strip_prefix(game)?.strip_prefix("-daily-")?.strip_suffix(".replay")?;
    match stem.split_once("-rules-") {
        Some((day, version)) if version.parse::<u16>().is_ok() => day.parse().ok(),
        _ => stem.parse().ok(),
    }
}

fn remove_old_days(store: &dyn Store, game: &str) -> Result<(), StoreError> {
    let mut names = store.list(Folder::Replays)?;
    let days: BTreeSet<_> = names.iter().filter_map(|name| ghost_day(name, game)).collect();
    if let Some(&newest_to_go) = days.iter().nth_back(DAYS_KEPT) {
        names.retain(|name| ghost_day(name, game).is_some_and(|day| day <= newest_to_go));
        remove(store, names.into_iter());
    }
    Ok(())
}
