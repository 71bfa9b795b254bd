//! Tests the sequencer's timing, layers, stingers and ducking.

use quarters_canvas::sound::{BeatClock, Intensity, Note, Stinger, Tune};

use super::*;
use crate::instruments::{BELL, instrument};

/// A bar takes 2 s. The kick is on the left, and the urgent layer on the right.
static BEAT: Tune = Tune::new(
    "beat",
    "tempo 120\ntrack d kick 1 -1 0\ntrack u hat 1 1 0 from urgent\n\
     section a\nchords Am | D\nd x x x x\nu x x x x\nplay a",
);
static OTHER: Tune = Tune::new("other", "tempo 90\ntrack d wood 1 0 0\nsection a\nd x\nplay a");
/// When a tune that is first asked for at 0 starts.
const START: f64 = 0.15;

/// Runs ten frames a second, and gives each voice.
fn voices(seconds: u32, mut cues_at: impl FnMut(f64) -> Cues) -> Vec<Voice> {
    let mut sequencer = Sequencer::default();
    let mut voices = Vec::new();
    for frame in 0..10 * seconds {
        let now = f64::from(frame) / 10.0;
        voices.extend(sequencer.schedule(&cues_at(now), now).voices);
    }
    voices
}

/// The start of each voice that is wanted, in milliseconds from the start of the tune.
fn starts(voices: &[Voice], is_wanted: impl Fn(&Voice) -> bool) -> Vec<i64> {
    let start = |voice: &Voice| ((voice.start.unwrap() - START) * 1000.0).round() as i64;
    voices.iter().filter(|voice| is_wanted(voice)).map(start).collect()
}

#[test]
fn the_beat_is_even_at_any_tempo_and_across_the_loop() {
    for (tempo, gap) in [(1.0, 500), (2.0, 250)] {
        let voices = voices(9, |_| Cues::of_music(Music { tempo, ..BEAT.music() }));
        let starts = starts(&voices, |_| true);
        assert!(starts.len() > 16);
        assert!(starts.windows(2).all(|pair| pair[1] - pair[0] == gap), "{starts:?}");
    }
}

#[test]
fn a_stall_does_not_pile_notes_up() {
    let mut sequencer = Sequencer::default();
    let cues = Cues::of_music(BEAT.music());
    sequencer.schedule(&cues, 0.0);
    assert!(sequencer.schedule(&cues, 30.0).voices.len() <= 1);
}

#[test]
fn a_layer_enters_on_the_next_bar_and_leaves_on_a_bar_two_later() {
    let voices = voices(12, |now| {
        let intensity = if (0.7..2.7).contains(&now) { Intensity::Urgent } else { Intensity::Calm };
        Cues::of_music(Music { intensity, ..BEAT.music() })
    });
    let layer = starts(&voices, |voice| voice.pan > 0.0);
    assert_eq!(layer, [2000, 2500, 3000, 3500, 4000, 4500, 5000, 5500]);
}

#[test]
fn a_new_tune_starts_at_once_or_waits_for_the_bar() {
    for (entry, expected) in [(Entry::AtOnce, 700), (Entry::OnTheBar, 2000)] {
        let voices = voices(3, |now| {
            Cues::of_music(if now < 0.7 { BEAT.music() } else { Music { entry, ..OTHER.music() } })
        });
        assert_eq!(starts(&voices, |voice| voice.pan == 0.0), [expected]);
    }
}

#[test]
fn a_tune_that_stops_is_faded_out() {
    let mut sequencer = Sequencer::default();
    let Bus::Music(id) = sequencer.schedule(&Cues::of_music(BEAT.music()), 0.0).voices[0].bus
    else {
        panic!("the first voice is not music")
    };
    assert_eq!(sequencer.schedule(&Cues::default(), 1.0).ended, Some((id, 1.0)));
}

