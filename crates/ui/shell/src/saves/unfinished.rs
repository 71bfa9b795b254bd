//! Stores the run in progress every few seconds, so that a process or a tab that is killed loses
//! only its last moments. The next start turns that file into an ordinary replay.

use std::time::Duration;

use quarters_host::{Folder, Store};
use quarters_rules::Ticks;
use quarters_session::Recoverable;

use super::replays::{read_replay, remove_replay};

const EXTENSION: &str = ".unfinished";
const MIN_INTERVAL: Ticks = Ticks::seconds(3);
/// A long run takes longer to encode, so the interval grows by one tick for each so many.
const TICKS_PER_EXTRA_TICK: u32 = 600;

#[derive(Default)]
pub struct UnfinishedReplay {
    /// The file's name without its extension, once it has been written.
    stem: Option<String>,
    saved_length: Ticks,
}

impl UnfinishedReplay {
    /// A failure is not reported. If it lasts, the player hears of it when the run is stored.
    pub fn save_if_due(&mut self, store: &dyn Store, run: &dyn Recoverable, unix_time: Duration) {
        let length = run.length();
        if length < self.saved_length + MIN_INTERVAL + Ticks(length.0 / TICKS_PER_EXTRA_TICK) {
            return;
        }
        self.saved_length = length;
        let Some((game, file)) = run.recover() else { return };
        let started = unix_time.saturating_sub(Duration::from_secs_f32(length.as_seconds()));
        let stem = self.stem.get_or_insert_with(|| format!("{game}-{}", started.as_millis()));
        let _ = store.write_unsynced(&Folder::Replays.file(format!("{stem}{EXTENSION}")), &file);
    }

    /// Call this once the whole run is stored. Another copy of the program that started meanwhile
    /// has taken the file for a killed run's, so its replay goes too.
    pub fn remove(&mut self, store: &dyn Store) {
        if let Some(stem) = std::mem::take(self).stem {
            remove_replay(store, &format!("{stem}{EXTENSION}"));
            remove_replay(store, &format!("{stem}.replay"));
        }
    }
}

/// Makes a replay of each run that was cut off.
pub fn recover_unfinished(store: &dyn Store) {
    for name in store.list(Folder::Replays).unwrap_or_default() {
        let Some(stem) = name.strip_suffix(EXTENSION) else { continue };
        let Ok(Some(file)) = read_replay(store, &name) else { continue };
        // A power cut can leave a file that was never synced empty.
        let is_empty = file.iter().all(|&byte| byte == 0);
        if is_empty || store.write(&Folder::Replays.file(format!("{stem}.replay")), &file).is_ok() {
            tracing::info!(?name, is_empty, "found a run that was cut off");
            remove_replay(store, &name);
        }
    }
}
