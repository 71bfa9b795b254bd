//! Tests rooms, refusals, limits, reclaiming and TURN logins.

use std::net::{SocketAddr, TcpStream};
use std::time::{Duration, SystemTime};

use matchbox_protocol::PeerEvent::{IdAssigned, NewPeer, PeerLeft, Signal};
use matchbox_protocol::{JsonPeerEvent, JsonPeerRequest, PeerId};
use quarters_netplay::{Refusal, RoomCode, ServerNotice};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

use super::start_with;
use crate::room_routes::MAX_MESSAGE_BYTES;
use crate::{Limits, Options, TurnRelays};

fn start(limits: Limits, is_behind_proxy: bool) -> SocketAddr {
    start_with(Options { limits, is_behind_proxy, ..Options::default() })
}

#[derive(Debug)]
struct Player {
    socket: WebSocket<TcpStream>,
    id: PeerId,
    notices: Vec<ServerNotice>,
}

impl Player {
    fn enter(server: SocketAddr, path: &str, forwarded_for: &str) -> Result<Self, Refusal> {
        let mut request = format!("ws://{server}/room{path}").into_client_request().unwrap();
        request.headers_mut().insert("x-forwarded-for", forwarded_for.parse().unwrap());
        let stream = TcpStream::connect(server).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
        let (socket, _) = tungstenite::client(request, stream).unwrap();
        let mut player = Self { socket, id: PeerId(uuid::Uuid::nil()), notices: Vec::new() };
        let Some(IdAssigned(id)) = player.receive() else { panic!("no id") };
        match Refusal::of_id(id.0.as_u128()) {
            Some(refusal) => Err(refusal),
            None => Ok(Self { id, ..player }),
        }
    }

    fn host(server: SocketAddr) -> Result<Self, Refusal> {
        Self::enter(server, "", "")
    }

    /// Also returns the path by which the room can be reclaimed.
    fn host_with_notices(server: SocketAddr) -> (Self, String) {
        let host = Self::enter(server, "?notices=true", "").unwrap();
        let [ServerNotice::ReclaimKey(key)] = &host.notices[..] else { panic!("no key") };
        let path =
            format!("/{}?notices=true&reclaim={key}", RoomCode::of_host(host.id.0.as_u128()));
        (host, path)
    }

    fn guest(&self, server: SocketAddr) -> Result<Self, Refusal> {
        Self::enter(server, &format!("/{}", RoomCode::of_host(self.id.0.as_u128())), "")
    }

    /// `None` once the server has closed the socket.
    fn receive(&mut self) -> Option<JsonPeerEvent> {
        match self.socket.read() {
            Ok(Message::Text(text)) => match serde_json::from_str(&text) {
                Ok(notice) => {
                    self.notices.push(notice);
                    self.receive()
                }
                Err(_) => Some(text.parse().unwrap()),
            },
            Err(tungstenite::Error::Io(error))
                if error.kind() == std::io::ErrorKind::WouldBlock =>
            {
                panic!("the server neither spoke nor closed")
            }
            _ => None,
        }
    }

    fn signal(&mut self, receiver: PeerId, text: &str) {
        let request = JsonPeerRequest::Signal { receiver, data: text.into() };
        self.socket.send(Message::text(request.to_string())).unwrap();
    }
}

#[test]
fn signals_pass_within_a_room_only_and_nonsense_is_ignored() {
    let server = start(Limits::default(), false);
    let [mut host, mut stranger] = [(); 2].map(|()| Player::host(server).unwrap());
    let mut guest = host.guest(server).unwrap();
    assert_eq!(host.receive(), Some(NewPeer(guest.id)));
    stranger.signal(guest.id, "psst");
    host.socket.send(Message::text("{")).unwrap();
    host.socket.send(Message::binary(vec![0xff])).unwrap();
    host.signal(guest.id, "offer");
    assert_eq!(guest.receive(), Some(Signal { sender: host.id, data: "offer".into() }));
    assert_eq!((host.notices.len(), guest.notices.len()), (0, 0), "release 1 asks for none");
    let id = host.id;
    drop(host);
    assert_eq!([guest.receive(), guest.receive()], [Some(PeerLeft(id)), None]);
}

#[test]
fn each_refusal_names_its_cause_and_a_guest_may_try_again() {
    let server = start(Limits { rooms: 1, ..Limits::default() }, false);
    let mut host = Player::host(server).unwrap();
    assert_eq!(Player::host(server).unwrap_err(), Refusal::ServerFull);
    for wrong in ["/0000-0000", "/nonsense!"] {
        assert_eq!(Player::enter(server, wrong, "").unwrap_err(), Refusal::NoSuchRoom);
    }
    let guest = host.guest(server).unwrap();
    assert_eq!(host.guest(server).unwrap_err(), Refusal::RoomFull);
    let id = guest.id;
    drop(guest);
    assert_eq!([host.receive(), host.receive()], [Some(NewPeer(id)), Some(PeerLeft(id))]);
    assert!(host.guest(server).is_ok());
}

