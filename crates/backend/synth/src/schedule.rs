//! What the sequencer asks of an output in one frame.

use std::sync::Arc;

use crate::Sample;

/// The time constant with which the music follows [`Schedule::music_gain`], in seconds.
pub const GAIN_LAG: f32 = 0.02;
/// The time constant with which a tune that has ended fades, in seconds.
pub const FADE_LAG: f32 = 0.12;

#[derive(Default)]
pub struct Schedule {
    pub voices: Vec<Voice>,
    /// Multiplies all music, even notes that have started.
    pub music_gain: f32,
    /// A tune that has been replaced or stopped, and when its notes start to fade.
    pub ended: Option<(PlaybackId, f64)>,
}

/// A sample to play.
pub struct Voice {
    pub sample: Arc<Sample>,
    /// On the device's clock, in seconds. `None` is at once.
    pub start: Option<f64>,
    pub speed: f32,
    pub gain: f32,
    /// From −1 to 1, at equal power.
    pub pan: f32,
    /// How much of it is sent to the reverb.
    pub reverb: f32,
    pub bus: Bus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bus {
    Effects,
    Music(PlaybackId),
}

/// One playing of a tune, from its start until it is replaced.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PlaybackId(pub(crate) u32);
