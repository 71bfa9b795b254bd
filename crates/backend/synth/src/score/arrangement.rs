//! Turns a section's bars into timed notes, with its chords, swing and echoes.

use std::collections::BTreeMap;

use quarters_canvas::sound::Note;

use super::bar::{Bar, Pitch, Step};
use super::track::Track;
use super::{BEATS_PER_BAR, NoteEvent, Score};
use crate::chord::Chord;

/// An echo comes this many beats after its note, panned to the opposite side.
const ECHO_DELAY: f64 = 0.75;
const MAX_NOTES: usize = 200_000;

#[derive(Clone, Default)]
pub struct Section<'a> {
    /// What each track plays. A short part repeats.
    pub parts: BTreeMap<&'a str, Part>,
    /// The chords of each bar, which share it evenly. A short list repeats.
    pub chords: Vec<Vec<Chord>>,
}

#[derive(Clone)]
pub struct Part {
    pub track: Track,
    pub bars: Vec<Bar>,
}

/// Makes every second step late.
#[derive(Clone, Copy)]
pub struct Swing {
    /// The length of a step.
    pub beats: f64,
    /// How late, as a fraction of a step.
    pub delay: f64,
}

impl Default for Swing {
    fn default() -> Self {
        Self { beats: 0.5, delay: 0.0 }
    }
}

impl Swing {
    fn apply(self, beat: f64) -> f64 {
        let steps_from_even = 1.0 - ((beat / self.beats) % 2.0 - 1.0).abs();
        beat + self.delay * self.beats * steps_from_even
    }
}

impl Section<'_> {
    fn bars(&self) -> usize {
        self.parts.values().map(|part| part.bars.len()).fold(self.chords.len(), usize::max)
    }

    /// How many steps and chords there are at most when the section is played.
    pub fn steps(&self) -> usize {
        let mut per_bar = self.chords.iter().map(Vec::len).max().unwrap_or(0);
        for Part { bars, .. } in self.parts.values() {
            per_bar += 1 + bars.iter().map(Vec::len).max().unwrap_or(0);
        }
        per_bar * self.bars()
    }

    pub fn append_to(&self, score: &mut Score, swing: Swing, semitones: i16) -> Result<(), String> {
        let start = score.beats;
        score.beats += BEATS_PER_BAR * self.bars() as f64;
        for (bar, chords) in self.chords.iter().cycle().take(self.bars()).enumerate() {
            for (index, chord) in chords.iter().enumerate() {
                let beat = BEATS_PER_BAR * (bar as f64 + index as f64 / chords.len() as f64);
                score.chords.push((start + beat, chord.transposed(semitones)));
            }
        }
        for part in self.parts.values() {
            for event in part.events(score, start, self.bars(), semitones)? {
                score.events.push(NoteEvent { beat: swing.apply(event.beat), ..event });
                if part.track.echo > 0.0 {
                    score.events.push(NoteEvent {
                        beat: swing.apply(event.beat + ECHO_DELAY),
                        gain: event.gain * part.track.echo,
                        pan: -0.7 * event.pan.signum(),
                        ..event
                    });
                }
            }
        }
        Ok(())
    }
}

impl Part {
    /// The notes of `bars` bars from the beat `start`, on the chords that the score has there.
    fn events(
        &self,
        score: &Score,
        start: f64,
        bars: usize,
        semitones: i16,
    ) -> Result<Vec<NoteEvent>, String> {
        let Track { patch, gain, pan, reverb, spread, from, until, .. } = self.track;
        let mut events = Vec::<NoteEvent>::new();
        // The events from this index on are still sounding.
        let mut sounding = 0;
        for (bar, steps) in self.bars.iter().cycle().take(bars).enumerate() {
            let held = BEATS_PER_BAR / steps.len() as f64;
            for (index, step) in steps.iter().enumerate() {
                let beat = start + BEATS_PER_BAR * bar as f64 + held * index as f64;
                if let Step::Tie = step {
                    for event in &mut events[sounding..] {
                        event.held += held;
                    }
                    continue;
                }
                sounding = events.len();
                let Step::Play { pitches, velocity } = step else { continue };
                let notes = self.notes(pitches, score.chord_at(beat), semitones)?;
                for (place, &note) in notes.iter().enumerate() {
                    let side = if place == 0 { 0.0 } else { [1.0, -1.0][place % 2] };
                    let pan = (pan + spread * side).clamp(-1.0, 1.0);
                    let gain = gain * velocity;
                    events.push(NoteEvent {
                        beat,
                        held,
                        patch,
                        note,
                        gain,
                        pan,
                        reverb,
                        from,
                        until,
                    });
                }
                if score.events.len() + events.len() > MAX_NOTES {
                    return Err(format!("a score may have at most {MAX_NOTES} notes"));
                }
            }
        }
        Ok(events)
    }

    fn notes(
        &self,
        pitches: &[Pitch],
        chord: Option<Chord>,
        semitones: i16,
    ) -> Result<Vec<Note>, &'static str> {
        let chord = chord.ok_or("a track takes notes from a chord, but its section has no chords");
        let mut notes = Vec::new();
        for &pitch in pitches {
            match pitch {
                Pitch::Own => notes.push(self.track.patch.note),
                Pitch::Note(note) => notes.push(Note(note.0.saturating_add(semitones))),
                Pitch::Degree(degree) => notes.push(chord?.note(degree, self.track.low)),
                Pitch::WholeChord => notes.extend(chord?.notes(self.track.low)),
            }
        }
        Ok(notes)
    }
}
