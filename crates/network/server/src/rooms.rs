//! The table of open rooms, each with a host and at most one guest. It creates, joins, reclaims and
//! leaves rooms, and relays signals between a room's two members.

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
    reclaim_key: Uuid,
    /// Whether the host has signalled to the guest. A host who comes back cannot go on from there.
    has_signalled: bool,
    /// When the room was created, or its last guest left.
    idle_since: Instant,
}

struct Member {
    id: PeerId,
    outbox: mpsc::Sender<JsonPeerEvent>,
}

/// A connection's place in a room. Its messages end when it loses that place.
pub struct Membership {
    pub code: RoomCode,
    pub id: PeerId,
    pub messages: mpsc::Receiver<JsonPeerEvent>,
    /// Only a host has one.
    pub reclaim_key: Option<Uuid>,
    /// Whether the player understands a `ServerNotice`.
    pub takes_notices: bool,
}

impl Member {
    fn new(id: PeerId, code: RoomCode, reclaim_key: Option<Uuid>) -> (Self, Membership) {
        let (outbox, messages) = mpsc::channel(MAX_QUEUED_MESSAGES);
        (Self { id, outbox }, Membership { code, id, messages, reclaim_key, takes_notices: false })
    }

    fn send(&self, event: JsonPeerEvent) {
        let _ = self.outbox.try_send(event);
    }
}

impl Room {
    /// Lets go of a guest whom the host had begun to connect to.
    fn dismiss_signalled_guest(&mut self) {
        if self.has_signalled
            && let Some(guest) = self.guest.take()
        {
            guest.send(JsonPeerEvent::PeerLeft(self.host.id));
            self.idle_since = Instant::now();
        }
    }
}

impl Rooms {
    /// Ids and keys come from the system's own random numbers.
    pub fn create(&mut self, max_rooms: usize) -> Result<Membership, Refusal> {
        while self.0.len() < max_rooms {
            let id = PeerId(Uuid::new_v4());
            let code = RoomCode::of_host(id.0.as_u128());
            if let Entry::Vacant(entry) = self.0.entry(code) {
                let reclaim_key = Uuid::new_v4();
                let (host, membership) = Member::new(id, code, Some(reclaim_key));
                let idle_since = Instant::now();
                entry.insert(Room {
                    host,
                    guest: None,
                    reclaim_key,
                    has_signalled: false,
                    idle_since,
                });
                tracing::info!(open_rooms = self.0.len(), "room opened");
                return Ok(membership);
            }
        }
        Err(Refusal::ServerFull)
    }

    fn find(&mut self, code: &str) -> Result<(RoomCode, &mut Room), Refusal> {
        let code = code.parse().or(Err(Refusal::NoSuchRoom))?;
        Ok((code, self.0.get_mut(&code).ok_or(Refusal::NoSuchRoom)?))
    }

    pub fn join(&mut self, code: &str) -> Result<Membership, Refusal> {
        let (code, room) = self.find(code)?;
        if room.guest.is_some() {
            return Err(Refusal::RoomFull);
        }
        let (guest, membership) = Member::new(PeerId(Uuid::new_v4()), code, None);
        room.host.send(JsonPeerEvent::NewPeer(guest.id));
        room.guest = Some(guest);
        room.has_signalled = false;
        tracing::info!("guest joined a room");
        Ok(membership)
    }

    /// Gives the room to its host's new connection. The old one may not have timed out yet.
    pub fn reclaim(&mut self, code: &str, key: &str) -> Result<Membership, Refusal> {
        let (code, room) = self.find(code)?;
        if key.parse() != Ok(room.reclaim_key) {
            return Err(Refusal::NoSuchRoom);
        }
        room.dismiss_signalled_guest();
        let (host, membership) = Member::new(room.host.id, code, Some(room.reclaim_key));
        room.host = host;
        if let Some(guest) = &room.guest {
            room.host.send(JsonPeerEvent::NewPeer(guest.id));
        }
        tracing::info!("host reclaimed a room");
        Ok(membership)
    }

    /// `None` if the member has been replaced or dismissed, or the room has closed.
    fn room_of(&mut self, membership: &Membership) -> Option<&mut Room> {
        if membership.messages.is_closed() { None } else { self.0.get_mut(&membership.code) }
    }

    /// Passes a signal on, but only to the other member of the sender's room.
    pub fn relay(&mut self, from: &Membership, to: PeerId, data: serde_json::Value) {
        let Some(room) = self.room_of(from) else { return };
        let Some(guest) = &room.guest else { return };
        let receiver = if from.id == guest.id { &room.host } else { guest };
        if receiver.id == to {
            receiver.send(JsonPeerEvent::Signal { sender: from.id, data });
            room.has_signalled = true;
        }
    }

    /// How long the member's room has had no guest.
    pub fn idle_for(&self, membership: &Membership) -> Duration {
        match self.0.get(&membership.code) {
            Some(room) if room.guest.is_none() => room.idle_since.elapsed(),
            _ => Duration::ZERO,
        }
    }

    /// Keeps the room of a host whose connection is lost. A guest may enter it and wait.
    pub fn hold(&mut self, host: &Membership) {
        if let Some(room) = self.room_of(host) {
            room.dismiss_signalled_guest();
            tracing::info!("holding a room for its host");
        }
    }

    /// A room stays open when its guest leaves, who may try again. It closes with its host.
    pub fn leave(&mut self, membership: &Membership) {
        let Some(room) = self.room_of(membership) else { return };
        let left = JsonPeerEvent::PeerLeft(membership.id);
        if room.host.id == membership.id {
            if let Some(guest) = &room.guest {
                guest.send(left);
            }
            self.0.remove(&membership.code);
            tracing::info!(open_rooms = self.0.len(), "room closed");
        } else {
            room.guest = None;
            room.idle_since = Instant::now();
            room.host.send(left);
        }
    }
}
