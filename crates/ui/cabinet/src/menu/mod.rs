//! The menu widget: a scrolling column of buttons, choices, switches, level bars, key bindings and
//! list entries. It handles presses, pointers and commands, plays the menu sounds, and animates its rows.

mod drawing;
mod row;

use quarters_canvas::glam::vec2;
use quarters_canvas::motion::{Since, approach, ease, progress};
use quarters_canvas::{Element, Rect};
use quarters_text::text;

use crate::theme::{SPACE, TARGET};
use crate::{ControlAction, Nav, Ui, sounds};
use drawing::{draw_row, options_area, value_area};
pub use row::Row;

const ROW_SPACING: f32 = TARGET + 1.25 * SPACE;
/// The focused row is drawn larger, so the clip leaves this much room round the rows.
const FOCUS_MARGIN: f32 = SPACE;
/// So many rows fade in one after another, and the rest together.
const MAX_STAGGERED_ROWS: usize = 20;

/// A column of rows, one of which has the focus. It scrolls if they do not fit.
#[derive(Debug)]
pub struct Menu {
    focus: usize,
    /// How strongly each row is highlighted, from 0 to 1.
    highlights: Vec<f32>,
    scroll: f32,
    scroll_target: f32,
    opened: Since,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Picked<T> {
    pub id: T,
    /// −1 to choose the previous value, and otherwise 1.
    pub step: i32,
}

impl Default for Menu {
    fn default() -> Self {
        Self {
            focus: 0,
            highlights: vec![1.0],
            scroll: 0.0,
            scroll_target: 0.0,
            opened: Since::NOW,
        }
    }
}

impl Menu {
    /// The height in which this many rows need no scrolling.
    pub const fn height(rows: usize) -> f32 {
        rows as f32 * ROW_SPACING - (ROW_SPACING - TARGET)
    }

    pub fn show<T: Copy>(&mut self, ui: &mut Ui, area: Rect, rows: &[Row<T>]) -> Option<Picked<T>> {
        let area = area.at_most(vec2(area.width(), Self::height(rows.len())));
        self.focus = self.focus.min(rows.len().checked_sub(1)?);
        let focus_before = self.focus;
        let step =
            self.handle_presses(ui, area, rows).or_else(|| self.handle_pointer(ui, area, rows));
        let options_button = options_area(self.slot(area, self.focus));
        let wants_options =
            ui.input.nav() == Some(Nav::Right) || ui.input.tap_in(options_button).is_some();
        let picked = step.map(|step| rows[self.focus].pick(step, wants_options));
        let picked = self.describe(ui, area, rows).or(picked);
        match picked.map(|picked| picked.step) {
            Some(_) if !rows[self.focus].has_steps() => ui.cues.play(sounds::ACCEPT.cue()),
            Some(step) => ui.cues.play(sounds::MOVE.tuned(2 * step as i16)),
            None if self.focus != focus_before => ui.cues.play(sounds::MOVE.cue()),
            None => {}
        }
        self.animate(ui, area, rows.len());
        ui.undescribed(|ui| self.draw(ui, area, rows));
        picked
    }

    /// Describes the rows, and returns what a command picks.
    fn describe<T: Copy>(&mut self, ui: &mut Ui, area: Rect, rows: &[Row<T>]) -> Option<Picked<T>> {
        let mut commanded = None;
        for (index, row) in rows.iter().enumerate() {
            let slot = self.slot(area, index);
            if let Some(action) = ui.control(row.element(slot).focused(index == self.focus)) {
                commanded = Some((index, action, false));
            }
            if row.options_id.is_some() {
                let name = text!("menu-options", name = row.label.as_str());
                if let Some(action) = ui.control(Element::button(options_area(slot), name)) {
                    commanded = Some((index, action, true));
                }
            }
        }
        let (index, action, wants_options) = commanded?;
        self.focus = index;
        self.scroll_to_focus(area);
        let step = match action {
            ControlAction::Focus => return None,
            ControlAction::Activate | ControlAction::Increase => 1,
            ControlAction::Decrease => -1,
        };
        Some(rows[index].pick(step, wants_options))
    }

