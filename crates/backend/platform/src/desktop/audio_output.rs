//! The `Output` trait for an audio device, and `KiraOutput`, which plays samples on the system's
//! device through kira and a limiter.

use std::collections::HashMap;
use std::time::Duration;

use kira::clock::{ClockHandle, ClockSpeed, ClockTime};
use kira::effect::compressor::CompressorBuilder;
use kira::sound::static_sound::StaticSoundData;
use kira::track::MainTrackBuilder;
use kira::{AudioManager, AudioManagerSettings, Decibels, Frame, StartTime};
use quarters_synth::{SAMPLE_RATE, SampleId, Voice};

const MAX_VOICES: usize = 256;

/// An audio device. Tests replace it with a fake one.
pub trait Output {
    /// Seconds of sound played so far. It stops when the device is unplugged.
    fn clock(&self) -> f64;
    fn start(&mut self, voice: Voice);
}

/// The system's default audio device.
pub struct KiraOutput {
    manager: AudioManager,
    clock: ClockHandle,
    sounds: HashMap<SampleId, StaticSoundData>,
}

impl KiraOutput {
    pub fn open() -> Option<Self> {
        // ALSA would print several lines each time that it finds no device.
        #[cfg(target_os = "linux")]
        let _error_handler = alsa::Output::local_error_handler();

        let limiter = CompressorBuilder::new()
            .threshold(-6.0)
            .ratio(12.0)
            .attack_duration(Duration::from_millis(1))
            .release_duration(Duration::from_millis(150));
        let main_track_builder =
            MainTrackBuilder::new().sound_capacity(MAX_VOICES).with_effect(limiter);
        let settings = AudioManagerSettings { main_track_builder, ..Default::default() };
        let mut manager = match AudioManager::new(settings) {
            Ok(manager) => manager,
            Err(error) => {
                tracing::debug!(%error, "cannot open the audio device");
                return None;
            }
        };
        let mut clock = manager.add_clock(ClockSpeed::TicksPerSecond(1.0)).ok()?;
        clock.start();
        Some(Self { manager, clock, sounds: HashMap::new() })
    }
}

impl Output for KiraOutput {
    fn clock(&self) -> f64 {
        let time = self.clock.time();
        time.ticks as f64 + time.fraction
    }

    fn start(&mut self, Voice { sample, start, speed, gain, pan }: Voice) {
        let sound = self.sounds.entry(sample.id).or_insert_with(|| StaticSoundData {
            sample_rate: SAMPLE_RATE,
            frames: sample.levels.iter().copied().map(Frame::from_mono).collect(),
            settings: Default::default(),
            slice: None,
        });
        let on_clock = |seconds| ClockTime::from_ticks_f64(self.clock.id(), seconds).into();
        let sound = sound
            .start_time(start.map_or(StartTime::Immediate, on_clock))
            .playback_rate(f64::from(speed))
            .volume(Decibels(20.0 * gain.log10()))
            .panning(pan);
        // If every voice is in use, this sound is skipped.
        let _ = self.manager.play(sound);
    }
}
