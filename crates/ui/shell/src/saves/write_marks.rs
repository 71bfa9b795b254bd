//! Finds writes that another tab has overwritten. A browser's storage has no lock, and a tab may
//! read it a moment before another tab's write arrives there. So each tab leaves the number of its
//! last write in the file, and makes its changes again if it finds an older number.

use std::collections::BTreeMap;

use quarters_cabinet::SaveNumber;
use serde::{Deserialize, Serialize};

/// Beyond this many writers, the one who wrote longest ago is forgotten.
const MAX_WRITERS: usize = 16;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct WriteMarks(BTreeMap<String, u64>);

impl WriteMarks {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The last of a writer's writes that the file includes. `None` if the file cannot say.
    pub fn last_write(&self, writer: &str) -> Option<SaveNumber> {
        let oldest = *self.0.values().min()?;
        let unlisted = if self.0.len() < MAX_WRITERS { 0 } else { oldest };
        Some(SaveNumber(self.0.get(writer).copied().unwrap_or(unlisted)))
    }

    /// Numbers a new write, which also comes after the writer's `previous` one.
    pub fn add_write(&mut self, writer: String, previous: SaveNumber) -> SaveNumber {
        let newest = self.0.values().copied().fold(previous.0, u64::max);
        let number = newest.saturating_add(1);
        self.0.insert(writer, number);
        if self.0.len() > MAX_WRITERS {
            let oldest = self.0.iter().min_by_key(|(_, number)| **number);
            let oldest = oldest.map(|(writer, _)| writer.clone()).unwrap_or_default();
            self.0.remove(&oldest);
        }
        SaveNumber(number)
    }
}
