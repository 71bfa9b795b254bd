//! Online play for two, written once over the [`Game`](quarters_rules::Game) contract.
//!
//! A [`Handshake`] finds the other player through a [`Transport`] and agrees on the rules. It becomes a
//! [`Room`], in which they agree on matches and play them with rollback. Nothing here reads a clock:
//! time is what the caller says has passed.

mod address;
mod audit;
mod code;
mod encores;
mod error;
mod exchange;
mod handshake;
mod packet;
mod peer;
mod rollback;
mod room;
#[cfg(any(test, feature = "testing"))]
pub mod simulated;
mod socket;
mod timeline;
mod transport;
#[cfg(feature = "online")]
pub mod webrtc;

pub use address::{AddressError, ConnectRequest, IceServers, Invitation, ServerAddress};
pub use code::{Refusal, RoomCode};
pub use error::NetError;
pub use handshake::{GameVersion, Handshake, HandshakeStep, Role};
pub use room::{AgreedMatch, ReadyState, Room};
pub use timeline::{PlayedTick, Progress, RollbackStats};
pub use transport::{Channel, LinkState, Transport};

#[cfg(test)]
mod tests;
