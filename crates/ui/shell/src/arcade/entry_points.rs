//! The ways for a command or a link to open the arcade on a run, a menu, a file, a challenge or an
//! online room. A caller can also supply the network, ask for the next replay, and skip ticks.

use quarters_netplay::{RoomCode, ServerAddress};
use quarters_rules::Ticks;
use quarters_session::ReplayError;
use quarters_text::{Language, lookup, text};
use serde_json::Value;

use super::Arcade;
use crate::challenge::{self, ChallengeError};
use crate::fade::FadeStyle;
use crate::online::{Network, OnlineCommand, RoomRequest, Servers};
use crate::opening::{screen_for_file, screen_for_link_or_text};
use crate::screens::online::{JoinScreen, WatchScreen};
use crate::screens::scores::{FetchReplayScreen, Purpose, ScoresScreen};
use crate::screens::{
    AccessibilityScreen, ControlsScreen, ReplayListScreen, SettingsScreen, names,
};
use crate::settings::Settings;
use crate::{GameEntry, OpenFileError, Opening, OpeningError, error_text, find_replay_game};

impl Arcade {
    /// Shows this language whatever the settings say, until the player picks one there.
    pub fn force_language(&mut self, language: Language) {
        self.context.language.forced = Some(language);
        self.context.language.apply(&self.context.data.settings);
    }

    /// Takes settings as they are stored. A field that is left out gets its default.
    pub fn replace_settings(&mut self, fields: Value) -> Result<(), String> {
        let new: Settings =
            serde_path_to_error::deserialize(fields).map_err(|error| error.to_string())?;
        self.context.data.settings.change(move |settings| *settings = new.clone());
        Ok(())
    }

    /// Goes straight to a run, a replay or a screen of `game`, which must be in the arcade's list.
    pub fn open(&mut self, game: &GameEntry, opening: &Opening) -> Result<(), OpeningError> {
        let context = &mut self.context;
        let game = context.game(game.id);
        let screens = match *opening {
            Opening::Screen(names::LAUNCHER, _) => {
                context.select_in_launcher(game);
                Vec::new()
            }
            Opening::Screen(names::ONLINE, _) if game.is_online() => {
                JoinScreen::new(game, context).over_lobby()
            }
            Opening::Screen(names::REPLAYS, _) => {
                vec![ReplayListScreen::new(context.index_of(game.id)) as _]
            }
            Opening::Screen(names::SCORES, _) if game.ranked.is_some() => {
                vec![ScoresScreen::new(game, context) as _]
            }
            Opening::Screen(names::SETTINGS, _) => vec![SettingsScreen::new() as _],
            Opening::Screen(names::ACCESSIBILITY, _) => {
                vec![SettingsScreen::new() as _, AccessibilityScreen::new() as _]
            }
            Opening::Screen(names::CONTROLS, _) => {
                vec![SettingsScreen::new() as _, ControlsScreen::new(game) as _]
            }
            _ => {
                let screens = (game.make_screen.open)(opening, context)?;
                context.fade.start(FadeStyle::Forward);
                screens
            }
        };
        self.stack.reset(screens, context);
        Ok(())
    }

    /// Goes to the first of a game's menus.
    pub fn open_lobby(&mut self, game: &GameEntry) {
        self.context.select_in_launcher(game);
        self.stack.reset(vec![(game.make_screen.lobby)()], &mut self.context);
    }

    /// Opens a replay, or a file that some game can play, in place of whatever is open.
    pub fn open_file(&mut self, bytes: &[u8]) -> Result<(), OpenFileError> {
        let (game, screen) = screen_for_file(bytes, &mut self.context)?;
        self.stack.reset(vec![(game.make_screen.lobby)(), screen], &mut self.context);
        Ok(())
    }

    /// Opens the file in a link, or tells the player what is wrong with it.
    pub fn open_file_link(&mut self, link: &str) {
        match screen_for_link_or_text(link, &mut self.context) {
            Ok((game, screen)) => {
                self.stack.reset(vec![(game.make_screen.lobby)(), screen], &mut self.context);
            }
            Err(error) => {
                let notice = error_text::cannot_open_file(text!("shell-the-link"), &error);
                self.context.notices.open_error(notice);
            }
        }
    }

