//! What the server tells a player, in the one thing that matchbox's protocol lets it choose: their id.

use std::fmt;
use std::str::FromStr;

use crate::AddressError;

/// Forty random bits, in letters and digits that cannot be taken for each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoomCode([u8; Self::LENGTH]);

impl RoomCode {
    pub const LENGTH: usize = 8;
    pub const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

    /// The start of the host's id.
    pub fn of_host(id: u128) -> Self {
        let digit = |place: usize| (id >> (123 - 5 * place)) as usize % Self::ALPHABET.len();
        Self(std::array::from_fn(|place| Self::ALPHABET.as_bytes()[digit(place)]))
    }

    /// What someone who types this means by it.
    pub fn symbol(typed: char) -> Option<char> {
        match typed.to_ascii_uppercase() {
            'O' => Some('0'),
            'I' | 'L' => Some('1'),
            'U' => Some('V'),
            other => Self::ALPHABET.contains(other).then_some(other),
        }
    }
}

impl FromStr for RoomCode {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        let typed = text.chars().filter(|&it| it != '-' && !it.is_whitespace());
        let symbols: Option<String> = typed.take(Self::LENGTH + 1).map(Self::symbol).collect();
        symbols.and_then(|it| it.as_bytes().try_into().ok()).map(Self).ok_or(AddressError::Code)
    }
}

/// As in `7KQ2-M9XD`.
impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (first, second) = self.0.split_at(Self::LENGTH / 2);
        write!(f, "{}-{}", first.escape_ascii(), second.escape_ascii())
    }
}

/// A browser cannot see why a WebSocket was refused, so the server accepts it, and gives one of these
/// as the id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("there is no room with that code; check it, or ask your friend for a new one")]
    NoSuchRoom = 1,
    #[error("that room already has two players")]
    RoomFull = 2,
    #[error("the server has as many rooms as it allows; try again later")]
    ServerFull = 3,
    #[error("the server has had too many tries from your address; wait a minute")]
    TooManyTries = 4,
}

impl Refusal {
    pub fn id(self) -> u128 {
        self as u128
    }

    pub fn of_id(id: u128) -> Option<Self> {
        let all = [Self::NoSuchRoom, Self::RoomFull, Self::ServerFull, Self::TooManyTries];
        all.into_iter().find(|refusal| refusal.id() == id)
    }
}
