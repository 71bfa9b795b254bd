//! The screen on which a player joins a server's boards, changes their name there, stops sending runs
//! or deletes their entries. Nothing is sent until they have agreed and given a name.

use quarters_cabinet::theme::{ALARM, PAPER, SPACE};
use quarters_cabinet::{Menu, Row, Ui};
use quarters_canvas::Align;
use quarters_canvas::glam::{Vec2, vec2};
use quarters_host::PlatformRequest;
use quarters_netplay::ServerAddress;
use quarters_scores::{Action, Name, Refusal};
use quarters_text::text;

use crate::context::Context;
use crate::error_text;
use crate::scores::{Exchange, Player};
use crate::stack::{Screen, TextEntry, Transition};
use crate::widgets::{
    Alphabet, Answer, Confirmation, Keypad, KeypadExit, KeypadLabels, WaitingPanel, hall,
};

pub struct MembershipScreen {
    page: Page,
    menu: Menu,
    /// What went wrong last, on this page.
    error: Option<String>,
}

enum Page {
    Menu,
    TypingServer(Keypad),
    TypingName(Keypad),
    ConfirmingDeletion(Confirmation),
    Waiting(Exchange, ServerAddress, Action),
}

#[derive(Clone, Copy)]
enum Item {
    Name,
    Server,
    Stop,
    Delete,
}

impl MembershipScreen {
    pub fn new() -> Box<Self> {
        Box::new(Self { page: Page::Menu, menu: Menu::default(), error: None })
    }

    fn open_page(&mut self, page: Page) {
        *self = Self { page, menu: Menu::default(), error: None };
    }

    fn text_and_rows(context: &Context) -> (String, Vec<Row<Item>>) {
        let Some(server) = context.server() else {
            let rows = vec![Row::button(Item::Server, text!("shell-join-set-server"))];
            return (text!("shell-scores-no-server").into(), rows);
        };
        let change_server = Row::button(Item::Server, text!("shell-join-change-server"));
        let server = server.to_string();
        match context.membership() {
            None => (
                text!("shell-scores-consent", server = server),
                vec![Row::button(Item::Name, text!("shell-scores-agree")), change_server],
            ),
            Some(membership) => (
                text!("shell-scores-joined", name = membership.name.as_str(), server = server),
                vec![
                    Row::button(Item::Name, text!("shell-scores-rename")),
                    Row::button(Item::Stop, text!("shell-scores-stop")),
                    Row::button(Item::Delete, text!("shell-scores-delete")),
                    change_server,
                ],
            ),
        }
    }

    /// True if the player leaves.
    fn show_menu(&mut self, ui: &mut Ui, context: &mut Context) -> bool {
        let (explanation, rows) = Self::text_and_rows(context);
        let mut page = ui.page().at_most(vec2(620.0, Menu::height(rows.len()) + 38.0 * SPACE));
        let goes_back = ui.header(&mut page, text!("shell-scores-heading"));
        ui.panel(page);
        let mut inside = page.inset(3.0 * SPACE);
        ui.note(&mut inside, &explanation, Align::Center, PAPER);
        if let Some(error) = &self.error {
            inside.cut_top(SPACE);
            ui.note(&mut inside, error, Align::Center, ALARM);
        }
        inside.cut_top(2.0 * SPACE);
        let Some(picked) = self.menu.show(ui, inside, &rows) else { return goes_back };
        self.open_page(match picked.id {
            Item::Name => {
                Page::TypingName(Keypad::new(Alphabet::PlayerName, &context.data.player.name))
            }
            Item::Server => Page::TypingServer(Keypad::new(
                Alphabet::Address,
                &context.data.settings.online.server,
            )),
            Item::Delete => Page::ConfirmingDeletion(Confirmation::new(
                text!("shell-scores-delete"),
                text!("shell-scores-delete-note"),
                text!("shell-keypad-delete"),
            )),
            Item::Stop => {
                if let Some(server) = context.server() {
                    context.data.player.change(move |player| player.leave(&server));
                }
                return true;
            }
        });
        false
    }

