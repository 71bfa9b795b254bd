//! The screen that a challenge link opens on: the score to beat, over the waiting run.

use quarters_cabinet::theme::{self, BODY, DISPLAY, GOLD, MUTED, PAPER, SPACE};
use quarters_cabinet::{Info, Menu, Nav, Row, Ui};
use quarters_canvas::glam::vec2;
use quarters_canvas::{Align, Text};
use quarters_text::{lookup, text};

use super::PauseScreen;
use crate::context::Context;
use crate::stack::{Overlay, RunChoice, Screen, Transition};

pub struct ChallengeScreen {
    info: Info,
    score_to_beat: String,
    menu: Menu,
}

impl ChallengeScreen {
    pub fn new(info: Info, score_to_beat: String) -> Box<Self> {
        Box::new(Self { info, score_to_beat, menu: Menu::default() })
    }
}

impl Screen for ChallengeScreen {
    fn name(&self) -> &'static str {
        "challenge"
    }

    fn overlay(&self) -> Option<Overlay> {
        Some(Overlay::Menu)
    }

    fn show(&mut self, ui: &mut Ui, _: &mut Context) -> Option<Transition> {
        let rows = [
            Row::button(RunChoice::Resume, text!("shell-challenge-accept")),
            Row::button(RunChoice::Leave, text!("shell-challenge-decline")),
        ];
        ui.dim(PauseScreen::DIM);
        ui.canvas.end_backdrop();
        let panel = ui.page().at_most(vec2(440.0, Menu::height(rows.len()) + 35.0 * SPACE));
        ui.panel(panel);
        let mut inside = panel.inset(3.0 * SPACE);
        let menu_area = inside.cut_bottom(Menu::height(rows.len()));
        let width = inside.width();

        let title = Text::new(lookup(self.info.title), BODY).color(PAPER).within(width);
        ui.canvas.text(inside.cut_top(4.0 * SPACE).center(), title);
        let headline = text!("shell-challenge-heading", score = &self.score_to_beat);
        let headline = theme::sign(&headline, DISPLAY).color(GOLD).within(width);
        ui.canvas.text(inside.cut_top(10.0 * SPACE).center(), headline);
        ui.note(&mut inside, lookup(self.info.tagline), Align::Center, PAPER);
        ui.note(&mut inside, text!("shell-challenge-note"), Align::Center, MUTED);

        match self.menu.show(ui, menu_area, &rows) {
            Some(picked) => Some(picked.id.into()),
            None if ui.input.nav() == Some(Nav::Back) => Some(RunChoice::Leave.into()),
            None => None,
        }
    }
}
