//! Turns sound cues and scores into samples, each with the time at which it should start, and
//! mixes them.
//!
//! Only single notes are rendered ahead, and they are cached: a whole rendered minute of music
//! would take 21 MB. The desktop plays each [`Schedule`] through the [`Mixer`]. A browser builds
//! the same mix from Web Audio nodes, which work outside the page's thread.

mod chord;
mod instruments;
mod mixer;
#[cfg(not(target_arch = "wasm32"))]
mod offline;
mod playback;
pub mod reverb;
mod sample;
mod schedule;
mod score;
mod sequencer;
mod stinger;
mod synthesis;
#[cfg(feature = "testing")]
pub mod testing;

pub use mixer::{Mixer, Stereo};
#[cfg(not(target_arch = "wasm32"))]
pub use offline::{Loudness, OfflineMix};
pub use sample::{SAMPLE_RATE, Sample, SampleId};
pub use schedule::{Bus, FADE_LAG, GAIN_LAG, PlaybackId, Schedule, Voice};
pub use score::{Score, ScoreError};
pub use sequencer::Sequencer;
