//! Online play for two, written once over the [`Game`](quarters_rules::Game) contract.
//!
//! A [`Handshake`] finds the other player through a [`Transport`] and agrees on the rules. It
//! becomes a [`Room`], in which they agree on matches and play them with rollback. Nothing here
//! reads a clock: the caller says how much time has passed.

mod address;
mod broadcast;
mod desync;
mod error;
mod ggrs_socket;
mod handshake;
mod ice;
mod input_exchange;
mod packet;
mod peer;
mod rollback;
mod rolled_back_events;
mod room;
mod room_code;
mod server_notice;
mod server_socket;
#[cfg(any(test, feature = "testing"))]
pub mod simulated;
mod timeline;
mod transport;
#[cfg(feature = "online")]
pub mod webrtc;

pub use address::{ConnectRequest, Invitation, QueueTicket, ServerAddress};
pub use broadcast::Broadcast;
pub use error::{AddressError, NetError, Refusal};
pub use handshake::{GameVersion, Handshake, HandshakeStep, Role};
pub use ice::{IceKind, IceServer, IceServers, IceUrl};
pub use room::{AgreedMatch, ReadyState, Room};
pub use room_code::RoomCode;
pub use server_notice::ServerNotice;
pub use server_socket::ServerSocket;
pub use timeline::{PlayedTick, Progress, RollbackStats};
pub use transport::{Channel, LinkState, Transport};

#[cfg(test)]
mod tests;
