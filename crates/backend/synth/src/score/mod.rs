//! A tune as a list of timed notes, read from the text format of `docs/developers/sound.md`.

mod arrangement;
mod bar;
mod parser;
#[cfg(test)]
mod tests;
mod track;

use quarters_canvas::sound::{Intensity, Note, Patch};

use crate::chord::Chord;
use crate::instruments::BELL;
use parser::Parser;

pub(crate) const BEATS_PER_BAR: f64 = 4.0;

/// A tune as a list of notes. Times are in beats.
#[derive(Debug)]
pub struct Score {
    pub(crate) beats_per_minute: f64,
    pub(crate) beats: f64,
    pub(crate) gain: f32,
    /// The instrument that plays stingers.
    pub(crate) stinger: &'static Patch,
    /// In order of time.
    pub(crate) events: Vec<NoteEvent>,
    /// Each chord with the beat that it starts on, in order of time.
    chords: Vec<(f64, Chord)>,
    /// The names of the sections, in the order that they are played.
    form: Vec<String>,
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
    pub reverb: f32,
    /// The lowest intensity at which the note is played.
    pub from: Intensity,
    /// The highest intensity at which the note is played.
    pub until: Intensity,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line} of the score: {cause}")]
pub struct ScoreError {
    line: usize,
    cause: String,
}

impl Default for Score {
    fn default() -> Self {
        Self {
            beats_per_minute: 0.0,
            beats: 0.0,
            gain: 1.0,
            stinger: &BELL,
            events: Vec::new(),
            chords: Vec::new(),
            form: Vec::new(),
        }
    }
}

impl Score {
    pub const MAX_BYTES: usize = 64 << 10;

    pub fn parse(text: &str) -> Result<Self, ScoreError> {
        let text = text.to_lowercase();
        let mut parser = Parser::default();
        for (line, text) in (1..).zip(text.lines()) {
            parser.parse_line(text).map_err(|cause| ScoreError { line, cause })?;
        }
        let mut score = parser.finish();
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
        self.beats * self.seconds_per_beat()
    }

    /// The names of the sections, in the order that they are played.
    pub fn form(&self) -> &[String] {
        &self.form
    }

    pub(crate) fn seconds_per_beat(&self) -> f64 {
        60.0 / self.beats_per_minute
    }

    pub(crate) fn chord_at(&self, beat: f64) -> Option<Chord> {
        let started = self.chords.partition_point(|&(start, _)| start <= beat % self.beats);
        Some(self.chords[..started].last()?.1)
    }
}
