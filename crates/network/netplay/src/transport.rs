//! The `Transport` trait, which carries packets to the other player over a real or simulated link,
//! with its two `Channel`s and the `LinkState` that it reports.

use crate::{Broadcast, NetError, RoomCode};

/// A connection to one other player. Dropping it closes the connection.
pub trait Transport {
    fn state(&mut self) -> LinkState;
    /// Does nothing until the link has opened.
    fn send(&mut self, channel: Channel, packet: Vec<u8>);
    fn receive(&mut self) -> Vec<Vec<u8>>;
    /// Whether the server has asked this player to broadcast.
    fn is_watched(&self) -> bool {
        false
    }
    fn broadcast(&mut self, _: &Broadcast) {}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    /// Packets arrive once, and in order.
    Reliable,
    /// Packets may be lost or overtaken, and never hold each other up.
    Unreliable,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkState {
    /// Waiting for the server at this address.
    Connecting(String),
    /// In a room, but not yet connected to the other player.
    Admitted {
        /// The room's code. It is right only for the host.
        code: RoomCode,
        /// Whether someone has entered the room and left without connecting.
        has_missed_guest: bool,
    },
    /// The queue has sent this player to another room.
    Paired(RoomCode),
    /// A guest has had the host's offer, and the two are trying each other's addresses.
    FindingRoute,
    Open,
    /// The other player seems to have gone, though it may only be the server that has lost them.
    MaybeClosed,
    Failed(NetError),
}

impl LinkState {
    /// For logs, which must not hold a room's code.
    pub(crate) fn name(&self) -> &'static str {
        match self {
            Self::Connecting(_) => "connecting",
            Self::Admitted { .. } => "in a room",
            Self::Paired(_) => "paired",
            Self::FindingRoute => "finding a route",
            Self::Open => "open",
            Self::MaybeClosed => "maybe closed",
            Self::Failed(_) => "failed",
        }
    }
}
