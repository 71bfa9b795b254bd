//! The screen that asks for each button of a pad whose layout the system does not know.

use quarters_cabinet::theme::{self, GOLD, HEADING, MUTED, PAPER, SPACE, TARGET};
use quarters_cabinet::{Ui, sounds};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::{Align, Rect};
use quarters_host::{PadButton, PadId, RawControl};
use quarters_text::{lookup, message_id, text};

use crate::context::Context;
use crate::settings::PadLayout;
use crate::stack::{Screen, Transition};
use crate::widgets::hall;

const STEPS: [(PadButton, &str); 13] = [
    (PadButton::South, message_id!("shell-pad-south")),
    (PadButton::East, message_id!("shell-pad-east")),
    (PadButton::West, message_id!("shell-pad-west")),
    (PadButton::North, message_id!("shell-pad-north")),
    (PadButton::Up, message_id!("shell-pad-up")),
    (PadButton::Down, message_id!("shell-pad-down")),
    (PadButton::Left, message_id!("shell-pad-left")),
    (PadButton::Right, message_id!("shell-pad-right")),
    (PadButton::LeftBumper, message_id!("shell-pad-left-bumper")),
    (PadButton::RightBumper, message_id!("shell-pad-right-bumper")),
    (PadButton::LeftTrigger, message_id!("shell-pad-left-trigger")),
    (PadButton::RightTrigger, message_id!("shell-pad-right-trigger")),
    (PadButton::Start, message_id!("shell-pad-start")),
];

pub struct PadSetupScreen {
    pad: PadId,
    layout: PadLayout,
    /// An index into `STEPS`.
    step: usize,
}

impl PadSetupScreen {
    pub const NAME: &str = "pad setup";

    pub fn new(pad: PadId) -> Box<Self> {
        Box::new(Self { pad, layout: PadLayout::new(), step: 0 })
    }

    /// True if the control has answered or skipped the step.
    fn answer(&mut self, control: RawControl) -> bool {
        let (button, _) = STEPS[self.step];
        if let Some(&(_, known)) = self.layout.iter().find(|(known, _)| *known == control) {
            return known == PadButton::South;
        }
        // A trigger that is an axis rests at its low end, and must not be taken as pressed there.
        let is_direction =
            matches!(button, PadButton::Up | PadButton::Down | PadButton::Left | PadButton::Right);
        if matches!(control, RawControl::AxisLow(_)) && !is_direction {
            return false;
        }
        self.layout.push((control, button));
        true
    }

    fn draw_step(&self, ui: &mut Ui, mut page: Rect, context: &Context) {
        let (button, request) = STEPS[self.step];
        ui.note(&mut page, text!("shell-pad-setup-note"), Align::Center, MUTED);
        let cap = context.devices.pad_cap(button);
        ui.canvas.placed(page.cut_top(18.0 * SPACE).center(), 3.0, |canvas| {
            cap.draw(canvas, Vec2::ZERO)
        });
        let request = theme::sign(lookup(request), HEADING).color(GOLD).within(page.width());
        ui.canvas.text(page.cut_top(TARGET).center(), request);
        let count = text!("shell-pad-setup-step", number = self.step + 1, total = STEPS.len());
        ui.note(&mut page, &count, Align::Center, PAPER);
        if self.step > 0 {
            ui.note(&mut page, text!("shell-pad-setup-skip"), Align::Center, MUTED);
        }
    }
}

impl Screen for PadSetupScreen {
    fn name(&self) -> &'static str {
        Self::NAME
    }

    fn show(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Transition> {
        ui.cues.music = context.frame.last_music;
        let mut page = hall::draw_menu_backdrop(ui, vec2(560.0, 440.0));
        let goes_back = ui.header(&mut page, text!("shell-pad-setup-heading"));
        self.draw_step(ui, page, context);
        for &(pad, control) in &context.devices.pads.raw_presses {
            if pad == self.pad && self.step < STEPS.len() && self.answer(control) {
                self.step += 1;
                ui.cues.play(sounds::ACCEPT.cue());
            }
        }
        if self.step == STEPS.len() {
            let name = context.devices.pads.name(self.pad).to_owned();
            let layout = self.layout.clone();
            context.data.settings.change(move |settings| {
                settings.pads.insert(name.clone(), layout.clone());
            });
            return Some(Transition::pop());
        }
        goes_back.then(Transition::pop)
    }
}
