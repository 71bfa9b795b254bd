//! The state hash, which shows whether two runs have reached the same state.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Game;

/// A fingerprint of a game's state, equal on every platform.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StateHash([u8; 8]);

impl StateHash {
    /// Hashes serialised bytes, because a derived `Hash` differs between 64-bit targets and wasm.
    pub fn of(game: &impl Game) -> Self {
        let bytes = postcard::to_stdvec(&game.digest()).expect("a digest is plain data");
        Self(xxhash_rust::xxh3::xxh3_64(&bytes).to_be_bytes())
    }
}

impl fmt::Display for StateHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", u64::from_be_bytes(self.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hash_is_shown_as_sixteen_hex_digits() {
        assert_eq!(StateHash([0, 1, 2, 3, 4, 5, 6, 0xff]).to_string(), "00010203040506ff");
    }
}
