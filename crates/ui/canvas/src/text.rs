//! `Text`: a string with its size, colour and alignment, and what happens when it is too wide.

use std::rc::Rc;

use crate::Color;
use crate::typesetter::{Align, Paragraph, Typesetter};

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

    pub const fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    pub const fn outline(self, color: Color) -> Self {
        Self { outline: Some(color), ..self }
    }

    pub const fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// Made smaller if it is wider than `width`.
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
                (typesetter.layout(self.string, Some(width / self.size), self.align), self.size)
            }
            Overflow::Shrink { width } => {
                let paragraph = typesetter.layout(self.string, None, self.align);
                let size = self.size.min(width.max(0.0) / paragraph.size.x);
                (paragraph, size)
            }
        }
    }
}
