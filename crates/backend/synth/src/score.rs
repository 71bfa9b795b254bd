//! Parses a tune in the text format of `docs/developers/sound.md` into a list of timed notes.

use std::collections::BTreeMap;

use quarters_canvas::sound::{Note, Patch};

use crate::instruments;

const BEATS_PER_BAR: f64 = 4.0;
/// An echo comes this many beats after its note, panned to the opposite side.
const ECHO_DELAY: f64 = 0.75;

/// A tune as a list of notes. Times are in beats.
#[derive(Debug, Default)]
pub struct Score {
    pub(crate) beats_per_minute: f64,
    pub(crate) beats: f64,
    /// In order of time.
    pub(crate) events: Vec<NoteEvent>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct NoteEvent {
    /// When the note starts, in beats.
    pub beat: f64,
    /// How long the note lasts, in beats.
    pub held: f64,
    pub patch: &'static Patch,
    pub note: Note,
    pub gain: f32,
    pub pan: f32,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line} of the score: {cause}")]
pub struct ScoreError {
    line: usize,
    cause: String,
}

#[derive(Clone, Copy)]
struct Track {
    patch: &'static Patch,
    gain: f32,
    pan: f32,
    /// The echo's gain, as a fraction of its note's.
    echo: f32,
}

/// The bars that each track plays in one section. A short track repeats.
type Section<'a> = BTreeMap<&'a str, Vec<Vec<NoteEvent>>>;

#[derive(Default)]
struct Parser<'a> {
    score: Score,
    tracks: BTreeMap<&'a str, Track>,
    sections: Vec<(&'a str, Section<'a>)>,
}

impl Score {
    pub fn parse(text: &str) -> Result<Self, ScoreError> {
        let mut parser = Parser::default();
        for (line, text) in (1..).zip(text.lines()) {
            parser.parse_line(text.trim()).map_err(|cause| ScoreError { line, cause })?;
        }
        let mut score = parser.score;
        if score.beats_per_minute <= 0.0 || score.events.is_empty() {
            let cause = "a score needs a tempo and something to play".into();
            return Err(ScoreError { line: text.lines().count(), cause });
        }
        // An echo past the end wraps round to the start.
        for event in &mut score.events {
            event.beat %= score.beats;
        }
        score.events.sort_by(|a, b| a.beat.total_cmp(&b.beat));
        Ok(score)
    }

    /// How long the tune plays before it repeats.
    pub fn seconds(&self) -> f64 {
        self.beats * 60.0 / self.beats_per_minute
    }
}

impl<'a> Parser<'a> {
    fn parse_line(&mut self, line: &'a str) -> Result<(), String> {
        let words: Vec<_> = line.split_whitespace().collect();
        match words[..] {
            [] | ["#", ..] => {}
            ["tempo", tempo] => self.score.beats_per_minute = parse_number(tempo)?.into(),
            ["track", name, instrument, gain, pan, echo] => {
                let patch = instruments::instrument(instrument)
                    .ok_or(format!("no instrument {instrument:?}"))?;
                let track = Track {
                    patch,
                    gain: parse_number(gain)?,
                    pan: parse_number(pan)?,
                    echo: parse_number(echo)?,
                };
                self.tracks.insert(name, track);
            }
            ["section", name] => self.sections.push((name, Section::new())),
            ["section", name, "like", model] => {
                self.sections.push((name, self.section(model)?.clone()))
            }
            ["play", ref names @ ..] => {
                for name in names {
                    self.append_section(name)?;
                }
            }
            [name, ..] => self.parse_bars(name, &line[name.len()..])?,
        }
        Ok(())
    }

