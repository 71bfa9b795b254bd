//! Online play, apart from its screens: servers, rooms, and matches with no window. This file has
//! the `Network` that a platform supplies, the online state that screens share, and `OnlineError`.

mod command;
mod headless;
mod servers;
mod shared_room;

use quarters_netplay::{AddressError, ConnectRequest, NetError, ServerAddress, Transport};
use quarters_session::RunError;

pub use command::{MatchOptions, OnlineCommand, OnlineReport, RoomRequest};
pub use headless::{HeadlessMatch, Wait, play_headless};
pub use servers::Servers;
pub(crate) use shared_room::SharedRoom;

pub type Connect = Box<dyn Fn(&ConnectRequest) -> Box<dyn Transport>>;

/// How this copy of the program reaches others.
pub struct Network {
    pub connect: Connect,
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
}