    fn handle_presses<T>(&mut self, ui: &Ui, area: Rect, rows: &[Row<T>]) -> Option<i32> {
        match ui.input.nav()? {
            Nav::Accept => return Some(1),
            Nav::Right if rows[self.focus].options_id.is_some() => return Some(1),
            Nav::Right => return rows[self.focus].has_steps().then_some(1),
            Nav::Left => return rows[self.focus].has_steps().then_some(-1),
            Nav::Back => return None,
            Nav::Up => self.focus = (self.focus + rows.len() - 1) % rows.len(),
            Nav::Down => self.focus = (self.focus + 1) % rows.len(),
        }
        self.scroll_to_focus(area);
        None
    }

    /// Part of the next row shows too, as a sign that there is more.
    fn scroll_to_focus(&mut self, area: Rect) {
        let top = self.focus as f32 * ROW_SPACING;
        self.scroll_target = self
            .scroll_target
            .max(top + 1.5 * ROW_SPACING - area.height())
            .min(top - 0.5 * ROW_SPACING);
    }

    fn handle_pointer<T>(&mut self, ui: &Ui, area: Rect, rows: &[Row<T>]) -> Option<i32> {
        self.scroll_target += ui.input.scroll;
        for (index, row) in rows.iter().enumerate() {
            let slot = self.slot(area, index).intersect(area);
            let tap = ui.input.tap_in(slot);
            if tap.is_some() || ui.input.hovers(slot) {
                self.focus = index;
            }
            if let Some(at) = tap {
                let value = value_area(slot, row);
                let steps_back = row.has_steps() && (value.min.x..value.center().x).contains(&at.x);
                return Some(if steps_back { -1 } else { 1 });
            }
        }
        None
    }

    fn animate(&mut self, ui: &Ui, area: Rect, rows: usize) {
        self.opened.advance(ui.seconds);
        self.scroll_target = self.scroll_target.min(Self::height(rows) - area.height()).max(0.0);
        approach(&mut self.scroll, self.scroll_target, 0.06, ui.seconds);
        self.highlights.resize(rows, 0.0);
        for (index, highlight) in self.highlights.iter_mut().enumerate() {
            approach(highlight, f32::from(index == self.focus), 0.04, ui.seconds);
        }
    }

    pub fn focus(&self) -> usize {
        self.focus
    }

    /// A row's rectangle. `area` must be no taller than all the rows together.
    pub fn slot(&self, area: Rect, index: usize) -> Rect {
        Rect::new(
            area.min.x,
            area.min.y + index as f32 * ROW_SPACING - self.scroll,
            area.width(),
            TARGET,
        )
    }

    fn draw<T>(&self, ui: &mut Ui, area: Rect, rows: &[Row<T>]) {
        let hidden = Self::height(rows.len()) - area.height();
        let scrolls = hidden > 1.0;
        let window = if scrolls { area.inset(-FOCUS_MARGIN) } else { ui.canvas.bounds() };
        for (index, row) in rows.iter().enumerate() {
            // A list of entries may be hundreds long.
            if row.options_id.is_some() && self.slot(area, index).intersect(window).is_empty() {
                continue;
            }
            let delay = 0.025 * index.min(MAX_STAGGERED_ROWS) as f32;
            let fade_in = ease::cubic_out(progress(self.opened.0 - delay, 0.0, 0.2));
            let slot = self.slot(area, index).moved(vec2(0.0, 2.0 * SPACE * (1.0 - fade_in)));
            ui.within(window, fade_in, |ui| draw_row(ui, slot, row, self.highlights[index]));
        }
        ui.scroll_bar(area, self.scroll, Self::height(rows.len()));
    }
}
