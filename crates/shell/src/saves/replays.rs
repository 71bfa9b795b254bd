use std::time::Duration;

use quarters_cabinet::Day;
use quarters_host::{FileId, Folder, Store, StoreError};
use quarters_session::MAX_REPLAY_BYTES;

/// Of each game's runs, and of its daily ghosts.
const REPLAYS_KEPT: usize = 100;

/// Stores a run's replay, and lets the oldest go. One that a player has renamed is kept for good.
pub fn shelve(
    store: &dyn Store,
    game: &str,
    unix_time: Duration,
    replay: &[u8],
) -> Result<(), StoreError> {
    store
        .write(&Folder::Replays.file(format!("{game}-{}.replay", unix_time.as_millis())), replay)?;
    let millis = |text: &str| text.parse::<u64>().ok().filter(|_| text.len() >= 13);
    remove_oldest(store, &format!("{game}-"), millis)
}

pub fn keep_ghost(
    store: &dyn Store,
    game: &str,
    day: Day,
    replay: &[u8],
) -> Result<(), StoreError> {
    store.write(&ghost_file(game, day), replay)?;
    remove_oldest(store, &format!("{game}-daily-"), |text| text.parse::<Day>().ok())
}

pub fn read_ghost(store: &dyn Store, game: &str, day: Day) -> Option<Vec<u8>> {
    store.read(&ghost_file(game, day), MAX_REPLAY_BYTES).ok()?
}

fn ghost_file(game: &str, day: Day) -> FileId {
    Folder::Replays.file(format!("{game}-daily-{day}.replay"))
}

fn remove_oldest<T: Ord>(
    store: &dyn Store,
    prefix: &str,
    date: impl Fn(&str) -> Option<T>,
) -> Result<(), StoreError> {
    let dated =
        |name: String| Some((date(name.strip_prefix(prefix)?.strip_suffix(".replay")?)?, name));
    let mut shelf: Vec<_> = store.list(Folder::Replays)?.into_iter().filter_map(dated).collect();
    shelf.sort();
    for (_, name) in shelf.into_iter().rev().skip(REPLAYS_KEPT) {
        // Another copy of the program may have removed it first.
        let _ = store.remove(&Folder::Replays.file(name));
    }
    Ok(())
}
