//! The cells that patterns and set courses are drawn with, and the character for each.

use crate::dimensions::ROWS;
use crate::{Shape, World};

/// One column of a drawing, from the ground up.
pub type Column = [Cell; ROWS];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Cell {
    #[default]
    Empty,
    Block,
    /// The top half of a block.
    Ledge,
    Spikes,
    Spring,
    Crumbling,
    /// A block that is at its lowest when the player reaches it.
    RisingLift,
    /// A block that is at its highest when the player reaches it.
    SinkingLift,
    Updraught,
    GravityUp,
    GravityDown,
    Orb,
    Coin,
    Gem,
    /// The top of five coins along a jump.
    CoinArc,
    RightShape,
    WrongShape,
    Gate(Shape),
}

const CHARACTERS: [(char, Cell); 21] = [
    ('.', Cell::Empty),
    ('#', Cell::Block),
    ('=', Cell::Ledge),
    ('!', Cell::Spikes),
    ('s', Cell::Spring),
    ('%', Cell::Crumbling),
    ('u', Cell::RisingLift),
    ('d', Cell::SinkingLift),
    ('~', Cell::Updraught),
    ('a', Cell::GravityUp),
    ('v', Cell::GravityDown),
    ('@', Cell::Orb),
    ('o', Cell::Coin),
    ('*', Cell::Gem),
    ('^', Cell::CoinArc),
    ('+', Cell::RightShape),
    ('x', Cell::WrongShape),
    ('1', Cell::Gate(Shape::Circle)),
    ('2', Cell::Gate(Shape::Square)),
    ('3', Cell::Gate(Shape::Triangle)),
    ('4', Cell::Gate(Shape::Star)),
];

impl Cell {
    /// The cells that a set course may have. Its shape and speed are fixed, so it has no shapes to
    /// collect and no gates.
    pub const IN_COURSES: [Self; 14] = [
        Self::Empty,
        Self::Block,
        Self::Ledge,
        Self::Spikes,
        Self::Spring,
        Self::Crumbling,
        Self::RisingLift,
        Self::SinkingLift,
        Self::Updraught,
        Self::GravityUp,
        Self::GravityDown,
        Self::Orb,
        Self::Coin,
        Self::Gem,
    ];

    pub fn from_character(character: char) -> Option<Self> {
        let character = character.to_ascii_lowercase();
        CHARACTERS.iter().find(|entry| entry.0 == character).map(|entry| entry.1)
    }

    pub fn character(self) -> char {
        CHARACTERS.iter().find(|entry| entry.1 == self).expect("every cell is listed").0
    }

    /// The world whose mechanic this is.
    pub fn world(self) -> Option<World> {
        match self {
            Self::Spring => Some(World::Meadow),
            Self::Crumbling => Some(World::Dunes),
            Self::RisingLift | Self::SinkingLift => Some(World::Quay),
            Self::Updraught => Some(World::Heights),
            Self::GravityUp | Self::GravityDown => Some(World::Hollow),
            Self::Orb => Some(World::City),
            _ => None,
        }
    }

    /// Whether spikes and springs can be fixed to it.
    pub(crate) fn is_solid(self) -> bool {
        matches!(self, Self::Block | Self::Ledge | Self::Crumbling)
    }

    /// Whether cells of this kind that lie one above another make one object.
    pub(crate) fn stacks(self) -> bool {
        use Cell::*;
        matches!(
            self,
            Block | RisingLift | SinkingLift | Updraught | GravityUp | GravityDown | Gate(_)
        )
    }
}
