//! The screen where two connected players choose a match and get ready, with a card for each. It
//! starts each match, and keeps the connection alive under every screen that it opens.

use quarters_cabinet::online::{Online, SeatedPlayer};
use quarters_cabinet::prompts;
use quarters_cabinet::theme::{
    self, BODY, GOLD, HEADING, MINT, MUTED, PAPER, PLAYERS, SMALL, SPACE,
};
use quarters_cabinet::{Cabinet, Menu, Picked, Players, Row, SetupOf, Ui};
use quarters_canvas::glam::vec2;
use quarters_canvas::{Rect, Text};
use quarters_netplay::{Handshake, Role, Room, RoomCode};
use quarters_rules::{Game, Occupant, RulesVersion};
use quarters_session::RunError;
use quarters_text::{lookup, text};

use super::match_play::MatchScreen;
use super::{JoinScreen, connection_status};
use crate::context::Context;
use crate::online::{MatchOptions, SharedRoom};
use crate::run::OnlineMatch;
use crate::stack::{Screen, Transition};
use crate::widgets::SEPARATOR;

pub struct RoomScreen<C: Cabinet> {
    room: SharedRoom<C::Game>,
    code: Option<RoomCode>,
    menu: Menu,
    /// Whether a command has asked for one match, with nobody at the window.
    is_unattended: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Ready,
    Half,
    Choice(usize),
}

impl<C: Cabinet> RoomScreen<C> {
    /// `rules` is the version that the handshake agreed on.
    pub fn new(
        handshake: Handshake,
        rules: RulesVersion,
        context: &mut Context,
    ) -> Result<Box<Self>, RunError> {
        let slot = context.data.slot::<C>();
        let options = context.online.command.as_ref().map(|command| &command.options);
        let room = match options {
            Some(options) => SharedRoom::with_options(handshake, rules, options, Occupant::Person)?,
            None => {
                let setup = first_setup::<C>(&slot.save, rules);
                SharedRoom::new(handshake, rules, setup, slot.next_seed)
            }
        };
        slot.next_seed = slot.next_seed.stream("next room").seed();
        let is_unattended = options.is_some_and(MatchOptions::is_unattended);
        Ok(Box::new(Self {
            room,
            code: context.online.room_code,
            menu: Menu::default(),
            is_unattended,
        }))
    }

    /// True if the player leaves.
    fn show_room(&mut self, ui: &mut Ui) -> bool {
        let Some(online) = C::ONLINE else { return true };
        let room = &mut *self.room.get_mut();
        (online.backdrop)(ui);
        let height = if ui.page().is_portrait() { 780.0 } else { 600.0 };
        let mut page = ui.page().at_most(vec2(1100.0, height));
        let title = match room.wins() {
            [0, 0] => text!("shell-room-heading").into(),
            [own, theirs] => text!("shell-room-wins", own = own, theirs = theirs),
        };
        let leaves = ui.header(&mut page, &title);
        draw_footnote(ui, &mut page, &connection_status::describe(room));
        let for_spectators = self.code.map(|it| text!("shell-room-code", code = it.to_string()));
        if let Some(line) = hosts_choices(&online, room).or(for_spectators) {
            draw_footnote(ui, &mut page, &line);
        }

        let rows = rows(&online, room);
        let menu_area = if page.is_portrait() {
            page.cut_bottom(Menu::height(rows.len()).min(0.55 * page.height()) + 3.0 * SPACE)
        } else {
            page.cut_right(0.42 * page.width())
        };
        draw_cards(ui, page.inset(SPACE), &online, room);
        if let Some(picked) = self.menu.show(ui, menu_area.inset(1.5 * SPACE), &rows) {
            apply(picked, &online, room);
        }
        leaves
    }
}

impl<C: Cabinet> Screen for RoomScreen<C> {
    fn name(&self) -> &'static str {
        "room"
    }

    fn is_online(&self) -> bool {
        true
    }

    fn game(&self) -> Option<&'static str> {
        Some(C::Game::ID)
    }

    fn update(&mut self, context: &mut Context) -> Option<Transition> {
        let agreed = self.room.poll(context.frame.elapsed)?;
        // The menu starts afresh when the players come back from the match.
        self.menu = Menu::default();
        let source = OnlineMatch::new(self.room.clone(), agreed);
        let save = context.data.save_of::<C>();
        Some(Transition::replace_run(MatchScreen::<C>::new(source, self.is_unattended, save)))
    }

    fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Transition> {
        let leaves = self.show_room(ui);
        match self.room.error() {
            Some(error) => Some(JoinScreen::after_failure(C::Game::ID, error.into(), context)),
            None if leaves => Some(JoinScreen::after_leaving(C::Game::ID, context)),
            None => None,
        }
    }
}

/// The player's usual choices, unless they are newer than the room's rules.
fn first_setup<C: Cabinet>(save: &C::Save, rules: RulesVersion) -> SetupOf<C> {
    let usual = C::ONLINE.map(|online| (online.first_setup)(save));
    usual.filter(|setup| C::Game::check_setup(rules, setup).is_ok()).unwrap_or_default()
}

