//! What the server tells a player beyond matchbox's protocol.

use serde::{Deserialize, Serialize};

use crate::IceServer;

/// It is sent as JSON, and only to a player whose URL asks for notices, because release 1 fails on
/// a message that it does not know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ServerNotice {
    /// The secret with which a host takes the room back after losing the connection.
    ReclaimKey(String),
    /// Servers to use for the next connection. Their logins may expire.
    IceServers(Vec<IceServer>),
    /// The room is in the queue for quick matches.
    Queued,
    /// The queue has found someone. The player is to leave their own room for the one with this code.
    Paired(String),
    /// The room has a spectator, so its host is to send [`Broadcast`](crate::Broadcast)s from now on.
    Watched,
    /// To a spectator, who has been let in.
    Watching,
    /// To a spectator, with the id of a [`Refusal`](crate::Refusal).
    Refused(u8),
}
