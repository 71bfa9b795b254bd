//! The pause menu over a local run: resume, restart, settings, help or leave. It asks before a long
//! run is given up, and says why play stopped if a pad was lost or the program stalled.

use quarters_cabinet::theme::{self, GOLD, HEADING, SPACE, TARGET};
use quarters_cabinet::{Menu, Nav, Row, Ui, sounds};
use quarters_canvas::Align;
use quarters_canvas::glam::vec2;
use quarters_canvas::motion::Since;
use quarters_rules::Ticks;
use quarters_text::text;

use super::{OpenHelp, SettingsScreen, names};
use crate::context::Context;
use crate::input::Interruption;
use crate::stack::{Overlay, RunChoice, Screen, Transition};
use crate::widgets::{Answer, Confirmation};

const MUSIC_GAIN: f32 = 0.35;
const HEADING_HEIGHT: f32 = 8.0 * SPACE;
/// Giving up a run of this length needs a second press.
pub const LONG_RUN: Ticks = Ticks::seconds(60);

pub struct PauseScreen {
    reason: Interruption,
    run_length: Ticks,
    /// Whether the run can be taken up again after leaving it.
    keeps_run: bool,
    open_help: Option<OpenHelp>,
    /// The choice that the player is being asked to confirm.
    confirming: Option<(RunChoice, Confirmation)>,
    menu: Menu,
    opened: Since,
}

#[derive(Clone, Copy)]
enum Item {
    Run(RunChoice),
    Settings,
    Help(OpenHelp),
}

impl PauseScreen {
    /// How much the menu darkens the game behind it.
    pub const DIM: f32 = 0.7;

    pub fn new(reason: Interruption, run_length: Ticks, open_help: Option<OpenHelp>) -> Box<Self> {
        Box::new(Self {
            reason,
            run_length,
            keeps_run: false,
            open_help,
            confirming: None,
            menu: Menu::default(),
            opened: Since::NOW,
        })
    }

    pub fn keeping_run(mut self: Box<Self>, keeps_run: bool) -> Box<Self> {
        self.keeps_run = keeps_run;
        self
    }

    fn needs_confirming(&self, choice: RunChoice) -> bool {
        match choice {
            RunChoice::Resume => false,
            RunChoice::Leave if self.keeps_run => false,
            // A run that was taken up again is longer than it has been played for.
            _ => self.keeps_run || self.run_length >= LONG_RUN,
        }
    }

    fn explanation(&self) -> Option<&'static str> {
        match self.reason {
            Interruption::PadLost => Some(text!("shell-pause-pad-lost")),
            Interruption::Stalled => Some(text!("shell-pause-stalled")),
            Interruption::Asked | Interruption::FocusLost => None,
        }
    }

    fn show_menu(&mut self, ui: &mut Ui) -> Option<Item> {
        let mut rows = vec![
            Row::button(Item::Run(RunChoice::Resume), text!("shell-pause-resume")),
            Row::button(Item::Run(RunChoice::Again), text!("shell-pause-restart")),
            Row::button(Item::Settings, text!("shell-pause-settings")),
        ];
        if let Some(open) = self.open_help {
            rows.push(Row::button(Item::Help(open), text!("help-heading")));
        }
        let leave = if self.keeps_run {
            text!("shell-pause-save-and-leave")
        } else {
            text!("shell-pause-leave")
        };
        rows.push(Row::button(Item::Run(RunChoice::Leave), leave));
        let explanation = self.explanation();
        self.opened.advance(ui.seconds);
        let opacity = self.opened.rising(0.12);
        ui.dim(Self::DIM * opacity);
        ui.canvas.end_backdrop();

        let note_height = if explanation.is_some() { TARGET } else { 0.0 };
        let height = Menu::height(rows.len()) + note_height + 7.0 * SPACE;
        // On a phone that is on its side, the heading gives way so that Leave stays in view.
        let has_heading = height + HEADING_HEIGHT <= ui.page().height();
        let heading_height = if has_heading { HEADING_HEIGHT } else { 0.0 };
        let panel = ui.page().at_most(vec2(400.0, height + heading_height));
        let picked = ui.faded(opacity, |ui| {
            ui.panel(panel);
            let mut inside = panel.inset(3.0 * SPACE);
            if has_heading {
                let heading = theme::sign(text!("shell-pause-heading"), HEADING);
                ui.heading(
                    inside.cut_top(HEADING_HEIGHT).at(0.5, 0.4),
                    heading.within(inside.width()),
                );
            }
            if let Some(explanation) = explanation {
                ui.note(&mut inside.cut_top(note_height), explanation, Align::Center, GOLD);
            }
            self.menu.show(ui, inside, &rows)
        });
        picked.map(|picked| picked.id)
    }
}

impl Screen for PauseScreen {
    fn name(&self) -> &'static str {
        names::PAUSE
    }

    fn overlay(&self) -> Option<Overlay> {
        Some(Overlay::Menu)
    }

    fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Transition> {
        if let Some(music) = &mut ui.cues.music {
            music.gain *= MUSIC_GAIN;
        }
        if let Some((choice, confirmation)) = &mut self.confirming {
            ui.dim(Self::DIM);
            ui.canvas.end_backdrop();
            if confirmation.show(ui)? == Answer::GoAhead {
                return Some((*choice).into());
            }
            self.confirming = None;
            return None;
        }
        let picked = self.show_menu(ui);
        // The button that pauses also resumes.
        if context.devices.interruption() == Some(Interruption::Asked)
            || ui.input.nav() == Some(Nav::Back)
        {
            ui.cues.play(sounds::ACCEPT.cue());
            return Some(RunChoice::Resume.into());
        }
        Some(match picked? {
            Item::Run(choice) if self.needs_confirming(choice) => {
                self.confirming = Some((choice, confirmation_of(choice)));
                return None;
            }
            Item::Run(choice) => choice.into(),
            Item::Help(open) => Transition::push(open(None)),
            Item::Settings => Transition::push(SettingsScreen::new()),
        })
    }
}

pub fn confirmation_of(choice: RunChoice) -> Confirmation {
    let note = text!("shell-confirm-run-note");
    if choice == RunChoice::Again {
        Confirmation::new(text!("shell-confirm-restart"), note, text!("shell-pause-restart"))
    } else {
        Confirmation::new(text!("shell-confirm-leave"), note, text!("shell-pause-leave"))
    }
}
