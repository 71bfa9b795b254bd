//! One attempt to connect to one other player. The offer and the answer are sent at once, and each
//! address follows when it is found, so an unreachable STUN or TURN server delays nothing.

use futures_channel::mpsc::{self, UnboundedReceiver};
use matchbox_protocol::PeerId;

use super::events::{CHANNELS, ConnectionEvent};
use super::signal::{Signal, candidate_line};
use super::system::Connection;
use crate::{IceServer, NetError, Role};

pub struct Negotiation {
    pub peer: PeerId,
    pub connection: Connection,
    pub events: UnboundedReceiver<ConnectionEvent>,
    role: Role,
    /// Whether the answer has been sent or received. Release 1 drops a candidate that comes sooner.
    is_answered: bool,
    unsent_candidates: Vec<String>,
    open_channels: usize,
}

impl Negotiation {
    pub async fn new(peer: PeerId, role: Role, servers: &[IceServer]) -> Result<Self, NetError> {
        let (sender, events) = mpsc::unbounded();
        let connection = Connection::new(servers, sender).await.map_err(NetError::NoWebRtc)?;
        Ok(Self {
            peer,
            connection,
            events,
            role,
            is_answered: false,
            unsent_candidates: Vec::new(),
            open_channels: 0,
        })
    }

    pub async fn offer(&self) -> Result<Signal, NetError> {
        Ok(Signal::Offer(self.connection.offer().await.map_err(NetError::NoWebRtc)?))
    }

    /// Returns the reply, if the signal needs one.
    pub async fn receive(&mut self, signal: Signal) -> Result<Option<Signal>, NetError> {
        match signal {
            Signal::Offer(offer) if self.role == Role::Guest && !self.is_answered => {
                let answer = self.connection.answer(offer).await.map_err(unreadable)?;
                self.is_answered = true;
                return Ok(Some(Signal::Answer(answer)));
            }
            Signal::Answer(answer) if self.role == Role::Host && !self.is_answered => {
                self.connection.accept_answer(answer).await.map_err(unreadable)?;
                self.is_answered = true;
            }
            Signal::IceCandidate(json) => {
                // Another candidate may do, so a bad one is no failure.
                if let Some(line) = candidate_line(&json)
                    && self.connection.add_candidate(line).await.is_err()
                {
                    tracing::debug!("skipped a candidate that cannot be used");
                }
            }
            Signal::Offer(_) | Signal::Answer(_) => {}
        }
        Ok(None)
    }

    pub fn add_own_candidate(&mut self, line: String) {
        self.unsent_candidates.push(line);
    }

    /// The candidates that may be sent now.
    pub fn take_candidates(&mut self) -> Vec<Signal> {
        if !self.is_answered {
            return Vec::new();
        }
        self.unsent_candidates.drain(..).map(|line| Signal::candidate(&line)).collect()
    }

    pub fn count_open_channel(&mut self) {
        self.open_channels += 1;
    }

    pub fn is_open(&self) -> bool {
        self.open_channels >= CHANNELS.len()
    }
}

/// The cause is left out of the log, because it can quote the other player's address.
fn unreadable(_cause: String) -> NetError {
    NetError::UnreadableSignal
}
