//! The screen that shows a game's own menus, and starts what the player chooses in them.

use quarters_cabinet::{Cabinet, LobbyExit, Ui};
use quarters_host::{Folder, PlatformRequest};
use quarters_rules::{Game, RulesVersion};
use quarters_text::text;

use super::PlayScreen;
use super::online::JoinScreen;
use crate::context::Context;
use crate::hand_over::{hand_over_file, hand_over_link};
use crate::opening::screen_for_link_or_text;
use crate::stack::{Reply, Screen, Transition};
use crate::{error_text, file_link};

pub struct LobbyScreen<C: Cabinet> {
    lobby: C::Lobby,
    /// Text from the clipboard, until it has been opened.
    pasted: Option<String>,
}

impl<C: Cabinet> LobbyScreen<C> {
    pub fn new(lobby: C::Lobby) -> Box<Self> {
        Box::new(Self { lobby, pasted: None })
    }
}

impl<C: Cabinet> Screen for LobbyScreen<C> {
    fn name(&self) -> &'static str {
        "lobby"
    }

    fn game(&self) -> Option<&'static str> {
        Some(C::Game::ID)
    }

    fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Transition> {
        Some(match C::lobby(&mut self.lobby, context.data.save_of::<C>(), ui)? {
            LobbyExit::Launch(launch) => {
                let rules = RulesVersion::newest::<C::Game>();
                Transition::push(PlayScreen::<C>::launch(launch, rules, context))
            }
            LobbyExit::Online => {
                Transition::push(JoinScreen::new(context.game(C::Game::ID), context))
            }
            LobbyExit::ShareLink { text } => {
                hand_over_link(file_link::fragment_for(&text), context);
                return None;
            }
            LobbyExit::SaveFile { name, text } => {
                let file = Folder::Creations.file(name);
                if let Err(cause) = hand_over_file(file, text.into_bytes(), context) {
                    context.notices.error(text!("shell-file-not-saved", cause = cause));
                }
                return None;
            }
            LobbyExit::Paste => {
                context.requests.push(PlatformRequest::Paste);
                return None;
            }
            LobbyExit::Leave => Transition::pop(),
        })
    }

    fn update(&mut self, context: &mut Context) -> Option<Transition> {
        let pasted = self.pasted.take()?;
        context.notices.dismiss_open_errors();
        match screen_for_link_or_text(&pasted, context) {
            Ok((_, screen)) => Some(Transition::push(screen)),
            Err(error) => {
                let name = text!("shell-pasted-text");
                context.notices.open_error(error_text::cannot_open_file(name, &error));
                None
            }
        }
    }

    fn paste(&mut self, text: &str, _: &mut Context) {
        self.pasted = Some(text.into());
    }

    fn on_reply(&mut self, reply: Reply, _: &mut Context) -> Option<Transition> {
        if let Reply::LobbyPage { name, occupants } = reply
            && !C::is_lobby_at(&self.lobby, name)
        {
            self.lobby = C::lobby_at(name, &occupants).unwrap_or_default();
        }
        Some(Transition::close_above())
    }
}
