//! A call that is going through.

use quarters_cabinet::theme::{self, DISPLAY, GOLD, HEADING, MUTED, PAPER, SPACE, TARGET};
use quarters_cabinet::{Menu, Nav, Row, Ui};
use quarters_canvas::glam::vec2;
use quarters_canvas::motion::pulse;
use quarters_canvas::{Align, Shape};
use quarters_netplay::HandshakeStep;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WaitingChoice {
    Invite,
    Cancel,
}

pub fn show_waiting(
    ui: &mut Ui,
    menu: &mut Menu,
    step: HandshakeStep,
    invite: &str,
) -> Option<WaitingChoice> {
    let mut rows = vec![Row::button(WaitingChoice::Cancel, "Cancel")];
    let (heading, note) = match step {
        HandshakeStep::Connecting => ("Calling the server".into(), ""),
        HandshakeStep::FindingRoute => {
            ("Found the room".into(), "Looking for a route to your friend.")
        }
        HandshakeStep::Greeting => {
            ("Connected".into(), "Waiting for your friend to come back to their game.")
        }
        HandshakeStep::Hosting { code, has_missed_someone } => {
            rows.insert(0, Row::button(WaitingChoice::Invite, invite));
            let note = match has_missed_someone {
                false => "Give your friend this code, or send them the link.",
                true => {
                    "Someone came, and left without connecting. You may both need a STUN or TURN server."
                }
            };
            (code.to_string(), note)
        }
    };
    let panel = ui.page().at_most(vec2(520.0, Menu::height(rows.len()) + 28.0 * SPACE));
    ui.panel(panel);
    let mut inside = panel.inset(3.0 * SPACE);
    let menu_area = inside.cut_bottom(Menu::height(rows.len()));
    let (size, color) = if rows.len() > 1 { (DISPLAY, GOLD) } else { (HEADING, PAPER) };
    let heading = theme::sign(&heading, size).color(color).within(inside.width());
    ui.canvas.text(inside.cut_top(10.0 * SPACE).center(), heading);
    let dots = inside.cut_bottom(TARGET - SPACE).center();
    ui.note(&mut inside, note, Align::Center, MUTED);
    for dot in [-1.0, 0.0, 1.0] {
        let swell = pulse(ui.time - 0.15 * dot, 1.0);
        ui.canvas.fill(
            Shape::circle(dots + vec2(22.0 * dot, 0.0), 4.0 + 3.0 * swell),
            GOLD.fade(0.4 + 0.6 * swell),
        );
    }
    let cancels = (ui.input.nav() == Some(Nav::Back)).then_some(WaitingChoice::Cancel);
    menu.show(ui, menu_area, &rows).map(|picked| picked.id).or(cancels)
}
