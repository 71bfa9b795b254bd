//! Mixes scheduled voices into stereo, through the reverb and a limiter.

use std::f32::consts::FRAC_PI_4;

use fundsp::prelude32::{AudioUnit, limiter_stereo};

use crate::reverb::{TAIL_SECONDS, reverb};
use crate::{Bus, FADE_LAG, GAIN_LAG, SAMPLE_RATE, Schedule, Voice};

const RATE: f32 = SAMPLE_RATE as f32;
/// Voices past this many are skipped, so that the list never allocates on a device's thread.
const MAX_VOICES: usize = 256;
const BLOCK_FRAMES: usize = 128;
/// The limiter keeps samples 0.8 dB under this level, which leaves room for peaks between them.
const CEILING: f32 = 0.84;
const INAUDIBLE: f32 = 1e-4;

/// A left and a right level.
pub type Stereo = [f32; 2];

pub struct Mixer {
    /// How many frames have been mixed.
    frame: u64,
    voices: Vec<ActiveVoice>,
    music_gain: f32,
    music_target: f32,
    reverb: Box<dyn AudioUnit>,
    limiter: Box<dyn AudioUnit>,
    /// The last frame in which a voice sounded.
    last_sound: u64,
    loudest_input: f32,
}

struct ActiveVoice {
    voice: Voice,
    start: u64,
    /// How far into its sample it is.
    position: f64,
    fades_from: u64,
    fade: f32,
}

/// The left, right and reverb levels of one frame.
type Sends = [f32; 3];

impl Default for Mixer {
    fn default() -> Self {
        let mut limiter = limiter_stereo(0.004, 0.15);
        limiter.allocate();
        Self {
            frame: 0,
            voices: Vec::with_capacity(MAX_VOICES),
            music_gain: 0.0,
            music_target: 0.0,
            reverb: reverb(),
            limiter: Box::new(limiter),
            last_sound: 0,
            loudest_input: 0.0,
        }
    }
}

impl Mixer {
    /// Seconds of sound mixed so far.
    pub fn clock(&self) -> f64 {
        self.frame as f64 / f64::from(SAMPLE_RATE)
    }

    /// The highest level that has reached the limiter.
    pub fn loudest_input(&self) -> f32 {
        self.loudest_input
    }

    pub fn follow(&mut self, schedule: Schedule) {
        let frame_at = |seconds: f64| (seconds * f64::from(SAMPLE_RATE)).round() as u64;
        self.music_target = schedule.music_gain;
        let room = MAX_VOICES - self.voices.len();
        for voice in schedule.voices.into_iter().take(room) {
            let start = voice.start.map_or(self.frame, frame_at);
            self.voices.push(ActiveVoice {
                voice,
                start,
                position: 0.0,
                fades_from: u64::MAX,
                fade: 1.0,
            });
        }
        if let Some((id, time)) = schedule.ended {
            for active in &mut self.voices {
                if active.voice.bus == Bus::Music(id) {
                    active.fades_from = frame_at(time);
                }
            }
        }
    }

    pub fn mix(&mut self, output: &mut [Stereo]) {
        for block in output.chunks_mut(BLOCK_FRAMES) {
            if !self.voices.is_empty() {
                self.last_sound = self.frame;
            }
            if (self.frame - self.last_sound) as f32 > TAIL_SECONDS * RATE {
                block.fill([0.0; 2]);
            } else {
                self.mix_block(block);
            }
            self.frame += block.len() as u64;
        }
    }

    fn mix_block(&mut self, output: &mut [Stereo]) {
        let mut music = [[0.0; 3]; BLOCK_FRAMES];
        let mut effects = [[0.0; 3]; BLOCK_FRAMES];
        self.voices.retain_mut(|active| {
            let bus = if active.voice.bus == Bus::Effects { &mut effects } else { &mut music };
            active.add_to(&mut bus[..output.len()], self.frame)
        });
        for (index, frame) in output.iter_mut().enumerate() {
            self.music_gain += (self.music_target - self.music_gain) / (GAIN_LAG * RATE);
            let [left, right, sent] =
                [0, 1, 2].map(|send| effects[index][send] + self.music_gain * music[index][send]);
            let mut wet = [0.0; 2];
            self.reverb.tick(&[sent], &mut wet);
            let mixed = [left + wet[0], right + wet[1]];
            self.loudest_input = self.loudest_input.max(mixed[0].abs()).max(mixed[1].abs());
            self.limiter.tick(&mixed.map(|level| level / CEILING), frame);
            *frame = frame.map(|level| level * CEILING);
        }
    }
}

