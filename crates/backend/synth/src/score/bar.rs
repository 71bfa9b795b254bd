//! Parses the steps of one bar.

use quarters_canvas::sound::Note;

use crate::chord::{Degree, parse_note};

const ACCENT_GAIN: f32 = 1.3;
const SOFT_GAIN: f32 = 0.5;

pub type Bar = Vec<Step>;

#[derive(Clone)]
pub enum Step {
    Rest,
    /// Holds whatever is sounding.
    Tie,
    Play {
        pitches: Vec<Pitch>,
        velocity: f32,
    },
}

#[derive(Clone, Copy)]
pub enum Pitch {
    /// The instrument's own note, which is how a drum is hit.
    Own,
    Note(Note),
    Degree(Degree),
    WholeChord,
}

pub fn parse_bar(text: &str) -> Result<Bar, String> {
    text.split_whitespace().map(parse_step).collect()
}

fn parse_step(word: &str) -> Result<Step, String> {
    let (names, velocity) = match word {
        "." => return Ok(Step::Rest),
        "-" => return Ok(Step::Tie),
        "o" => ("x", SOFT_GAIN),
        _ if word.ends_with('!') => (word.trim_end_matches('!'), ACCENT_GAIN),
        _ if word.ends_with('~') => (word.trim_end_matches('~'), SOFT_GAIN),
        _ => (word, 1.0),
    };
    let mut pitches = Vec::new();
    for name in names.split('+') {
        pitches.push(parse_pitch(name).ok_or(format!("{name:?} is not a note"))?);
    }
    Ok(Step::Play { pitches, velocity })
}

fn parse_pitch(name: &str) -> Option<Pitch> {
    if name == "x" {
        return Some(Pitch::Own);
    }
    if name == "*" {
        return Some(Pitch::WholeChord);
    }
    if let Some(note) = parse_note(name) {
        return Some(Pitch::Note(note));
    }
    let degree = match name.strip_suffix(',') {
        Some(number) => Degree::new(number.parse().ok()?)?.octave_lower(),
        None => Degree::new(name.parse().ok()?)?,
    };
    Some(Pitch::Degree(degree))
}

/// Moves the bar's written notes. Notes that are taken from a chord stay with the chord.
pub fn transpose(bar: &mut Bar, semitones: i16) {
    for step in bar {
        let Step::Play { pitches, .. } = step else { continue };
        for pitch in pitches {
            if let Pitch::Note(note) = pitch {
                note.0 = note.0.saturating_add(semitones);
            }
        }
    }
}
