//! Describes one sound as data: layers of waves, filters and envelopes.

/// One voice of a [`Patch`]: a wave, a filter and an envelope. Times are in seconds.
#[derive(Clone, Copy, Debug)]
pub struct Layer {
    pub wave: Wave,
    pub gain: f32,
    /// Semitones above the note being played.
    pub pitch: f32,
    /// Semitones that the pitch moves by as the layer dies away.
    pub glide: f32,
    /// Semitones that the pitch swings by, once the note has settled.
    pub vibrato: f32,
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
    /// A sine that is modulated by another at `ratio` times its frequency. `depth` is the
    /// brightness at the start, and dies away before the note does.
    Fm {
        ratio: f32,
        depth: f32,
    },
    /// A plucked string, which does not glide. `damping` runs from 0, bright, to 1, dull.
    Plucked {
        damping: f32,
    },
}

/// Cut-offs are in hertz, at the start of the layer and at its end.
#[derive(Clone, Copy, Debug)]
pub enum Filter {
    Open,
    Low(f32, f32),
    /// A low-pass filter that rings at its cut-off, and does most of its sweep early.
    Resonant(f32, f32),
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
            vibrato: 0.0,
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

    pub const fn vibrato(self, vibrato: f32) -> Self {
        Self { vibrato, ..self }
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

impl Patch {
    pub const fn new(note: i16, layers: &'static [Layer]) -> Self {
        Self { note: Note(note), layers }
    }
}
