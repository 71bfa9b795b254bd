//! What two players say to each other.

use std::time::Duration;

use quarters_rules::{RulesVersion, Seat, Seed, StateHash, Ticks};
use serde::{Deserialize, Serialize};

/// Goes up with any change to a packet other than [`Packet::Hello`], which never changes.
pub const PROTOCOL: u16 = 1;
const MAX_BYTES: usize = 4096;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Packet {
    /// A host names the room's game, and a guest all that they have. A game is listed once for each
    /// rules version on offer, oldest first, because release 1 reads only the first.
    Hello {
        protocol: u16,
        games: Vec<(String, RulesVersion)>,
    },
    /// By the pinger's clock.
    Ping(Duration),
    Pong(Duration),
    /// These three are about one match.
    ReadyState(MatchNumber, WireReadyState),
    Start(MatchNumber, Terms),
    Play(MatchNumber, Play),
}

/// How many matches the room had finished before this one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchNumber(pub u32);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WireReadyState {
    /// A setup, as JSON.
    pub wish: String,
    pub is_ready: bool,
    pub wants_second_seat: bool,
    pub limit: Ticks,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Terms {
    /// The host's and the guest's, as JSON.
    pub wishes: [String; 2],
    pub seed: Seed,
    pub hosts_seat: Seat,
    pub delay: Ticks,
    pub limit: Ticks,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Play {
    /// A message of ggrs's own.
    Rollback(Vec<u8>),
    /// How many ticks the sender has played.
    Reached(Ticks),
    Checkpoint(Ticks, StateHash),
}

impl Packet {
    pub fn encode(&self) -> Vec<u8> {
        postcard::to_stdvec(self).expect("a packet is plain data")
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        let (packet, rest) =
            postcard::take_from_bytes(bytes.get(..bytes.len().min(MAX_BYTES))?).ok()?;
        (rest.is_empty() && bytes.len() <= MAX_BYTES).then_some(packet)
    }
}
