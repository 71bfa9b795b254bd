//! Tunes, how a frame asks for one, and the stingers that play in time with it.

/// A piece of music in the text format of `docs/developers/sound.md`. Keep each in a `static`.
#[derive(Debug)]
pub struct Tune {
    /// Its name on the command line.
    pub name: &'static str,
    pub score: &'static str,
}

/// How much is happening in the game. A score's tracks enter and leave by it, on the bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Intensity {
    Calm,
    Busy,
    Urgent,
}

impl Intensity {
    pub const ALL: [Self; 3] = [Self::Calm, Self::Busy, Self::Urgent];

    /// The intensity of a measure that is busy from `busy`, and urgent from `urgent`.
    pub fn of<T: PartialOrd>(measure: T, busy: T, urgent: T) -> Self {
        if measure >= urgent {
            Self::Urgent
        } else if measure >= busy {
            Self::Busy
        } else {
            Self::Calm
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        match name {
            "calm" => Some(Self::Calm),
            "busy" => Some(Self::Busy),
            "urgent" => Some(Self::Urgent),
            _ => None,
        }
    }
}

/// When a tune takes over from the one that is playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    AtOnce,
    /// For tunes that take turns. Each also goes on from where it was left.
    OnTheBar,
}

#[derive(Clone, Copy, Debug)]
pub struct Music {
    pub tune: &'static Tune,
    /// 1 is the score's own tempo.
    pub tempo: f32,
    pub gain: f32,
    pub intensity: Intensity,
    pub entry: Entry,
    /// A beat to keep in step with, in place of `tempo`.
    pub clock: Option<BeatClock>,
}

/// The beat of a game that is played in time with its music.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BeatClock {
    pub beats_a_minute: f32,
    /// How many beats into the tune the game is. `None` while it stands still.
    pub beat: Option<f64>,
}

impl Tune {
    pub const fn new(name: &'static str, score: &'static str) -> Self {
        Self { name, score }
    }

    pub const fn music(&'static self) -> Music {
        Music {
            tune: self,
            tempo: 1.0,
            gain: 1.0,
            intensity: Intensity::Busy,
            entry: Entry::AtOnce,
            clock: None,
        }
    }
}

/// A short phrase that starts on the tune's next beat, and is made of the notes of its chord.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stinger {
    /// Three rising notes.
    Reward,
    /// A run up to a chord.
    Triumph,
    /// Four falling notes.
    Setback,
}
