//! Outlines the player, the platforms, and the reach of each zone and pickup, for the debug panel.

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
        let it = platform.moved(game.last_dx * (1.0 - blend)).hitbox(game.rules, 0.0);
        theme::hitbox(canvas, view.rect([it.left, it.right], [it.bottom, it.top]), LINE_WIDTH);
    }
    for zone in &game.obstacles().zones {
        let it = zone.moved(game.last_dx * (1.0 - blend)).reach(game.rules);
        theme::hitbox(canvas, view.rect([it.left, it.right], [it.bottom, it.top]), LINE_WIDTH);
    }
    for pickup in &game.pickups {
        let center = view.point(pickup.x.between(blend), pickup.y.between(blend));
        let reach = game.reach(pickup.kind) * view.unit;
        theme::hitbox(canvas, Shape::circle(center, reach), LINE_WIDTH);
    }
}
