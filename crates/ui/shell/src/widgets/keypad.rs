//! A field for a room code, a server address or a name, with an on-screen keyboard. It also takes
//! typing from a real keyboard.

use quarters_cabinet::theme::{
    self, ALARM, BODY, GOLD, HEADING, INK, MUTED, PAPER, RADIUS, SMALL, SPACE, TARGET,
};
use quarters_cabinet::{ControlAction, Nav, Ui, sounds};
use quarters_canvas::glam::vec2;
use quarters_canvas::motion::pulse;
use quarters_canvas::{Element, Rect, Role, Text};
use quarters_netplay::RoomCode;
use quarters_scores::Name;
use quarters_text::text;

use crate::saves::{MAX_NAME_CHARACTERS, is_name_character};

const MAX_CHARACTERS: usize = 400;
const BACKSPACE: char = '\u{8}';
const ADDRESS_SYMBOLS: &str = "abcdefghijklmnopqrstuvwxyz0123456789.:/-@_,?=";
const NAME_SYMBOLS: &str = "abcdefghijklmnopqrstuvwxyz0123456789-_! ";
const PITCH: f32 = TARGET + SPACE / 2.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Alphabet {
    Code,
    Address,
    /// A replay's name.
    Name,
    PlayerName,
}

pub struct Keypad {
    alphabet: Alphabet,
    text: String,
    /// The row and column. `None` is the last key, so that Enter submits for someone who types.
    focus: Option<(usize, usize)>,
    is_shifted: bool,
}

#[derive(Clone, Copy)]
enum Key {
    Symbol(char),
    Shift,
    Paste,
    Delete,
    Done,
}

pub enum KeypadExit {
    Back,
    Paste,
    Done(String),
}

pub struct KeypadLabels<'a> {
    pub title: &'a str,
    /// Shown while the field is empty.
    pub placeholder: &'a str,
    pub error: Option<&'a str>,
}

impl Keypad {
    pub fn new(alphabet: Alphabet, text: &str) -> Self {
        let mut keypad = Self { alphabet, text: String::new(), focus: None, is_shifted: false };
        keypad.paste(text);
        keypad
    }

    pub fn paste(&mut self, text: &str) {
        for symbol in text.chars().take(MAX_CHARACTERS) {
            self.type_symbol(symbol);
        }
    }

    fn type_symbol(&mut self, symbol: char) {
        if symbol == BACKSPACE {
            self.text.pop();
            return;
        }
        let (allowed, max_length) = match self.alphabet {
            Alphabet::Code => (RoomCode::symbol(symbol), RoomCode::LENGTH),
            Alphabet::Address => ((' '..='~').contains(&symbol).then_some(symbol), MAX_CHARACTERS),
            Alphabet::Name => (is_name_character(symbol).then_some(symbol), MAX_NAME_CHARACTERS),
            Alphabet::PlayerName => (Name::allows(symbol).then_some(symbol), Name::MAX_CHARACTERS),
        };
        if let Some(symbol) = allowed
            && self.text.chars().count() < max_length
        {
            self.text.push(symbol);
        }
    }

    fn rows(&self, is_wide: bool) -> Vec<Vec<Key>> {
        let case =
            |it: char| Key::Symbol(if self.is_shifted { it.to_ascii_uppercase() } else { it });
        let (keys, columns): (Vec<_>, _) = match self.alphabet {
            Alphabet::Code => (RoomCode::ALPHABET.chars().map(Key::Symbol).collect(), 8),
            Alphabet::Address => (
                ADDRESS_SYMBOLS.chars().map(case).chain([Key::Shift]).collect(),
                if is_wide { 12 } else { 8 },
            ),
            Alphabet::Name | Alphabet::PlayerName => (
                NAME_SYMBOLS.chars().map(case).chain([Key::Shift]).collect(),
                if is_wide { 11 } else { 7 },
            ),
        };
        keys.chunks(columns)
            .map(Vec::from)
            .chain([vec![Key::Paste, Key::Delete, Key::Done]])
            .collect()
    }

    pub fn show(&mut self, ui: &mut Ui, typed: &str, labels: KeypadLabels) -> Option<KeypadExit> {
        let rows = self.rows(!ui.page().is_portrait());
        let size =
            vec2(rows[0].len() as f32 * (PITCH + SPACE), rows.len() as f32 * PITCH + 20.0 * SPACE);
        let mut page = ui.page().at_most(size);
        if ui.header(&mut page, labels.title) {
            return Some(KeypadExit::Back);
        }
        for symbol in typed.chars() {
            self.type_symbol(symbol);
            self.focus = None;
        }
        let keys = page.cut_bottom(rows.len() as f32 * PITCH);
        self.draw_text(ui, page, &labels);
        let key = self.show_keys(ui, keys, &rows)?;
        ui.cues.play(sounds::MOVE.cue());
        match key {
            Key::Symbol(symbol) => self.type_symbol(symbol),
            Key::Delete => self.type_symbol(BACKSPACE),
            Key::Shift => self.is_shifted = !self.is_shifted,
            Key::Paste => return Some(KeypadExit::Paste),
            Key::Done => return Some(KeypadExit::Done(self.text.trim().into())),
        }
        if self.alphabet == Alphabet::Code && self.text.len() == RoomCode::LENGTH {
            self.focus = None;
        }
        None
    }

