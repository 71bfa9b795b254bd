//! The screen that leads from "Play online" to a room. It takes a typed or pasted code, link or
//! server address, makes or joins a room, and runs the handshake. It shows online errors, and
//! reports to any `quarters host` or `quarters join` command that opened the window.

use quarters_cabinet::{Menu, Ui};
use quarters_host::PlatformRequest;
use quarters_netplay::{
    ConnectRequest, GameVersion, Handshake, HandshakeStep, IceServers, Invitation, NetError,
    Refusal, RoomCode, ServerAddress,
};
use quarters_text::text;

use super::WatchScreen;
use super::connecting::{self, ConnectingChoice};
use super::join_menu::{self, JoinChoice};
use super::quick_match::QuickMatchScreen;
use crate::context::Context;
use crate::online::{OnlineError, OnlineReport, Servers};
use crate::screens::names;
use crate::stack::{Screen, TextEntry, Transition};
use crate::widgets::{Alphabet, Keypad, KeypadExit, KeypadLabels};
use crate::{GameEntry, error_text};

pub struct JoinScreen {
    /// The game whose backdrop is shown, and that a room made here is for.
    game: &'static GameEntry,
    /// The rules that a room made here offers.
    versions: Vec<GameVersion>,
    page: Page,
    menu: Menu,
    /// What went wrong last, on this page.
    error: Option<OnlineError>,
    /// A screen to open on the next frame.
    next: Option<Box<dyn Screen>>,
}

