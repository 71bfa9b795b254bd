//! Marks the width of the ball and of each hazard on the ground, for the debug panel. A hit is an
//! overlap of two widths as the ball reaches the hazard's segment.

use quarters_cabinet::theme;
use quarters_canvas::{Canvas, Rect};

use crate::Frame;
use crate::view::slope_view::{ScreenPoint, SlopeView};

pub fn draw(canvas: &mut Canvas, view: &SlopeView, Frame { game, blend, .. }: Frame) {
    let x = game.ball.x.between(blend);
    let radius = game.ball.solid_radius();
    draw_width(canvas, [x - radius, x + radius].map(|x| view.point(0.0, x, 0.0)));
    for entity in game.entities.ahead() {
        if let Some(hazard) = entity.threat() {
            let half_width = game.rules.hazard(hazard).half_width;
            let x = game.x_now(entity);
            let ends = [x - half_width, x + half_width];
            draw_width(canvas, ends.map(|x| view.ground(entity.segment, x)));
        }
    }
}

fn draw_width(canvas: &mut Canvas, ends: [Option<ScreenPoint>; 2]) {
    if let [Some(left), Some(right)] = ends
        && left.at.y <= left.crest_y + 1.0
    {
        theme::hitbox(canvas, Rect { min: left.at, max: right.at }.inset(-2.0), 1.5);
    }
}
