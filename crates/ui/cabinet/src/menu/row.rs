//! The kinds of row that a menu can have, and how each is described.

use quarters_canvas::{Element, Rect, Role};
use quarters_text::text;

use super::Picked;
use crate::prompts::Cap;

pub struct Row<T> {
    pub(super) id: T,
    pub(super) label: String,
    pub(super) value: Value,
    /// What the right key or the button at the row's end picks, in place of `id`.
    pub(super) options_id: Option<T>,
}

pub(super) enum Value {
    None,
    Switch(bool),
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
        Self { value: Value::Switch(on), ..Self::button(id, label) }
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

    pub(super) fn pick(&self, step: i32, wants_options: bool) -> Picked<T>
    where
        T: Copy,
    {
        Picked { id: self.options_id.filter(|_| wants_options).unwrap_or(self.id), step }
    }

    pub(super) fn has_steps(&self) -> bool {
        matches!(
            self.value,
            Value::Switch(_) | Value::Choice(_) | Value::Carousel | Value::Level(_)
        )
    }

    pub(super) fn element(&self, slot: Rect) -> Element {
        let (role, value) = match &self.value {
            Value::None => (Role::Button, None),
            Value::Switch(is_on) => {
                (Role::Switch { is_on: *is_on }, Some(on_or_off(*is_on).into()))
            }
            Value::Choice(value) => (Role::Choice, Some(value.clone())),
            Value::Carousel => (Role::Choice, None),
            Value::Detail(detail) => (Role::Button, Some(detail.clone())),
            Value::Level(level) => {
                let percent = (100.0 * level).round() as u8;
                (Role::Slider { level: *level }, Some(text!("percent", percent = percent)))
            }
            Value::Cap { cap, warning } => {
                let parts = [Some(cap.name()), warning.clone()];
                (Role::Button, Some(Vec::from_iter(parts.into_iter().flatten()).join(", ")))
            }
        };
        Element { value, ..Element::new(role, slot, &self.label) }
    }
}

pub(super) fn on_or_off(is_on: bool) -> &'static str {
    if is_on { text!("menu-on") } else { text!("menu-off") }
}
