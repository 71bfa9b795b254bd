//! The screen that shows a game's own menus, and starts what the player chooses in them.

use quarters_cabinet::{Cabinet, LobbyExit, Ui};
use quarters_rules::{Game, RulesVersion};

use super::PlayScreen;
use super::online::JoinScreen;
use crate::context::Context;
use crate::stack::{Reply, Screen, Transition};

pub struct LobbyScreen<C: Cabinet> {
    lobby: C::Lobby,
}

impl<C: Cabinet> LobbyScreen<C> {
    pub fn new(lobby: C::Lobby) -> Box<Self> {
        Box::new(Self { lobby })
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
            LobbyExit::Leave => Transition::pop(),
        })
    }

    fn on_reply(&mut self, reply: Reply, _: &mut Context) -> Option<Transition> {
        if let Reply::LobbyPage { name, occupants } = reply {
            self.lobby = C::lobby_at(name, &occupants).unwrap_or_default();
        }
        Some(Transition::close_above())
    }
}
