//! The join screen's page for a connection that is being made, or a room that waits for its guest.

use quarters_cabinet::theme::{DISPLAY, GOLD};
use quarters_cabinet::{Menu, Row, Ui};
use quarters_netplay::HandshakeStep;
use quarters_text::text;

use crate::widgets::WaitingPanel;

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

    let (heading, note) = heading_and_note(step);
    let mut panel = WaitingPanel::new(&heading, note);
    if is_hosting {
        panel = WaitingPanel { heading_size: DISPLAY, heading_color: GOLD, ..panel };
    }
    panel.show(ui, menu, &rows)
}

fn heading_and_note(step: HandshakeStep) -> (String, &'static str) {
    match step {
        HandshakeStep::Connecting | HandshakeStep::Paired(_) => {
            (text!("shell-connect-server").into(), "")
        }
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