impl ActiveVoice {
    /// Adds to a block that starts at `first_frame`. Returns false once the voice has ended.
    fn add_to(&mut self, block: &mut [Sends], first_frame: u64) -> bool {
        let Voice { sample, speed, gain, pan, reverb, .. } = &self.voice;
        let wait = self.start.saturating_sub(first_frame) as usize;
        let angle = (pan + 1.0) * FRAC_PI_4;
        let sends = [angle.cos(), angle.sin(), *reverb].map(|share| share * gain);
        let decay =
            if first_frame >= self.fades_from { 1.0 - 1.0 / (FADE_LAG * RATE) } else { 1.0 };
        if wait >= block.len() {
            self.fade *= decay.powi(block.len() as i32);
            return true;
        }
        for frame in &mut block[wait..] {
            let index = self.position as usize;
            let Some(&[here, next]) = sample.levels.get(index..index + 2) else { return false };
            let level = (here + (next - here) * (self.position - index as f64) as f32) * self.fade;
            for (sum, share) in frame.iter_mut().zip(sends) {
                *sum += level * share;
            }
            self.position += f64::from(*speed);
            self.fade *= decay;
        }
        self.fade > INAUDIBLE
    }
}

#[cfg(test)]
mod tests {
    use quarters_canvas::sound::{Layer, Patch, Wave};

    use super::*;
    use crate::PlaybackId;
    use crate::sample::SampleCache;

    static TONE: Patch = Patch::new(69, &[Layer::new(Wave::Sine, 0.5, 0.1).sustained()]);
    const MUSIC: Bus = Bus::Music(PlaybackId(1));

    /// Three seconds of tone, from 1 s.
    fn tone(bus: Bus) -> Voice {
        let sample = SampleCache::default().get(&TONE, TONE.note, 3.0);
        Voice { sample, start: Some(1.0), speed: 1.0, gain: 1.0, pan: -1.0, reverb: 0.0, bus }
    }

    /// The left and right peaks of the tenth of a second from each time, in hundredths.
    fn peaks<const N: usize>(schedule: Schedule, times: [f32; N]) -> [[i32; 2]; N] {
        let mut mixer = Mixer::default();
        let mut output = vec![[0.0; 2]; 5 * SAMPLE_RATE as usize];
        mixer.follow(schedule);
        mixer.mix(&mut output);
        times.map(|time| {
            let frames = &output[(time * RATE) as usize..][..SAMPLE_RATE as usize / 10];
            [0, 1].map(|side| {
                frames.iter().map(|it| (100.0 * it[side]).round() as i32).max().unwrap()
            })
        })
    }

    #[test]
    fn a_voice_sounds_at_its_time_and_on_its_side() {
        let schedule = Schedule { voices: vec![tone(Bus::Effects)], ..Schedule::default() };
        assert_eq!(peaks(schedule, [0.89, 1.0, 4.2]), [[0, 0], [50, 0], [0, 0]]);
    }

    #[test]
    fn music_follows_its_gain_and_fades_when_its_tune_ends() {
        let ended = Some((PlaybackId(1), 2.0));
        let schedule = Schedule { voices: vec![tone(MUSIC)], music_gain: 0.5, ended };
        assert_eq!(peaks(schedule, [1.5, 2.7]), [[25, 0], [0, 0]]);
    }

    #[test]
    fn the_reverb_reaches_the_other_side_and_outlasts_the_voice() {
        let voice = Voice { reverb: 1.0, ..tone(Bus::Effects) };
        let [[_, right]] = peaks(Schedule { voices: vec![voice], ..Schedule::default() }, [4.2]);
        assert!(right > 0);
    }

    #[test]
    fn a_mix_that_is_far_too_loud_stays_under_the_ceiling() {
        let voice = Voice { gain: 8.0, ..tone(Bus::Effects) };
        let peaks = peaks(Schedule { voices: vec![voice], ..Schedule::default() }, [1.0, 2.0]);
        assert!(peaks.iter().all(|[left, _]| (70..=84).contains(left)), "{peaks:?}");
    }
}
