use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use quarters_host::Store;
use quarters_session::Recoverable;

use crate::saves::shelve;

/// The run being played, for a platform whose panics do not unwind and so never get to close the
/// arcade. Clones share it.
#[derive(Clone, Default)]
pub struct CrashRecorder(Rc<Cell<Option<Rc<dyn Recoverable>>>>);

impl CrashRecorder {
    pub(super) fn carry(&self, run: Option<Rc<dyn Recoverable>>) {
        self.0.set(run);
    }

    pub fn save_replay(&self, store: &dyn Store, unix_time: Duration) {
        if let Some((game, file)) = self.0.take().and_then(|run| run.recover()) {
            // The player is about to be told of something worse.
            let _ = shelve(store, game, unix_time, None, &file);
        }
    }
}