    fn section(&self, name: &str) -> Result<&Section<'a>, String> {
        let found = self.sections.iter().find(|(known, _)| *known == name);
        found.map(|(_, section)| section).ok_or(format!("no section {name:?}"))
    }

    fn parse_bars(&mut self, name: &'a str, text: &str) -> Result<(), String> {
        let track = *self.tracks.get(name).ok_or(format!("no track {name:?}"))?;
        let (_, section) = self.sections.last_mut().ok_or("notes come after a section line")?;
        for bar in text.split('|') {
            section.entry(name).or_default().push(parse_bar(bar, track)?);
        }
        Ok(())
    }

    fn append_section(&mut self, name: &str) -> Result<(), String> {
        let section = self.section(name)?.clone();
        for bar in 0..section.values().map(Vec::len).max().unwrap_or(0) {
            let start = self.score.beats;
            for bars in section.values() {
                for &event in &bars[bar % bars.len()] {
                    self.score.events.push(NoteEvent { beat: start + event.beat, ..event });
                }
            }
            self.score.beats += BEATS_PER_BAR;
        }
        Ok(())
    }
}

fn parse_bar(
    text: &str,
    Track { patch, gain, pan, echo }: Track,
) -> Result<Vec<NoteEvent>, String> {
    let steps: Vec<_> = text.split_whitespace().collect();
    let step_beats = BEATS_PER_BAR / steps.len() as f64;
    let mut events = Vec::new();
    for (index, &step) in steps.iter().enumerate() {
        let is_rest_or_tie = matches!(step, "." | "-");
        if is_rest_or_tie {
            continue;
        }
        let ties = steps[index + 1..].iter().take_while(|next| **next == "-").count();
        let beat = index as f64 * step_beats;
        let held = (ties + 1) as f64 * step_beats;
        for word in step.split('+') {
            let (note, gain) = match word {
                "x" => (patch.note, gain),
                "o" => (patch.note, gain * 0.45),
                name => (parse_note(name).ok_or(format!("{name:?} is not a note"))?, gain),
            };
            let event = NoteEvent { beat, held, patch, note, gain, pan };
            events.push(event);
            if echo > 0.0 {
                events.push(NoteEvent {
                    beat: beat + ECHO_DELAY,
                    gain: gain * echo,
                    pan: -0.7 * pan.signum(),
                    ..event
                });
            }
        }
    }
    Ok(events)
}

/// Parses a name such as `c4` or `f#3`.
fn parse_note(name: &str) -> Option<Note> {
    let (letter, rest) = name.split_at_checked(1)?;
    // A letter's place in this string is its semitone above C.
    let natural = "c d ef g a b".find(letter)? as i16;
    let (accidental, octave) = match rest.split_at_checked(1)? {
        ("#", octave) => (1, octave),
        ("b", octave) => (-1, octave),
        _ => (0, rest),
    };
    Some(Note(12 * (i16::from(octave.parse::<u8>().ok()?) + 1) + natural + accidental))
}

fn parse_number(word: &str) -> Result<f32, String> {
    word.parse().map_err(|_| format!("{word:?} is not a number"))
}

#[cfg(test)]
mod tests {
    use super::*;

    const HEAD: &str = "tempo 120\ntrack lead reed 1 0 0\ntrack drum kick 1 0 0\nsection a\n";

    fn events(body: &str) -> Vec<(f64, f64, i16)> {
        let score = Score::parse(&format!("{HEAD}{body}")).unwrap();
        score.events.iter().map(|event| (event.beat, event.held, event.note.0)).collect()
    }

    #[test]
    fn a_bar_is_shared_evenly_among_notes_ties_rests_and_chords() {
        let expected = [(0.0, 2.0, 60), (3.0, 1.0, 66), (4.0, 4.0, 58), (4.0, 4.0, 69)];
        assert_eq!(events("lead c4 - . f#4 | bb3+a4\nplay a"), expected);
    }

    #[test]
    fn a_short_track_repeats_to_the_end_of_its_section() {
        assert_eq!(events("lead . | .\ndrum x\nplay a a").len(), 4);
    }

    #[test]
    fn a_section_can_add_tracks_to_another() {
        assert_eq!(
            events("drum x\nsection b like a\nlead . d4\nplay b"),
            [(0.0, 4.0, 60), (2.0, 2.0, 62)]
        );
    }

    #[test]
    fn a_mistake_is_reported_by_line() {
        let error = Score::parse(&format!("{HEAD}lead c4 h4")).unwrap_err();
        assert_eq!(error.to_string(), "line 5 of the score: \"h4\" is not a note");
    }
}
