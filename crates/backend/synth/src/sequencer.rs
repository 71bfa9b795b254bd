//! Turns each frame's cues into voices: effects to play at once, and the music's next notes.

use std::rc::Rc;

use quarters_canvas::sound::{Cue, Cues, Music, Tune};
use quarters_rules::{Rng, Seed};

use crate::sample::SampleCache;
use crate::{Sample, Score};

/// How far ahead music is handed to the device, in seconds, so that a slow frame cannot break
/// the beat.
const LOOK_AHEAD: f64 = 0.3;
/// The same effect twice within this many seconds would only be one effect, twice as loud.
const MIN_REPEAT_INTERVAL: f64 = 0.03;
/// Leaves room for effects above the music, and for both below full scale.
const MUSIC_LEVEL: f32 = 0.68;
const EFFECTS_LEVEL: f32 = 0.7;
/// A note is released after this much of its written length.
const HELD_FRACTION: f32 = 0.85;

/// A sample to play.
pub struct Voice {
    pub sample: Rc<Sample>,
    /// On the device's clock, in seconds. `None` is at once.
    pub start: Option<f64>,
    pub speed: f32,
    pub gain: f32,
    pub pan: f32,
}

/// Follows the cues of each frame and says which voices to start.
pub struct Sequencer {
    samples: SampleCache,
    playback: Option<Playback>,
    /// Effects that have just been played, each with its time.
    recent: Vec<(f64, Cue)>,
    rng: Rng,
}

/// The tune that is playing, and how far it has got.
struct Playback {
    tune: &'static Tune,
    score: Score,
    /// The index of the next note in the score.
    next: usize,
    /// When the next note is due, on the device's clock.
    due: f64,
}

impl Default for Sequencer {
    fn default() -> Self {
        let rng = Seed::default().stream("pitch");
        Self { samples: SampleCache::default(), playback: None, recent: Vec::new(), rng }
    }
}

impl Sequencer {
    /// `now` is the device's clock, in seconds.
    pub fn schedule(&mut self, cues: &Cues, now: f64) -> Vec<Voice> {
        self.recent.retain(|&(played, _)| (played..played + MIN_REPEAT_INTERVAL).contains(&now));
        let mut voices = Vec::new();
        for &cue in &cues.effects {
            if !self.is_repeat(cue) {
                self.recent.push((now, cue));
                voices.push(self.effect_voice(cue));
            }
        }
        match cues.music {
            Some(music) => self.schedule_music(music, now, &mut voices),
            None => self.playback = None,
        }
        voices.retain(|voice| voice.gain > 0.0);
        voices
    }

    /// Whether the same sound has just been played, at least as loudly.
    fn is_repeat(&self, cue: Cue) -> bool {
        self.recent.iter().any(|(_, other)| {
            std::ptr::eq(other.patch, cue.patch) && other.note == cue.note && other.gain >= cue.gain
        })
    }

    fn effect_voice(&mut self, cue: Cue) -> Voice {
        Voice {
            sample: self.samples.get(cue.patch, cue.note, 0.0),
            start: None,
            speed: (self.rng.within(-cue.variation..cue.variation) / 12.0).exp2(),
            gain: cue.gain * EFFECTS_LEVEL,
            pan: cue.pan,
        }
    }

    fn schedule_music(&mut self, music: Music, now: f64, voices: &mut Vec<Voice>) {
        self.playback.take_if(|playing| !std::ptr::eq(playing.tune, music.tune));
        let Playback { score, next, due, .. } = self.playback.get_or_insert_with(|| Playback {
            tune: music.tune,
            score: Score::parse(music.tune.score).expect("bundled scores are tested"),
            next: 0,
            due: f64::MIN,
        });
        // At the start, or after a stall, the tune goes on from here rather than catch up.
        if *due < now {
            *due = now + LOOK_AHEAD / 2.0;
        }
        let seconds_per_beat = 60.0 / score.beats_per_minute;
        while *due < now + LOOK_AHEAD {
            let event = score.events[*next];
            // Notes keep their written length at any tempo, so that no new samples are needed.
            let held_seconds = (event.held * seconds_per_beat) as f32 * HELD_FRACTION;
            let sample = self.samples.get(event.patch, event.note, held_seconds);
            let gain = event.gain * music.gain * MUSIC_LEVEL;
            voices.push(Voice { sample, start: Some(*due), speed: 1.0, gain, pan: event.pan });
            *next = (*next + 1) % score.events.len();
            let wrap = if *next == 0 { score.beats } else { 0.0 };
            *due += (score.events[*next].beat + wrap - event.beat) * seconds_per_beat
                / f64::from(music.tempo);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    static BEAT: Tune =
        Tune { score: "tempo 120\ntrack d kick 1 0 0\nsection a\nd x x x x\nplay a" };

    fn starts(tempo: f32, frames: impl Iterator<Item = f64>) -> Vec<f64> {
        let cues = Cues { music: Some(Music { tempo, ..BEAT.music() }), ..Cues::default() };
        let mut sequencer = Sequencer::default();
        let mut starts = Vec::new();
        for now in frames {
            starts.extend(sequencer.schedule(&cues, now).iter().filter_map(|voice| voice.start));
        }
        starts
    }

    #[test]
    fn the_beat_is_even_through_uneven_frames_and_across_the_loop() {
        let frames = || (0..60).map(|frame| f64::from(frame) * 0.1 + f64::from(frame % 3) * 0.04);
        for (tempo, gap) in [(1.0, 0.5), (2.0, 0.25)] {
            let starts = starts(tempo, frames());
            assert!(starts.len() > 8);
            assert!(
                starts.windows(2).all(|pair| (pair[1] - pair[0] - gap).abs() < 1e-9),
                "{starts:?}"
            );
        }
    }

    #[test]
    fn a_stall_does_not_pile_notes_up() {
        assert_eq!(starts(1.0, [0.0, 30.0].into_iter()), [0.15, 30.15]);
    }

    #[test]
    fn an_effect_varies_in_pitch_and_never_doubles_itself() {
        let cue = crate::instruments::instrument("wood").unwrap().cue();
        let cues = Cues { effects: vec![cue; 12], music: None };
        let mut sequencer = Sequencer::default();
        let [first, second] = [0.0, 1.0].map(|now| sequencer.schedule(&cues, now));
        assert_eq!((first.len(), second.len()), (1, 1));
        assert_ne!(first[0].speed, second[0].speed);
    }
}
