//! The entries of the display list, as a renderer reads them.

use std::ops::Range;
use std::rc::Rc;

use glam::Affine2;

use crate::typesetter::Paragraph;
use crate::{Color, Paint, Rect, Scene3d, Sprite};

pub struct Item {
    /// From the drawing's own units to pixels.
    pub transform: Affine2,
    /// In pixels.
    pub clip: Rect,
    pub opacity: f32,
    pub drawing: Drawing,
}

pub enum Drawing {
    /// `points` index [`Canvas::points`](crate::Canvas::points).
    Fill {
        points: Range<usize>,
        paint: Paint,
    },
    Stroke {
        points: Range<usize>,
        closed: bool,
        width: f32,
        color: Color,
    },
    /// Rows of `columns` points each, with a colour for each point.
    Grid {
        points: Range<usize>,
        columns: usize,
        colors: Vec<Color>,
    },
    Sprite {
        sprite: Sprite,
        placement: Placement,
        tint: Color,
    },
    /// In units of the font size, from the paragraph's top left.
    Text {
        paragraph: Rc<Paragraph>,
        color: Color,
        outline: Option<Color>,
    },
    Scene3d(Box<Scene3d>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Placement {
    /// As large as fits, keeping its shape.
    Fit(Rect),
    Stretch(Rect),
    /// Where it lies on its sheet, so that the parts of a figure line up.
    AsDrawn,
}

/// A sprite that is not drawn yet.
#[derive(Clone, Copy)]
pub struct Preload {
    pub sprite: Sprite,
    /// The length that its longer side will have.
    pub pixels: f32,
}
