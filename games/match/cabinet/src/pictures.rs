//! The small pictures that stand beside an explanation, in help, in tips and on cards.

use match_rules::board::{CurseKind, GemKind};
use match_rules::{Colour, Rules, ShipModel};
use quarters_canvas::glam::Vec2;
use quarters_canvas::{Canvas, Color, Rect, Sprite};
use quarters_rules::RulesTable;

use crate::art;
use crate::layout::CELL;
use crate::view::board::draw_fuse;

#[derive(Clone, Copy)]
pub enum Picture {
    Ship(ShipModel),
    Gem(GemKind),
    Curse(CurseKind),
    Sprite(Sprite),
}

impl Picture {
    pub fn draw(self, canvas: &mut Canvas, area: Rect, time: f32) {
        canvas.placed(area.center(), area.size().min_element() / CELL, |canvas| match self {
            Self::Ship(model) => {
                art::draw_hull(canvas, model, Vec2::ZERO, 1.4, art::color_of(Colour::Blue))
            }
            Self::Gem(kind) => art::draw_gem(canvas, kind, Vec2::ZERO, CELL, time),
            Self::Curse(kind) => {
                canvas.part(art::gem(Colour::Yellow), Color::WHITE);
                if kind == CurseKind::Fuse {
                    draw_fuse(canvas, Rules::newest(), 9.0 - time % 9.0);
                } else {
                    canvas.part(art::curse(kind), Color::WHITE);
                }
            }
            Self::Sprite(sprite) => {
                art::draw_sprite(canvas, sprite, Vec2::ZERO, CELL, Color::WHITE)
            }
        });
    }
}
