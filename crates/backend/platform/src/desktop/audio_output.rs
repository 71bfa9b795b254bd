//! The `Output` trait for an audio device, and `KiraOutput`, which plays the synthesiser's mixer on
//! the system's device.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};

use kira::info::Info;
use kira::sound::{Sound, SoundData};
use kira::{AudioManager, AudioManagerSettings, Frame, interpolate_frame};
use quarters_synth::{Mixer, SAMPLE_RATE, Schedule, Stereo};

/// More than the fastest frame rate sends between two of the device's calls.
const MAX_WAITING_SCHEDULES: usize = 256;
const BLOCK_FRAMES: usize = 64;

/// An audio device. Tests replace it with a fake one.
pub trait Output {
    /// Seconds of sound played so far. It stops when the device is unplugged.
    fn clock(&self) -> f64;
    fn follow(&mut self, schedule: Schedule);
}

/// The system's default audio device.
pub struct KiraOutput {
    /// The device is open for as long as this is kept.
    _manager: AudioManager,
    schedules: SyncSender<Schedule>,
    /// The bits of the mixer's clock.
    clock: Arc<AtomicU64>,
}

impl KiraOutput {
    pub fn open() -> Option<Self> {
        // ALSA would print several lines each time that it finds no device.
        #[cfg(target_os = "linux")]
        let _error_handler = alsa::Output::local_error_handler();

        let mut manager = match AudioManager::new(AudioManagerSettings::default()) {
            Ok(manager) => manager,
            Err(error) => {
                tracing::debug!(%error, "cannot open the audio device");
                return None;
            }
        };
        let (schedules, received) = mpsc::sync_channel(MAX_WAITING_SCHEDULES);
        let stream = MixerStream::new(received);
        let clock = Arc::clone(&stream.clock);
        manager.play(stream).ok()?;
        Some(Self { _manager: manager, schedules, clock })
    }
}

impl Output for KiraOutput {
    fn clock(&self) -> f64 {
        f64::from_bits(self.clock.load(Ordering::Relaxed))
    }

    fn follow(&mut self, schedule: Schedule) {
        // The queue fills only if the device has stopped.
        let _ = self.schedules.try_send(schedule);
    }
}

/// Runs the mixer on the device's thread, and converts it to the device's sample rate.
struct MixerStream {
    mixer: Mixer,
    schedules: Receiver<Schedule>,
    clock: Arc<AtomicU64>,
    block: [Stereo; BLOCK_FRAMES],
    /// How many frames of `block` have been used.
    used: usize,
    /// The output lies between the middle two of these.
    window: [Frame; 4],
    fraction: f64,
}

impl MixerStream {
    fn new(schedules: Receiver<Schedule>) -> Self {
        Self {
            mixer: Mixer::default(),
            schedules,
            clock: Arc::default(),
            block: [[0.0; 2]; BLOCK_FRAMES],
            used: BLOCK_FRAMES,
            window: [Frame::ZERO; 4],
            fraction: 0.0,
        }
    }

    /// `seconds` is the length of one of the device's frames.
    fn next_frame(&mut self, seconds: f64) -> Frame {
        self.fraction += seconds * f64::from(SAMPLE_RATE);
        while self.fraction >= 1.0 {
            self.fraction -= 1.0;
            if self.used == BLOCK_FRAMES {
                self.mixer.mix(&mut self.block);
                self.used = 0;
            }
            let [left, right] = self.block[self.used];
            self.used += 1;
            self.window.rotate_left(1);
            self.window[3] = Frame::new(left, right);
        }
        let [previous, current, next, after] = self.window;
        interpolate_frame(previous, current, next, after, self.fraction as f32)
    }
}

impl Sound for MixerStream {
    fn on_start_processing(&mut self) {
        while let Ok(schedule) = self.schedules.try_recv() {
            self.mixer.follow(schedule);
        }
        self.clock.store(self.mixer.clock().to_bits(), Ordering::Relaxed);
    }

    fn process(&mut self, output: &mut [Frame], seconds: f64, _: &Info) {
        for frame in output {
            *frame = self.next_frame(seconds);
        }
    }

    fn finished(&self) -> bool {
        false
    }
}

impl SoundData for MixerStream {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), Infallible> {
        Ok((Box::new(self), ()))
    }
}

#[cfg(test)]
mod tests {
    use quarters_canvas::sound::{Cues, Layer, Patch, Wave};
    use quarters_synth::Sequencer;

    use super::*;

    #[test]
    fn a_tone_keeps_its_pitch_at_any_sample_rate() {
        static A: Patch = Patch::new(69, &[Layer::new(Wave::Sine, 0.5, 20.0)]);
        let cues = Cues { effects: vec![A.tuned(0)], ..Cues::default() };
        for rate in [22_050, 44_100, 48_000, 96_000] {
            let (schedules, received) = mpsc::sync_channel(1);
            let mut stream = MixerStream::new(received);
            assert!(schedules.send(Sequencer::default().schedule(&cues, 0.0)).is_ok());
            stream.on_start_processing();
            let levels: Vec<_> =
                (0..2 * rate).map(|_| stream.next_frame(1.0 / rate as f64).left).collect();
            let rises = levels[rate..].windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0);
            assert!(rises.count().abs_diff(440) <= 1, "{rate} Hz");
        }
    }
}