#[test]
fn a_stinger_starts_on_the_next_beat_with_the_notes_of_its_chord() {
    // The fifth, octave and tenth of A minor, and then of D major.
    for (asked_at, beat, notes) in [(0.8, 1000, [76, 81, 84]), (2.0, 2000, [81, 86, 90])] {
        let voices = voices(3, |now| Cues {
            stinger: (now == asked_at).then_some(Stinger::Reward),
            ..Cues::of_music(BEAT.music())
        });
        let is_stinger = |voice: &Voice| voice.bus == Bus::Effects;
        assert_eq!(starts(&voices, is_stinger), [beat, beat + 125, beat + 250]);
        for (voice, note) in voices.iter().filter(|voice| is_stinger(voice)).zip(notes) {
            assert!(voice.sample.levels == crate::synthesis::render(&BELL, Note(note), 0.0));
        }
    }
}

#[test]
fn a_ducking_effect_lowers_the_music_until_it_has_died_away_unless_effects_are_muted() {
    for (effects_gain, expected) in [(1.0, [DUCKED_GAIN, DUCKED_GAIN, 1.0]), (0.0, [1.0; 3])] {
        let mut sequencer = Sequencer::default();
        let mut cues = Cues { effects_gain, ..Cues::of_music(BEAT.music()) };
        cues.play(BELL.cue().ducking());
        let gains = [0.0, 1.0, 2.0].map(|now| {
            let gain = sequencer.schedule(&cues, now).music_gain;
            cues.effects.clear();
            gain
        });
        assert_eq!(gains, expected);
    }
}

#[test]
fn an_effect_varies_in_pitch_and_never_doubles_itself() {
    let cues = Cues { effects: vec![instrument("wood").unwrap().cue(); 12], ..Cues::default() };
    let mut sequencer = Sequencer::default();
    let [first, second] = [0.0, 1.0].map(|now| sequencer.schedule(&cues, now).voices);
    assert_eq!((first.len(), second.len()), (1, 1));
    assert_ne!(first[0].speed, second[0].speed);
}

#[test]
fn a_tune_that_was_left_on_the_bar_goes_on_from_its_last_phrase() {
    static LONG: Tune = Tune::new(
        "long",
        "tempo 480\ntrack a kick 1 -1 0\ntrack b kick 1 1 0\n\
         section a\na x|x|x|x\nsection b\nb x|x|x|x\nplay a b",
    );
    let voices = voices(8, |now| {
        let tune = if (2.5..4.0).contains(&now) { &OTHER } else { &LONG };
        Cues::of_music(Music { entry: Entry::OnTheBar, ..tune.music() })
    });
    let pans: Vec<_> = voices.iter().map(|voice| voice.pan as i32).collect();
    assert_eq!(pans[..12], [-1, -1, -1, -1, 1, 1, 0, 1, 1, 1, 1, -1]);
}

#[test]
fn a_stinger_is_dropped_while_another_waits_for_its_beat() {
    let voices = voices(2, |now| Cues {
        stinger: (0.7..1.0).contains(&now).then_some(Stinger::Reward),
        ..Cues::of_music(BEAT.music())
    });
    assert_eq!(starts(&voices, |voice| voice.bus == Bus::Effects), [1000, 1125, 1250]);
}

#[test]
fn a_tune_keeps_in_step_with_a_games_beat_even_after_the_game_jumps_back() {
    // The game is at 150 beats a minute, and goes back 3.3 beats after five seconds.
    let beat_at = |now: f64| 2.5 * now - if now < 5.0 { 0.0 } else { 3.3 };
    let voices = voices(10, |now| {
        let clock = BeatClock { beats_a_minute: 150.0, beat: Some(beat_at(now)) };
        Cues::of_music(Music { clock: Some(clock), ..BEAT.music() })
    });
    let starts = voices.iter().filter_map(|voice| voice.start);
    let heard: Vec<_> = starts.filter(|start| !(5.0..5.3).contains(start)).map(beat_at).collect();
    assert!(heard.len() > 20);
    assert!(heard.iter().all(|beat| (beat - beat.round()).abs() < 0.01), "{heard:?}");
}
