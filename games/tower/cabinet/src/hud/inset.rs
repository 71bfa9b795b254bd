//! Draws a card with a small picture of a rival's or a ghost's tower, and the damage coming to it.

use quarters_cabinet::theme::{self, ALARM, INK, MUTED, SMALL, SPACE};
use quarters_canvas::glam::vec2;
use quarters_canvas::{Canvas, Color, Paint, Rect};
use tower_rules::Damage;

pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    label: &str,
    color: Color,
    tower: impl FnOnce(&mut Canvas),
) {
    let card = Rect { max: area.max + vec2(0.0, 3.5 * SPACE), ..area }.inset(-3.0);
    canvas.fill(card.rounded(1.5 * SPACE), Paint::vertical(theme::ROW, INK));
    tower(canvas);
    canvas.stroke(card.rounded(1.5 * SPACE), 2.0, MUTED.fade(0.6));
    canvas.text(card.at(0.5, 1.0) - vec2(0.0, 2.0 * SPACE), theme::sign(label, SMALL).color(color));
}

pub fn draw_incoming(canvas: &mut Canvas, area: Rect, damage: Damage) {
    if damage.whole_blocks() > 0 {
        let label = format!("-{}", damage.whole_blocks());
        canvas.text(area.min + vec2(3.0, 2.0) * SPACE, theme::sign(&label, SMALL).color(ALARM));
    }
}
