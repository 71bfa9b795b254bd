//! What the socket to the server and the connection to the other player report.

use crate::{Channel, NetError};

pub enum SocketEvent {
    Text(String),
    Closed(SocketError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SocketError {
    /// The socket did not open, or has closed.
    Lost,
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a browser hides the cause"))]
    UntrustedCertificate,
    /// A page on HTTPS may not open a socket with no TLS.
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "a browser's rule"))]
    Insecure,
}

impl SocketError {
    /// What to tell a player whose socket closed before the server had said anything.
    pub fn on_opening(self, server: String) -> NetError {
        match self {
            Self::Lost => NetError::ServerDown(server),
            Self::UntrustedCertificate => NetError::UntrustedServer(server),
            Self::Insecure => NetError::InsecureServer(server),
        }
    }
}

pub enum ConnectionEvent {
    /// An address at which this side may be reached, as an SDP `candidate:` line.
    Candidate(String),
    ChannelOpened,
    Packet(Vec<u8>),
    /// The other side has closed a channel.
    Closed,
    /// No route works.
    Failed,
}

/// The data channels, in the order of their ids.
pub const CHANNELS: [Channel; 2] = [Channel::Reliable, Channel::Unreliable];

/// The label is the one that matchbox, and so release 1, gives.
pub fn channel_label(channel: Channel) -> String {
    format!("matchbox_socket_{}", channel as u16)
}
