//! The menu that takes the place of the pause menu in an online match.

use quarters_cabinet::theme::{MUTED, SPACE};
use quarters_cabinet::{Menu, Nav, Row, Ui};
use quarters_canvas::Align;
use quarters_canvas::glam::vec2;
use quarters_text::text;

use crate::context::Context;
use crate::input::Interruption;
use crate::stack::{Overlay, RunChoice, Screen, Transition};

pub struct MatchMenuScreen {
    menu: Menu,
}

impl MatchMenuScreen {
    pub fn new() -> Box<Self> {
        Box::new(Self { menu: Menu::default() })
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
        let rows = [
            Row::button(RunChoice::Resume, text!("shell-match-resume")),
            Row::button(RunChoice::Leave, text!("shell-match-leave")),
        ];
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
        Some(picked?.id.into())
    }
}
