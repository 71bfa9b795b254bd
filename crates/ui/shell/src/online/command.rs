//! What `quarters host` and `quarters join` ask of the shell, and what it reports back.

use quarters_netplay::{GameVersion, Invitation, RoomCode};
use quarters_rules::Ticks;
use quarters_session::RunRequest;

use crate::GameEntry;

#[derive(Clone, Copy)]
pub enum RoomRequest<'a> {
    /// Make a room for a game, offering these versions of its rules.
    Host(&'a GameEntry, &'a [GameVersion]),
    Join(&'a Invitation),
}

impl<'a> RoomRequest<'a> {
    pub fn invitation(self) -> Option<&'a Invitation> {
        if let Self::Join(invitation) = self { Some(invitation) } else { None }
    }
}

#[derive(Clone, Debug, Default)]
pub struct MatchOptions {
    /// The request's setup is what this player asks for, and its bot plays for them.
    pub request: RunRequest,
    /// The match stops after this many ticks.
    pub limit: Option<Ticks>,
}

impl MatchOptions {
    /// Whether to be ready at once, and to leave after one match.
    pub fn is_unattended(&self) -> bool {
        self.limit.is_some() || !self.request.bots.is_empty()
    }
}

/// A command that has opened a window to play online.
pub struct OnlineCommand {
    pub options: MatchOptions,
    pub report: Box<dyn FnMut(OnlineReport)>,
}

/// What a window tells the command that opened it.
pub enum OnlineReport {
    Hosting { code: RoomCode, link: String },
    Failed(String),
}
