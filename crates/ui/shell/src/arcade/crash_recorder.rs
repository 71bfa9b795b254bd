//! Saves the replay of the current run from a panic hook.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use quarters_host::Store;
use quarters_session::Recoverable;

use crate::saves::write_replay;

/// Holds the run being played, for a platform whose panics do not unwind and so never close the
/// arcade. Clones share the run.
#[derive(Clone, Default)]
pub struct CrashRecorder(Rc<Cell<Option<Rc<dyn Recoverable>>>>);

impl CrashRecorder {
    pub(super) fn set_run(&self, run: Option<Rc<dyn Recoverable>>) {
        self.0.set(run);
    }

    pub fn save_replay(&self, store: &dyn Store, unix_time: Duration) {
        if let Some((game, file)) = self.0.take().and_then(|run| run.recover()) {
            // A failure is not reported, because the player is about to be told of the crash.
            let _ = write_replay(store, game, unix_time, None, &file);
        }
    }
}
