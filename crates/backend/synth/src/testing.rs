//! Test helpers that mix cues as a device would. They check for clicks, clipping and silence, that
//! a tune is complete and at the right loudness, and that a warning is heard over the music.

use std::collections::BTreeSet;

use fundsp::prelude32::bandpass_hz;
use quarters_canvas::sound::{Cue, Cues, Intensity, Music, Tune};

use crate::{Loudness, OfflineMix, SAMPLE_RATE, Score, Stereo};

const SECOND: usize = SAMPLE_RATE as usize;
/// The most that a sample may start or end away from zero without being heard as a click.
const MAX_EDGE_LEVEL: f32 = 0.002;
/// Above this level the limiter takes off more than 8 dB, and is heard to pump.
const MAX_LIMITER_INPUT: f32 = 1.9;
const MIN_TUNE_SECONDS: f64 = 150.0;
/// How far a warning must rise above the music in some third of an octave.
const MIN_WARNING_MARGIN_DB: f32 = 6.0;

/// Mixes one list of cues for each sixtieth of a second, and panics on a click, on clipping, or
/// on a second of silence.
#[track_caller]
pub fn assert_clean(steps: impl IntoIterator<Item = Cues>) -> Loudness {
    let mut mix = OfflineMix::default();
    for cues in steps {
        let now = mix.mixer.clock();
        let schedule = mix.schedule(&cues);
        for voice in &schedule.voices {
            let levels = &voice.sample.levels;
            let edge = levels[0].abs().max(levels[levels.len() - 1].abs());
            assert!(edge < MAX_EDGE_LEVEL, "a click at {now} s");
        }
        mix.mix(schedule);
        let level = mix.mixer.loudest_input();
        assert!(level < MAX_LIMITER_INPUT, "the mix reaches {level} at {now} s");
    }
    for (second, frames) in mix.frames.chunks_exact(SECOND).enumerate() {
        let is_heard = frames.as_flattened().iter().any(|level| level.abs() > 0.01);
        assert!(is_heard, "second {second} is silent");
    }
    let loudness = Loudness::of(&mix.frames);
    assert!(loudness.true_peak_db < -1.0, "{loudness:?}");
    loudness
}

/// Checks a tune's length and form. Then plays it round to its start, through each intensity in
/// turn, and checks that it is clean and at −16 ± 2 LUFS.
#[track_caller]
pub fn assert_finished(tune: &'static Tune) {
    let name = tune.name;
    let score = Score::parse(tune.score).unwrap_or_else(|error| panic!("{name}: {error}"));
    let sections = BTreeSet::from_iter(score.form()).len();
    assert!(score.seconds() >= MIN_TUNE_SECONDS, "{name} repeats after {} s", score.seconds());
    assert!((3..score.form().len()).contains(&sections), "{name} needs 3 sections, and a return");

    let steps = (score.seconds() as usize + 3) * OfflineMix::STEPS_PER_SECOND;
    let cues_at = |step| {
        Cues::of_music(Music { intensity: Intensity::ALL[3 * step / steps], ..tune.music() })
    };
    let Loudness { lufs, .. } = assert_clean((0..steps).map(cues_at));
    assert!((-18.0..=-14.0).contains(&lufs), "{name} is at {lufs:.1} LUFS");
}

/// Plays each warning at eight moments of each tune at its most urgent, and checks that it always
/// rises above the ducked music.
#[track_caller]
pub fn assert_warnings_stand_clear(warnings: &[Cue], tunes: &[&'static Tune]) {
    const MOMENTS: usize = 8;
    const STEPS_APART: usize = 199;
    let frames_apart = STEPS_APART * SECOND / OfflineMix::STEPS_PER_SECOND;
    let mut failures = Vec::new();
    for (index, &warning) in warnings.iter().enumerate() {
        let mix = |cue: Cue, music: Option<Music>| {
            let mut mix = OfflineMix::default();
            for step in 0..(MOMENTS + 1) * STEPS_APART {
                let is_due = step > 0 && step % STEPS_APART == 0;
                let effects = if is_due { vec![cue] } else { Vec::new() };
                mix.step(&Cues { effects, music, ..Cues::default() });
            }
            mix.frames
        };
        let alone = mix(warning, None);
        let loudest = loudest_window(&alone[frames_apart..2 * frames_apart]);
        for tune in tunes {
            // A warning that is too quiet to hear still ducks the music.
            let urgent = Music { intensity: Intensity::Urgent, ..tune.music() };
            let music = mix(Cue { gain: 1e-6, ..warning }, Some(urgent));
            for moment in 1..=MOMENTS {
                let start = moment * frames_apart + loudest;
                let margin = margin_db(&alone[start..][..WINDOW], &music[start..][..WINDOW]);
                if margin < MIN_WARNING_MARGIN_DB {
                    failures.push(format!("warning {index} is {margin:.1} dB over {}", tune.name));
                }
            }
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}

/// The ear judges a sound's level over about this many frames.
const WINDOW: usize = SECOND / 12;

fn loudest_window(frames: &[Stereo]) -> usize {
    let energy =
        |start: usize| -> f32 { frames[start..][..WINDOW].iter().map(|it| it[0] * it[0]).sum() };
    let starts = (0..frames.len() - WINDOW).step_by(WINDOW / 8);
    starts.max_by(|&a, &b| energy(a).total_cmp(&energy(b))).unwrap_or(0)
}

/// How far `sound` is above `masker` in its best third of an octave, from 200 Hz to 6.4 kHz.
fn margin_db(sound: &[Stereo], masker: &[Stereo]) -> f32 {
    let energy = |frames: &[Stereo], hertz: f32| -> f32 {
        let mut band = bandpass_hz(hertz, 4.3);
        frames.iter().map(|[left, right]| band.filter_mono(left + right).powi(2)).sum()
    };
    let mut best = f32::MIN;
    for third in 0..=15_u8 {
        let hertz = 200.0 * (f32::from(third) / 3.0).exp2();
        best = best.max(10.0 * (energy(sound, hertz) / energy(masker, hertz)).log10());
    }
    best
}
