//! From "Play online" to another player: the servers, and making or joining a room.

use std::time::Duration;

use quarters_cabinet::{Menu, Saved, Ui};
use quarters_host::PlatformRequest;
use quarters_netplay::{
    GameVersion, Handshake, HandshakeStep, IceServers, Invitation, RoomCode, ServerAddress,
};

use super::door::{self, DoorChoice};
use super::keypad::{Alphabet, Keypad, KeypadExit, Legend};
use super::sentence;
use super::waiting::{WaitingChoice, show_waiting};
use crate::GameEntry;
use crate::online::{Network, OnlineError, Servers};
use crate::settings::Settings;

/// What the foyer has of the arcade.
pub struct Reception<'a> {
    pub games: &'a [GameEntry],
    pub network: Option<&'a Network>,
    pub settings: &'a mut Saved<Settings>,
    pub errands: &'a mut Vec<PlatformRequest>,
}

pub struct Foyer {
    /// A game that is played online, by its place in the list.
    game: usize,
    /// The rules that a room made here offers.
    pub versions: Vec<GameVersion>,
    page: Page,
    menu: Menu,
    /// What went wrong last.
    pub complaint: Option<String>,
}

enum Page {
    Door,
    Typing(Field, Keypad),
    Calling { call: Box<Handshake>, server: ServerAddress, has_copied: bool },
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Field {
    Code,
    Server,
    Ice,
}

pub enum FoyerExit {
    Back,
    /// With the room's game and rules.
    Met(Box<Handshake>, GameVersion),
}

impl Reception<'_> {
    fn servers(&self) -> Servers {
        self.settings.online.or(&self.network.map(|it| it.defaults.clone()).unwrap_or_default())
    }
}

impl Foyer {
    pub fn new(game: usize, versions: Vec<GameVersion>) -> Self {
        Self { game, versions, page: Page::Door, menu: Menu::default(), complaint: None }
    }

    pub fn is_typing(&self) -> bool {
        matches!(self.page, Page::Typing(..))
    }

    /// The code and the link of a room that is waiting for its guest.
    pub fn invitation(&self, network: Option<&Network>) -> Option<(RoomCode, String)> {
        let Page::Calling { call, server, .. } = &self.page else { return None };
        let HandshakeStep::Hosting { code, .. } = call.step() else { return None };
        Some((code, Invitation::link(code, server, network?.site.as_ref().unwrap_or(server))))
    }

    fn turn_to(&mut self, page: Page) {
        *self = Self { page, ..Self::new(self.game, std::mem::take(&mut self.versions)) };
    }

    pub fn fail(&mut self, error: OnlineError) {
        self.turn_to(Page::Door);
        self.complaint = Some(error.to_string());
    }

    /// With no invitation, makes a room.
    pub fn call(
        &mut self,
        reception: &Reception,
        servers: &Servers,
        invitation: Option<&Invitation>,
    ) {
        let connect = || {
            let network = reception.network.ok_or(OnlineError::NotBuilt)?;
            let connect_request = servers.connect_request(invitation)?;
            let transport = (network.connect)(&connect_request);
            let call = Box::new(match invitation {
                None => Handshake::host(transport, self.versions.clone()),
                Some(_) => Handshake::join(transport, GameEntry::online_editions(reception.games)),
            });
            Ok(Page::Calling { call, server: connect_request.server, has_copied: false })
        };
        match connect() {
            Ok(page) => self.turn_to(page),
            Err(error) => self.fail(error),
        }
    }

    /// Takes a code or a link.
    pub fn join(&mut self, reception: &Reception, text: &str) {
        match text.parse() {
            Ok(invitation) => self.call(reception, &reception.servers(), Some(&invitation)),
            Err(mistake) => self.complaint = Some(mistake.to_string()),
        }
    }

