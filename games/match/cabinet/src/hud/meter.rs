//! The bar that every gauge in the HUD is drawn with.

use quarters_canvas::{Canvas, Color, Rect};

/// Draws a bar that fills from the left, or from the bottom if it is upright.
pub fn draw_meter(canvas: &mut Canvas, area: Rect, fraction: f32, color: Color) {
    canvas.fill(area.pill(), color.shade(0.22));
    let length = area.size().max_element() * fraction.clamp(0.0, 1.0);
    let mut track = area;
    let filled = if area.is_portrait() { track.cut_bottom(length) } else { track.cut_left(length) };
    if length > 0.5 {
        canvas.fill(filled.inset(-2.0).pill(), color.fade(0.2));
        canvas.fill(filled.pill(), color);
    }
}
