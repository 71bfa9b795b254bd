//! The notes of each stinger, and how they are fitted to the tune that is playing.

use quarters_canvas::sound::{Note, Stinger};

use crate::chord::{Chord, Degree};
use crate::instruments::BELL;
use crate::playback::{Beat, Playback};
use crate::sample::SampleCache;
use crate::{Bus, Voice};

const LOWEST_ROOT: Note = Note(65);
const GAIN: f32 = 1.0;
const REVERB: f32 = 0.4;
/// The time that a device needs to start a voice exactly.
const NOTICE_SECONDS: f64 = 0.03;
const BEAT_SECONDS_WITH_NO_TUNE: f64 = 0.4;

/// Each note's start, in sixteenths from the beat, and its degree of the chord.
fn notes(stinger: Stinger) -> &'static [(u8, i16)] {
    match stinger {
        Stinger::Reward => &[(0, 5), (1, 8), (2, 10)],
        Stinger::Triumph => &[(0, 1), (1, 3), (2, 5), (3, 8), (4, 5), (4, 10), (4, 15)],
        Stinger::Setback => &[(0, 8), (2, 5), (4, 3), (6, 1)],
    }
}

pub fn voices(
    stinger: Stinger,
    playback: Option<&Playback>,
    now: f64,
    samples: &mut SampleCache,
) -> Vec<Voice> {
    let time = now + NOTICE_SECONDS;
    let beat = match playback {
        Some(playback) => playback.beat_after(time),
        None => Beat { number: 0.0, time, seconds: BEAT_SECONDS_WITH_NO_TUNE },
    };
    let score = playback.map(|playback| &playback.score);
    let patch = score.map_or(&BELL, |score| score.stinger);
    let mut voices = Vec::new();
    for &(sixteenth, degree) in notes(stinger) {
        let offset = f64::from(sixteenth) / 4.0;
        let chord = score.and_then(|score| score.chord_at(beat.number + offset));
        let degree = Degree::new(degree).expect("a degree of a chord");
        let note = chord.unwrap_or(Chord::OPEN_C).note(degree, LOWEST_ROOT);
        voices.push(Voice {
            sample: samples.get(patch, note, 0.1),
            start: Some(beat.time + offset * beat.seconds),
            speed: 1.0,
            gain: GAIN,
            pan: 0.12 * f32::from(sixteenth) - 0.3,
            reverb: REVERB,
            bus: Bus::Effects,
        });
    }
    voices
}
