//! Tests that the queue pairs waiting rooms, and that spectators get a host's broadcast.

use std::net::SocketAddr;

use matchbox_protocol::JsonPeerEvent;
use quarters_netplay::{Broadcast, Refusal, RoomCode, ServerNotice};

use super::http::get;
use super::{Socket, start_with};
use crate::{Limits, Options};

fn host(server: SocketAddr, query: &str) -> (Socket, RoomCode) {
    let mut socket = Socket::open(server, &format!("room?{query}"));
    let Some(JsonPeerEvent::IdAssigned(id)) = socket.receive() else { panic!("no id") };
    (socket, RoomCode::of_host(id.0.as_u128()))
}

fn spectator(server: SocketAddr, code: RoomCode) -> Result<Socket, Refusal> {
    let mut socket = Socket::open(server, &format!("watch/{code}"));
    match socket.receive().unwrap() {
        ServerNotice::Refused(id) => Err(Refusal::of_id(id.into()).unwrap()),
        _ => Ok(socket),
    }
}

#[test]
fn the_later_of_two_waiting_players_is_sent_to_the_earlier_ones_room() {
    let server = start_with(Options::default());
    let waiting = |game| host(server, &format!("notices=true&queue={game}&rules=2&rating=900"));
    let (_first, code) = waiting("tower");
    let _for_another_game = waiting("match");
    let (mut second, _) = waiting("tower");
    assert_eq!(second.receive(), Some(ServerNotice::Paired(code.to_string())));
    Socket::open(server, &format!("room/{code}")).receive::<JsonPeerEvent>();
    assert!(get(server, "/metrics", "").contains("\nquarters_waiting_players 1\n"));
}

#[test]
fn a_late_spectator_gets_the_whole_match_while_another_reads_nothing() {
    let server = start_with(Options::default());
    let (mut host, code) = host(server, "notices=true");
    let mut guest = Socket::open(server, &format!("room/{code}"));
    let _stalled = spectator(server, code).unwrap();
    while host.receive() != Some(ServerNotice::Watched) {}
    let mut keen = spectator(server, code).unwrap();

    // Far more than a socket's buffers hold.
    let mut sent = Vec::new();
    for number in 0..8 {
        sent = vec![Broadcast::Start(number.into())];
        sent.extend((0..100).map(|part| Broadcast::Ticks(format!("{part:15000}"))));
        sent.push(Broadcast::End);
        guest.send(&Broadcast::End);
        for message in &sent {
            host.send(message);
            assert!(keen.receive().as_ref() == Some(message));
        }
    }
    let mut late = spectator(server, code).unwrap();
    host.0.close(None).unwrap();
    assert!(Vec::from_iter(std::iter::from_fn(|| late.receive::<Broadcast>())) == sent);
}

#[test]
fn a_spectator_is_told_why_a_room_cannot_be_watched() {
    let limits = Limits { spectators_per_room: 1, watched_rooms: 1, ..Limits::default() };
    let server = start_with(Options { limits, ..Options::default() });
    let [watched, other, release_1] =
        ["notices=true", "notices=true", ""].map(|it| host(server, it));
    let _first = spectator(server, watched.1).unwrap();
    let refusals = [watched.1, other.1, release_1.1, RoomCode::of_host(0)]
        .map(|it| spectator(server, it).err());
    let expected =
        [Refusal::NotWatchable, Refusal::ServerFull, Refusal::NotWatchable, Refusal::NoSuchRoom];
    assert_eq!(refusals, expected.map(Some));
}

#[test]
fn a_broadcast_past_its_limit_ends() {
    let server = start_with(Options::default());
    let (mut host, code) = host(server, "notices=true");
    let mut spectator = spectator(server, code).unwrap();
    for _ in 0..200 {
        host.send(&Broadcast::Ticks(" ".repeat(15_000)));
    }
    assert_eq!(std::iter::from_fn(|| spectator.receive::<Broadcast>()).count(), 140);
}
