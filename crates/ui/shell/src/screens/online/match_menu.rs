//! The menu that takes the place of the pause menu in an online match.

use quarters_cabinet::theme::{MUTED, SPACE};
use quarters_cabinet::{Menu, Nav, Row, Ui};
use quarters_canvas::Align;
use quarters_canvas::glam::vec2;
use quarters_rules::Ticks;
use quarters_text::text;

use crate::context::Context;
use crate::input::Interruption;
use crate::screens::OpenHelp;
use crate::screens::pause::{LONG_RUN, confirmation_of};
use crate::stack::{Overlay, RunChoice, Screen, Transition};
use crate::widgets::{Answer, Confirmation};

pub struct MatchMenuScreen {
    match_length: Ticks,
    open_help: Option<OpenHelp>,
    /// `Some` while the player is asked whether to leave.
    confirmation: Option<Confirmation>,
    menu: Menu,
}

#[derive(Clone, Copy)]
enum Item {
    Resume,
    Help(OpenHelp),
    Leave,
}

impl MatchMenuScreen {
    pub fn new(match_length: Ticks, open_help: Option<OpenHelp>) -> Box<Self> {
        Box::new(Self { match_length, open_help, confirmation: None, menu: Menu::default() })
    }
}

impl Screen for MatchMenuScreen {
    fn name(&self) -> &'static str {
        "match menu"
    }

    fn overlay(&self) -> Option<Overlay> {
        Some(Overlay::Menu)
    }

    fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Transition> {
        if let Some(confirmation) = &mut self.confirmation {
            let leaves = confirmation.show(ui)? == Answer::GoAhead;
            return Some(if leaves { RunChoice::Leave } else { RunChoice::Resume }.into());
        }
        let mut rows = vec![Row::button(Item::Resume, text!("shell-match-resume"))];
        if let Some(open) = self.open_help {
            rows.push(Row::button(Item::Help(open), text!("help-heading")));
        }
        rows.push(Row::button(Item::Leave, text!("shell-match-leave")));
        let panel = ui.page().at_most(vec2(400.0, Menu::height(rows.len()) + 11.0 * SPACE));
        ui.panel(panel);
        let mut inside = panel.inset(3.0 * SPACE);
        let note = text!("shell-match-cannot-pause");
        ui.note(&mut inside.cut_top(5.0 * SPACE), note, Align::Center, MUTED);
        let picked = self.menu.show(ui, inside, &rows);

        // The button that opens the menu also closes it.
        if context.devices.interruption() == Some(Interruption::Asked)
            || ui.input.nav() == Some(Nav::Back)
        {
            return Some(RunChoice::Resume.into());
        }
        Some(match picked?.id {
            Item::Resume => RunChoice::Resume.into(),
            Item::Help(open) => Transition::replace(open(Some(Overlay::Menu))).in_place(),
            Item::Leave if self.match_length >= LONG_RUN => {
                self.confirmation = Some(confirmation_of(RunChoice::Leave));
                return None;
            }
            Item::Leave => RunChoice::Leave.into(),
        })
    }
}
