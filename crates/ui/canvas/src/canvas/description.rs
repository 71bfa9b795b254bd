//! How a canvas gathers the elements that describe it. All text is described unless it is turned
//! off, and widgets describe their controls.

use super::{Canvas, DrawState};
use crate::drawing::Item;
use crate::{ControlId, Element, Rect, element};

impl Canvas {
    /// Adds an element, which draws nothing.
    pub fn describe(&mut self, element: Element) -> ControlId {
        let id = ControlId(self.controls);
        self.controls += usize::from(element.role.is_control());
        let area = element.area.transformed(self.state.transform);
        self.elements.push(Element { area, id, ..element });
        id
    }

    /// Gives words to something that is shown as a picture. They count as text that is drawn there.
    pub fn label(&mut self, area: Rect, words: impl AsRef<str>) {
        let words = words.as_ref();
        if self.state.describes_text && self.state.opacity > 0.0 && !words.is_empty() {
            self.describe(Element::label(area, words));
        }
    }

    /// Draws text that is left out of the description: it is scenery, or a control already says it.
    pub fn undescribed<R>(&mut self, draw: impl FnOnce(&mut Self) -> R) -> R {
        self.with_state(DrawState { describes_text: false, ..self.state }, draw)
    }

    /// Says that everything so far is covered by what follows, so that it is no longer described.
    pub fn begin_layer(&mut self) {
        self.elements.clear();
        self.covered_items = self.items.len();
    }

    pub fn top_layer(&self) -> &[Item] {
        &self.items[self.covered_items..]
    }

    /// What is on the top layer, in reading order.
    pub fn elements(&self) -> Vec<Element> {
        element::resolve(&self.elements)
    }
}
