//! `Text`: a string with its size, colour and alignment, and what happens when it is too wide.

use std::rc::Rc;

use crate::Color;
use crate::typesetter::{Align, Breaking, Paragraph, Typesetter};

/// The least size that is 14 pixels on a phone.
const READABLE_SIZE: f32 = 17.6;

/// Plain text and how to draw it. Nothing in the string is markup.
#[derive(Clone, Copy, Debug)]
pub struct Text<'a> {
    string: &'a str,
    size: f32,
    overflow: Overflow,
    pub(crate) align: Align,
    pub(crate) color: Color,
    pub(crate) outline: Option<Color>,
}

#[derive(Clone, Copy, Debug)]
enum Overflow {
    Shrink { width: f32 },
    Wrap { width: f32 },
}

impl<'a> Text<'a> {
    /// White and centred.
    pub const fn new(string: &'a str, size: f32) -> Self {
        let overflow = Overflow::Shrink { width: f32::INFINITY };
        Self { string, size, overflow, align: Align::Center, color: Color::WHITE, outline: None }
    }

    pub const fn string(&self) -> &'a str {
        self.string
    }

    pub const fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    pub const fn outline(self, color: Color) -> Self {
        Self { outline: Some(color), ..self }
    }

    pub const fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// Made smaller if it is wider than `width`. Where that would make it too small to read, it takes
    /// a second line instead, if it can.
    pub const fn within(self, width: f32) -> Self {
        Self { overflow: Overflow::Shrink { width }, ..self }
    }

    /// Broken into lines no wider than `width`.
    pub const fn wrapped(self, width: f32) -> Self {
        Self { overflow: Overflow::Wrap { width }, ..self }
    }

    /// The glyphs, and the font size to draw them at.
    pub(crate) fn typeset(&self, typesetter: &mut Typesetter) -> (Rc<Paragraph>, f32) {
        match self.overflow {
            Overflow::Wrap { width } => {
                let breaking = Breaking::Anywhere(width / self.size);
                (typesetter.layout(self.string, breaking, self.align), self.size)
            }
            Overflow::Shrink { width } => self.shrink(typesetter, width.max(0.0)),
        }
    }

    fn shrink(&self, typesetter: &mut Typesetter, width: f32) -> (Rc<Paragraph>, f32) {
        let line = typesetter.layout(self.string, Breaking::Never, self.align);
        let size = self.size.min(width / line.size.x);
        if size >= READABLE_SIZE.min(self.size) {
            return (line, size);
        }
        let readable = READABLE_SIZE.min(self.size);
        let lines = typesetter.layout(self.string, Breaking::Words(width / readable), self.align);
        if lines.size.y > 2.5 * line.size.y {
            return (line, size);
        }
        let size = readable.min(width / lines.size.x);
        (lines, size)
    }
}
