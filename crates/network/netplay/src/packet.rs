//! The packets that two players send each other, and their encoding. The order of variants and
//! fields is the wire format.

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
    Hello { protocol: u16, games: Vec<(String, RulesVersion)> },
    /// The time on the sender's clock.
    Ping(Duration),
    /// The time from the ping that it answers.
    Pong(Duration),
    /// What the sender asks of the next match.
    ReadyState(MatchNumber, WireReadyState),
    /// The host starts a match.
    Start(MatchNumber, MatchTerms),
    /// Traffic within a match.
    Match(MatchNumber, MatchMessage),
}

/// How many matches the room had finished before this one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchNumber(pub u32);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WireReadyState {
    /// The setup that the player asks for, as JSON.
    pub setup: String,
    pub is_ready: bool,
    pub wants_second_seat: bool,
    pub limit: Ticks,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MatchTerms {
    /// The setups that the host and the guest asked for, as JSON.
    pub setups: [String; 2],
    pub seed: Seed,
    pub host_seat: Seat,
    /// The input delay.
    pub delay: Ticks,
    /// The tick at which the match stops, if it has not ended.
    pub limit: Ticks,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum MatchMessage {
    /// A message of ggrs's own.
    Ggrs(Vec<u8>),
    /// How many ticks the sender has played.
    Reached(Ticks),
    Checkpoint(Ticks, StateHash),
}

impl Packet {
    pub fn encode(&self) -> Vec<u8> {
        postcard::to_stdvec(self).expect("a packet is plain data")
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        if bytes.len() > MAX_BYTES {
            return None;
        }
        let (packet, rest) = postcard::take_from_bytes(bytes).ok()?;
        rest.is_empty().then_some(packet)
    }
}
