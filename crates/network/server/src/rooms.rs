//! The table of open rooms, each with a host and at most one guest. It creates, joins, reclaims and
//! leaves rooms, and relays signals between a room's two members. A room may also wait in the queue,
//! and have spectators.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::time::{Duration, Instant};

use matchbox_protocol::{JsonPeerEvent, PeerId};
use quarters_netplay::{Broadcast, QueueTicket, Refusal, RoomCode, ServerNotice};
use tokio::sync::{mpsc, watch};
use uuid::Uuid;

use crate::Limits;
use crate::queue::{self, Waiting};
use crate::spectators::MatchLog;

/// How many messages may wait for a slow reader before more are dropped. A handshake needs fewer.
const MAX_QUEUED_MESSAGES: usize = 64;

/// A room that was promised a guest goes back into the queue if none has come in this time.
const GUEST_TIMEOUT: Duration = Duration::from_secs(10);

pub enum ToMember {
    Event(JsonPeerEvent),
    Notice(ServerNotice),
}

#[derive(Clone, Copy, Default)]
pub struct RoomCounts {
    pub rooms: usize,
    pub waiting: usize,
    pub spectators: usize,
}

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
    waiting: Option<Waiting>,
    /// When the queue last sent a guest here.
    paired_at: Option<Instant>,
    audience: Audience,
}

enum Audience {
    /// The host does not understand notices, or has lost the server, or has broadcast too much.
    Impossible,
    NotYet,
    Watching(watch::Sender<MatchLog>),
}

struct Member {
    id: PeerId,
    outbox: mpsc::Sender<ToMember>,
}

/// A connection's place in a room. Its messages end when it loses that place.
pub struct Membership {
    pub code: RoomCode,
    pub id: PeerId,
    pub messages: mpsc::Receiver<ToMember>,
    /// Only a host has one.
    pub reclaim_key: Option<Uuid>,
    /// Whether the player understands a `ServerNotice`.
    pub takes_notices: bool,
    pub is_queued: bool,
}

impl Member {
    fn new(id: PeerId, code: RoomCode, reclaim_key: Option<Uuid>) -> (Self, Membership) {
        let (outbox, messages) = mpsc::channel(MAX_QUEUED_MESSAGES);
        (
            Self { id, outbox },
            Membership { code, id, messages, reclaim_key, takes_notices: false, is_queued: false },
        )
    }

    fn send(&self, event: JsonPeerEvent) {
        let _ = self.outbox.try_send(ToMember::Event(event));
    }

    fn notify(&self, notice: ServerNotice) {
        let _ = self.outbox.try_send(ToMember::Notice(notice));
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
                    waiting: None,
                    paired_at: None,
                    audience: Audience::Impossible,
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
        room.waiting = None;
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

    /// Opens the room of a host who takes notices to spectators, and to the queue if they ask.
    pub fn open_up(&mut self, host: &Membership, ticket: Option<QueueTicket>) {
        let Some(room) = self.room_of(host) else { return };
        room.audience = Audience::NotYet;
        room.waiting = ticket.filter(|_| room.guest.is_none()).map(|ticket| Waiting {
            code: host.code,
            ticket,
            since: room.idle_since,
        });
    }

    /// Sends one of each pair in the queue to the other's room.
    pub fn pair_waiting(&mut self, now: Instant) {
        let is_free = |room: &&Room| room.paired_at.is_none_or(|at| now - at > GUEST_TIMEOUT);
        let waiting = self.0.values().filter(is_free).filter_map(|room| room.waiting.as_ref());
        for [host, guest] in queue::pairs(waiting.collect(), now) {
            let [Some(hosts), Some(guests)] = self.0.get_disjoint_mut([&host, &guest]) else {
                continue;
            };
            hosts.paired_at = Some(now);
            guests.waiting = None;
            guests.host.notify(ServerNotice::Paired(host.to_string()));
            tracing::info!("paired two players");
        }
    }

    pub fn watch(
        &mut self,
        code: &str,
        limits: Limits,
    ) -> Result<watch::Receiver<MatchLog>, Refusal> {
        let is_watched = |room: &&Room| matches!(room.audience, Audience::Watching(_));
        let watched_rooms = self.0.values().filter(is_watched).count();
        let (_, room) = self.find(code)?;
        match &room.audience {
            Audience::Watching(log) if log.receiver_count() < limits.spectators_per_room => {
                Ok(log.subscribe())
            }
            Audience::NotYet if watched_rooms < limits.watched_rooms => {
                let (log, spectator) = watch::channel(MatchLog::default());
                room.audience = Audience::Watching(log);
                room.host.notify(ServerNotice::Watched);
                Ok(spectator)
            }
            Audience::NotYet => Err(Refusal::ServerFull),
            Audience::Watching(_) | Audience::Impossible => Err(Refusal::NotWatchable),
        }
    }

    /// `text` is the message as it was sent. Only a host is heard.
    pub fn broadcast(&mut self, from: &Membership, message: &Broadcast, text: &str) {
        let Some(room) = self.room_of(from).filter(|room| room.host.id == from.id) else { return };
        let Audience::Watching(log) = &room.audience else { return };
        let mut is_within_limits = true;
        log.send_modify(|log| is_within_limits = log.add(message, text));
        if !is_within_limits {
            room.audience = Audience::Impossible;
        }
    }

    pub fn counts(&self) -> RoomCounts {
        let mut counts = RoomCounts { rooms: self.0.len(), ..RoomCounts::default() };
        for room in self.0.values() {
            counts.waiting += usize::from(room.waiting.is_some());
            if let Audience::Watching(log) = &room.audience {
                counts.spectators += log.receiver_count();
            }
        }
        counts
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
            room.waiting = None;
            room.audience = Audience::Impossible;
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
