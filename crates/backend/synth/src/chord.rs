//! Note names, and chords with the notes that a track or a stinger takes from them.

use quarters_canvas::sound::Note;

const OCTAVE: i16 = 12;
const MAX_OCTAVE: u8 = 9;

/// Each kind of chord by its suffix, with its notes in semitones above the root.
const KINDS: [(&str, &[i16]); 10] = [
    ("", &[0, 4, 7]),
    ("m", &[0, 3, 7]),
    ("7", &[0, 4, 7, 10]),
    ("m7", &[0, 3, 7, 10]),
    ("maj7", &[0, 4, 7, 11]),
    ("6", &[0, 4, 7, 9]),
    ("dim", &[0, 3, 6]),
    ("m7b5", &[0, 3, 6, 10]),
    ("sus2", &[0, 2, 7]),
    ("sus4", &[0, 5, 7]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    /// Semitones above C.
    root: i16,
    intervals: &'static [i16],
}

/// A note of a chord, counted as musicians do: 1 is the root, 3 the third and 8 the octave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Degree {
    /// Its place among the chord's notes.
    index: usize,
    octaves: i16,
}

impl Degree {
    pub const fn new(number: i16) -> Option<Self> {
        if !matches!(number, 1 | 3 | 5 | 7 | 8 | 10 | 12 | 14 | 15) {
            return None;
        }
        Some(Self { index: ((number - 1) % 7 / 2) as usize, octaves: (number - 1) / 7 })
    }

    pub const fn octave_lower(self) -> Self {
        Self { octaves: self.octaves - 1, ..self }
    }
}

impl Chord {
    /// What a stinger plays where no chord is known. With no third, it fits C major and C minor.
    pub const OPEN_C: Self = Self { root: 0, intervals: &[0, 7, 7] };

    /// Parses a lower-case name such as `f#m7`.
    pub fn parse(name: &str) -> Option<Self> {
        let (root, suffix) = parse_letter(name)?;
        let &(_, intervals) = KINDS.iter().find(|(known, _)| *known == suffix)?;
        Some(Self { root, intervals })
    }

    pub fn transposed(self, semitones: i16) -> Self {
        Self { root: self.root + semitones, ..self }
    }

    /// Counts from the first root at or above `low`. A chord with no seventh gives its octave.
    pub fn note(self, degree: Degree, low: Note) -> Note {
        let interval = self.intervals.get(degree.index).copied().unwrap_or(OCTAVE);
        Note(at_or_above(low, self.root).0 + interval + OCTAVE * degree.octaves)
    }

    /// Every note, in the octave from `low` up, so that one chord moves little to reach the next.
    pub fn notes(self, low: Note) -> Vec<Note> {
        self.intervals.iter().map(|interval| at_or_above(low, self.root + interval)).collect()
    }
}

fn at_or_above(low: Note, pitch_class: i16) -> Note {
    Note(low.0 + (pitch_class - low.0).rem_euclid(OCTAVE))
}

/// Parses a lower-case name such as `c4` or `f#3`.
pub fn parse_note(name: &str) -> Option<Note> {
    let (semitone, octave) = parse_letter(name)?;
    let octave = octave.parse::<u8>().ok().filter(|&octave| octave <= MAX_OCTAVE)?;
    Some(Note(OCTAVE * (i16::from(octave) + 1) + semitone))
}

/// Returns the semitones above C of a letter with any sharp or flat, and the rest of the name.
fn parse_letter(name: &str) -> Option<(i16, &str)> {
    let (letter, rest) = name.split_at_checked(1)?;
    // A letter's place in this string is its semitone above C.
    let natural = "c d ef g a b".find(letter)? as i16;
    Some(match rest.split_at_checked(1) {
        Some(("#", rest)) => (natural + 1, rest),
        Some(("b", rest)) => (natural - 1, rest),
        _ => (natural, rest),
    })
}