    fn show_keypad(&mut self, ui: &mut Ui, context: &mut Context) {
        let (keypad, title, placeholder) = match &mut self.page {
            Page::TypingName(keypad) => {
                (keypad, text!("shell-scores-your-name"), text!("shell-scores-name-hint"))
            }
            Page::TypingServer(keypad) => {
                (keypad, text!("shell-join-server-heading"), text!("shell-join-server-hint"))
            }
            _ => return,
        };
        let labels = KeypadLabels { title, placeholder, error: self.error.as_deref() };
        match (keypad.show(ui, &context.devices.typed, labels), &self.page) {
            (Some(KeypadExit::Back), _) => self.open_page(Page::Menu),
            (Some(KeypadExit::Paste), _) => context.requests.push(PlatformRequest::Paste),
            (Some(KeypadExit::Done(text)), Page::TypingServer(_)) => self.set_server(text, context),
            (Some(KeypadExit::Done(text)), _) => match text.parse::<Name>() {
                Ok(name) => self.send(Action::Name(name), context),
                Err(refusal) => self.error = Some(error_text::scores(&refusal.into())),
            },
            (None, _) => {}
        }
    }

    /// A blank address goes back to the default.
    fn set_server(&mut self, text: String, context: &mut Context) {
        match text.parse::<ServerAddress>() {
            Err(error) if !text.is_empty() => self.error = Some(error_text::address(&error).into()),
            _ => {
                context.data.settings.change(move |settings| settings.online.server = text.clone());
                context.poster.send_soon();
                self.open_page(Page::Menu);
            }
        }
    }

    fn send(&mut self, action: Action, context: &mut Context) {
        let new_key = Player::make_key_if_missing(&mut context.data.player);
        // The key must be safe before the server knows it, and another copy may have made one first.
        context.data.save_now(&mut context.notices);
        let key = context.data.player.key().unwrap_or(new_key);
        if let (Some(server), Some(network)) = (context.server(), &context.online.network) {
            let exchange = Exchange::act(network, &server, key, action.clone());
            self.open_page(Page::Waiting(exchange, server, action));
        }
    }

    /// True once the server has done what was asked.
    fn show_waiting(&mut self, ui: &mut Ui, context: &mut Context) -> bool {
        let Page::Waiting(exchange, server, action) = &mut self.page else { return false };
        let rows = [Row::button((), text!("shell-connect-cancel"))];
        let panel = WaitingPanel::new(text!("shell-connect-server"), "");
        let is_cancelled = panel.show(ui, &mut self.menu, &rows).is_some();
        match exchange.poll(context.frame.elapsed) {
            Ok(Some(_)) => {
                let (server, action) = (server.clone(), action.clone());
                context.data.player.change(move |player| match &action {
                    Action::Name(name) => player.join(&server, name),
                    _ => player.leave(&server),
                });
                context.poster.send_soon();
                return true;
            }
            Ok(None) if is_cancelled => self.open_page(Page::Menu),
            Ok(None) => {}
            Err(error) => {
                let page = match action {
                    Action::Name(name) if error == Refusal::NameTaken.into() => {
                        Page::TypingName(Keypad::new(Alphabet::PlayerName, name.as_str()))
                    }
                    _ => Page::Menu,
                };
                self.open_page(page);
                self.error = Some(error_text::scores(&error));
            }
        }
        false
    }
}

impl Screen for MembershipScreen {
    fn name(&self) -> &'static str {
        "membership"
    }

    fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Transition> {
        ui.cues.music = Some(hall::TUNE.music());
        hall::draw_menu_backdrop(ui, Vec2::ZERO);
        let mut leaves = false;
        match &mut self.page {
            Page::Menu => leaves = self.show_menu(ui, context),
            Page::TypingServer(_) | Page::TypingName(_) => self.show_keypad(ui, context),
            Page::ConfirmingDeletion(question) => match question.show(ui)? {
                Answer::Cancel => self.open_page(Page::Menu),
                Answer::GoAhead => self.send(Action::Delete, context),
            },
            Page::Waiting(..) => leaves = self.show_waiting(ui, context),
        }
        leaves.then(|| Transition::pop().in_place())
    }

    fn text_entry(&self) -> TextEntry {
        match self.page {
            Page::TypingServer(_) | Page::TypingName(_) => TextEntry::Typing,
            _ => TextEntry::None,
        }
    }

    fn paste(&mut self, text: &str, _: &mut Context) {
        if let Page::TypingServer(keypad) | Page::TypingName(keypad) = &mut self.page {
            keypad.paste(text);
        }
    }
}
