//! When a file is written.

use quarters_canvas::motion::Since;
use quarters_host::Store;

use super::{Care, SaveFile, Sections};
use crate::Venue;

/// In seconds: between saves while a game ticks, and between tries after one has failed.
const INTERVAL_IN_PLAY: f32 = 1.0;
const RETRY_INTERVAL: f32 = 10.0;

pub struct ScheduledFile {
    pub file: SaveFile,
    /// The least time between saves outside play and in it, in seconds.
    interval: f32,
    interval_in_play: f32,
    last_save: Since,
}

impl ScheduledFile {
    /// Saved in the frame that it changes, so a purchase is on disk before it is on the screen.
    /// A browser has no disk to wait for, and no chance to save after a panic.
    pub fn profile(venue: Venue) -> Self {
        let interval_in_play = if venue == Venue::Browser { 0.0 } else { INTERVAL_IN_PLAY };
        Self {
            file: SaveFile::profile(),
            interval: 0.0,
            interval_in_play,
            last_save: Since::LONG_AGO,
        }
    }

    /// A held key changes a volume many times a second.
    pub fn settings() -> Self {
        let (interval, interval_in_play) = (0.5, INTERVAL_IN_PLAY);
        Self { file: SaveFile::settings(), interval, interval_in_play, last_save: Since::LONG_AGO }
    }

    /// This and the others return what the player should be told.
    pub fn load(&mut self, store: &dyn Store, sections: &mut Sections) -> Vec<String> {
        self.file.sync(store, sections, Care::Full)
    }

    pub fn save_if_due(
        &mut self,
        store: &dyn Store,
        sections: &mut Sections,
        care: Care,
        seconds: f32,
    ) -> Vec<String> {
        self.last_save.advance(seconds);
        let interval = match care {
            _ if self.file.has_failed() => RETRY_INTERVAL,
            Care::Hasty => self.interval_in_play,
            Care::Full => self.interval,
        };
        if self.last_save.0 >= interval { self.save(store, sections, care) } else { Vec::new() }
    }

    pub fn save(&mut self, store: &dyn Store, sections: &mut Sections, care: Care) -> Vec<String> {
        if !self.file.needs_writing(sections, care) {
            return Vec::new();
        }
        self.last_save = Since::NOW;
        self.file.sync(store, sections, care)
    }
}
