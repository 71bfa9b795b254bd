//! Describes sounds and tunes as data, and lists the ones that a frame asks for.

mod music;
mod patch;

pub use music::{BeatClock, Entry, Intensity, Music, Stinger, Tune};
pub use patch::{Filter, Layer, Note, Patch, Wave};

/// One playing of a patch.
#[derive(Clone, Copy, Debug)]
pub struct Cue {
    pub patch: &'static Patch,
    pub note: Note,
    pub gain: f32,
    /// From −1, left, to 1, right.
    pub pan: f32,
    /// Each playing is up to this many semitones off, so that repeats do not grate.
    pub variation: f32,
    /// Whether the music gets quieter while this sounds.
    pub ducks_music: bool,
}

impl Patch {
    pub const fn cue(&'static self) -> Cue {
        Cue {
            patch: self,
            note: self.note,
            gain: 1.0,
            pan: 0.0,
            variation: 0.8,
            ducks_music: false,
        }
    }

    /// Exactly so many semitones above its own note, for sounds that carry a melody.
    pub const fn tuned(&'static self, semitones: i16) -> Cue {
        Cue { note: Note(self.note.0 + semitones), variation: 0.0, ..self.cue() }
    }
}

impl Cue {
    /// For a warning or a big hit, which must be heard over the music.
    pub const fn ducking(self) -> Self {
        Self { ducks_music: true, ..self }
    }
}

/// The sound effects and music that one frame asks for.
#[derive(Clone, Debug)]
pub struct Cues {
    pub effects: Vec<Cue>,
    pub stinger: Option<Stinger>,
    /// Multiplies the effects and the stinger.
    pub effects_gain: f32,
    /// Asked for on every frame; the tune starts again only when it changes.
    pub music: Option<Music>,
}

impl Default for Cues {
    fn default() -> Self {
        Self { effects: Vec::new(), stinger: None, effects_gain: 1.0, music: None }
    }
}

impl Cues {
    pub fn of_music(music: Music) -> Self {
        Self { music: Some(music), ..Self::default() }
    }

    pub fn play(&mut self, cue: Cue) {
        self.effects.push(cue);
    }
}
