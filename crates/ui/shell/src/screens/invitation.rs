//! What a challenge link opens on.

use quarters_cabinet::theme::{self, BODY, DISPLAY, GOLD, MUTED, PAPER, SPACE};
use quarters_cabinet::{Info, Menu, Nav, Row, Ui};
use quarters_canvas::glam::vec2;
use quarters_canvas::{Align, Text};

use super::{Pause, PauseChoice, RunChoice};

pub fn show_invitation(
    ui: &mut Ui,
    menu: &mut Menu,
    info: &Info,
    target: &str,
) -> Option<PauseChoice> {
    let rows = [
        Row::button(PauseChoice::Resume, "Take it on"),
        Row::button(PauseChoice::Other(RunChoice::Leave), "Not now"),
    ];
    ui.dim(Pause::DIM);
    ui.canvas.end_backdrop();
    let panel = ui.page().at_most(vec2(440.0, Menu::height(rows.len()) + 35.0 * SPACE));
    ui.panel(panel);
    let mut inside = panel.inset(3.0 * SPACE);
    let menu_area = inside.cut_bottom(Menu::height(rows.len()));
    let width = inside.width();
    ui.canvas.text(
        inside.cut_top(4.0 * SPACE).center(),
        Text::new(info.title, BODY).color(PAPER).within(width),
    );
    let headline = format!("Beat {target}");
    ui.canvas.text(
        inside.cut_top(10.0 * SPACE).center(),
        theme::sign(&headline, DISPLAY).color(GOLD).within(width),
    );
    ui.note(&mut inside, info.tagline, Align::Center, PAPER);
    ui.note(
        &mut inside,
        "You start as your friend did, beside their ghost. A challenge earns nothing else.",
        Align::Center,
        MUTED,
    );
    let leaves =
        (ui.input.nav() == Some(Nav::Back)).then_some(PauseChoice::Other(RunChoice::Leave));
    menu.show(ui, menu_area, &rows).map(|picked| picked.id).or(leaves)
}
