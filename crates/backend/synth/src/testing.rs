//! Test helpers that mix cues as a device would, without its limiter, and check the result for
//! clicks, clipping and silence. They also check that a tune lasts a minute before it repeats.

use quarters_canvas::sound::{Cues, Tune};

use crate::{SAMPLE_RATE, Score, Sequencer};

const SAMPLES_PER_FRAME: usize = SAMPLE_RATE as usize / 60;
/// The most that a sample may start or end away from zero without being heard as a click.
const MAX_EDGE_LEVEL: f32 = 0.002;

/// Mixes one list of cues for each sixtieth of a second, and panics on a click, on clipping, or
/// on a second of silence.
pub fn assert_clean(frames: impl IntoIterator<Item = Cues>) {
    let mut sequencer = Sequencer::default();
    let mut mix = Vec::<f32>::new();
    let mut played = 0;
    for cues in frames {
        let now = played as f64 / f64::from(SAMPLE_RATE);
        for voice in sequencer.schedule(&cues, now) {
            let levels = &voice.sample.levels;
            assert!(
                levels[0].abs() < MAX_EDGE_LEVEL && levels[levels.len() - 1].abs() < MAX_EDGE_LEVEL,
                "a click at {now} s"
            );
            let start = (voice.start.unwrap_or(now) * f64::from(SAMPLE_RATE)) as usize;
            let resampled = (0..).map_while(|n| levels.get((n as f32 * voice.speed) as usize));
            let end = start + (levels.len() as f32 / voice.speed) as usize + 2;
            mix.resize(mix.len().max(end), 0.0);
            for (sum, level) in mix[start..].iter_mut().zip(resampled) {
                *sum += level * voice.gain;
            }
        }
        played += SAMPLES_PER_FRAME;
    }
    mix.resize(played, 0.0);
    for (second, levels) in mix.chunks_exact(SAMPLE_RATE as usize).enumerate() {
        let peak = levels.iter().fold(0.0, |peak, level| level.abs().max(peak));
        assert!((0.01..1.0).contains(&peak), "second {second} peaks at {peak}");
    }
}

/// Checks that a tune runs a minute before it repeats, and is clean all the way.
pub fn assert_finished(tune: &'static Tune) {
    let seconds = Score::parse(tune.score).unwrap().seconds();
    assert!(seconds >= 60.0, "it repeats after {seconds} s");
    let cues = Cues { music: Some(tune.music()), ..Cues::default() };
    assert_clean(std::iter::repeat_n(cues, (seconds as usize + 3) * 60));
}
