//! Caches each patch at each pitch and length as a sample.

use std::collections::HashMap;
use std::sync::Arc;

use quarters_canvas::sound::{Note, Patch};

use crate::synthesis::render;

pub const SAMPLE_RATE: u32 = 44_100;
/// Lengths are rounded down to this many in a second, so that notes can share samples.
const LENGTHS_PER_SECOND: f32 = 20.0;
const MAX_HELD_SECONDS: f32 = 8.0;
/// Past this many levels, 48 MB, the cache forgets the samples that were used longest ago.
const MAX_CACHED_LEVELS: usize = 12_000_000;

/// Mono sound that starts and ends in silence.
pub struct Sample {
    pub id: SampleId,
    pub levels: Vec<f32>,
}

impl Sample {
    pub fn seconds(&self) -> f64 {
        self.levels.len() as f64 / f64::from(SAMPLE_RATE)
    }
}

/// Lets a platform keep its own copy of each sample.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SampleId(u64);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Key {
    patch: *const Patch,
    note: Note,
    length: u16,
}

impl Key {
    fn new(patch: &'static Patch, note: Note, held: f32) -> Self {
        let sustains = patch.layers.iter().any(|layer| layer.sustains);
        let held = if sustains { held.min(MAX_HELD_SECONDS) } else { 0.0 };
        Self { patch, note, length: (held * LENGTHS_PER_SECOND) as u16 }
    }
}

struct Entry {
    sample: Arc<Sample>,
    last_use: u64,
}

#[derive(Default)]
pub(crate) struct SampleCache {
    entries: HashMap<Key, Entry>,
    levels: usize,
    uses: u64,
}

impl SampleCache {
    pub fn has(&self, patch: &'static Patch, note: Note, held: f32) -> bool {
        self.entries.contains_key(&Key::new(patch, note, held))
    }

    pub fn get(&mut self, patch: &'static Patch, note: Note, held: f32) -> Arc<Sample> {
        let key = Key::new(patch, note, held);
        self.uses += 1;
        if let Some(entry) = self.entries.get_mut(&key) {
            entry.last_use = self.uses;
            return Arc::clone(&entry.sample);
        }
        let levels = render(patch, note, f32::from(key.length) / LENGTHS_PER_SECOND);
        self.levels += levels.len();
        self.forget_oldest();
        let sample = Arc::new(Sample { id: SampleId(self.uses), levels });
        self.entries.insert(key, Entry { sample: Arc::clone(&sample), last_use: self.uses });
        sample
    }

    fn forget_oldest(&mut self) {
        while self.levels > MAX_CACHED_LEVELS
            && let Some((&key, entry)) = self.entries.iter().min_by_key(|(_, entry)| entry.last_use)
        {
            self.levels -= entry.sample.levels.len();
            self.entries.remove(&key);
        }
    }
}

#[cfg(test)]
mod tests {
    use quarters_canvas::sound::{Layer, Wave};

    use super::*;

    #[test]
    fn a_full_cache_forgets_the_sample_that_was_used_longest_ago() {
        static LONG: Patch = Patch::new(60, &[Layer::new(Wave::Noise, 0.1, 0.1).delay(100.0)]);
        let mut cache = SampleCache::default();
        for note in [1, 2, 1, 3] {
            cache.get(&LONG, Note(note), 0.0);
        }
        assert_eq!([1, 2, 3].map(|note| cache.has(&LONG, Note(note), 0.0)), [true, false, true]);
    }
}