    fn draw_text(&self, ui: &mut Ui, mut area: Rect, labels: &KeypadLabels) {
        let field = area.cut_top(TARGET);
        ui.canvas.fill(field.rounded(RADIUS), INK);
        ui.canvas.stroke(field.rounded(RADIUS), 2.0, MUTED.fade(0.5));
        let (shown, size) = match self.alphabet {
            Alphabet::Code if self.text.len() > 4 => {
                (format!("{}-{}", &self.text[..4], &self.text[4..]), HEADING)
            }
            Alphabet::Code => (self.text.clone(), HEADING),
            // A long address shows its end, where the typing goes on.
            Alphabet::Address => (
                self.text[self.text.len().saturating_sub(field.width() as usize / 12)..].into(),
                BODY,
            ),
            Alphabet::Name | Alphabet::PlayerName => (self.text.clone(), BODY),
        };
        let width = field.width() - 4.0 * SPACE;
        let element = Element::new(Role::TextField, field, labels.placeholder);
        ui.canvas.describe(element.with_value(&self.text));
        let text = if shown.is_empty() {
            Text::new(labels.placeholder, BODY).color(MUTED)
        } else {
            Text::new(&shown, size).color(PAPER)
        };
        let written =
            ui.canvas.undescribed(|canvas| canvas.text(field.center(), text.within(width)));
        if !shown.is_empty() {
            let caret = Rect::around(vec2(written.max.x + 4.0, field.center().y), vec2(3.0, 32.0));
            ui.canvas.fill(caret.pill(), GOLD.fade(pulse(ui.time, 1.0)));
        }
        let error = theme::sign(labels.error.unwrap_or_default(), SMALL).color(ALARM);
        ui.canvas.text(area.center(), error.within(ui.page().width()));
    }

    fn show_keys(&mut self, ui: &mut Ui, mut area: Rect, rows: &[Vec<Key>]) -> Option<Key> {
        let (row, column) = self.focus.unwrap_or((usize::MAX, usize::MAX));
        let row = row.min(rows.len() - 1);
        let length = rows[row].len();
        let column = column.min(length - 1);
        let nearest_in_row =
            |other: usize| (other, (2 * column + 1) * rows[other].len() / (2 * length));
        let mut focus = match ui.input.nav() {
            Some(Nav::Left) => (row, (column + length - 1) % length),
            Some(Nav::Right) => (row, (column + 1) % length),
            Some(Nav::Up) => nearest_in_row((row + rows.len() - 1) % rows.len()),
            Some(Nav::Down) => nearest_in_row((row + 1) % rows.len()),
            _ => (row, column),
        };
        let mut pressed = (ui.input.nav() == Some(Nav::Accept)).then_some(rows[row][column]);
        let shown_focus = focus;
        for (row, keys) in rows.iter().enumerate() {
            let mut strip = area.cut_top(PITCH);
            let width = strip.width() / keys.len() as f32;
            for (column, &key) in keys.iter().enumerate() {
                let cell = strip.cut_left(width);
                let label = match key {
                    Key::Symbol(' ') => text!("shell-key-space").into(),
                    Key::Symbol(symbol) => symbol.into(),
                    Key::Shift => text!("shell-keypad-shift").into(),
                    Key::Paste => text!("shell-keypad-paste").into(),
                    Key::Delete => text!("shell-keypad-delete").into(),
                    Key::Done => String::from(if self.alphabet == Alphabet::Code {
                        text!("shell-keypad-join")
                    } else {
                        text!("shell-keypad-done")
                    }),
                };
                let has_focus = shown_focus == (row, column);
                let face = cell.inset(SPACE / 2.0);
                ui.draw_button(face, &label, f32::from(has_focus));
                let action = ui.control(Element::button(face, label).focused(has_focus));
                let is_tapped =
                    ui.input.tap_in(cell).is_some() || action == Some(ControlAction::Activate);
                if is_tapped {
                    pressed = Some(key);
                }
                if is_tapped || action.is_some() || ui.input.hovers(cell) {
                    focus = (row, column);
                }
            }
        }
        self.focus = Some(focus);
        pressed
    }
}
