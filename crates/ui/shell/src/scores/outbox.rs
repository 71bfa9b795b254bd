//! The ranked runs that wait to be sent: for each mode, the best of each day. Each is a replay file
//! named `GAME_MODE_RULES_DAY_SORTKEY.unsent`.

use quarters_cabinet::Day;
use quarters_host::{FileId, Folder, Store, StoreError};
use quarters_scores::MAX_DAYS_LATE;

use super::RankedResult;

const EXTENSION: &str = ".unsent";

pub struct Unsent {
    pub file: FileId,
    /// The start of the name, which tells the day's board from all others.
    board: String,
    day: Day,
    sort_key: u64,
}

impl Unsent {
    fn from_name(name: String) -> Option<Self> {
        let (board, sort_key) = name.strip_suffix(EXTENSION)?.rsplit_once('_')?;
        let day = board.rsplit_once('_')?.1.parse().ok()?;
        Some(Self {
            board: board.into(),
            day,
            sort_key: sort_key.parse().ok()?,
            file: Folder::Replays.file(name),
        })
    }
}

/// The newest day's come first.
pub fn list_outbox(store: &dyn Store) -> Vec<Unsent> {
    let names = store.list(Folder::Replays).unwrap_or_default();
    let mut runs: Vec<_> = names.into_iter().filter_map(Unsent::from_name).collect();
    runs.sort_by_key(|run| std::cmp::Reverse(run.day));
    runs
}

/// A player who has joined no server keeps only the runs of the latest day, in case they join.
pub fn add_to_outbox(
    store: &dyn Store,
    result: RankedResult,
    day: Day,
    replay: &[u8],
    has_joined: bool,
) -> Result<(), StoreError> {
    let RankedResult { game, mode, rules, score, .. } = result;
    let board = format!("{game}_{}_{rules}_{day}", mode.name);
    let sort_key = mode.measure.sort_key(score);
    let waiting = list_outbox(store);
    if waiting.iter().any(|run| run.board == board && run.sort_key <= sort_key) {
        return Ok(());
    }
    store.write(&Folder::Replays.file(format!("{board}_{sort_key}{EXTENSION}")), replay)?;
    let days_kept = if has_joined { MAX_DAYS_LATE } else { 0 };
    for run in waiting {
        if run.board == board || day.days_since(run.day) > days_kept {
            // Another copy of the program may have sent it meanwhile.
            let _ = store.remove(&run.file);
        }
    }
    Ok(())
}