enum Page {
    Menu,
    Typing(Field, Keypad),
    Connecting {
        handshake: Box<Handshake>,
        server: ServerAddress,
        code: Option<RoomCode>,
        has_copied_link: bool,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Field {
    Code,
    CodeToWatch,
    Server,
    Ice,
}

impl JoinScreen {
    pub fn new(game: &'static GameEntry, context: &mut Context) -> Box<Self> {
        context.select_in_launcher(game);
        let versions = game.versions();
        Box::new(Self {
            game,
            versions,
            page: Page::Menu,
            menu: Menu::default(),
            error: None,
            next: None,
        })
    }

    /// This screen, with its game's lobby to go back to.
    pub fn over_lobby(self: Box<Self>) -> Vec<Box<dyn Screen>> {
        vec![(self.game.make_screen.lobby)(), self]
    }

    /// Closes a room, and returns to the join screen.
    pub fn after_leaving(game: &str, context: &mut Context) -> Transition {
        Transition::reset(Self::new(context.game(game), context).over_lobby())
    }

    /// Closes a room, and returns to the join screen, which shows the error.
    pub fn after_failure(game: &str, error: OnlineError, context: &mut Context) -> Transition {
        fail_command(&error, context);
        let mut screen = Self::new(context.game(game), context);
        screen.set_error(error);
        Transition::reset(screen.over_lobby())
    }

    pub fn offer_only(&mut self, versions: &[GameVersion]) {
        self.versions = versions.into();
    }

    /// Takes a room's code or its link.
    pub fn join(&mut self, text: &str, context: &Context) {
        match text.parse() {
            Ok(invitation) => self.connect(&context.servers(), Some(&invitation), context),
            Err(error) => self.set_error(OnlineError::Address(error)),
        }
    }

    /// With no invitation, makes a room.
    pub fn connect(
        &mut self,
        servers: &Servers,
        invitation: Option<&Invitation>,
        context: &Context,
    ) {
        match self.start_handshake(servers, invitation, context) {
            Ok(page) => self.open_page(page),
            Err(error) => self.fail(error),
        }
    }

    fn start_handshake(
        &self,
        servers: &Servers,
        invitation: Option<&Invitation>,
        context: &Context,
    ) -> Result<Page, OnlineError> {
        let network = context.online.network.as_ref().ok_or(OnlineError::NotBuilt)?;
        let request = servers.connect_request(invitation)?;
        let transport = (network.connect)(&request);
        let handshake = Box::new(match invitation {
            None => Handshake::host(transport, self.versions.clone()),
            Some(_) => Handshake::join(transport, GameEntry::online_versions(context.games)),
        });
        Ok(Page::Connecting {
            handshake,
            server: request.server,
            code: request.code,
            has_copied_link: false,
        })
    }

    fn open_page(&mut self, page: Page) {
        self.page = page;
        self.menu = Menu::default();
        self.error = None;
    }

    fn set_error(&mut self, error: OnlineError) {
        tracing::warn!(?error, "error shown");
        self.error = Some(error);
    }

    fn fail(&mut self, error: OnlineError) {
        self.open_page(Page::Menu);
        self.set_error(error);
    }

    /// The code and the link of a room that is waiting for its guest.
    fn invitation(&self, context: &Context) -> Option<(RoomCode, String)> {
        let Page::Connecting { handshake, server, .. } = &self.page else { return None };
        let HandshakeStep::Hosting { code, .. } = handshake.step() else { return None };
        let site = context.online.network.as_ref()?.site.as_ref().unwrap_or(server);
        Some((code, Invitation::link(code, server, site)))
    }

    fn show_menu(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Transition> {
        let servers = context.servers();
        let error = self.error.as_ref().map(error_text::online);
        let stored = &context.data.settings.online;
        match join_menu::show(ui, &mut self.menu, &servers, error.as_deref())? {
            JoinChoice::Back => return Some(Transition::pop()),
            JoinChoice::Host => self.connect(&servers, None, context),
            JoinChoice::Join => self.start_typing(Field::Code, ""),
            JoinChoice::QuickMatch => match QuickMatchScreen::new(self.game, context) {
                Ok(screen) => return Some(Transition::push(screen).in_place()),
                Err(error) => self.fail(error),
            },
            JoinChoice::Watch => self.start_typing(Field::CodeToWatch, ""),
            JoinChoice::Server => self.start_typing(Field::Server, &stored.server),
            JoinChoice::Ice => self.start_typing(Field::Ice, &stored.ice),
        }
        None
    }

    fn start_typing(&mut self, field: Field, text: &str) {
        let is_code = matches!(field, Field::Code | Field::CodeToWatch);
        let alphabet = if is_code { Alphabet::Code } else { Alphabet::Address };
        self.open_page(Page::Typing(field, Keypad::new(alphabet, text)));
    }

    fn show_keypad(&mut self, ui: &mut Ui, context: &mut Context) {
        let Page::Typing(field, keypad) = &mut self.page else { return };
        let field = *field;
        let (title, placeholder) = match field {
            Field::Code => (text!("shell-join-code-heading"), text!("shell-join-code-hint")),
            Field::CodeToWatch => (text!("shell-join-watch"), text!("shell-join-code-hint")),
            Field::Server => (text!("shell-join-server-heading"), text!("shell-join-server-hint")),
            Field::Ice => (text!("shell-join-relay-heading"), text!("shell-join-relay-hint")),
        };
        let error = self.error.as_ref().map(error_text::online);
        let labels = KeypadLabels { title, placeholder, error: error.as_deref() };
        match keypad.show(ui, &context.devices.typed, labels) {
            Some(KeypadExit::Back) => self.open_page(Page::Menu),
            Some(KeypadExit::Paste) => context.requests.push(PlatformRequest::Paste),
            Some(KeypadExit::Done(text)) => self.submit(field, text, context),
            None => {}
        }
    }

    fn submit(&mut self, field: Field, text: String, context: &mut Context) {
        let error = match field {
            Field::Code => return self.join(&text, context),
            Field::CodeToWatch => return self.watch(&text, context),
            // A blank address goes back to the default.
            Field::Server if text.is_empty() => None,
            Field::Server => text.parse::<ServerAddress>().err(),
            Field::Ice => text.parse::<IceServers>().err(),
        };
        if let Some(error) = error {
            self.set_error(error.into());
            return;
        }
        context.data.settings.change(move |settings| {
            if field == Field::Server {
                settings.online.server = text.clone();
            } else {
                settings.online.ice = text.clone();
            }
        });
        self.open_page(Page::Menu);
    }

    fn show_connecting(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Transition> {
        let invitation = self.invitation(context);
        let Page::Connecting { handshake, server, code, has_copied_link } = &mut self.page else {
            return None;
        };
        let polled = handshake.poll(context.frame.elapsed);
        let choice = connecting::show(ui, &mut self.menu, handshake.step(), *has_copied_link);
        if let Some((hosted, _)) = invitation {
            *code = Some(hosted);
        }
        // A command that asked for a seat is told that there is none.
        let may_watch = context.online.command.is_none();
        match (polled, choice) {
            (Err(NetError::Refused(Refusal::RoomFull)), _) if may_watch => {
                let watch = WatchScreen::new(self.game, server, (*code)?, context)?;
                self.open_page(Page::Menu);
                return Some(Transition::push(watch.in_place_of_a_seat()).in_place());
            }
            (Err(error), _) => self.fail(error.into()),
            (_, Some(ConnectingChoice::Cancel)) => self.open_page(Page::Menu),
            (Ok(Some(version)), _) => return self.enter_room(version, context),
            (Ok(None), Some(ConnectingChoice::Invite)) => {
                // A browser shows the link in a dialog, which has its own button to copy it.
                let network = context.online.network.as_ref();
                *has_copied_link = network.is_some_and(|network| network.site.is_none());
                if let Some((_, link)) = invitation {
                    context.requests.push(PlatformRequest::Invite { link });
                }
            }
            (Ok(None), None) => {}
        }
        None
    }

    fn enter_room(&mut self, version: GameVersion, context: &mut Context) -> Option<Transition> {
        let Page::Connecting { handshake, code, .. } =
            std::mem::replace(&mut self.page, Page::Menu)
        else {
            return None;
        };
        Some(enter_room(*handshake, version, code, context))
    }

    /// Takes a room's code or its link.
    fn watch(&mut self, text: &str, context: &Context) {
        let request = text.parse().map_err(OnlineError::Address);
        match request.and_then(|invitation| context.servers().connect_request(Some(&invitation))) {
            Ok(ConnectRequest { server, code: Some(code), .. }) => {
                self.open_page(Page::Menu);
                self.next = WatchScreen::new(self.game, &server, code, context).map(|it| it as _);
            }
            Ok(_) => {}
            Err(error) => self.set_error(error),
        }
    }
}

/// For a guest, the room's game may not be the one that they came from.
pub(super) fn enter_room(
    handshake: Handshake,
    version: GameVersion,
    code: Option<RoomCode>,
    context: &mut Context,
) -> Transition {
    let game = context.game(version.game);
    context.select_in_launcher(game);
    context.online.room_code = code;
    match (game.make_screen.room)(handshake, version.rules, context) {
        Ok(room) => Transition::reset(vec![(game.make_screen.lobby)(), room]),
        Err(error) => JoinScreen::after_failure(game.id, error.into(), context),
    }
}

/// Reports an error to any command that opened the window, and quits if it is unattended.
fn fail_command(error: &OnlineError, context: &mut Context) {
    if let Some(mut command) = context.online.command.take() {
        (command.report)(OnlineReport::Failed(error.to_string()));
        context.is_quitting |= command.options.is_unattended();
    }
}

impl Screen for JoinScreen {
    fn name(&self) -> &'static str {
        names::ONLINE
    }

    fn is_online(&self) -> bool {
        true
    }

    fn update(&mut self, _: &mut Context) -> Option<Transition> {
        self.next.take().map(Transition::push)
    }

    fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Transition> {
        if let Some(draw_backdrop) = self.game.online_backdrop {
            draw_backdrop(ui);
        }
        let was_hosting = self.invitation(context).is_some();
        let transition = match self.page {
            Page::Menu => self.show_menu(ui, context),
            Page::Typing(..) => {
                self.show_keypad(ui, context);
                None
            }
            Page::Connecting { .. } => self.show_connecting(ui, context),
        };
        if !was_hosting
            && let Some((code, link)) = self.invitation(context)
            && let Some(command) = &mut context.online.command
        {
            (command.report)(OnlineReport::Hosting { code, link });
        }
        if let Some(error) = &self.error {
            fail_command(error, context);
        }
        transition
    }

    fn text_entry(&self) -> TextEntry {
        match self.page {
            Page::Typing(..) => TextEntry::Typing,
            Page::Menu | Page::Connecting { .. } => TextEntry::PasteOnly,
        }
    }

    fn paste(&mut self, text: &str, context: &mut Context) {
        match &mut self.page {
            Page::Connecting { .. } => {}
            Page::Menu | Page::Typing(Field::Code, _) => self.join(text, context),
            Page::Typing(Field::CodeToWatch, _) => self.watch(text, context),
            Page::Typing(_, keypad) => *keypad = Keypad::new(Alphabet::Address, text),
        }
    }
}
