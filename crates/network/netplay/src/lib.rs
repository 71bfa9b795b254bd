//! Online play for two, written once over the [`Game`](quarters_rules::Game) contract.
//!
//! A [`Call`] finds the other player through a [`Transport`] and agrees on the rules. It becomes a
//! [`Room`], in which they agree on matches and play them with rollback. Nothing here reads a clock:
//! time is what the caller says has passed.

mod address;
mod audit;
mod call;
mod code;
mod encores;
mod exchange;
mod packet;
mod peer;
mod rollback;
mod room;
#[cfg(any(test, feature = "testing"))]
pub mod simulated;
mod socket;
mod timeline;
mod transport;
mod trouble;
#[cfg(feature = "online")]
pub mod webrtc;

pub use address::{AddressError, Dialling, IceServers, Invitation, ServerAddress};
pub use call::{Call, Edition, Role, Stage};
pub use code::{Refusal, RoomCode};
pub use room::{Fixture, Room, Stance};
pub use timeline::{Moment, Progress};
pub use transport::{Lane, LinkState, Transport};
pub use trouble::Trouble;

#[cfg(test)]
mod tests;
