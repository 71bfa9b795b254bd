//! Online play, apart from its screens: servers, rooms, spectators, and matches with no window. This file has
//! the `Network` that a platform supplies, the online state that screens share, and `OnlineError`.

mod broadcaster;
mod command;
mod headless;
mod servers;
mod shared_room;
mod spectator;
mod watched_match;

use quarters_netplay::{
    AddressError, ConnectRequest, NetError, RoomCode, ServerAddress, ServerSocket, Transport,
};
use quarters_session::{ReplayError, RunError};

pub use command::{MatchOptions, OnlineCommand, OnlineReport, RoomRequest};
pub use headless::{HeadlessMatch, Wait, play_headless};
pub use servers::Servers;
pub(crate) use shared_room::SharedRoom;
pub use spectator::Spectator;
pub(crate) use watched_match::{WatchedMatch, watch_match};

pub type Connect = Box<dyn Fn(&ConnectRequest) -> Box<dyn Transport>>;
/// Takes a server and one of its routes.
pub type OpenSocket = Box<dyn Fn(&ServerAddress, &str) -> Box<dyn ServerSocket>>;

/// How this copy of the program reaches others.
pub struct Network {
    pub connect: Connect,
    pub open_socket: OpenSocket,
    /// The web build's own address. `None` on desktop.
    pub site: Option<ServerAddress>,
    /// The servers to use where the player has set none.
    pub defaults: Servers,
}

/// The online state that screens share.
#[derive(Default)]
pub(crate) struct OnlineAccess {
    /// `None` in a build without online play.
    pub network: Option<Network>,
    /// The command that opened the window, until it fails.
    pub command: Option<OnlineCommand>,
    /// The code of the room that the player last entered.
    pub room_code: Option<RoomCode>,
}

#[derive(Debug, thiserror::Error)]
pub enum OnlineError {
    #[error("no server is set")]
    NoServer,
    #[error("this build of Quarters has no online play")]
    NotBuilt,
    #[error(transparent)]
    Address(#[from] AddressError),
    #[error(transparent)]
    Run(#[from] RunError),
    #[error(transparent)]
    Network(#[from] NetError),
    #[error("the match cannot be watched: it is {0}")]
    Watching(#[from] ReplayError),
}
