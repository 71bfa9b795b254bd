//! What things are called on screen.

use quarters_rules::Occupant;
use quarters_rules::Seat;
use serde::{Deserialize, Serialize};
use tower_rules::Class;

use crate::Frame;

/// How well the computer plays, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "u8")]
pub struct Level(u8);

impl Level {
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];

    pub fn of(occupant: &Occupant) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.occupant() == *occupant)
    }

    pub fn occupant(self) -> Occupant {
        Occupant::bot(self.0)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn name(self) -> &'static str {
        ["Rookie", "Builder", "Foreman", "Architect", "Legend"][usize::from(self.0 - 1)]
    }
}

impl From<u8> for Level {
    fn from(number: u8) -> Self {
        Self(number.clamp(1, Self::ALL.len() as u8))
    }
}

pub fn class_name(class: Class) -> &'static str {
    match class {
        Class::Mason => "Mason",
        Class::Sapper => "Sapper",
        Class::Warden => "Warden",
        Class::Duelist => "Duelist",
    }
}

pub fn player_name(seat: Seat) -> &'static str {
    ["Player 1", "Player 2"][seat.index()]
}

pub fn seat_name(frame: Frame, seat: Seat) -> &'static str {
    match (frame.lone_person(), &frame.occupants[seat.index()]) {
        (Some(_), Occupant::Person) => "You",
        (Some(_), rival) => Level::of(rival).map_or("Computer", Level::name),
        (None, _) => player_name(seat),
    }
}
