//! Outlines the player, the platforms and each pickup's reach, for the debug panel.

use quarters_cabinet::theme;
use quarters_canvas::{Canvas, Rect, Shape};
use shape_rules::dimensions::SIZE;

use crate::Frame;
use crate::world::View;

const LINE_WIDTH: f32 = 1.5;

pub fn draw(canvas: &mut Canvas, view: &View, Frame { game, blend, .. }: Frame) {
    let middle = view.point(0.0, game.height.between(blend) + SIZE / 2.0);
    theme::hitbox(canvas, Rect::square(middle, SIZE * view.unit), LINE_WIDTH);
    for platform in game.platforms() {
        let platform = platform.moved(game.last_dx * (1.0 - blend));
        let min = view.point(platform.left, platform.top);
        let max = view.point(platform.right, platform.bottom);
        theme::hitbox(canvas, Rect { min, max }, LINE_WIDTH);
    }
    for pickup in &game.pickups {
        let center = view.point(pickup.x.between(blend), pickup.y.between(blend));
        let reach = game.reach(pickup.kind) * view.unit;
        theme::hitbox(canvas, Shape::circle(center, reach), LINE_WIDTH);
    }
}
