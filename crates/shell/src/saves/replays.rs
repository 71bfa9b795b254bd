use std::time::Duration;

use quarters_host::{Folder, Store, StoreError};

/// Of each game.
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
    let dated = |name: String| {
        let millis = name.strip_prefix(game)?.strip_prefix('-')?.strip_suffix(".replay")?;
        Some((millis.parse::<u64>().ok().filter(|_| millis.len() >= 13)?, name))
    };
    let mut shelf: Vec<_> = store.list(Folder::Replays)?.into_iter().filter_map(dated).collect();
    shelf.sort();
    for (_, name) in shelf.into_iter().rev().skip(REPLAYS_KEPT) {
        // Another copy of the program may have removed it first.
        let _ = store.remove(&Folder::Replays.file(name));
    }
    Ok(())
}
