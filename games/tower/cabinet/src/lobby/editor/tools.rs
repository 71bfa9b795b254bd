//! The editor's tools: what each does to a place, and its icon and description.

use quarters_canvas::glam::Vec2;
use quarters_canvas::{Canvas, Color, Rect};
use quarters_text::text;
use tower_rules::puzzle::Edit;
use tower_rules::{Ability, BlockKind, Colour, Side};

use crate::art;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Paint(Colour),
    Edit(Edit),
}

impl Tool {
    pub const BLOCK: Self = Self::Edit(Edit::Put(BlockKind::Plain));
    pub const ALL: [Self; 11] = [
        Self::BLOCK,
        Self::Edit(Edit::Put(BlockKind::Stone)),
        Self::Edit(Edit::Put(BlockKind::Bomb)),
        Self::Edit(Edit::Put(BlockKind::Rocket { nose: Side::Down })),
        Self::Paint(Colour::Red),
        Self::Paint(Colour::Yellow),
        Self::Paint(Colour::Green),
        Self::Paint(Colour::Blue),
        Self::Edit(Edit::Turn),
        Self::Edit(Edit::Erase),
        Self::Edit(Edit::Start),
    ];

    pub fn description(self) -> &'static str {
        match self {
            Self::Edit(Edit::Put(BlockKind::Plain)) => text!("tower-tool-block"),
            Self::Edit(Edit::Put(BlockKind::Stone)) => text!("tower-tool-stone"),
            Self::Edit(Edit::Put(BlockKind::Bomb)) => text!("tower-tool-bomb"),
            Self::Edit(Edit::Put(BlockKind::Rocket { .. })) => text!("tower-tool-rocket"),
            Self::Edit(Edit::Turn) => text!("tower-tool-turn"),
            Self::Edit(Edit::Erase) => text!("tower-tool-erase"),
            Self::Edit(Edit::Start) => text!("tower-tool-start"),
            Self::Paint(_) | Self::Edit(Edit::Paint(..)) => text!("tower-tool-paint"),
        }
    }

    pub fn draw_icon(self, canvas: &mut Canvas, center: Vec2, size: f32) {
        let area = Rect::square(center, size);
        let sprite = match self {
            Self::Paint(colour) | Self::Edit(Edit::Paint(_, colour)) => {
                return art::draw_colour(canvas, center, size, colour);
            }
            Self::Edit(Edit::Put(BlockKind::Plain)) => {
                return art::draw_flat_block(canvas, center, size, 0.0, Colour::ALL);
            }
            Self::Edit(Edit::Put(BlockKind::Stone)) => art::STONE,
            Self::Edit(Edit::Put(BlockKind::Bomb)) => art::ability(Ability::Bomb),
            Self::Edit(Edit::Put(BlockKind::Rocket { .. })) => art::ability(Ability::Rocket),
            Self::Edit(Edit::Turn) => art::TURN,
            Self::Edit(Edit::Erase) => art::ERASER,
            Self::Edit(Edit::Start) => art::FLAG,
        };
        canvas.sprite(sprite, area, Color::WHITE);
    }
}

/// The side of a block whose triangle a point is in. `offset` is from the block's middle.
pub fn side_at(offset: Vec2) -> Side {
    match (offset.x.abs() > offset.y.abs(), offset.x > 0.0, offset.y > 0.0) {
        (true, true, _) => Side::Right,
        (true, false, _) => Side::Left,
        (false, _, true) => Side::Down,
        (false, _, false) => Side::Up,
    }
}
