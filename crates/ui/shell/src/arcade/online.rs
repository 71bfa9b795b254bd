//! The ways into online play, and out of it.

use std::time::Duration;

use quarters_cabinet::Ui;

use super::Arcade;
use crate::GameEntry;
use crate::online::{Bulletin, Entrance, Network, OnlineError, Orders, Servers};
use crate::screens::online::{Foyer, FoyerExit, Reception};

/// A command that has opened the arcade to play online.
pub struct OnlineCommand {
    pub orders: Orders,
    pub report: Box<dyn FnMut(Bulletin)>,
}

#[derive(Default)]
pub struct Online {
    network: Option<Network>,
    /// Open on top of a game's menus.
    pub foyer: Option<Foyer>,
    mission: Option<OnlineCommand>,
}

impl Arcade {
    pub fn connect_to(&mut self, network: Network) {
        self.online.network = Some(network);
    }

    /// Joins the room of a link.
    pub fn accept_invitation(&mut self, link: &str) {
        self.open_foyer(None);
        self.in_foyer(|foyer, reception| foyer.join(reception, link));
    }

    /// Makes a room for a game, or joins one.
    pub fn go_online(&mut self, room: Entrance, servers: &Servers, mission: OnlineCommand) {
        self.open_foyer(room.game().map(|game| self.index_of(game)));
        if let (Entrance::Host(_, versions), Some(foyer)) = (room, &mut self.online.foyer) {
            foyer.versions = versions.into();
        }
        self.online.mission = Some(mission);
        self.online.network.iter_mut().for_each(|network| network.defaults = servers.clone());
        self.in_foyer(|foyer, reception| foyer.call(reception, servers, room.invitation()));
    }

    /// A guest does not know the game yet, and waits at the first that has online play.
    pub(super) fn open_foyer(&mut self, game: Option<usize>) {
        let first = || self.games.iter().position(GameEntry::is_online);
        if let Some(game) = game.or_else(first) {
            self.go_to(game);
            self.online.foyer = Some(Foyer::new(game, self.games[game].versions()));
        }
    }

    pub(super) fn in_foyer<R>(
        &mut self,
        work: impl FnOnce(&mut Foyer, &mut Reception) -> R,
    ) -> Option<R> {
        let (Online { network, foyer, .. }, games) = (&mut self.online, self.games);
        let (settings, errands) = (&mut self.settings, &mut self.errands);
        Some(work(
            foyer.as_mut()?,
            &mut Reception { games, network: network.as_ref(), settings, errands },
        ))
    }

    /// True if it has closed.
    pub(super) fn show_foyer(&mut self, ui: &mut Ui, elapsed: Duration) -> bool {
        let (typed, before) = (self.devices.typed.clone(), self.invitation());
        let exit = self.in_foyer(|foyer, reception| foyer.show(ui, reception, &typed, elapsed));
        if let Some((code, link)) = self.invitation().filter(|_| before.is_none()) {
            self.online
                .mission
                .iter_mut()
                .for_each(|it| (it.report)(Bulletin::Hosting { code, link: link.clone() }));
        }
        if let Some(complaint) = self.online.foyer.as_ref().and_then(|it| it.complaint.clone()) {
            self.abandon_mission(complaint);
        }
        match exit.flatten() {
            None => return false,
            Some(FoyerExit::Back) => self.online.foyer = None,
            Some(FoyerExit::Met(call, version)) => {
                let index = self
                    .games
                    .iter()
                    .position(|known| known.id == version.game)
                    .expect("a listed game");
                self.go_to(index);
                let orders = self.online.mission.as_ref().map(|mission| &mission.orders);
                if let Err(error) = self.machines[index].meet(*call, version.rules, orders) {
                    self.fail_online(error.into());
                }
            }
        }
        true
    }

    fn invitation(&self) -> Option<(quarters_netplay::RoomCode, String)> {
        self.online.foyer.as_ref()?.invitation(self.online.network.as_ref())
    }

    pub(super) fn fail_online(&mut self, error: OnlineError) {
        self.abandon_mission(error.to_string());
        self.open_foyer(self.current);
        self.in_foyer(|foyer, _| foyer.fail(error));
    }

    /// Someone at the window can read why, and try again.
    fn abandon_mission(&mut self, cause: String) {
        if let Some(mut mission) = self.online.mission.take() {
            (mission.report)(Bulletin::Failed(cause));
            self.quitting |= mission.orders.is_unattended();
        }
    }
}