#[test]
fn tries_are_counted_by_an_address_that_the_caller_cannot_choose() {
    for (is_behind_proxy, expected) in [(false, [true, false, false]), (true, [true, false, true])]
    {
        let server = start(Limits { tries_per_minute: 1, ..Limits::default() }, is_behind_proxy);
        let claims = ["192.0.2.1", "192.0.2.9, 192.0.2.1", "192.0.2.2"];
        let refusals = claims.map(|claim| Player::enter(server, "", claim).err());
        assert_eq!(
            refusals,
            expected.map(|is_let_in| (!is_let_in).then_some(Refusal::TooManyTries))
        );
    }
}

#[test]
fn a_message_over_the_limit_closes_its_socket_undelivered() {
    let server = start(Limits::default(), false);
    let mut host = Player::host(server).unwrap();
    let mut guest = host.guest(server).unwrap();
    host.signal(guest.id, &"x".repeat(MAX_MESSAGE_BYTES));
    assert_eq!(guest.receive(), Some(PeerLeft(host.id)));
}

#[test]
fn a_silent_an_idle_and_an_old_room_are_each_dropped() {
    let brief = Duration::from_millis(50);
    let usual = Limits::default();
    let idle = Limits { idle_timeout: Duration::ZERO, ..usual };
    for limits in
        [Limits { silence_timeout: brief, ..usual }, idle, Limits { lifetime: brief, ..usual }]
    {
        let server = start(limits, false);
        let mut host = Player::host(server).unwrap();
        assert_eq!(host.receive(), None);
        assert_eq!(host.guest(server).unwrap_err(), Refusal::NoSuchRoom);
    }
}

#[test]
fn a_host_who_loses_the_connection_reclaims_the_room_and_meets_the_guest_who_waited() {
    let server = start(Limits::default(), false);
    let (host, reclaim_path) = Player::host_with_notices(server);
    let id = host.id;
    drop(host);
    let code = RoomCode::of_host(id.0.as_u128());
    let mut guest = Player::enter(server, &format!("/{code}"), "").unwrap();

    let guess = format!("/{code}?reclaim={}", uuid::Uuid::nil());
    assert_eq!(Player::enter(server, &guess, "").unwrap_err(), Refusal::NoSuchRoom);
    let mut host = Player::enter(server, &reclaim_path, "").unwrap();
    assert_eq!((host.id, host.receive()), (id, Some(NewPeer(guest.id))));
    host.signal(guest.id, "offer");
    assert_eq!(guest.receive(), Some(Signal { sender: id, data: "offer".into() }));
}

#[test]
fn a_reclaimed_room_outlives_the_connection_that_was_replaced() {
    let server = start(Limits::default(), false);
    let (mut old, reclaim_path) = Player::host_with_notices(server);
    let mut host = Player::enter(server, &reclaim_path, "").unwrap();
    assert_eq!(old.receive(), None);
    let guest = host.guest(server).unwrap();
    assert_eq!(host.receive(), Some(NewPeer(guest.id)));
}

#[test]
fn a_room_closes_when_its_host_says_goodbye_or_stays_away() {
    for says_goodbye in [true, false] {
        let reclaim_timeout = if says_goodbye { Duration::MAX } else { Duration::from_millis(50) };
        let server = start(Limits { reclaim_timeout, ..Limits::default() }, false);
        let (mut host, reclaim_path) = Player::host_with_notices(server);
        let mut guest = host.guest(server).unwrap();
        if says_goodbye {
            host.socket.close(None).unwrap();
        } else {
            host.socket.get_ref().shutdown(std::net::Shutdown::Both).unwrap();
        }
        assert_eq!(guest.receive(), Some(PeerLeft(host.id)));
        assert_eq!(Player::enter(server, &reclaim_path, "").unwrap_err(), Refusal::NoSuchRoom);
    }
}

#[test]
fn a_connection_beyond_the_limit_is_told_that_the_server_is_full() {
    let server = start(Limits { connections: 1, ..Limits::default() }, false);
    let _host = Player::host(server).unwrap();
    assert_eq!(Player::host(server).unwrap_err(), Refusal::ServerFull);
    assert!(super::http::get(server, "/", "").starts_with("HTTP/1.1 503"));
}

#[test]
fn only_players_in_a_room_get_a_turn_login() {
    let turn = TurnRelays { urls: vec!["turn:a.org".into()], secret: "secret".into() };
    let server = start_with(Options { turn, ice: "stun:a.org".into(), ..Options::default() });
    let (mut host, _) = Player::host_with_notices(server);
    let _guest = host.guest(server).unwrap();
    host.receive();
    let Some(ServerNotice::IceServers(servers)) = host.notices.last() else { panic!() };
    let urls: Vec<_> = servers.iter().map(|server| &server.url).collect();
    assert_eq!(urls, ["stun:a.org", "turn:a.org"]);
    assert!(servers[1].is_valid());
    assert!(!super::http::get(server, "/online.json", "").contains("turn:"));
}

#[test]
fn a_turn_login_is_the_signed_time_at_which_it_expires() {
    let turn = TurnRelays { urls: vec!["turn:a.org".into()], secret: "secret".into() };
    let login = turn.logins("player", SystemTime::UNIX_EPOCH + Duration::from_secs(400)).remove(0);
    // From `printf 4000:player | openssl sha1 -hmac secret -binary | base64`.
    assert_eq!(
        (&*login.username, &*login.credential),
        ("4000:player", "AWCA8P8hXioVi492ZxxYZ4shZXc=")
    );
}
