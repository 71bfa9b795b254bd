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
}
