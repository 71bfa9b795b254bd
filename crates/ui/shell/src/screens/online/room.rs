//! Two players choose, and get ready.

use quarters_cabinet::online::{Online, SeatedPlayer};
use quarters_cabinet::prompts::draw_hints;
use quarters_cabinet::theme::{
    self, BODY, GOLD, HEADING, MINT, MUTED, PAPER, PLAYERS, SMALL, SPACE,
};
use quarters_cabinet::{Cabinet, Menu, Picked, Players, Row, SetupOf, Ui};
use quarters_canvas::glam::vec2;
use quarters_canvas::{Rect, Text};
use quarters_netplay::{Role, Room};
use quarters_rules::Game;

use super::in_match::{NOTICEABLE_SILENCE, ping};
use crate::screens::older_rules;

#[derive(Clone, Copy)]
enum Item {
    Ready,
    Half,
    Choice(usize),
}

/// True if the player leaves.
pub fn show_room<C: Cabinet>(ui: &mut Ui, menu: &mut Menu, room: &mut Room<C::Game>) -> bool {
    let Some(online) = C::ONLINE else { return true };
    (online.backdrop)(ui);
    let mut page =
        ui.page().at_most(vec2(1100.0, if ui.page().is_portrait() { 780.0 } else { 600.0 }));
    let title = match room.wins() {
        [0, 0] => "Your room".into(),
        [own, theirs] => format!("You {own} – {theirs} Friend"),
    };
    let leaves = ui.header(&mut page, &title);
    let lines = [hosts_choices(&online, room), Some(connection(room))];
    for line in lines.iter().flatten().rev() {
        draw_hints(ui.canvas, page.cut_bottom(6.5 * SPACE), &[(&[], line)]);
    }

    let rows = rows(&online, room);
    let menu_area = match page.is_portrait() {
        true => page.cut_bottom(Menu::height(rows.len()).min(0.55 * page.height()) + 3.0 * SPACE),
        false => page.cut_right(0.42 * page.width()),
    };
    draw_cards(ui, page.inset(SPACE), &online, room);
    if let Some(Picked { id, step }) = menu.show(ui, menu_area.inset(1.5 * SPACE), &rows) {
        let rules = room.rules();
        let own = &mut room.own;
        own.is_ready = matches!(id, Item::Ready) && !own.is_ready;
        match id {
            Item::Ready => {}
            Item::Half => own.wants_second_seat ^= true,
            Item::Choice(index) => {
                // Values that the room's rules lack are passed over. A choice comes round to where it
                // began, so this ends.
                let take_step = online.choices[index].step;
                take_step(&mut own.wish, step);
                while C::Game::check_setup(rules, &own.wish).is_err() {
                    take_step(&mut own.wish, step);
                }
            }
        }
    }
    leaves
}

fn rows<C: Cabinet>(online: &Online<C>, room: &Room<C::Game>) -> Vec<Row<Item>> {
    let is_host = room.role() == Role::Host;
    let mut rows =
        vec![Row::button(Item::Ready, if room.own.is_ready { "Wait, not yet" } else { "Ready" })];
    if let Players::Halves(halves) = C::INFO.players
        && is_host
    {
        rows.push(Row::choice(Item::Half, "You have the", halves[room.own_seat().index()]));
    }
    let choices =
        online.choices.iter().enumerate().filter(|(_, it)| is_host || !it.is_chosen_by_host);
    rows.extend(
        choices.map(|(index, it)| {
            Row::choice(Item::Choice(index), it.label, (it.value)(&room.own.wish))
        }),
    );
    rows
}

/// For a guest, who cannot change them.
fn hosts_choices<C: Cabinet>(online: &Online<C>, room: &Room<C::Game>) -> Option<String> {
    let wish = &room.theirs().filter(|_| room.role() == Role::Guest)?.wish;
    let choices = online.choices.iter().filter(|choice| choice.is_chosen_by_host);
    Some(choices.map(|choice| (choice.value)(wish)).collect::<Vec<_>>().join("  ·  "))
}

fn connection<G: Game>(room: &Room<G>) -> String {
    let link = match room.delay() {
        _ if room.silence() > 2 * NOTICEABLE_SILENCE => {
            "Your friend's game is hidden, or not answering".into()
        }
        Some(delay) => {
            format!("{}  ·  Input delay {:.0} ms", ping(room), 1000.0 * delay.as_seconds())
        }
        None => ping(room),
    };
    match older_rules(room.rules(), &G::rules_versions()) {
        Some(rules) => format!("{link}  ·  {rules}"),
        None => link,
    }
}

fn paired<C: Cabinet>(room: &Room<C::Game>) -> Option<SetupOf<C>> {
    let (own, theirs) = (&room.own.wish, &room.theirs().unwrap_or(&room.own).wish);
    if room.role() == Role::Host { C::Game::pair(own, theirs) } else { C::Game::pair(theirs, own) }
}

fn draw_cards<C: Cabinet>(ui: &mut Ui, mut area: Rect, online: &Online<C>, room: &Room<C::Game>) {
    let Some(setup) = &paired::<C>(room) else { return };
    let is_friend_ready = room.is_level() && room.theirs().is_some_and(|it| it.is_ready);
    let players = [
        ("You", room.own_seat(), room.own.is_ready),
        ("Friend", room.own_seat().other(), is_friend_ready),
    ];
    let width = area.width() / 2.0 - SPACE;
    for (card, (who, seat, is_ready)) in
        [area.cut_left(width), area.cut_right(width)].into_iter().zip(players)
    {
        ui.panel(card);
        if is_ready {
            ui.canvas.stroke(card.rounded(1.5 * theme::RADIUS), 4.0, MINT);
        }
        let mut inside = card.inset(1.5 * SPACE);
        let heading = theme::sign(who, 0.8 * HEADING).color(PLAYERS[seat.index()]);
        ui.canvas.text(inside.cut_top(5.0 * SPACE).center(), heading);
        let (state, color) = if is_ready { ("Ready!", MINT) } else { ("Choosing…", MUTED) };
        ui.canvas
            .text(inside.cut_bottom(3.5 * SPACE).center(), Text::new(state, SMALL).color(color));
        let label = inside.cut_bottom(4.5 * SPACE);
        let name = (online.portrait)(
            ui.canvas,
            inside,
            SeatedPlayer { setup, seat, is_ready, time: ui.time },
        );
        let color = if is_ready { GOLD } else { PAPER };
        ui.canvas.text(label.center(), Text::new(name, BODY).color(color).within(label.width()));
    }
}