fn rows<C: Cabinet>(online: &Online<C>, room: &Room<C::Game>) -> Vec<Row<Item>> {
    let is_host = room.role() == Role::Host;
    let ready =
        if room.own.is_ready { text!("shell-room-unready") } else { text!("shell-room-ready") };
    let mut rows = vec![Row::button(Item::Ready, ready)];
    if let Players::Halves(halves) = C::INFO.players
        && is_host
    {
        let half = lookup(halves[room.own_seat().index()]);
        rows.push(Row::choice(Item::Half, text!("shell-room-own-half"), half));
    }
    for (index, choice) in online.choices.iter().enumerate() {
        if is_host || !choice.is_chosen_by_host {
            let value = (choice.value)(&room.own.setup);
            rows.push(Row::choice(Item::Choice(index), lookup(choice.label), value));
        }
    }
    rows
}

/// Any change of choice also makes the player not ready.
fn apply<C: Cabinet>(picked: Picked<Item>, online: &Online<C>, room: &mut Room<C::Game>) {
    let rules = room.rules();
    let own = &mut room.own;
    own.is_ready = picked.id == Item::Ready && !own.is_ready;
    match picked.id {
        Item::Ready => {}
        Item::Half => own.wants_second_seat = !own.wants_second_seat,
        Item::Choice(index) => {
            // Values that the room's rules lack are passed over. A choice comes round to where it
            // began, so the loop ends.
            let step_choice = online.choices[index].step;
            step_choice(&mut own.setup, picked.step);
            while C::Game::check_setup(rules, &own.setup).is_err() {
                step_choice(&mut own.setup, picked.step);
            }
        }
    }
}

/// What the host has chosen, for a guest, who cannot change it.
fn hosts_choices<C: Cabinet>(online: &Online<C>, room: &Room<C::Game>) -> Option<String> {
    if room.role() == Role::Host {
        return None;
    }
    let setup = &room.theirs()?.setup;
    let choices = online.choices.iter().filter(|choice| choice.is_chosen_by_host);
    let values: Vec<_> = choices.map(|choice| (choice.value)(setup)).collect();
    Some(values.join(SEPARATOR))
}

/// The setup that a match would have if it started now.
fn paired_setup<G: Game>(room: &Room<G>) -> Option<G::Setup> {
    let own = &room.own.setup;
    let theirs = &room.theirs().unwrap_or(&room.own).setup;
    if room.role() == Role::Host { G::pair(own, theirs) } else { G::pair(theirs, own) }
}

fn draw_footnote(ui: &mut Ui, page: &mut Rect, line: &str) {
    // The ping changes all the time, and would be read out without end.
    ui.undescribed(|ui| prompts::draw_footnote(ui.canvas, page.cut_bottom(6.5 * SPACE), line));
}

fn draw_cards<C: Cabinet>(ui: &mut Ui, mut area: Rect, online: &Online<C>, room: &Room<C::Game>) {
    let Some(setup) = &paired_setup(room) else { return };
    let width = area.width() / 2.0 - SPACE;
    let seat = room.own_seat();
    let time = ui.time;
    let own = SeatedPlayer { setup, seat, is_ready: room.own.is_ready, time };
    draw_card(ui, area.cut_left(width), online, text!("shell-room-you"), own);
    let is_ready = connection_status::is_friend_ready(room);
    let friend = SeatedPlayer { setup, seat: seat.other(), is_ready, time };
    draw_card(ui, area.cut_right(width), online, text!("shell-room-friend"), friend);
}

fn draw_card<C: Cabinet>(
    ui: &mut Ui,
    card: Rect,
    online: &Online<C>,
    heading: &str,
    player: SeatedPlayer<SetupOf<C>>,
) {
    let is_ready = player.is_ready;
    ui.panel(card);
    if is_ready {
        ui.canvas.stroke(card.rounded(1.5 * theme::RADIUS), 4.0, MINT);
    }
    let mut inside = card.inset(1.5 * SPACE);
    let heading = theme::sign(heading, 0.8 * HEADING).color(PLAYERS[player.seat.index()]);
    ui.canvas.text(inside.cut_top(5.0 * SPACE).center(), heading);
    let status = if is_ready {
        Text::new(text!("shell-room-is-ready"), SMALL).color(MINT)
    } else {
        Text::new(text!("shell-room-is-choosing"), SMALL).color(MUTED)
    };
    ui.canvas.text(inside.cut_bottom(3.5 * SPACE).center(), status);
    let label = inside.cut_bottom(4.5 * SPACE);
    let name = (online.portrait)(ui.canvas, inside, player);
    let color = if is_ready { GOLD } else { PAPER };
    ui.canvas.text(label.center(), Text::new(name, BODY).color(color).within(label.width()));
}
