//! Who is in which room.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::time::{Duration, Instant};

use matchbox_protocol::{JsonPeerEvent, PeerId};
use quarters_netplay::{Refusal, RoomCode};
use tokio::sync::mpsc;
use uuid::Uuid;

/// More than a handshake needs. What a slow reader leaves beyond this is dropped.
const OUTBOX_MESSAGES: usize = 64;

#[derive(Default)]
pub struct Rooms(HashMap<RoomCode, Room>);

struct Room {
    host: Member,
    guest: Option<Member>,
    last_visit: Instant,
}

struct Member {
    id: PeerId,
    outbox: mpsc::Sender<String>,
}

/// A member's place. Its messages end when the room does.
pub struct Pass {
    code: RoomCode,
    pub id: PeerId,
    pub messages: mpsc::Receiver<String>,
}

impl Member {
    /// The id comes from the system's own random numbers.
    fn new(code: impl FnOnce(PeerId) -> RoomCode) -> (Self, Pass) {
        let (id, (outbox, messages)) = (PeerId(Uuid::new_v4()), mpsc::channel(OUTBOX_MESSAGES));
        (Self { id, outbox }, Pass { code: code(id), id, messages })
    }

    fn tell(&self, event: JsonPeerEvent) {
        let _ = self.outbox.try_send(event.to_string());
    }
}

impl Rooms {
    pub fn create(&mut self, most_rooms: usize) -> Result<Pass, Refusal> {
        while self.0.len() < most_rooms {
            let (host, pass) = Member::new(|id| RoomCode::of_host(id.0.as_u128()));
            if let Entry::Vacant(entry) = self.0.entry(pass.code) {
                entry.insert(Room { host, guest: None, last_visit: Instant::now() });
                return Ok(pass);
            }
        }
        Err(Refusal::ServerFull)
    }

    pub fn join(&mut self, code: &str) -> Result<Pass, Refusal> {
        let code = code.parse().or(Err(Refusal::NoSuchRoom))?;
        let room = self.0.get_mut(&code).ok_or(Refusal::NoSuchRoom)?;
        if room.guest.is_some() {
            return Err(Refusal::RoomFull);
        }
        let (guest, pass) = Member::new(|_| code);
        room.host.tell(JsonPeerEvent::NewPeer(guest.id));
        room.guest = Some(guest);
        Ok(pass)
    }

    /// Only to the other member of the sender's room.
    pub fn relay(&self, from: &Pass, to: PeerId, data: serde_json::Value) {
        let members =
            self.0.get(&from.code).into_iter().flat_map(|it| it.guest.iter().chain([&it.host]));
        for member in members.filter(|member| member.id == to && to != from.id) {
            member.tell(JsonPeerEvent::Signal { sender: from.id, data: data.clone() });
        }
    }

    pub fn idle_for(&self, pass: &Pass) -> Duration {
        let idle = self.0.get(&pass.code).filter(|room| room.guest.is_none());
        idle.map_or(Duration::ZERO, |room| room.last_visit.elapsed())
    }

    /// A room outlasts its guest, who may try again, and ends with its host.
    pub fn leave(&mut self, pass: &Pass) {
        let Entry::Occupied(mut entry) = self.0.entry(pass.code) else { return };
        let (room, gone) = (entry.get_mut(), JsonPeerEvent::PeerLeft(pass.id));
        if room.guest.take_if(|guest| guest.id == pass.id).is_some() {
            room.last_visit = Instant::now();
            room.host.tell(gone);
        } else if room.host.id == pass.id
            && let Some(guest) = entry.remove().guest
        {
            guest.tell(gone);
        }
    }
}