    pub fn paste(&mut self, reception: &Reception, text: &str) {
        match &mut self.page {
            Page::Calling { .. } => {}
            Page::Door | Page::Typing(Field::Code, _) => self.join(reception, text),
            Page::Typing(_, keypad) => *keypad = Keypad::new(Alphabet::Address, text),
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        reception: &mut Reception,
        typed: &str,
        elapsed: Duration,
    ) -> Option<FoyerExit> {
        reception.games[self.game].online_backdrop.into_iter().for_each(|draw| draw(ui));
        let link = self.invitation(reception.network).map(|(_, link)| link);
        match &mut self.page {
            Page::Door => return self.show_door(ui, reception).then_some(FoyerExit::Back),
            Page::Typing(field, keypad) => {
                let (title, example) = match field {
                    Field::Code => ("Join a room", "Its code, or paste its link"),
                    Field::Server => ("Server", "Such as example.org or 192.168.1.5:3536"),
                    Field::Ice => ("STUN and TURN", "stun:HOST, turn:USER:PASSWORD@HOST"),
                };
                let (field, mistake) = (*field, self.complaint.as_ref().map(sentence));
                match keypad.show(
                    ui,
                    typed,
                    Legend { title, example, mistake: mistake.as_deref() },
                )? {
                    KeypadExit::Back => self.turn_to(Page::Door),
                    KeypadExit::Paste => reception.errands.push(PlatformRequest::Paste),
                    KeypadExit::Done(text) => self.enter(reception, field, text),
                }
            }
            Page::Calling { call, has_copied, .. } => {
                let invite = if *has_copied { "Link copied" } else { "Copy the link" };
                match (call.poll(elapsed), show_waiting(ui, &mut self.menu, call.step(), invite)) {
                    (Err(error), _) => self.fail(error.into()),
                    (_, Some(WaitingChoice::Cancel)) => self.turn_to(Page::Door),
                    (Ok(Some(version)), _) => {
                        let Page::Calling { call, .. } =
                            std::mem::replace(&mut self.page, Page::Door)
                        else {
                            return None;
                        };
                        return Some(FoyerExit::Met(call, version));
                    }
                    (Ok(None), Some(WaitingChoice::Invite)) => {
                        // A page shows the link in a dialog, which copies it itself.
                        *has_copied = reception.network.is_some_and(|it| it.site.is_none());
                        reception.errands.extend(link.map(|link| PlatformRequest::Invite { link }));
                    }
                    (Ok(None), None) => {}
                }
            }
        }
        None
    }

    fn enter(&mut self, reception: &mut Reception, field: Field, text: String) {
        let mistake = match field {
            Field::Code => return self.join(reception, &text),
            Field::Server => text.parse::<ServerAddress>().err().filter(|_| !text.is_empty()),
            Field::Ice => text.parse::<IceServers>().err(),
        };
        self.complaint = mistake.map(|mistake| mistake.to_string());
        if self.complaint.is_none() {
            reception.settings.change(move |Settings { online, .. }| {
                *(if field == Field::Server { &mut online.server } else { &mut online.ice }) =
                    text.clone();
            });
            self.turn_to(Page::Door);
        }
    }

    /// True if the player goes back.
    fn show_door(&mut self, ui: &mut Ui, reception: &mut Reception) -> bool {
        let (servers, own) = (reception.servers(), &reception.settings.online);
        let (field, keypad) =
            match door::show(ui, &mut self.menu, &servers, self.complaint.as_deref()) {
                None => return false,
                Some(DoorChoice::Back) => return true,
                Some(DoorChoice::Host) => {
                    self.call(reception, &servers, None);
                    return false;
                }
                Some(DoorChoice::Join) => (Field::Code, Keypad::new(Alphabet::Code, "")),
                Some(DoorChoice::Server) => {
                    (Field::Server, Keypad::new(Alphabet::Address, &own.server))
                }
                Some(DoorChoice::Ice) => (Field::Ice, Keypad::new(Alphabet::Address, &own.ice)),
            };
        self.turn_to(Page::Typing(field, keypad));
        false
    }
}
