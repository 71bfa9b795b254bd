//! Makes, parses and prints room codes. A code is the start of the host's id, since the id is the
//! only thing that matchbox's protocol lets the server choose.

use std::fmt;
use std::str::FromStr;

use crate::AddressError;

/// Forty random bits, in letters and digits that cannot be mistaken for each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoomCode([u8; Self::LENGTH]);

impl RoomCode {
    pub const LENGTH: usize = 8;
    pub const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

    /// The code of the room whose host has this id.
    pub fn of_host(id: u128) -> Self {
        let digit = |place: usize| (id >> (123 - 5 * place)) as usize % Self::ALPHABET.len();
        Self(std::array::from_fn(|place| Self::ALPHABET.as_bytes()[digit(place)]))
    }

    /// The symbol that a typed character stands for, allowing for case and look-alike letters.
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
        let typed = text.chars().filter(|&c| c != '-' && !c.is_whitespace());
        let symbols: Option<String> = typed.take(Self::LENGTH + 1).map(Self::symbol).collect();
        let symbols = symbols.ok_or(AddressError::Code)?;
        symbols.as_bytes().try_into().map(Self).or(Err(AddressError::Code))
    }
}

/// As in `7KQ2-M9XD`.
impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (first, second) = self.0.split_at(Self::LENGTH / 2);
        write!(f, "{}-{}", first.escape_ascii(), second.escape_ascii())
    }
}
