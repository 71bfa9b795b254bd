//! `Context`, which every screen shares: the games, the player's data, input, online access,
//! notices, the fade, the debug panel, the frame's time and the requests for the platform.

use std::time::Duration;

use quarters_canvas::sound::Music;
use quarters_host::PlatformRequest;
use quarters_netplay::ServerAddress;

use crate::clips::ClipRequests;
use crate::debug_panel::DebugPanel;
use crate::fade::Fade;
use crate::input::Devices;
use crate::language_choice::LanguageChoice;
use crate::online::{OnlineAccess, Servers};
use crate::player_data::PlayerData;
use crate::scores::{Membership, Poster};
use crate::widgets::Notices;
use crate::{GameEntry, Surroundings, Venue};

pub struct Context {
    pub games: &'static [GameEntry],
    pub venue: Venue,
    pub data: PlayerData,
    pub language: LanguageChoice,
    pub devices: Devices,
    pub online: OnlineAccess,
    pub poster: Poster,
    pub notices: Notices,
    pub debug: DebugPanel,
    pub fade: Fade,
    pub clips: ClipRequests,
    pub frame: FrameInfo,
    /// What the platform has yet to be asked for.
    pub requests: Vec<PlatformRequest>,
    /// The game that the launcher jumps to when it is next shown.
    pub launcher_target: Option<usize>,
    pub has_fullscreen: bool,
    pub is_quitting: bool,
}

/// What screens need to know of a frame, beyond what `Ui` has.
#[derive(Default)]
pub struct FrameInfo {
    /// The real time since the last frame. `Ui::seconds` has an upper limit, and this has none.
    pub elapsed: Duration,
    /// The last frame's music, for a screen that has none of its own.
    pub last_music: Option<Music>,
}

impl Context {
    pub fn new(games: &'static [GameEntry], surroundings: Surroundings) -> Self {
        Self {
            games,
            venue: surroundings.venue,
            data: PlayerData::new(games, surroundings),
            language: LanguageChoice::new(),
            devices: Devices::default(),
            online: OnlineAccess::default(),
            poster: Poster::default(),
            notices: Notices::default(),
            debug: DebugPanel::default(),
            fade: Fade::default(),
            clips: ClipRequests::default(),
            frame: FrameInfo::default(),
            requests: Vec::new(),
            launcher_target: None,
            has_fullscreen: true,
            is_quitting: false,
        }
    }

    /// A game's place in the list.
    pub fn index_of(&self, id: &str) -> usize {
        self.games.iter().position(|game| game.id == id).expect("a listed game")
    }

    pub fn game(&self, id: &str) -> &'static GameEntry {
        &self.games[self.index_of(id)]
    }

    /// The servers that the player has set, or else the defaults.
    pub fn servers(&self) -> Servers {
        let stored = &self.data.settings.online;
        match &self.online.network {
            Some(network) => stored.or(&network.defaults),
            None => stored.or(&Servers::default()),
        }
    }

    /// `None` if no server is set, or this build cannot reach one.
    pub fn server(&self) -> Option<ServerAddress> {
        self.online.network.as_ref().and(self.servers().server.parse().ok())
    }

    /// `None` unless the player has joined the boards of the server that is set.
    pub fn membership(&self) -> Option<Membership> {
        self.data.player.membership(self.server()?)
    }

    /// Stores the runs that have ended in this frame.
    pub fn store_finished_runs(&mut self) {
        if let Some(run) = self.data.finished_runs.last() {
            self.poster.note_finished_run(&run.file);
        }
        self.data.store_replays(self.games, &mut self.notices);
    }

    pub fn export_profile(&mut self) {
        let bytes = self.data.export_profile(&mut self.notices);
        self.requests
            .push(PlatformRequest::Download { name: "quarters-profile.json".into(), bytes });
    }

    /// Makes the launcher show this game when the player comes back to it.
    pub fn select_in_launcher(&mut self, game: &GameEntry) {
        self.launcher_target = Some(self.index_of(game.id));
    }
}
