use std::rc::Rc;

use quarters_canvas::sound::{Cue, Cues, Music, Tune};
use quarters_rules::{Rng, Seed};

use crate::sample::SampleBank;
use crate::{Sample, Score};

/// How far ahead music is handed to the device, in seconds, so that a slow frame cannot break
/// the beat.
const LOOK_AHEAD: f64 = 0.3;
/// The same effect twice within this many seconds would only be one effect, twice as loud.
const SHORTEST_REPEAT: f64 = 0.03;
/// Leaves room for effects above the music, and for both below full scale.
const MUSIC_LEVEL: f32 = 0.68;
const EFFECTS_LEVEL: f32 = 0.7;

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
pub struct Conductor {
    samples: SampleBank,
    performance: Option<Performance>,
    recent: Vec<(f64, Cue)>,
    rng: Rng,
}

struct Performance {
    tune: &'static Tune,
    score: Score,
    next: usize,
    /// When the next strike is due.
    due: f64,
}

impl Default for Conductor {
    fn default() -> Self {
        let rng = Seed::default().stream("pitch");
        Self { samples: SampleBank::default(), performance: None, recent: Vec::new(), rng }
    }
}

impl Conductor {
    /// `now` is the device's clock, in seconds.
    pub fn conduct(&mut self, cues: &Cues, now: f64) -> Vec<Voice> {
        self.recent.retain(|&(played, _)| (played..played + SHORTEST_REPEAT).contains(&now));
        let mut voices: Vec<_> =
            cues.effects.iter().filter_map(|&cue| self.effect(cue, now)).collect();
        match cues.music {
            Some(music) => self.perform(music, now, &mut voices),
            None => self.performance = None,
        }
        voices.retain(|voice| voice.gain > 0.0);
        voices
    }

    fn effect(&mut self, cue: Cue, now: f64) -> Option<Voice> {
        let repeats = |(_, other): &(f64, Cue)| {
            std::ptr::eq(other.patch, cue.patch) && other.note == cue.note && other.gain >= cue.gain
        };
        if self.recent.iter().any(repeats) {
            return None;
        }
        self.recent.push((now, cue));
        Some(Voice {
            sample: self.samples.get(cue.patch, cue.note, 0.0),
            start: None,
            speed: (self.rng.within(-cue.variation..cue.variation) / 12.0).exp2(),
            gain: cue.gain * EFFECTS_LEVEL,
            pan: cue.pan,
        })
    }

    fn perform(&mut self, music: Music, now: f64, voices: &mut Vec<Voice>) {
        self.performance.take_if(|playing| !std::ptr::eq(playing.tune, music.tune));
        let Performance { score, next, due, .. } =
            self.performance.get_or_insert_with(|| Performance {
                tune: music.tune,
                score: Score::parse(music.tune.score).expect("bundled scores are tested"),
                next: 0,
                due: f64::MIN,
            });
        // At the start, or after a stall, the tune goes on from here rather than catch up.
        if *due < now {
            *due = now + LOOK_AHEAD / 2.0;
        }
        let written_beat = 60.0 / score.beats_per_minute;
        while *due < now + LOOK_AHEAD {
            let strike = score.strikes[*next];
            // Notes keep their written length at any tempo, so that no new samples are needed.
            let sample = self.samples.get(
                strike.patch,
                strike.note,
                (strike.held * written_beat) as f32 * 0.85,
            );
            let gain = strike.gain * music.gain * MUSIC_LEVEL;
            voices.push(Voice { sample, start: Some(*due), speed: 1.0, gain, pan: strike.pan });
            *next = (*next + 1) % score.strikes.len();
            let wrap = if *next == 0 { score.beats } else { 0.0 };
            *due += (score.strikes[*next].beat + wrap - strike.beat) * written_beat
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
        let mut conductor = Conductor::default();
        frames
            .flat_map(|now| conductor.conduct(&cues, now))
            .filter_map(|voice| voice.start)
            .collect()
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
        let cue = crate::band::instrument("wood").unwrap().cue();
        let cues = Cues { effects: vec![cue; 12], music: None };
        let mut conductor = Conductor::default();
        let [first, second] = [0.0, 1.0].map(|now| conductor.conduct(&cues, now));
        assert_eq!((first.len(), second.len()), (1, 1));
        assert_ne!(first[0].speed, second[0].speed);
    }
}
