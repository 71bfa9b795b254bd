//! What is on a screen, in words: its controls and its text. Screen readers, switch scanning and
//! the large text view all work from this.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::Rect;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Heading,
    Label,
    Button,
    Switch {
        is_on: bool,
    },
    /// A value that steps through a list.
    Choice,
    /// `level` is from 0 to 1.
    Slider {
        level: f32,
    },
    TextField,
}

impl Role {
    /// The nearest ARIA role.
    pub fn name(self) -> &'static str {
        match self {
            Self::Heading => "heading",
            Self::Label => "paragraph",
            Self::Button => "button",
            Self::Switch { .. } => "switch",
            Self::Choice => "spinbutton",
            Self::Slider { .. } => "slider",
            Self::TextField => "textbox",
        }
    }

    pub fn is_control(self) -> bool {
        !matches!(self, Self::Heading | Self::Label | Self::TextField)
    }

    /// Whether it can be increased and decreased.
    pub fn has_steps(self) -> bool {
        matches!(self, Self::Choice | Self::Slider { .. })
    }
}

/// A control's place among those of one frame, by which a widget knows a command for itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ControlId(pub(crate) usize);

/// Stays the same from frame to frame, for as long as an element keeps its role and name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ElementKey(pub u32);

#[derive(Clone, Debug, PartialEq)]
pub struct Element {
    pub role: Role,
    /// If this is left empty, the element is named by the text that is drawn inside it.
    pub name: String,
    pub value: Option<String>,
    /// In the current units as it is given to a canvas, and in pixels afterwards.
    pub area: Rect,
    pub has_focus: bool,
    pub id: ControlId,
    pub key: ElementKey,
}

impl Element {
    pub fn new(role: Role, area: Rect, name: impl Into<String>) -> Self {
        Self {
            role,
            name: name.into(),
            value: None,
            area,
            has_focus: false,
            id: ControlId::default(),
            key: ElementKey::default(),
        }
    }

    pub fn button(area: Rect, name: impl Into<String>) -> Self {
        Self::new(Role::Button, area, name)
    }

    /// Words for something that is shown as a picture.
    pub fn label(area: Rect, words: impl Into<String>) -> Self {
        Self::new(Role::Label, area, words)
    }

    /// Makes one label of all the text in `area`, such as a row of a table.
    pub fn group(area: Rect) -> Self {
        Self::label(area, "")
    }

    pub fn focused(self, has_focus: bool) -> Self {
        Self { has_focus, ..self }
    }

    pub fn with_value(self, value: impl Into<String>) -> Self {
        Self { value: Some(value.into()), ..self }
    }

    /// Whether `other` gives this unnamed element part of its name.
    fn is_named_by(&self, other: &Self) -> bool {
        match other.role {
            Role::Label => self.area.contains(other.area.center()),
            Role::Button => self.area == other.area,
            _ => false,
        }
    }
}

/// Tidies the elements of a frame: each gets a name and a key, a heading comes first, and at most
/// one has the focus.
pub(crate) fn resolve(drawn: &[Element]) -> Vec<Element> {
    let mut elements = name_the_unnamed(drawn);
    elements.retain(|element| element.role.is_control() || !element.name.trim().is_empty());
    // A word with a shadow is drawn twice.
    elements.dedup_by(|one, other| {
        [one.role, other.role] == [Role::Label; 2] && one.name == other.name
    });
    elements.sort_by_key(|element| element.role != Role::Heading);
    let focus = elements.iter().position(|element| element.has_focus);
    let mut keys = HashSet::new();
    for (index, element) in elements.iter_mut().enumerate() {
        element.has_focus = Some(index) == focus;
        element.name = element.name.replace('\n', " ");
        let mut hasher = DefaultHasher::new();
        (element.role.name(), &element.name).hash(&mut hasher);
        element.key = ElementKey(hasher.finish() as u32);
        while !keys.insert(element.key) {
            element.key.0 = element.key.0.wrapping_add(1);
        }
    }
    elements
}

fn name_the_unnamed(drawn: &[Element]) -> Vec<Element> {
    let mut is_used = vec![false; drawn.len()];
    let mut elements = Vec::new();
    for (index, element) in drawn.iter().enumerate() {
        if is_used[index] {
            continue;
        }
        let mut element = element.clone();
        if element.name.is_empty() {
            let mut parts = Vec::new();
            for (other, is_used) in drawn.iter().zip(&mut is_used).skip(index + 1) {
                if !*is_used && !other.name.is_empty() && element.is_named_by(other) {
                    parts.push(other.name.as_str());
                    *is_used = true;
                }
            }
            element.name = parts.join(", ");
        }
        elements.push(element);
    }
    elements
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;
    use crate::{Canvas, Quality, Text, Viewport};

    #[test]
    fn a_tile_is_named_by_its_text_and_other_text_stays_a_label() {
        let mut canvas = Canvas::new(Viewport::default(), Quality::Low);
        let tile = Rect::new(0.0, 0.0, 200.0, 100.0);
        canvas.text(vec2(600.0, 50.0), Text::new("Under the dialog", 20.0));
        canvas.begin_layer();
        canvas.describe(Element::button(tile, "").focused(true));
        canvas.text(tile.center(), Text::new("7", 20.0));
        canvas.describe(Element::label(tile, "Gold"));
        canvas.text(vec2(600.0, 50.0), Text::new("Note", 20.0));
        canvas.undescribed(|canvas| canvas.text(vec2(600.0, 90.0), Text::new("Scenery", 20.0)));
        canvas.describe(Element::new(Role::Heading, tile, "Puzzles"));
        let elements = canvas.elements();
        let found = Vec::from_iter(elements.iter().map(|it| (it.role, &*it.name, it.has_focus)));
        assert_eq!(
            found,
            [
                (Role::Heading, "Puzzles", false),
                (Role::Button, "7, Gold", true),
                (Role::Label, "Note", false)
            ]
        );
    }
}
