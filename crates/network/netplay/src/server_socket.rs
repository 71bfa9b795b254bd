//! The `ServerSocket` trait: a plain WebSocket to the server, for high scores and for spectators.

use crate::NetError;

/// Dropping it closes the socket.
pub trait ServerSocket {
    /// The server speaks first. Anything that is sent before that may be lost.
    fn send(&mut self, text: String);
    /// The next message, if one has come. The error comes only after the last of them.
    fn receive(&mut self) -> Result<Option<String>, NetError>;
}
