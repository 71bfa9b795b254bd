use quarters_rules::Ticks;

use crate::Refusal;

/// Why online play has ended.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NetError {
    #[error("cannot reach the server at {0}; it may be down, or the address may be wrong")]
    ServerDown(String),
    #[error("the server has closed the room, or the connection to it was lost")]
    ServerLost,
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(
        "the room was found, but no route to your friend; you may both need a STUN or TURN server"
    )]
    NoRoute,
    #[error(
        "you have version {own} of {what} and your friend has version {theirs}; the older needs an update"
    )]
    OtherVersion { what: String, own: u16, theirs: u16 },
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
