//! Waits, with timeouts, for the connection to the other player, then agrees on a game and a rules
//! version. It also defines `Role` (host or guest), `GameVersion` and `HandshakeStep`.

use std::time::Duration;

use quarters_rules::{Game, RulesVersion};

use crate::packet::{PROTOCOL, Packet};
use crate::peer::Peer;
use crate::{Channel, LinkState, NetError, RoomCode, Transport};

const SERVER_TIMEOUT: Duration = Duration::from_secs(6);
const ROUTE_TIMEOUT: Duration = Duration::from_secs(20);
/// How long the other player may be silent outside a match. A host may be in another app,
/// sending the link.
pub(crate) const IDLE_TIMEOUT: Duration = Duration::from_secs(120);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Host,
    Guest,
}

/// A game, and one version of its rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameVersion {
    pub game: &'static str,
    pub rules: RulesVersion,
}

impl GameVersion {
    /// One for each version of a game's rules, oldest first.
    pub fn all_of<G: Game>() -> Vec<Self> {
        G::rules_versions().into_iter().map(|rules| Self { game: G::ID, rules }).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandshakeStep {
    /// Waiting for the server.
    Connecting,
    /// The room exists, and waits for a guest.
    Hosting {
        code: RoomCode,
        /// Whether a guest has found the room and left without connecting.
        has_missed_guest: bool,
    },
    /// The queue has found someone, in the room with this code.
    Paired(RoomCode),
    /// In the room, whose host may be in another app.
    WaitingForHost,
    /// In the room, and looking for a network route to the host.
    FindingRoute,
    /// Connected, and comparing games and versions.
    Greeting,
}

pub struct Handshake {
    pub(crate) peer: Peer,
    pub(crate) role: Role,
    versions: Vec<GameVersion>,
    /// The peer's active time when the step last changed.
    step_start: Duration,
    has_polled: bool,
    has_greeted: bool,
}

impl Handshake {
    /// `versions` are the versions of one game that the host will play, oldest first.
    pub fn host(transport: Box<dyn Transport>, versions: Vec<GameVersion>) -> Self {
        Self { role: Role::Host, ..Self::join(transport, versions) }
    }

    /// The room may be for any of these. Each game's versions come oldest first.
    pub fn join(transport: Box<dyn Transport>, versions: Vec<GameVersion>) -> Self {
        Self {
            peer: Peer::new(transport),
            role: Role::Guest,
            versions,
            step_start: Duration::ZERO,
            has_polled: false,
            has_greeted: false,
        }
    }

    /// How long the step has lasted.
    pub fn waited(&self) -> Duration {
        self.peer.active_time - self.step_start
    }

    /// The step changes only in [`Self::poll`], so a caller that compares it before and after
    /// misses nothing, even if the server answered before the handshake was made.
    pub fn step(&self) -> HandshakeStep {
        if !self.has_polled {
            return HandshakeStep::Connecting;
        }
        match self.peer.link {
            LinkState::Connecting(_) | LinkState::Failed(_) => HandshakeStep::Connecting,
            LinkState::Admitted { .. } if self.role == Role::Guest => HandshakeStep::WaitingForHost,
            LinkState::Paired(code) => HandshakeStep::Paired(code),
            LinkState::FindingRoute => HandshakeStep::FindingRoute,
            LinkState::Admitted { code, has_missed_guest } => {
                HandshakeStep::Hosting { code, has_missed_guest }
            }
            LinkState::Open | LinkState::MaybeClosed => HandshakeStep::Greeting,
        }
    }

    /// Gives the room's game and the newest rules that both players have, when the handshake is
    /// ready to become a [`Room`](crate::Room).
    pub fn poll(&mut self, elapsed: Duration) -> Result<Option<GameVersion>, NetError> {
        let previous_step = self.step();
        self.has_polled = true;
        self.peer.poll(elapsed)?;
        if self.step() != previous_step {
            self.step_start = self.peer.active_time;
        }
        let waited = self.waited();
        match (self.step(), &self.peer.link) {
            (_, LinkState::Connecting(server)) if waited > SERVER_TIMEOUT => {
                Err(NetError::ServerDown(server.clone()))
            }
            (HandshakeStep::WaitingForHost, _) if waited > IDLE_TIMEOUT => Err(NetError::Silent),
            (HandshakeStep::FindingRoute, _) if waited > ROUTE_TIMEOUT => Err(NetError::NoRoute),
            (HandshakeStep::Greeting, _) if self.peer.silence() > IDLE_TIMEOUT => {
                Err(NetError::Silent)
            }
            (HandshakeStep::Greeting, _) => Ok(self.exchange_hello()),
            _ => Ok(None),
        }
    }

    fn exchange_hello(&mut self) -> Option<GameVersion> {
        if !self.has_greeted {
            self.has_greeted = true;
            let games =
                self.versions.iter().map(|version| (version.game.into(), version.rules)).collect();
            self.peer.send(Channel::Reliable, Packet::Hello { protocol: PROTOCOL, games });
        }
        let Packet::Hello { protocol, games } = self.peer.next_packet()? else { return None };
        tracing::debug!(protocol, ?games, "greeting received");
        match self.common_version(protocol, &games) {
            Ok(version) => {
                tracing::info!(role = ?self.role, ?version, "handshake complete");
                Some(version)
            }
            Err(error) => {
                self.peer.disconnect(error);
                None
            }
        }
    }

    fn common_version(
        &self,
        protocol: u16,
        offered: &[(String, RulesVersion)],
    ) -> Result<GameVersion, NetError> {
        if protocol != PROTOCOL {
            return Err(NetError::OtherProtocol { own: PROTOCOL, theirs: protocol });
        }
        let newest_first = || self.versions.iter().rev();
        for own in newest_first() {
            if offered.iter().any(|(game, rules)| game == own.game && *rules == own.rules) {
                return Ok(*own);
            }
        }
        for own in newest_first() {
            if let Some((_, theirs)) = offered.iter().rfind(|(game, _)| game == own.game) {
                return Err(NetError::OtherRules {
                    game: own.game,
                    own: own.rules.0,
                    theirs: theirs.0,
                });
            }
        }
        Err(NetError::OtherGame)
    }
}