    /// Takes what follows the `#` of a challenge link. Returns the challenge in words, or tells the
    /// player what is wrong with it.
    pub fn open_challenge(&mut self, fragment: &str) -> Option<String> {
        match self.try_open_challenge(fragment) {
            Ok(description) => Some(description),
            Err(error) => {
                self.context.notices.open_error(error_text::cannot_open_challenge(&error));
                None
            }
        }
    }

    fn try_open_challenge(&mut self, fragment: &str) -> Result<String, ChallengeError> {
        let context = &mut self.context;
        let file = challenge::replay_in(fragment)?;
        let game = find_replay_game(context.games, &file)?;
        let (mut screens, score) = (game.make_screen.challenge)(&file, context)?;
        screens.insert(0, (game.make_screen.lobby)());
        context.select_in_launcher(game);
        context.fade.start(FadeStyle::Forward);
        self.stack.reset(screens, context);
        Ok(text!("shell-challenge-description", score = score, game = lookup(game.info.title)))
    }

    /// Gives the arcade a way to reach other players.
    pub fn connect_to(&mut self, network: Network) {
        self.context.online.network = Some(network);
    }

    /// Joins the room of a link.
    pub fn accept_invitation(&mut self, link: &str) {
        let Some(game) = self.first_online_game() else { return };
        let mut screen = JoinScreen::new(game, &mut self.context);
        screen.join(link, &self.context);
        self.stack.reset(screen.over_lobby(), &mut self.context);
    }

    /// Takes what follows the `#` of a link on the site's page of high scores. Anything else is ignored.
    pub fn open_posted_run(&mut self, fragment: &str) {
        let site = self.context.online.network.as_ref().and_then(|network| network.site.clone());
        if let (Some((purpose, id)), Some(site)) = (Purpose::in_link(fragment), site)
            && let Some(screen) = FetchReplayScreen::new(&site, id, purpose, &self.context)
        {
            self.stack.reset(vec![screen], &mut self.context);
        }
    }

    /// Watches the matches in a room.
    pub fn watch_room(&mut self, server: &ServerAddress, code: RoomCode) {
        let Some(game) = self.first_online_game() else { return };
        let mut screens = JoinScreen::new(game, &mut self.context).over_lobby();
        if let Some(screen) = WatchScreen::new(game, server, code, &self.context) {
            screens.push(screen);
        }
        self.stack.reset(screens, &mut self.context);
    }

    /// Makes a room for a game, or joins one.
    pub fn go_online(&mut self, room: RoomRequest, servers: &Servers, command: OnlineCommand) {
        let game = match room {
            RoomRequest::Host(game, _) => Some(self.context.game(game.id)),
            RoomRequest::Join(_) => self.first_online_game(),
        };
        let Some(game) = game else { return };
        let context = &mut self.context;
        context.online.command = Some(command);
        if let Some(network) = &mut context.online.network {
            network.defaults = servers.clone();
        }
        let mut screen = JoinScreen::new(game, context);
        if let RoomRequest::Host(_, versions) = room {
            screen.offer_only(versions);
        }
        screen.connect(servers, room.invitation(), context);
        self.stack.reset(screen.over_lobby(), context);
    }

    /// The game whose backdrop a guest sees until the room's own game is known.
    fn first_online_game(&self) -> Option<&'static GameEntry> {
        self.context.games.iter().find(|game| game.is_online())
    }

    /// Hands the replay of the next run that ends to `callback`, as well as storing it.
    pub fn on_next_replay(&mut self, callback: impl FnOnce(&[u8]) + 'static) {
        self.context.data.on_next_replay = Some(Box::new(callback));
    }

    /// Moves the open run or replay on without drawing it, and skips any fade.
    pub fn skip(&mut self, ticks: Ticks) -> Result<(), ReplayError> {
        self.context.fade.finish();
        self.stack.base_mut().skip(ticks, &mut self.context)
    }
}
