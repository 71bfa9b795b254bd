//! A panel that asks before something is lost. The focus starts on the answer that loses nothing.

use quarters_cabinet::theme::{self, HEADING, MUTED, SPACE, TARGET};
use quarters_cabinet::{Menu, Nav, Row, Ui};
use quarters_canvas::Align;
use quarters_canvas::glam::vec2;
use quarters_text::text;

pub struct Confirmation {
    question: &'static str,
    note: &'static str,
    /// The label of the button that goes ahead.
    action: &'static str,
    menu: Menu,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Cancel,
    GoAhead,
}

impl Confirmation {
    pub fn new(question: &'static str, note: &'static str, action: &'static str) -> Self {
        Self { question, note, action, menu: Menu::default() }
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<Answer> {
        let rows = [
            Row::button(Answer::Cancel, text!("shell-confirm-cancel")),
            Row::button(Answer::GoAhead, self.action),
        ];
        let panel =
            ui.page().at_most(vec2(440.0, Menu::height(rows.len()) + TARGET + 14.0 * SPACE));
        ui.panel(panel);
        let mut inside = panel.inset(3.0 * SPACE);
        let question = theme::sign(self.question, HEADING).within(inside.width());
        ui.heading(inside.cut_top(7.0 * SPACE).at(0.5, 0.4), question);
        ui.note(&mut inside.cut_top(TARGET), self.note, Align::Center, MUTED);
        match self.menu.show(ui, inside, &rows) {
            Some(picked) => Some(picked.id),
            None if ui.input.nav() == Some(Nav::Back) => Some(Answer::Cancel),
            None => None,
        }
    }
}
