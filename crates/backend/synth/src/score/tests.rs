//! Tests each part of the score format.

use super::*;

const HEAD: &str = "tempo 120\ntrack lead reed 1 0 0 low c3\ntrack drum kick 1 0 0\nsection a\n";

fn score(body: &str) -> Score {
    Score::parse(&format!("{HEAD}{body}")).unwrap()
}

fn events(body: &str) -> Vec<(f64, f64, i16)> {
    score(body).events.iter().map(|event| (event.beat, event.held, event.note.0)).collect()
}

fn notes(body: &str) -> Vec<i16> {
    score(body).events.iter().map(|event| event.note.0).collect()
}

fn error(body: &str) -> String {
    Score::parse(&format!("{HEAD}{body}")).unwrap_err().to_string()
}

#[test]
fn a_bar_is_shared_evenly_among_notes_ties_rests_and_chords() {
    let expected = [(0.0, 2.0, 60), (3.0, 1.0, 66), (4.0, 4.0, 58), (4.0, 4.0, 69)];
    assert_eq!(events("lead c4 - . f#4 | bb3+a4\nplay a"), expected);
}

#[test]
fn a_tie_holds_a_note_over_the_bar_line() {
    assert_eq!(events("lead . c4 | - . - .\nplay a"), [(2.0, 3.0, 60)]);
}

#[test]
fn a_short_track_repeats_to_the_end_of_its_section() {
    assert_eq!(events("lead . | .\ndrum x\nplay a a").len(), 4);
}

#[test]
fn a_section_keeps_replaces_or_mutes_the_tracks_of_its_model() {
    let a = "drum x\nlead e4\nsection b like a\n";
    assert_eq!(notes(&format!("{a}lead d4\nlead f4\nplay b")), [60, 62, 60, 65]);
    assert_eq!(notes(&format!("{a}mute drum\nplay b")), [64]);
}

#[test]
fn degrees_and_whole_chords_follow_the_chords_from_the_tracks_low_note() {
    assert_eq!(notes("chords C | Am7\nlead 1 3 7 5,\nplay a"), [48, 52, 60, 43, 57, 60, 67, 52]);
    assert_eq!(notes("chords C F\nlead * *\nplay a"), [48, 52, 55, 53, 57, 48]);
}

#[test]
fn phrases_and_sections_can_be_transposed_but_drums_are_not() {
    assert_eq!(notes("phrase p c4 | d4\nlead @p | @p^-12\nplay a"), [60, 62, 48, 50]);
    assert_eq!(notes("chords C\ndrum x\nlead . c4 1\nplay a^2"), [60, 62, 50]);
}

#[test]
fn marks_set_a_notes_velocity() {
    let gains: Vec<_> =
        score("lead c4 c4! c4~ o\nplay a").events.iter().map(|it| it.gain).collect();
    assert_eq!(gains, [1.0, 1.3, 0.5, 0.5]);
}

#[test]
fn swing_delays_only_every_second_step() {
    let events = events("swing 0.25 8\ndrum x x x x . . . .\nplay a");
    assert_eq!(Vec::from_iter(events.iter().map(|it| it.0)), [0.0, 0.625, 1.0, 1.625]);
}

#[test]
fn a_track_may_have_a_keywords_name() {
    assert_eq!(notes("track chords keys 1 0 0\nchords c4+e4\nplay a"), [60, 64]);
}

#[test]
fn letter_case_spacing_and_line_ends_do_not_matter() {
    assert_eq!(notes("\r\n  LEAD\tC4  |Bb3\r\n#note\r\nPlay A"), [60, 58]);
}

#[test]
fn a_mistake_is_reported_by_line() {
    assert_eq!(error("lead c4 h4"), "line 5 of the score: \"h4\" is not a note");
    assert_eq!(error("tempo nan"), "line 5 of the score: \"nan\" is not a number from 20 to 600");
    assert!(error("lead 1\nplay a").ends_with("its section has no chords"));
}

#[test]
fn a_phrase_that_doubles_itself_is_refused_before_it_fills_memory() {
    let doubling = "phrase p c4\n".to_owned() + &"phrase p @p\n".repeat(60);
    assert!(error(&doubling).ends_with("at most 500000 steps"));
}

#[test]
fn a_score_of_release_1_still_plays() {
    let score = Score::parse(include_str!("../../tests/release-1.score")).unwrap();
    assert_eq!((score.beats, score.form.len()), (176.0, 7));
}
