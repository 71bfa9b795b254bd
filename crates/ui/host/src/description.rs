//! What the app tells assistive technology, and the commands that come back from it.

use quarters_canvas::{Element, ElementKey, Role};
use serde_json::{Value, json};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Description {
    /// A BCP 47 tag, by which a screen reader picks its voice.
    pub language: &'static str,
    pub elements: Vec<Element>,
    /// The text that appeared last. A screen reader says it whenever it changes.
    pub announcement: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ControlAction {
    Focus,
    Activate,
    Increase,
    Decrease,
}

impl Description {
    pub fn find(&self, key: ElementKey) -> Option<&Element> {
        self.elements.iter().find(|element| element.key == key)
    }

    /// The tree that `quarters shot --describe` prints, and that the web page makes elements of.
    pub fn to_json(&self) -> Value {
        json!({
            "role": "application",
            "name": "Quarters",
            "language": self.language,
            "announcement": self.announcement,
            "children": Vec::from_iter(self.elements.iter().map(element_json)),
        })
    }
}

fn element_json(element: &Element) -> Value {
    let area = element.area;
    let bounds = [area.min.x, area.min.y, area.width(), area.height()].map(|it| it.round() as i32);
    let mut json = json!({
        "id": element.key.0,
        "role": element.role.name(),
        "name": element.name,
        "value": element.value,
        "focused": element.has_focus,
        "bounds": bounds,
    });
    match element.role {
        Role::Switch { is_on } => json["checked"] = is_on.into(),
        Role::Slider { level } => json["percent"] = ((100.0 * level).round() as u8).into(),
        _ => {}
    }
    json
}
