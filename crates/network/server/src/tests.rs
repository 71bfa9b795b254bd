//! Tests rooms, refusals and limits against a real server on a local port.

use std::net::TcpStream;
use std::time::Duration;

use matchbox_protocol::PeerEvent::{IdAssigned, NewPeer, PeerLeft, Signal};
use matchbox_protocol::{JsonPeerEvent, JsonPeerRequest, PeerId};
use quarters_netplay::{Refusal, RoomCode};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

use super::*;

fn start(limits: Limits, is_behind_proxy: bool) -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    std::thread::spawn(move || {
        serve(listener, Options { limits, is_behind_proxy, ..Options::default() })
    });
    address
}

#[derive(Debug)]
struct Player {
    socket: WebSocket<TcpStream>,
    id: PeerId,
}

impl Player {
    fn enter(server: SocketAddr, path: &str, forwarded_for: &str) -> Result<Self, Refusal> {
        let mut request = format!("ws://{server}/room{path}").into_client_request().unwrap();
        request.headers_mut().insert("x-forwarded-for", forwarded_for.parse().unwrap());
        let stream = TcpStream::connect(server).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
        let (socket, _) = tungstenite::client(request, stream).unwrap();
        let mut player = Self { socket, id: PeerId(uuid::Uuid::nil()) };
        let Some(IdAssigned(id)) = player.receive() else { panic!("no id") };
        match Refusal::of_id(id.0.as_u128()) {
            Some(refusal) => Err(refusal),
            None => Ok(Self { id, ..player }),
        }
    }

    fn host(server: SocketAddr) -> Result<Self, Refusal> {
        Self::enter(server, "", "")
    }

    fn guest(&self, server: SocketAddr) -> Result<Self, Refusal> {
        Self::enter(server, &format!("/{}", RoomCode::of_host(self.id.0.as_u128())), "")
    }

    /// `None` once the server has closed the socket.
    fn receive(&mut self) -> Option<JsonPeerEvent> {
        match self.socket.read() {
            Ok(Message::Text(text)) => Some(text.parse().unwrap()),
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
