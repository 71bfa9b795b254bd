//! The first page of online play: what to do, or how to get a server going.

use quarters_cabinet::theme::{ALARM, BODY, GOLD, INK, MINT, MUTED, PAPER, SMALL, SPACE};
use quarters_cabinet::{Menu, Row, Ui};
use quarters_canvas::glam::vec2;
use quarters_canvas::{Align, Rect, Text};
use quarters_netplay::ServerAddress;

use super::sentence;
use crate::online::Servers;

/// The font's hyphens would touch, and read as one dash.
const SERVE: &str = "quarters serve -\u{200a}-listen 0.0.0.0:3536";
const NO_ICE: &str = "With no STUN or TURN server, you may reach only players on your own network.";

#[derive(Clone, Copy)]
pub enum DoorChoice {
    Host,
    Join,
    Server,
    Ice,
    Back,
}

pub fn show(
    ui: &mut Ui,
    menu: &mut Menu,
    servers: &Servers,
    complaint: Option<&str>,
) -> Option<DoorChoice> {
    let has_server = !servers.server.is_empty();
    let mut rows = vec![
        Row::button(DoorChoice::Host, "Make a room"),
        Row::button(DoorChoice::Join, if has_server { "Join a room" } else { "Join by link" }),
        Row::button(
            DoorChoice::Server,
            if has_server { "Change the server" } else { "Set a server" },
        ),
        Row::button(DoorChoice::Ice, "STUN and TURN"),
    ];
    rows.drain(..usize::from(!has_server));

    let largest = if ui.page().is_portrait() { vec2(520.0, 660.0) } else { vec2(900.0, 380.0) };
    let mut page = ui.page().at_most(largest);
    let goes_back = ui.header(&mut page, "Play online");
    ui.panel(page);
    let [words, menu_area] = page.inset(3.0 * SPACE).halves(3.0 * SPACE);
    match (complaint, servers.server.parse::<ServerAddress>()) {
        (Some(complaint), _) => draw_trouble(ui, words, &sentence(complaint)),
        _ if !has_server => draw_how_to_serve(ui, words),
        (None, Err(mistake)) => draw_trouble(ui, words, &sentence(mistake)),
        (None, Ok(server)) => draw_how_to_meet(ui, words, &server, servers.ice.is_empty()),
    }
    let picked = menu.show(ui, menu_area, &rows).map(|picked| picked.id);
    picked.or(goes_back.then_some(DoorChoice::Back))
}

fn draw_trouble(ui: &mut Ui, area: Rect, error: &str) {
    ui.canvas.text(area.center(), Text::new(error, BODY).color(ALARM).wrapped(area.width()));
}

fn draw_heading(ui: &mut Ui, area: &mut Rect, heading: &str) {
    let text = Text::new(heading, BODY).color(GOLD).within(area.width());
    ui.canvas.text(area.cut_top(5.0 * SPACE).at(0.5, 0.4), text);
}

/// A line that is to be typed somewhere, in a well of its own.
fn draw_typed(ui: &mut Ui, area: &mut Rect, line: &str) {
    let well = area.cut_top(8.0 * SPACE).at_most(vec2(area.width(), 5.0 * SPACE));
    ui.canvas.fill(well.rounded(SPACE), INK.shade(0.6));
    ui.canvas.text(well.center(), Text::new(line, SMALL).color(MINT).within(well.width() - SPACE));
}

fn draw_how_to_serve(ui: &mut Ui, area: Rect) {
    let mut area = area.at_most(vec2(area.width(), 27.0 * SPACE));
    draw_heading(ui, &mut area, "First, start a server");
    ui.note(&mut area, "It introduces you. One of you runs", Align::Center, PAPER);
    draw_typed(ui, &mut area, SERVE);
    let rest = "and sets that computer's address here. The other joins by link. \
        The manual's Hosting page has more.";
    ui.note(&mut area, rest, Align::Center, PAPER);
}

fn draw_how_to_meet(ui: &mut Ui, area: Rect, server: &ServerAddress, lacks_ice: bool) {
    let mut area = area.at_most(vec2(area.width(), if lacks_ice { 27.0 } else { 20.0 } * SPACE));
    draw_heading(ui, &mut area, "Meet in a room");
    let how = "One of you makes a room. The other joins it by its code or link.";
    ui.note(&mut area, how, Align::Center, PAPER);
    draw_typed(ui, &mut area, &format!("Server: {server}"));
    if lacks_ice {
        ui.note(&mut area, NO_ICE, Align::Center, MUTED);
    }
}
