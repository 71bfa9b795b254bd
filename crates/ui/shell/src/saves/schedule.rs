//! Decides when to write a save file: soon after a change, less often in play or after a failure.

use quarters_canvas::motion::Since;
use quarters_host::Store;

use super::{Durability, SaveFile, Sections};
use crate::Venue;

/// The least time between saves during play, in seconds.
const INTERVAL_IN_PLAY: f32 = 1.0;
/// The least time between saves of the settings, in seconds. A held key changes a volume many
/// times a second.
const SETTINGS_INTERVAL: f32 = 0.5;
/// The time before a failed save is tried again, in seconds.
const RETRY_INTERVAL: f32 = 10.0;

/// A save file and the timing of its writes. Loading and saving return messages for the player.
pub struct ScheduledFile {
    pub file: SaveFile,
    /// The least time between saves outside play, in seconds.
    interval: f32,
    /// The least time between saves during play, in seconds.
    interval_in_play: f32,
    last_save: Since,
}

impl ScheduledFile {
    /// In menus the profile is saved in the frame that it changes, so a purchase is stored before
    /// it is shown. A browser does the same in play, as it has no disk to wait for and cannot save
    /// after a panic.
    pub fn profile(venue: Venue) -> Self {
        let interval_in_play = if venue == Venue::Browser { 0.0 } else { INTERVAL_IN_PLAY };
        Self {
            file: SaveFile::profile(),
            interval: 0.0,
            interval_in_play,
            last_save: Since::LONG_AGO,
        }
    }

    pub fn settings() -> Self {
        Self {
            file: SaveFile::settings(),
            interval: SETTINGS_INTERVAL,
            interval_in_play: INTERVAL_IN_PLAY,
            last_save: Since::LONG_AGO,
        }
    }

    pub fn load(&mut self, store: &dyn Store, sections: &mut Sections) -> Vec<String> {
        self.file.sync(store, sections, Durability::Synced)
    }

    /// Call this on every frame, with the `seconds` since the last one.
    pub fn save_if_due(
        &mut self,
        store: &dyn Store,
        sections: &mut Sections,
        durability: Durability,
        seconds: f32,
    ) -> Vec<String> {
        self.last_save.advance(seconds);
        let interval = match durability {
            _ if self.file.has_failed() => RETRY_INTERVAL,
            Durability::Unsynced => self.interval_in_play,
            Durability::Synced => self.interval,
        };
        if self.last_save.0 >= interval {
            self.save(store, sections, durability)
        } else {
            Vec::new()
        }
    }

    /// Saves now, if there is anything to write.
    pub fn save(
        &mut self,
        store: &dyn Store,
        sections: &mut Sections,
        durability: Durability,
    ) -> Vec<String> {
        if !self.file.needs_writing(sections, durability) {
            return Vec::new();
        }
        self.last_save = Since::NOW;
        self.file.sync(store, sections, durability)
    }
}
