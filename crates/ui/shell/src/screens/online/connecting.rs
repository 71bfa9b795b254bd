//! The join screen's page for a connection that is being made, or a room that waits for its guest.

use quarters_cabinet::theme::{self, DISPLAY, GOLD, HEADING, MUTED, PAPER, SPACE, TARGET};
use quarters_cabinet::{Menu, Nav, Row, Ui};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::pulse;
use quarters_canvas::{Align, Shape};
use quarters_netplay::HandshakeStep;
use quarters_text::text;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ConnectingChoice {
    Invite,
    Cancel,
}

pub fn show(
    ui: &mut Ui,
    menu: &mut Menu,
    step: HandshakeStep,
    has_copied_link: bool,
) -> Option<ConnectingChoice> {
    let is_hosting = matches!(step, HandshakeStep::Hosting { .. });
    let mut rows = Vec::new();
    if is_hosting {
        let label = if has_copied_link {
            text!("shell-connect-copied")
        } else {
            text!("shell-connect-copy")
        };
        rows.push(Row::button(ConnectingChoice::Invite, label));
    }
    rows.push(Row::button(ConnectingChoice::Cancel, text!("shell-connect-cancel")));

    let panel = ui.page().at_most(vec2(520.0, Menu::height(rows.len()) + 28.0 * SPACE));
    ui.panel(panel);
    let mut inside = panel.inset(3.0 * SPACE);
    let menu_area = inside.cut_bottom(Menu::height(rows.len()));
    let (heading, note) = heading_and_note(step);
    let (size, color) = if is_hosting { (DISPLAY, GOLD) } else { (HEADING, PAPER) };
    let heading = theme::sign(&heading, size).color(color).within(inside.width());
    ui.canvas.text(inside.cut_top(10.0 * SPACE).center(), heading);
    let dots = inside.cut_bottom(TARGET - SPACE).center();
    ui.note(&mut inside, note, Align::Center, MUTED);
    draw_pulsing_dots(ui, dots);

    match menu.show(ui, menu_area, &rows) {
        Some(picked) => Some(picked.id),
        None if ui.input.nav() == Some(Nav::Back) => Some(ConnectingChoice::Cancel),
        None => None,
    }
}

fn heading_and_note(step: HandshakeStep) -> (String, &'static str) {
    match step {
        HandshakeStep::Connecting => (text!("shell-connect-server").into(), ""),
        HandshakeStep::WaitingForHost => {
            (text!("shell-connect-route").into(), text!("shell-connect-greeting-note"))
        }
        HandshakeStep::FindingRoute => {
            (text!("shell-connect-route").into(), text!("shell-connect-route-note"))
        }
        HandshakeStep::Greeting => {
            (text!("shell-connect-greeting").into(), text!("shell-connect-greeting-note"))
        }
        HandshakeStep::Hosting { code, has_missed_guest: false } => {
            (code.to_string(), text!("shell-connect-hosting-note"))
        }
        HandshakeStep::Hosting { code, has_missed_guest: true } => {
            (code.to_string(), text!("shell-connect-missed-note"))
        }
    }
}

fn draw_pulsing_dots(ui: &mut Ui, center: Vec2) {
    for dot in [-1.0, 0.0, 1.0] {
        let swell = pulse(ui.time - 0.15 * dot, 1.0);
        ui.canvas.fill(
            Shape::circle(center + vec2(22.0 * dot, 0.0), 4.0 + 3.0 * swell),
            GOLD.fade(0.4 + 0.6 * swell),
        );
    }
}
