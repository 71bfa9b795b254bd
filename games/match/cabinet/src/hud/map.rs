//! Draws an expedition's map from left to right: its nodes, the ways between them, and the route.

use match_rules::expedition::{Expedition, LANES, NodeKind, ROWS};
use quarters_cabinet::theme::{GOLD, INK, MUTED};
use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::pulse;
use quarters_canvas::{Canvas, Color, Rect, Shape};

use crate::{art, scenery};

/// A narrow screen shows only the rows that fit at this spacing.
const MIN_ROW_PITCH: f32 = 62.0;

/// `next_lane` is the lane that has the focus in the next row.
pub fn draw(canvas: &mut Canvas, area: Rect, expedition: &Expedition, next_lane: u8, time: f32) {
    let route = expedition.route;
    let shown = ((area.width() / MIN_ROW_PITCH) as usize).clamp(2, ROWS);
    let first = route.row().min(ROWS - shown);
    let pitch = vec2(area.width() / shown as f32, (area.height() / LANES as f32).min(90.0));
    let place = |row: usize, lane: u8| {
        area.at(0.0, 0.5) + pitch * vec2((row - first) as f32 + 0.5, f32::from(lane) - 1.0)
    };
    let is_taken = |row: usize, lane: u8| {
        route.lanes().get(row) == Some(&lane) || (row, lane) == (route.row() + 1, next_lane)
    };
    let size = 0.72 * pitch.min_element();
    for row in first..first + shown {
        for lane in 0..LANES as u8 {
            let Some(node) = expedition.map.node(row, lane) else { continue };
            for next in
                (0..LANES as u8).filter(|&next| node.leads_to(next) && row + 1 < first + shown)
            {
                let way = Shape::Line(vec![place(row, lane), place(row + 1, next)]);
                if is_taken(row, lane) && is_taken(row + 1, next) {
                    canvas.stroke(way, 5.0, GOLD);
                } else {
                    canvas.stroke(way, 2.0, MUTED.fade(if row < route.row() { 0.12 } else { 0.4 }));
                }
            }
            let is_next = (row, lane) == (route.row() + 1, next_lane);
            let is_passed_by = row <= route.row() && !is_taken(row, lane);
            let rim = if is_taken(row, lane) { GOLD } else { scenery::accent_color(node.stage) };
            let boss_scale = if node.kind == NodeKind::Boss { 1.25 } else { 1.0 };
            let size = size * (boss_scale + f32::from(is_next) * (0.1 + 0.1 * pulse(time, 1.2)));
            draw_node(
                canvas,
                place(row, lane),
                size,
                node.kind,
                rim,
                if is_passed_by { 0.3 } else { 1.0 },
            );
        }
    }
}

fn draw_node(
    canvas: &mut Canvas,
    centre: Vec2,
    size: f32,
    kind: NodeKind,
    rim: Color,
    opacity: f32,
) {
    canvas.fill(Shape::circle(centre, size / 2.0), INK);
    canvas.stroke(Shape::circle(centre, size / 2.0), 2.5, rim.fade(opacity));
    art::draw_sprite(canvas, art::map_node(kind), centre, 0.76 * size, Color::WHITE.fade(opacity));
}
