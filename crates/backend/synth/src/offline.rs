//! Mixes cues with no device, a sixtieth of a second at a time, and measures their loudness.

use ebur128::{EbuR128, Mode};
use quarters_canvas::sound::Cues;

use crate::{Mixer, SAMPLE_RATE, Schedule, Sequencer, Stereo};

const FRAMES_PER_STEP: usize = SAMPLE_RATE as usize / OfflineMix::STEPS_PER_SECOND;

#[derive(Default)]
pub struct OfflineMix {
    pub frames: Vec<Stereo>,
    pub mixer: Mixer,
    sequencer: Sequencer,
}

/// Measured as EBU R 128 says.
#[derive(Clone, Copy, Debug)]
pub struct Loudness {
    pub lufs: f64,
    /// The highest level, between samples too, in dB from full scale.
    pub true_peak_db: f64,
}

impl OfflineMix {
    pub const STEPS_PER_SECOND: usize = 60;

    pub fn step(&mut self, cues: &Cues) {
        let schedule = self.schedule(cues);
        self.mix(schedule);
    }

    pub(crate) fn schedule(&mut self, cues: &Cues) -> Schedule {
        self.sequencer.schedule(cues, self.mixer.clock())
    }

    pub(crate) fn mix(&mut self, schedule: Schedule) {
        self.mixer.follow(schedule);
        let start = self.frames.len();
        self.frames.resize(start + FRAMES_PER_STEP, [0.0; 2]);
        self.mixer.mix(&mut self.frames[start..]);
    }
}

impl Loudness {
    pub fn of(frames: &[Stereo]) -> Self {
        Self::measure(frames).expect("the meter supports stereo at this rate")
    }

    fn measure(frames: &[Stereo]) -> Result<Self, ebur128::Error> {
        let mut meter = EbuR128::new(2, SAMPLE_RATE, Mode::I | Mode::TRUE_PEAK)?;
        meter.add_frames_f32(frames.as_flattened())?;
        let peak = meter.true_peak(0)?.max(meter.true_peak(1)?);
        Ok(Self { lufs: meter.loudness_global()?, true_peak_db: 20.0 * peak.log10() })
    }
}
