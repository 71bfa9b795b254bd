//! Draws brackets round the pit that a throw would hit.

use quarters_cabinet::theme::{INK, MUTED, SPACE};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::Since;
use quarters_canvas::{Canvas, Color, Rect, Shape};
use snowball_rules::{Energy, EntityId};

use crate::Frame;
use crate::controls::{InputState, THROW, aim};
use crate::view::entities::screen_area;
use crate::view::slope_view::SlopeView;

#[derive(Default)]
pub struct Reticle {
    pit: Option<EntityId>,
    moved: Since,
}

impl Reticle {
    pub fn animate(&mut self, input_state: &InputState, seconds: f32) {
        self.moved.advance(seconds);
        if self.pit != input_state.marker.pit {
            self.pit = input_state.marker.pit;
            self.moved = Since::NOW;
        }
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        view: &SlopeView,
        frame: Frame,
        input_state: &InputState,
    ) {
        let game = frame.game;
        let Some(prompts) = frame.prompts else { return };
        if game.is_super() {
            return;
        }
        let target = if input_state.is_pointing {
            input_state.hover.and_then(|at| aim::pit_under(game, view, canvas.viewport(), at))
        } else {
            self.pit
        };
        let Some(pit) = target.and_then(|id| game.entities.get(id)) else { return };
        let Some(area) = screen_area(view, game, pit) else { return };
        let can_throw = game.energy >= Energy(game.rules.throw_cost);
        let closing = if input_state.is_pointing { 0.0 } else { self.moved.fading(0.12) };
        let area = Rect::around(area.center(), area.size().max(Vec2::splat(26.0)))
            .inset(-4.0 - 12.0 * closing);
        canvas.faded(if can_throw { 1.0 } else { 0.45 }, |canvas| {
            for corner in area.corners() {
                let inward = (area.center() - corner) * 0.5;
                let bracket =
                    Shape::Line(vec![corner + inward * Vec2::X, corner, corner + inward * Vec2::Y]);
                canvas.stroke(bracket.clone(), 7.0, INK);
                canvas.stroke(bracket, 3.5, if can_throw { Color::hex(0x7fe3ff) } else { MUTED });
            }
        });
        // The key prompt goes after the first few pits, because it blocks the view.
        if can_throw && !input_state.is_pointing && game.stats.pits_out < 3 {
            let room = canvas.safe_area().inset(4.0 * SPACE);
            let at = (area.at(0.5, 0.0) - vec2(0.0, 3.0 * SPACE)).max(room.min).min(room.max);
            prompts.alone.action(THROW).draw(canvas, at);
        }
    }
}
