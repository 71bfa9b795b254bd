//! A spectator's socket to a room. It reads the host's broadcast, and feeds the match being watched.

use quarters_netplay::{
    Broadcast, NetError, Refusal, RoomCode, ServerAddress, ServerNotice, ServerSocket,
};
use quarters_scores::Bytes;
use quarters_session::{Header, ReplayError};

use super::{Network, OnlineError, WatchedMatch};
use crate::GameEntry;

pub struct Spectator {
    games: &'static [GameEntry],
    socket: Box<dyn ServerSocket>,
    pub(crate) is_admitted: bool,
    pub(crate) current: Option<Box<dyn WatchedMatch>>,
    /// Whether the current match has all its ticks. The next is not read until they are played.
    is_complete: bool,
}

impl Spectator {
    pub fn new(
        games: &'static [GameEntry],
        network: &Network,
        server: &ServerAddress,
        code: RoomCode,
    ) -> Self {
        let socket = (network.open_socket)(server, &format!("watch/{code}"));
        Self { games, socket, is_admitted: false, current: None, is_complete: false }
    }

    /// For a spectator with no window. Gives the match's replay file once it is over.
    pub fn follow_unseen(&mut self) -> Result<Option<Vec<u8>>, OnlineError> {
        self.receive()?;
        let Some(current) = &mut self.current else { return Ok(None) };
        current.play_backlog();
        Ok(current.is_over().then(|| current.replay_file()))
    }

    pub(crate) fn receive(&mut self) -> Result<(), OnlineError> {
        if let Some(error) = self.current.as_mut().and_then(|current| current.take_error()) {
            return Err(error.into());
        }
        if self.is_complete && self.current.as_ref().is_some_and(|current| !current.is_over()) {
            return Ok(());
        }
        while let Some(text) = self.socket.receive()? {
            match (serde_json::from_str(&text), serde_json::from_str(&text)) {
                (Ok(Broadcast::End), _) => {
                    self.complete();
                    break;
                }
                (Ok(Broadcast::Start(header)), _) => self.start(header)?,
                (Ok(Broadcast::Ticks(excerpt)), _) => self.add(excerpt)?,
                (_, Ok(ServerNotice::Watching)) => self.is_admitted = true,
                (_, Ok(ServerNotice::Refused(id))) => {
                    let refusal = Refusal::of_id(id.into()).unwrap_or(Refusal::NotWatchable);
                    return Err(NetError::from(refusal).into());
                }
                // A newer server or host may add messages of its own.
                _ => {}
            }
        }
        Ok(())
    }

    fn start(&mut self, header: serde_json::Value) -> Result<(), ReplayError> {
        let header: Header = serde_json::from_value(header).map_err(ReplayError::malformed)?;
        let game = self.games.iter().find(|game| game.id == header.game && game.is_online());
        let game = game.ok_or_else(|| ReplayError::UnknownGame(header.game.clone()))?;
        self.current = Some((game.watch_match)(header)?);
        self.is_complete = false;
        Ok(())
    }

    fn add(&mut self, excerpt: String) -> Result<(), ReplayError> {
        let Bytes(excerpt) = Bytes::try_from(excerpt).map_err(ReplayError::malformed)?;
        self.current.as_mut().map_or(Ok(()), |current| current.add(&excerpt))
    }

    fn complete(&mut self) {
        self.is_complete = true;
        if let Some(current) = &mut self.current {
            current.complete();
        }
    }
}
