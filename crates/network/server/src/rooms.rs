//! The table of open rooms, each with a host and at most one guest. It creates, joins and leaves
//! rooms, and relays signals between a room's two members.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::time::{Duration, Instant};

use matchbox_protocol::{JsonPeerEvent, PeerId};
use quarters_netplay::{Refusal, RoomCode};
use tokio::sync::mpsc;
use uuid::Uuid;

/// How many messages may wait for a slow reader before more are dropped. A handshake needs fewer.
const MAX_QUEUED_MESSAGES: usize = 64;

#[derive(Default)]
pub struct Rooms(HashMap<RoomCode, Room>);

struct Room {
    host: Member,
    guest: Option<Member>,
    /// When the room was created, or its last guest left.
    idle_since: Instant,
}

struct Member {
    id: PeerId,
    outbox: mpsc::Sender<String>,
}

/// A connection's place in a room. Its messages end when the room closes.
pub struct Membership {
    code: RoomCode,
    pub id: PeerId,
    pub messages: mpsc::Receiver<String>,
}

impl Member {
    /// The id comes from the system's own random numbers.
    fn new(code: impl FnOnce(PeerId) -> RoomCode) -> (Self, Membership) {
        let id = PeerId(Uuid::new_v4());
        let (outbox, messages) = mpsc::channel(MAX_QUEUED_MESSAGES);
        (Self { id, outbox }, Membership { code: code(id), id, messages })
    }

    fn send(&self, event: JsonPeerEvent) {
        let _ = self.outbox.try_send(event.to_string());
    }
}

impl Rooms {
    pub fn create(&mut self, max_rooms: usize) -> Result<Membership, Refusal> {
        while self.0.len() < max_rooms {
            let (host, membership) = Member::new(|id| RoomCode::of_host(id.0.as_u128()));
            if let Entry::Vacant(entry) = self.0.entry(membership.code) {
                entry.insert(Room { host, guest: None, idle_since: Instant::now() });
                tracing::info!(open_rooms = self.0.len(), "room opened");
                return Ok(membership);
            }
        }
        Err(Refusal::ServerFull)
    }

    pub fn join(&mut self, code: &str) -> Result<Membership, Refusal> {
        let code = code.parse().or(Err(Refusal::NoSuchRoom))?;
        let room = self.0.get_mut(&code).ok_or(Refusal::NoSuchRoom)?;
        if room.guest.is_some() {
            return Err(Refusal::RoomFull);
        }
        let (guest, membership) = Member::new(|_| code);
        room.host.send(JsonPeerEvent::NewPeer(guest.id));
        room.guest = Some(guest);
        tracing::info!("guest joined a room");
        Ok(membership)
    }

    /// Passes a signal on, but only to the other member of the sender's room.
    pub fn relay(&self, from: &Membership, to: PeerId, data: serde_json::Value) {
        let Some(room) = self.0.get(&from.code) else { return };
        for member in room.guest.iter().chain([&room.host]) {
            if member.id == to && to != from.id {
                member.send(JsonPeerEvent::Signal { sender: from.id, data: data.clone() });
            }
        }
    }

    /// How long the member's room has had no guest.
    pub fn idle_for(&self, membership: &Membership) -> Duration {
        match self.0.get(&membership.code) {
            Some(room) if room.guest.is_none() => room.idle_since.elapsed(),
            _ => Duration::ZERO,
        }
    }

    /// A room stays open when its guest leaves, who may try again. It closes with its host.
    pub fn leave(&mut self, membership: &Membership) {
        let Some(room) = self.0.get_mut(&membership.code) else { return };
        let left = JsonPeerEvent::PeerLeft(membership.id);
        if room.guest.as_ref().is_some_and(|guest| guest.id == membership.id) {
            room.guest = None;
            room.idle_since = Instant::now();
            room.host.send(left);
        } else if room.host.id == membership.id {
            if let Some(guest) = &room.guest {
                guest.send(left);
            }
            self.0.remove(&membership.code);
            tracing::info!(open_rooms = self.0.len(), "room closed");
        }
    }
}
