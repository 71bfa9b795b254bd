//! From dialling to a player whose rules are the same.

use std::time::Duration;

use quarters_rules::Game;

use crate::packet::{PROTOCOL, Packet};
use crate::peer::Peer;
use crate::{Lane, LinkState, RoomCode, Transport, Trouble};

const SERVER_PATIENCE: Duration = Duration::from_secs(6);
const ROUTE_PATIENCE: Duration = Duration::from_secs(20);
/// Outside a match. A host may be in another app, sending the link.
pub(crate) const IDLE_PATIENCE: Duration = Duration::from_secs(120);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Host,
    Guest,
}

/// A game, and the version of its rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edition {
    pub game: &'static str,
    pub rules_version: u16,
}

impl Edition {
    pub const fn of<G: Game>() -> Self {
        Self { game: G::ID, rules_version: G::RULES_VERSION }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Dialling,
    /// Someone who is missed has found the room and left again, unconnected.
    Hosting {
        code: RoomCode,
        has_missed_someone: bool,
    },
    FindingRoute,
    Greeting,
}

pub struct Call {
    pub(crate) peer: Peer,
    pub(crate) role: Role,
    editions: Vec<Edition>,
    has_greeted: bool,
}

impl Call {
    pub fn host(transport: Box<dyn Transport>, edition: Edition) -> Self {
        Self { role: Role::Host, ..Self::join(transport, vec![edition]) }
    }

    /// The room may be for any of these games.
    pub fn join(transport: Box<dyn Transport>, editions: Vec<Edition>) -> Self {
        Self { peer: Peer::new(transport), role: Role::Guest, editions, has_greeted: false }
    }

    pub fn stage(&self) -> Stage {
        match self.peer.link {
            LinkState::Dialling(_) | LinkState::Failed(_) => Stage::Dialling,
            LinkState::Admitted { .. } if self.role == Role::Guest => Stage::FindingRoute,
            LinkState::Admitted { code, has_missed_someone } => {
                Stage::Hosting { code, has_missed_someone }
            }
            LinkState::Open | LinkState::Doubtful => Stage::Greeting,
        }
    }

    /// Gives the room's game once both have it, when the call is ready to become a
    /// [`Room`](crate::Room).
    pub fn poll(&mut self, elapsed: Duration) -> Result<Option<&'static str>, Trouble> {
        self.peer.poll(elapsed)?;
        match (self.stage(), &self.peer.link) {
            (_, LinkState::Dialling(server)) if self.peer.awake_for > SERVER_PATIENCE => {
                Err(Trouble::ServerDown(server.clone()))
            }
            (Stage::FindingRoute, _) if self.peer.awake_for > ROUTE_PATIENCE => {
                Err(Trouble::NoRoute)
            }
            (Stage::Greeting, _) if self.peer.silence() > IDLE_PATIENCE => Err(Trouble::Silent),
            (Stage::Greeting, _) => Ok(self.greet()),
            _ => Ok(None),
        }
    }

    fn greet(&mut self) -> Option<&'static str> {
        if !std::mem::replace(&mut self.has_greeted, true) {
            let games = self.editions.iter().map(|it| (it.game.into(), it.rules_version)).collect();
            self.peer.send(Lane::Reliable, Packet::Hello { protocol: PROTOCOL, games });
        }
        let Packet::Hello { protocol, games } = self.peer.next_packet()? else { return None };
        self.common_game(protocol, &games).map_err(|trouble| self.peer.part(trouble)).ok()
    }

    fn common_game(&self, protocol: u16, games: &[(String, u16)]) -> Result<&'static str, Trouble> {
        let compare = |what, own, theirs| {
            if own == theirs { Ok(()) } else { Err(Trouble::OtherVersion { what, own, theirs }) }
        };
        compare("online play".into(), PROTOCOL, protocol)?;
        let theirs =
            |own: &Edition| games.iter().find(|it| it.0 == own.game).map(|it| (*own, it.1));
        let (own, theirs) = self.editions.iter().find_map(theirs).ok_or(Trouble::OtherGame)?;
        compare(format!("the {} rules", own.game), own.rules_version, theirs).map(|()| own.game)
    }
}
