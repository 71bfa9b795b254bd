use quarters_cabinet::theme::{self, GOLD, HEADING, PAPER, SPACE, TARGET};
use quarters_cabinet::{Info, Menu, Nav, Row, Ui, sounds};
use quarters_canvas::glam::vec2;
use quarters_canvas::motion::Since;
use quarters_canvas::{Align, Rect};

use super::RunChoice;
use crate::input::Interruption;

pub struct Pause {
    reason: Interruption,
    menu: Menu,
    opened: Since,
}

#[derive(Clone, Copy)]
pub enum PauseChoice {
    Resume,
    Other(RunChoice),
}

impl Pause {
    /// How much it darkens the game behind it.
    pub const DIM: f32 = 0.7;

    pub fn new(reason: Interruption) -> Self {
        Self { reason, menu: Menu::default(), opened: Since::NOW }
    }

    pub fn show(&mut self, ui: &mut Ui, interruption: Option<Interruption>) -> Option<PauseChoice> {
        let rows = [
            Row::button(PauseChoice::Resume, "Resume"),
            Row::button(PauseChoice::Other(RunChoice::Again), "Restart"),
            Row::button(PauseChoice::Other(RunChoice::Settings), "Settings"),
            Row::button(PauseChoice::Other(RunChoice::Leave), "Leave"),
        ];
        let explanation = match self.reason {
            Interruption::PadLost => {
                Some("A gamepad was unplugged. Plug it in, or use the keyboard.")
            }
            Interruption::Stalled => Some("The computer stalled for a moment."),
            Interruption::Asked | Interruption::FocusLost => None,
        };
        self.opened.advance(ui.seconds);
        let arrived = self.opened.rising(0.12);
        ui.dim(Self::DIM * arrived);
        ui.canvas.end_backdrop();

        let note_height = if explanation.is_some() { TARGET } else { 0.0 };
        let panel =
            ui.page().at_most(vec2(400.0, Menu::height(rows.len()) + note_height + 15.0 * SPACE));
        let picked = ui.faded(arrived, |ui| {
            ui.panel(panel);
            let mut inside = panel.inset(3.0 * SPACE);
            ui.canvas
                .text(inside.cut_top(8.0 * SPACE).at(0.5, 0.4), theme::sign("Paused", HEADING));
            if let Some(explanation) = explanation {
                ui.note(&mut inside.cut_top(note_height), explanation, Align::Center, GOLD);
            }
            self.menu.show(ui, inside, &rows)
        });
        // The button that pauses also resumes.
        if interruption == Some(Interruption::Asked) || ui.input.nav() == Some(Nav::Back) {
            ui.cues.play(sounds::ACCEPT.cue());
            return Some(PauseChoice::Resume);
        }
        picked.map(|picked| picked.id)
    }
}

/// For a mouse or a finger, which have no key to pause with.
pub fn pause_button(ui: &Ui, info: &Info) -> Rect {
    Rect::square(ui.page().inset(TARGET / 2.0).at(1.0, info.pause_button), TARGET)
}

/// True if it was pressed.
pub fn show_pause_button(ui: &mut Ui, area: Rect) -> bool {
    ui.plate(area, 0.0);
    ui.canvas.sprite(theme::PAUSE, area.inset(2.25 * SPACE), PAPER);
    ui.input.tap_in(area).is_some()
}
