//! `Ui`, the context that every menu draws with, and its small widgets: headers, footers, buttons,
//! panels, notes and scroll bars. It also clips, fades and dims what is shown.

use std::time::Duration;

use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::sound::Cues;
use quarters_canvas::{Align, Canvas, Color, Element, Rect, Role, Text};
use quarters_text::text;

use crate::prompts::{Cap, Prompts};
use crate::theme::{self, BODY, HEADING, INK, MUTED, PAPER, SMALL, SPACE, TARGET};
use crate::{ControlAction, MenuInput, Nav, sounds};

/// All that a menu needs for one frame. Widgets handle their input and draw in one call, so what
/// is clicked is always what is drawn.
pub struct Ui<'a> {
    pub canvas: &'a mut Canvas,
    pub cues: &'a mut Cues,
    pub input: MenuInput,
    pub prompts: &'a Prompts,
    /// The time since the last frame.
    pub seconds: f32,
    /// Seconds since the program started, for things that move by themselves.
    pub time: f32,
    pub unix_time: Duration,
}

impl Ui<'_> {
    /// The time by which scenery moves. It stops at low quality.
    pub fn scenery_time(&self) -> f32 {
        if self.canvas.wants_still_scenery() { 0.0 } else { self.time }
    }

    /// The safe area less a margin.
    pub fn page(&self) -> Rect {
        self.canvas.safe_area().inset(2.0 * SPACE)
    }

    /// Shows widgets clipped to `area`, at this opacity.
    pub fn within<R>(&mut self, area: Rect, opacity: f32, show: impl FnOnce(&mut Ui) -> R) -> R {
        let Self { input, prompts, seconds, time, unix_time, .. } = *self;
        let cues = &mut *self.cues;
        self.canvas.clipped(area, |canvas| {
            canvas.faded(opacity, |canvas| {
                show(&mut Ui { canvas, cues, input, prompts, seconds, time, unix_time })
            })
        })
    }

    /// Shows widgets whose text is left out of the screen's description.
    pub fn undescribed<R>(&mut self, show: impl FnOnce(&mut Ui) -> R) -> R {
        let Self { input, prompts, seconds, time, unix_time, .. } = *self;
        let cues = &mut *self.cues;
        self.canvas.undescribed(|canvas| {
            show(&mut Ui { canvas, cues, input, prompts, seconds, time, unix_time })
        })
    }

    /// Describes a control, and returns what a command asks of it.
    pub fn control(&mut self, element: Element) -> Option<ControlAction> {
        let id = self.canvas.describe(element);
        Some(self.input.command.filter(|command| command.control == id)?.action)
    }

    /// Describes a button that the caller draws. True if it was tapped or activated.
    pub fn is_pressed(&mut self, button: Element) -> bool {
        let is_tapped = self.input.tap_in(button.area).is_some();
        self.control(button) == Some(ControlAction::Activate) || is_tapped
    }

    /// Draws the text that says what a screen is.
    pub fn heading(&mut self, at: Vec2, text: Text) {
        let area = self.canvas.undescribed(|canvas| canvas.text(at, text));
        self.canvas.describe(Element::new(Role::Heading, area, text.string()));
    }

    /// The same for a heading that is drawn in a way of its own, such as a game's logo.
    pub fn heading_picture(&mut self, area: Rect, title: &str, draw: impl FnOnce(&mut Ui)) {
        self.canvas.describe(Element::new(Role::Heading, area, title));
        self.undescribed(draw);
    }

    pub fn faded<R>(&mut self, opacity: f32, show: impl FnOnce(&mut Ui) -> R) -> R {
        self.within(self.canvas.bounds(), opacity, show)
    }

    pub fn dim(&mut self, amount: f32) {
        self.canvas.faded(amount, |canvas| canvas.fill(canvas.bounds().inset(-1.0), INK));
    }

    pub fn panel(&mut self, area: Rect) {
        theme::panel(self.canvas, area);
    }

    /// Cuts a heading off the top of `page`, with a back button. True if the player
    /// has asked to go back, by any device.
    pub fn header(&mut self, page: &mut Rect, title: &str) -> bool {
        let mut strip = page.cut_top(TARGET);
        page.cut_top(SPACE);
        let center = strip.center();
        let back = self.back_button(strip.cut_left(TARGET));
        self.heading(
            center,
            theme::sign(title, HEADING).within(strip.width() - TARGET - 2.0 * SPACE),
        );
        back
    }

    /// True if the player has asked to go back, by any device.
    pub fn back_button(&mut self, area: Rect) -> bool {
        self.plate(area, 0.0);
        self.chevron(area.center() - vec2(1.0, 0.0), -1, PAPER);
        let asked = self.is_pressed(Element::button(area, text!("menu-back")))
            || self.input.nav() == Some(Nav::Back);
        if asked {
            self.cues.play(sounds::BACK.cue());
        }
        asked
    }

    pub fn plate(&mut self, area: Rect, focus: f32) -> Color {
        theme::plate(self.canvas, area, focus)
    }

    /// Shows a button with a label. True if it was tapped or activated.
    pub fn button(&mut self, area: Rect, label: &str, focus: f32) -> bool {
        self.draw_button(area, label, focus);
        self.is_pressed(Element::button(area, label).focused(focus > 0.5))
    }

    /// Only draws it, for a widget that describes the button and answers input itself.
    pub fn draw_button(&mut self, area: Rect, label: &str, focus: f32) {
        let color = self.plate(area, focus);
        let text = Text::new(label, BODY).color(color).within(area.width() - 1.5 * SPACE);
        self.canvas.undescribed(|canvas| canvas.text(area.center(), text));
    }

    /// Points right for a `step` of 1, and left for −1.
    pub fn chevron(&mut self, center: Vec2, step: i32, color: Color) {
        self.canvas.placed(center, step as f32, |canvas| {
            canvas.sprite(theme::CHEVRON, Rect::square(Vec2::ZERO, 20.0), color);
        });
    }

    /// Draws a scroll bar beside `window`, unless content of this `length` fits in it.
    pub fn scroll_bar(&mut self, window: Rect, scroll: f32, length: f32) {
        if length > window.height() + 1.0 {
            let scale = window.height() / length;
            let x = window.max.x + SPACE;
            let y = window.min.y + scroll * scale;
            self.canvas.fill(Rect::new(x, y, 4.0, window.height() * scale).pill(), MUTED.fade(0.7));
        }
    }

    /// Cuts a line off the bottom of `page` that shows how to choose and how to go back.
    pub fn footer(&mut self, page: &mut Rect, accept: &str) {
        let caps = &self.prompts.alone;
        let hints: [(&[&Cap], _); 2] =
            [(&[&caps.accept], accept), (&[&caps.back], text!("menu-back"))];
        crate::prompts::draw_hints(self.canvas, page.cut_bottom(5.0 * SPACE), &hints);
    }

    /// Draws small wrapped text at the top of `area`, and cuts that strip off.
    pub fn note(&mut self, area: &mut Rect, text: &str, align: Align, color: Color) {
        let text = Text::new(text, SMALL).color(color).align(align).wrapped(area.width());
        let strip = area.cut_top(self.canvas.measure(text).y);
        self.canvas.text(strip.at(align.fraction(), 0.5), text);
    }
}
