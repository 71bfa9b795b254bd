//! Turns sound cues and scores into samples, each with the time at which it should start.
//!
//! Only single notes are ever rendered, and they are cached: a whole rendered minute of music
//! would take 21 MB. A platform has only to start each [`Voice`] on time.

mod instruments;
mod sample;
mod score;
mod sequencer;
#[cfg(feature = "testing")]
pub mod testing;

pub use sample::{SAMPLE_RATE, Sample, SampleId};
pub use score::{Score, ScoreError};
pub use sequencer::{Sequencer, Voice};
