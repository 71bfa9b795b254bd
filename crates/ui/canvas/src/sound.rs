//! Describes sounds and tunes as data, and lists the ones that a frame asks for.

/// One voice of a [`Patch`]: a wave, a filter and an envelope. Times are in seconds.
#[derive(Clone, Copy, Debug)]
pub struct Layer {
    pub wave: Wave,
    pub gain: f32,
    /// Semitones above the note being played.
    pub pitch: f32,
    /// Semitones that the pitch moves by as the layer dies away.
    pub glide: f32,
    pub delay: f32,
    pub attack: f32,
    /// How long the layer takes to fade to silence.
    pub decay: f32,
    /// Whether it stays at full level while a tune holds the note.
    pub sustains: bool,
    pub filter: Filter,
}

#[derive(Clone, Copy, Debug)]
pub enum Wave {
    Sine,
    Square,
    Saw,
    Noise,
}

/// Cut-offs are in hertz, at the start of the layer and at its end.
#[derive(Clone, Copy, Debug)]
pub enum Filter {
    Open,
    Low(f32, f32),
    Band(f32, f32),
    High(f32, f32),
}

impl Layer {
    pub const fn new(wave: Wave, gain: f32, decay: f32) -> Self {
        Self {
            wave,
            gain,
            pitch: 0.0,
            glide: 0.0,
            delay: 0.0,
            attack: 0.003,
            decay,
            sustains: false,
            filter: Filter::Open,
        }
    }

    pub const fn pitch(self, pitch: f32) -> Self {
        Self { pitch, ..self }
    }

    pub const fn glide(self, glide: f32) -> Self {
        Self { glide, ..self }
    }

    pub const fn delay(self, delay: f32) -> Self {
        Self { delay, ..self }
    }

    pub const fn attack(self, attack: f32) -> Self {
        Self { attack, ..self }
    }

    pub const fn sustained(self) -> Self {
        Self { sustains: true, ..self }
    }

    pub const fn filter(self, filter: Filter) -> Self {
        Self { filter, ..self }
    }
}

/// A pitch as a MIDI number: 60 is middle C.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Note(pub i16);

/// A recipe for a sound. Keep each in a `static`: its address is its identity.
#[derive(Debug)]
pub struct Patch {
    pub note: Note,
    pub layers: &'static [Layer],
}

/// A piece of music in the text format of `docs/developers/sound.md`. Keep each in a `static`.
#[derive(Debug)]
pub struct Tune {
    pub score: &'static str,
}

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
}

impl Patch {
    pub const fn new(note: i16, layers: &'static [Layer]) -> Self {
        Self { note: Note(note), layers }
    }

    pub const fn cue(&'static self) -> Cue {
        Cue { patch: self, note: self.note, gain: 1.0, pan: 0.0, variation: 0.8 }
    }

    /// Exactly so many semitones above its own note, for sounds that carry a melody.
    pub const fn tuned(&'static self, semitones: i16) -> Cue {
        Cue { note: Note(self.note.0 + semitones), variation: 0.0, ..self.cue() }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Music {
    pub tune: &'static Tune,
    /// 1 is the score's own tempo.
    pub tempo: f32,
    pub gain: f32,
}

impl Tune {
    pub const fn music(&'static self) -> Music {
        Music { tune: self, tempo: 1.0, gain: 1.0 }
    }
}

/// The sound effects and music that one frame asks for.
#[derive(Clone, Debug, Default)]
pub struct Cues {
    pub effects: Vec<Cue>,
    /// Asked for on every frame; the tune starts again only when it changes.
    pub music: Option<Music>,
}

impl Cues {
    pub fn play(&mut self, cue: Cue) {
        self.effects.push(cue);
    }
}
