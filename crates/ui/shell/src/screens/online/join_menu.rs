//! The join screen's first page: a menu to make, join or watch a room, find a stranger or to set the servers, beside the
//! last error or instructions for starting a server or meeting a friend.

use quarters_cabinet::theme::{ALARM, BODY, GOLD, INK, MINT, MUTED, PAPER, SMALL, SPACE};
use quarters_cabinet::{Menu, Row, Ui};
use quarters_canvas::glam::vec2;
use quarters_canvas::{Align, Rect, Text};
use quarters_netplay::ServerAddress;
use quarters_text::text;

use crate::error_text;
use crate::online::Servers;

/// A hair space parts the hyphens, which would otherwise touch and read as one dash.
const SERVE_COMMAND: &str = "quarters serve -\u{200a}-listen 0.0.0.0:3536";

#[derive(Clone, Copy)]
pub enum JoinChoice {
    Host,
    Join,
    QuickMatch,
    Watch,
    Server,
    Ice,
    Back,
}

pub fn show(
    ui: &mut Ui,
    menu: &mut Menu,
    servers: &Servers,
    error: Option<&str>,
) -> Option<JoinChoice> {
    let has_server = !servers.server.is_empty();
    let mut rows = if has_server {
        vec![
            Row::button(JoinChoice::Host, text!("shell-join-host")),
            Row::button(JoinChoice::Join, text!("shell-join-by-code")),
            Row::button(JoinChoice::QuickMatch, text!("shell-join-quick")),
            Row::button(JoinChoice::Watch, text!("shell-join-watch")),
            Row::button(JoinChoice::Server, text!("shell-join-change-server")),
        ]
    } else {
        vec![
            Row::button(JoinChoice::Join, text!("shell-join-by-link")),
            Row::button(JoinChoice::Server, text!("shell-join-set-server")),
        ]
    };
    rows.push(Row::button(JoinChoice::Ice, text!("shell-join-relays")));
    let menu_height = Menu::height(rows.len().max(4)) + SPACE;
    let is_portrait = ui.page().is_portrait();
    let max_size = if is_portrait {
        vec2(520.0, menu_height + 400.0)
    } else {
        vec2(900.0, menu_height + 118.0)
    };
    let mut page = ui.page().at_most(max_size);
    let goes_back = ui.header(&mut page, text!("shell-join-heading"));
    ui.panel(page);
    let mut inside = page.inset(3.0 * SPACE);
    let [text_area, menu_area] = if is_portrait {
        let menu_area = inside.cut_bottom(menu_height.min(0.6 * inside.height()));
        [inside, menu_area]
    } else {
        inside.halves(3.0 * SPACE)
    };
    match (error, servers.server.parse::<ServerAddress>()) {
        (Some(error), _) => draw_error(ui, text_area, error),
        _ if !has_server => draw_how_to_serve(ui, text_area),
        (None, Err(error)) => draw_error(ui, text_area, error_text::address(&error)),
        (None, Ok(server)) => draw_how_to_meet(ui, text_area, &server, servers.ice.is_empty()),
    }
    let picked = menu.show(ui, menu_area, &rows).map(|picked| picked.id);
    picked.or(goes_back.then_some(JoinChoice::Back))
}

fn draw_error(ui: &mut Ui, area: Rect, error: &str) {
    ui.canvas.text(area.center(), Text::new(error, BODY).color(ALARM).wrapped(area.width()));
}

fn draw_heading(ui: &mut Ui, area: &mut Rect, heading: &str) {
    let text = Text::new(heading, BODY).color(GOLD).within(area.width());
    ui.canvas.text(area.cut_top(5.0 * SPACE).at(0.5, 0.4), text);
}

/// Draws a line that is to be typed somewhere, in a box of its own.
fn draw_code_line(ui: &mut Ui, area: &mut Rect, line: &str) {
    let background = area.cut_top(8.0 * SPACE).at_most(vec2(area.width(), 5.0 * SPACE));
    ui.canvas.fill(background.rounded(SPACE), INK.shade(0.6));
    ui.canvas.text(
        background.center(),
        Text::new(line, SMALL).color(MINT).within(background.width() - SPACE),
    );
}

fn draw_how_to_serve(ui: &mut Ui, area: Rect) {
    let mut area = area.at_most(vec2(area.width(), 27.0 * SPACE));
    draw_heading(ui, &mut area, text!("shell-join-serve-heading"));
    ui.note(&mut area, text!("shell-join-serve-before"), Align::Center, PAPER);
    draw_code_line(ui, &mut area, SERVE_COMMAND);
    let rest = text!("shell-join-serve-after");
    ui.note(&mut area, rest, Align::Center, PAPER);
}

fn draw_how_to_meet(ui: &mut Ui, area: Rect, server: &ServerAddress, lacks_ice: bool) {
    let mut area = area.at_most(vec2(area.width(), if lacks_ice { 27.0 } else { 20.0 } * SPACE));
    draw_heading(ui, &mut area, text!("shell-join-meet-heading"));
    let how = text!("shell-join-meet-note");
    ui.note(&mut area, how, Align::Center, PAPER);
    draw_code_line(ui, &mut area, &text!("shell-join-server", server = server.to_string()));
    if lacks_ice {
        ui.note(&mut area, text!("shell-join-no-relay"), Align::Center, MUTED);
    }
}
