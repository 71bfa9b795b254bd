//! Steps through one tune a sixteenth note at a time, and gives the voices of each step.

use quarters_canvas::sound::{Intensity, Music, Tune};

use crate::sample::SampleCache;
use crate::score::{BEATS_PER_BAR, NoteEvent};
use crate::{Bus, PlaybackId, Score, Voice};

const STEPS_PER_BEAT: u64 = 4;
const STEPS_PER_BAR: u64 = STEPS_PER_BEAT * BEATS_PER_BAR as u64;
/// A layer that has entered stays for this many bars, so that a brief lull does not drop it.
const MIN_BARS_AT_INTENSITY: u32 = 2;
/// A note is released after this much of its written length.
const HELD_FRACTION: f64 = 0.85;
/// How many of the coming notes may be rendered before they are due.
const NOTES_TO_PREPARE: usize = 96;

pub struct Playback {
    pub id: PlaybackId,
    pub tune: &'static Tune,
    pub score: Score,
    /// When the next step is due, on the device's clock.
    pub due: f64,
    /// How many steps have been played, over every repeat of the tune.
    step: u64,
    /// The index of the next note in the score.
    next: usize,
    /// How long a step takes at the present tempo.
    step_seconds: f64,
    intensity: Intensity,
    /// Bars since the game last asked for at least `intensity`.
    bars_above_game: u32,
}

#[derive(Clone, Copy)]
pub struct Bookmark(u64);

/// A beat of the tune, and its time on the device's clock.
pub struct Beat {
    pub number: f64,
    pub time: f64,
    pub seconds: f64,
}

impl Playback {
    pub fn new(id: PlaybackId, music: Music, start: f64) -> Self {
        let score = Score::parse(music.tune.score).expect("a tune is checked before it is played");
        Self {
            id,
            tune: music.tune,
            due: start,
            step: 0,
            next: 0,
            step_seconds: step_seconds(&score, music),
            intensity: music.intensity,
            bars_above_game: 0,
            score,
        }
    }

    /// The start of the four bars that are being played, to come back to later.
    pub fn bookmark(&self) -> Bookmark {
        let step = self.step % self.steps();
        Bookmark(step - step % (4 * STEPS_PER_BAR))
    }

    pub fn skip_to(&mut self, Bookmark(step): Bookmark) {
        let beat = (step / STEPS_PER_BEAT) as f64;
        self.step = step;
        self.next = self.score.events.partition_point(|event| event.beat < beat);
    }

    /// How many seconds behind it is, if `beat` is due at `now`.
    pub fn lag(&self, beat: f64, now: f64) -> f64 {
        self.due - now - (self.step as f64 - beat * STEPS_PER_BEAT as f64) * self.step_seconds
    }

    /// Goes to the first step after `beat`, which is due at `now`.
    pub fn seek(&mut self, beat: f64, now: f64) {
        let exact = beat * STEPS_PER_BEAT as f64;
        self.step = exact as u64 + 1;
        self.due = now + (self.step as f64 - exact) * self.step_seconds;
        let in_tune = (self.step % self.steps()) as f64 / STEPS_PER_BEAT as f64;
        self.next = self.score.events.partition_point(|event| event.beat < in_tune);
    }

    fn steps(&self) -> u64 {
        self.score.beats as u64 * STEPS_PER_BEAT
    }

    pub fn is_at_bar_line(&self) -> bool {
        self.step.is_multiple_of(STEPS_PER_BAR)
    }

    /// The first beat at or after `time`.
    pub fn beat_after(&self, time: f64) -> Beat {
        let step = self.step as f64 + (time - self.due) / self.step_seconds;
        let number = (step / STEPS_PER_BEAT as f64).ceil().max(0.0);
        let steps_away = number * STEPS_PER_BEAT as f64 - self.step as f64;
        let seconds = self.step_seconds * STEPS_PER_BEAT as f64;
        Beat { number, time: self.due + steps_away * self.step_seconds, seconds }
    }

    pub fn play_step(&mut self, music: Music, samples: &mut SampleCache, voices: &mut Vec<Voice>) {
        if self.is_at_bar_line() {
            self.follow_intensity(music.intensity);
        }
        self.step_seconds = step_seconds(&self.score, music);
        let steps_per_beat = STEPS_PER_BEAT as f64;
        let step = (self.step % self.steps()) as f64;
        if step == 0.0 {
            self.next = 0;
        }
        while let Some(event) = self.score.events.get(self.next)
            && event.beat * steps_per_beat < step + 1.0
        {
            self.next += 1;
            if (event.from..=event.until).contains(&self.intensity) {
                voices.push(Voice {
                    sample: samples.get(event.patch, event.note, self.held_seconds(event)),
                    start: Some(
                        self.due + (event.beat * steps_per_beat - step) * self.step_seconds,
                    ),
                    speed: 1.0,
                    gain: event.gain * self.score.gain,
                    pan: event.pan,
                    reverb: event.reverb,
                    bus: Bus::Music(self.id),
                });
            }
        }
        self.step += 1;
        self.due += self.step_seconds;
    }

    /// Renders one coming note, so that a whole new chord never has to be rendered in one frame.
    pub fn prepare_a_note(&self, samples: &mut SampleCache) {
        for event in self.score.events.iter().skip(self.next).take(NOTES_TO_PREPARE) {
            let held = self.held_seconds(event);
            if !samples.has(event.patch, event.note, held) {
                samples.get(event.patch, event.note, held);
                return;
            }
        }
    }

    /// Notes keep their written length at any tempo, so that no new samples are needed.
    fn held_seconds(&self, event: &NoteEvent) -> f32 {
        (event.held * self.score.seconds_per_beat() * HELD_FRACTION) as f32
    }

    fn follow_intensity(&mut self, asked: Intensity) {
        self.bars_above_game += 1;
        if asked >= self.intensity || self.bars_above_game >= MIN_BARS_AT_INTENSITY {
            self.intensity = asked;
            self.bars_above_game = 0;
        }
    }
}

fn step_seconds(score: &Score, music: Music) -> f64 {
    match music.clock {
        Some(clock) => 60.0 / f64::from(clock.beats_a_minute) / STEPS_PER_BEAT as f64,
        None => score.seconds_per_beat() / STEPS_PER_BEAT as f64 / f64::from(music.tempo),
    }
}
