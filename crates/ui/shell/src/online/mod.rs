//! Online play, apart from its screens.

mod party;

use std::time::Duration;

use quarters_netplay::{
    AddressError, ConnectRequest, GameVersion, Handshake, Invitation, NetError, RoomCode,
    ServerAddress, Transport,
};
use quarters_rules::{Game, Occupant, RulesVersion, Ticks};
use quarters_session::{MAX_REPLAY_LENGTH, RunError, RunRequest};
use serde::{Deserialize, Serialize};

use crate::GameEntry;
pub use party::Party;

pub type Connect = Box<dyn Fn(&ConnectRequest) -> Box<dyn Transport>>;

/// How this copy of the program reaches others.
pub struct Network {
    pub connect: Connect,
    /// Where the web build is, if this is it.
    pub site: Option<ServerAddress>,
    /// For whatever the player has not set.
    pub defaults: Servers,
}

/// As they were typed, so that a mistake in one is explained when it is used.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Servers {
    pub server: String,
    pub ice: String,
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
    NetError(#[from] NetError),
}

impl Servers {
    pub fn or(&self, defaults: &Self) -> Self {
        let either =
            |own: &String, default| if own.trim().is_empty() { default } else { own }.clone();
        Self {
            server: either(&self.server, &defaults.server),
            ice: either(&self.ice, &defaults.ice),
        }
    }

    /// With no invitation, for a new room. A link's server comes before the one that is set.
    pub fn connect_request(
        &self,
        invitation: Option<&Invitation>,
    ) -> Result<ConnectRequest, OnlineError> {
        let server = match invitation.and_then(|it| it.server.clone()) {
            Some(server) => server,
            None if self.server.is_empty() => return Err(OnlineError::NoServer),
            None => self.server.parse()?,
        };
        Ok(ConnectRequest { server, ice: self.ice.parse()?, code: invitation.map(|it| it.code) })
    }
}

#[derive(Clone, Copy)]
pub enum Entrance<'a> {
    /// With the rules on offer.
    Host(&'a GameEntry, &'a [GameVersion]),
    Join(&'a Invitation),
}

impl<'a> Entrance<'a> {
    pub fn game(self) -> Option<&'a GameEntry> {
        if let Self::Host(game, _) = self { Some(game) } else { None }
    }

    pub fn invitation(self) -> Option<&'a Invitation> {
        if let Self::Join(invitation) = self { Some(invitation) } else { None }
    }
}

/// What the command line asks of a room.
#[derive(Clone, Debug, Default)]
pub struct Orders {
    /// Its setup is this player's wish, and its bot plays for them.
    pub request: RunRequest,
    pub limit: Option<Ticks>,
}

impl Orders {
    /// Whether to be ready at once, and to leave after one match.
    pub fn is_unattended(&self) -> bool {
        self.limit.is_some() || !self.request.bots.is_empty()
    }

    fn limit(&self) -> Ticks {
        self.limit.unwrap_or(MAX_REPLAY_LENGTH)
    }
}

/// What a window tells the command that opened it.
pub enum Bulletin {
    Hosting { code: RoomCode, link: String },
    Failed(String),
}

/// How a match with no window went. Even one that failed may have a replay.
pub struct Played {
    pub replay: Option<Vec<u8>>,
    pub outcome: Result<(), OnlineError>,
}

/// Plays one match with no window. `wait` lets a little time pass, and says how much.
pub fn play_headless<G: Game>(
    call: Handshake,
    rules: RulesVersion,
    orders: &Orders,
    wait: &mut dyn FnMut() -> Duration,
) -> Played {
    let mut party = match Party::<G>::with_orders(call, rules, orders, Occupant::Idle) {
        Ok(party) => party,
        Err(error) => return Played { replay: None, outcome: Err(error.into()) },
    };
    party.room.own.is_ready = true;
    let outcome = loop {
        let elapsed = wait();
        match party.poll(elapsed) {
            Ok(_) if party.can_leave() => break Ok(()),
            Err(_) if party.has_finished() => break Ok(()),
            Err(error) => break Err(error.into()),
            Ok(_) => {}
        }
        for _ in 0..party.ticks_due(elapsed).0 {
            party.tick(|_, _| G::Input::default());
        }
    };
    Played { replay: party.bout().map(|bout| bout.replay().encode()), outcome }
}
