//! What a room's host tells its spectators, through the server.

use serde::{Deserialize, Serialize};

/// It is sent as JSON. The server keeps all since the last `Start`, for those who come late.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Broadcast {
    /// A match has begun. It holds the header of the match's replay.
    Start(serde_json::Value),
    /// The next confirmed ticks, in base 64.
    Ticks(String),
    End,
}
