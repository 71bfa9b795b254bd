//! Why online play ended, why the server refused a player, and why an address is not valid.

use quarters_rules::Ticks;

/// Why online play has ended.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NetError {
    #[error("cannot reach the server at {0}; it may be down, or the address may be wrong")]
    ServerDown(String),
    #[error("the server at {0} has a certificate that this computer does not trust")]
    UntrustedServer(String),
    #[error("this page is on HTTPS, so the browser refuses the server at {0}, which has no TLS")]
    InsecureServer(String),
    #[error("WebRTC, which online play needs, does not work on this device: {0}")]
    NoWebRtc(String),
    #[error("your friend's game sent connection details that cannot be read")]
    UnreadableSignal,
    #[error("the server has closed the room, or the connection to it was lost")]
    ServerLost,
    #[error("the server is too old for quick matches")]
    NoQueue,
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(
        "the room was found, but no route to your friend; you may both need a STUN or TURN server"
    )]
    NoRoute,
    #[error(
        "you have version {own} of online play and your friend has version {theirs}; the older needs an update"
    )]
    OtherProtocol { own: u16, theirs: u16 },
    #[error(
        "you have version {own} of the {game} rules and your friend has version {theirs}; the older needs an update"
    )]
    OtherRules { game: &'static str, own: u16, theirs: u16 },
    #[error("the room is for a game that one of you does not have")]
    OtherGame,
    #[error("your friend has left")]
    Left,
    #[error("your friend's game has stopped answering")]
    Silent,
    #[error("the match ended while this game was hidden or asleep")]
    Absent,
    #[error("desync: the two games disagreed at tick {}, so there is no result", .0.0)]
    Desync(Ticks),
}

/// Why the server turned a player away. A browser cannot see why a WebSocket was refused, so the
/// server accepts it and sends the refusal's number as the player's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("there is no room with that code; check it, or ask your friend for a new one")]
    NoSuchRoom = 1,
    #[error("that room already has two players")]
    RoomFull = 2,
    #[error("the server is full; try again later")]
    ServerFull = 3,
    #[error("the server has had too many tries from your address; wait a minute")]
    TooManyTries = 4,
    #[error(
        "that room cannot be watched; it has all the spectators that it can take, or its host needs an update"
    )]
    NotWatchable = 5,
}

impl Refusal {
    pub fn id(self) -> u128 {
        self as u128
    }

    pub fn of_id(id: u128) -> Option<Self> {
        let all = [
            Self::NoSuchRoom,
            Self::RoomFull,
            Self::ServerFull,
            Self::TooManyTries,
            Self::NotWatchable,
        ];
        all.into_iter().find(|refusal| refusal.id() == id)
    }
}

/// What is wrong with text that a player typed or pasted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AddressError {
    #[error("a room code is eight letters and digits, as in 7KQ2-M9XD")]
    Code,
    #[error("a server's address is like https://example.org or 192.168.1.5:3536")]
    Server,
    #[error("a relay is like stun:HOST:3478 or turn:USER:PASSWORD@HOST:3478")]
    Ice,
    #[error("all TURN servers must have the same user and password")]
    TwoLogins,
}
