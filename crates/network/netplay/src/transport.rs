use crate::{NetError, RoomCode};

/// A way to one other player. Dropping it hangs up.
pub trait Transport {
    fn state(&mut self) -> LinkState;
    /// Does nothing until the link has opened.
    fn send(&mut self, lane: Channel, packet: Vec<u8>);
    fn receive(&mut self) -> Vec<Vec<u8>>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    /// Packets arrive once, and in order.
    Reliable,
    /// Packets may be lost or overtaken, and never hold each other up.
    Hasty,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkState {
    /// With the server's address.
    Connecting(String),
    /// In a room. The code is its own only for the host.
    Admitted {
        code: RoomCode,
        has_missed_someone: bool,
    },
    Open,
    /// The other player seems to have gone, though it may only be the server that has lost them.
    Doubtful,
    Failed(NetError),
}
