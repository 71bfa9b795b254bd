//! The menu widget: a scrolling column of buttons, choices, switches, level bars, key bindings and
//! list entries. It handles presses and pointers, plays the menu sounds, and animates and draws its rows.

use quarters_canvas::glam::vec2;
use quarters_canvas::motion::{Since, approach, ease, progress};
use quarters_canvas::{Align, Color, Rect, Shape, Text};
use quarters_text::text;

use crate::prompts::Cap;
use crate::theme::{ALARM, BODY, INK, SMALL, SPACE, TARGET};
use crate::{Nav, Ui, sounds};

const ROW_SPACING: f32 = TARGET + 1.25 * SPACE;
/// The focused row is drawn larger, so the clip leaves this much room round the rows.
const FOCUS_MARGIN: f32 = SPACE;
const MAX_VALUE_WIDTH: f32 = 220.0;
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

pub struct Row<T> {
    id: T,
    label: String,
    value: Value,
    /// What the right key or the button at the row's end picks, in place of `id`.
    options_id: Option<T>,
}

enum Value {
    None,
    Choice(String),
    /// The label is the value, and has the whole row.
    Carousel,
    /// A second line, under the label.
    Detail(String),
    /// From 0 to 1.
    Level(f32),
    Cap {
        cap: Cap,
        warning: Option<String>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Picked<T> {
    pub id: T,
    /// −1 to choose the previous value, and otherwise 1.
    pub step: i32,
}

impl<T> Row<T> {
    pub fn button(id: T, label: impl Into<String>) -> Self {
        Self { id, label: label.into(), value: Value::None, options_id: None }
    }

    pub fn choice(id: T, label: impl Into<String>, value: impl Into<String>) -> Self {
        Self { value: Value::Choice(value.into()), ..Self::button(id, label) }
    }

    pub fn carousel(id: T, value: impl Into<String>) -> Self {
        Self { value: Value::Carousel, ..Self::button(id, value) }
    }

    pub fn switch(id: T, label: impl Into<String>, on: bool) -> Self {
        Self::choice(id, label, if on { text!("menu-on") } else { text!("menu-off") })
    }

    pub fn level(id: T, label: impl Into<String>, level: f32) -> Self {
        Self { value: Value::Level(level), ..Self::button(id, label) }
    }

    pub fn cap(id: T, label: impl Into<String>, cap: Cap, warning: Option<String>) -> Self {
        Self { value: Value::Cap { cap, warning }, ..Self::button(id, label) }
    }

    /// A button of two lines.
    pub fn detailed(id: T, label: impl Into<String>, detail: String) -> Self {
        Self { value: Value::Detail(detail), ..Self::button(id, label) }
    }

    /// A row of two lines, with a button for its options.
    pub fn entry(id: T, options_id: T, label: impl Into<String>, detail: String) -> Self {
        Self { options_id: Some(options_id), ..Self::detailed(id, label, detail) }
    }

    pub fn id(&self) -> T
    where
        T: Copy,
    {
        self.id
    }

    fn has_steps(&self) -> bool {
        matches!(self.value, Value::Choice(_) | Value::Carousel | Value::Level(_))
    }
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
        match step {
            Some(_) if !rows[self.focus].has_steps() => ui.cues.play(sounds::ACCEPT.cue()),
            Some(step) => ui.cues.play(sounds::MOVE.tuned(2 * step as i16)),
            None if self.focus != focus_before => ui.cues.play(sounds::MOVE.cue()),
            None => {}
        }
        self.animate(ui, area, rows.len());
        self.draw(ui, area, rows);
        let row = &rows[self.focus];
        let options_button = options_area(self.slot(area, self.focus));
        let wants_options =
            ui.input.nav() == Some(Nav::Right) || ui.input.tap_in(options_button).is_some();
        let id = if wants_options { row.options_id.unwrap_or(row.id) } else { row.id };
        step.map(|step| Picked { id, step })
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
        // Part of the next row shows too, as a sign that there is more.
        let top = self.focus as f32 * ROW_SPACING;
        self.scroll_target = self
            .scroll_target
            .max(top + 1.5 * ROW_SPACING - area.height())
            .min(top - 0.5 * ROW_SPACING);
        None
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

fn value_area<T>(mut slot: Rect, row: &Row<T>) -> Rect {
    if matches!(row.value, Value::Carousel) {
        return slot;
    }
    slot.cut_right((slot.width() * 0.52).min(MAX_VALUE_WIDTH))
}

fn draw_row<T>(ui: &mut Ui, slot: Rect, row: &Row<T>, focus: f32) {
    if matches!(row.value, Value::None) {
        ui.button(slot, &row.label, focus);
        return;
    }
    let text_color = ui.plate(slot, focus);
    if let Value::Detail(detail) = &row.value {
        let mut words = slot;
        if row.options_id.is_some() {
            draw_options_button(ui, words.cut_right(TARGET), text_color);
        }
        draw_entry(ui, words, &row.label, detail, text_color);
        return;
    }
    let mut value = value_area(slot, row);
    let label = Text::new(&row.label, BODY).color(text_color);
    let label_at = slot.at(0.0, 0.5) + vec2(2.5 * SPACE, 0.0);
    match row.value {
        Value::Carousel => ui.canvas.text(slot.center(), label.within(slot.width() - 10.0 * SPACE)),
        _ => ui.canvas.text(label_at, label.align(Align::Left).within(value.min.x - label_at.x)),
    };
    if row.has_steps() {
        ui.chevron(value.cut_left(5.0 * SPACE).center(), -1, text_color.fade(0.5 + focus));
        ui.chevron(value.cut_right(5.0 * SPACE).center(), 1, text_color.fade(0.5 + focus));
    }
    match &row.value {
        Value::None | Value::Carousel | Value::Detail(_) => {}
        Value::Choice(text) => {
            ui.canvas.text(
                value.center(),
                Text::new(text, BODY).color(text_color).within(value.width()),
            );
        }
        Value::Level(level) => draw_level(ui, value, *level, text_color),
        Value::Cap { cap, warning } => {
            value.cut_right(2.0 * SPACE);
            let key = value.cut_right(cap.width(ui.canvas) + SPACE);
            cap.draw(ui.canvas, key.center());
            if let Some(warning) = warning {
                let text = Text::new(warning, SMALL).color(ALARM).outline(INK).align(Align::Right);
                ui.canvas.text(value.at(1.0, 0.5) - vec2(SPACE / 2.0, 0.0), text);
            }
        }
    }
}

fn options_area(mut slot: Rect) -> Rect {
    slot.cut_right(TARGET)
}

fn draw_entry(ui: &mut Ui, slot: Rect, label: &str, detail: &str, text_color: Color) {
    let left = slot.min.x + 2.0 * SPACE;
    let width = slot.max.x - left;
    for (line, size, color, down) in
        [(label, BODY, text_color, 0.3), (detail, SMALL, text_color.fade(0.75), 0.72)]
    {
        let text = Text::new(line, size).color(color).align(Align::Left).within(width);
        ui.canvas.text(vec2(left, slot.at(0.0, down).y), text);
    }
}

fn draw_options_button(ui: &mut Ui, options: Rect, text_color: Color) {
    for dot in [-1.0, 0.0, 1.0] {
        ui.canvas.fill(Shape::circle(options.center() + vec2(9.0 * dot, 0.0), 3.0), text_color);
    }
}

fn draw_level(ui: &mut Ui, area: Rect, level: f32, text_color: Color) {
    const BARS: u8 = 10;
    for bar in 0..BARS {
        let along = (f32::from(bar) + 0.5) / f32::from(BARS);
        let size = vec2(0.6 * area.width() / f32::from(BARS), 10.0 + 16.0 * along);
        let color = if along < level { text_color } else { text_color.fade(0.22) };
        ui.canvas.fill(Rect::around(area.at(along, 0.5), size).rounded(3.0), color);
    }
}
