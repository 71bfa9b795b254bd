//! The computer's side of a game: one of the five levels, or a named rival with lines to say.

use quarters_rules::Occupant;
use quarters_text::text_for;
use tower_rules::Rival;

use crate::Frame;
use crate::level::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Level(Level),
    Rival(&'static Rival),
}

/// The occasions on which a rival speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Greeting,
    Boast,
    Hurt,
    Victory,
    Defeat,
}

pub fn rival_of(occupant: &Occupant) -> Option<&'static Rival> {
    let Occupant::Bot(name) = occupant else { return None };
    Rival::named(name)
}

pub fn rival_name(rival: &Rival) -> &'static str {
    text_for!("tower-rival", rival.name)
}

pub fn style_name(rival: &Rival) -> &'static str {
    text_for!("tower-style", rival.style.into())
}

pub fn line_of(rival: &Rival, line: Line) -> &'static str {
    match line {
        Line::Greeting => text_for!("tower-greeting", rival.name),
        Line::Boast => text_for!("tower-boast", rival.name),
        Line::Hurt => text_for!("tower-hurt", rival.name),
        Line::Victory => text_for!("tower-victory", rival.name),
        Line::Defeat => text_for!("tower-defeat", rival.name),
    }
}

impl Opponent {
    pub fn of(occupant: &Occupant) -> Option<Self> {
        Level::of(occupant).map(Self::Level).or(rival_of(occupant).map(Self::Rival))
    }

    /// The computer that a lone person is playing against, if any.
    pub fn facing(frame: Frame) -> Option<Self> {
        Self::of(frame.occupants.get(frame.lone_person()?.other().index())?)
    }

    pub fn occupant(self) -> Occupant {
        match self {
            Self::Level(level) => level.occupant(),
            Self::Rival(rival) => Occupant::bot(rival.name),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Level(level) => level.name(),
            Self::Rival(rival) => rival_name(rival),
        }
    }
}
