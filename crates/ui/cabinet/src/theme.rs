//! The colours, sizes, spacings and icons that every screen uses, and the functions that draw
//! outlined text, logo words, panels, button backgrounds and debug hitboxes in that style.

use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::{Canvas, Color, Paint, Rect, Shape, Sheet, Sprite, Text};

pub const INK: Color = Color::hex(0x1b1238);
pub const PANEL: Color = Color::hex(0x281c52);
pub const ROW: Color = Color::hex(0x3b2b75);
pub const PAPER: Color = Color::hex(0xfff8ee);
pub const MUTED: Color = Color::hex(0xcfc3f2);
pub const GOLD: Color = Color::hex(0xffcf4a);
pub const AMBER: Color = Color::hex(0xffa63d);
pub const ALARM: Color = Color::hex(0xff9aa5);
pub const MINT: Color = Color::hex(0x8df0bc);
/// Each seat's own colour.
pub const PLAYERS: [Color; 2] = [Color::hex(0x62dcff), Color::hex(0xff96cf)];

/// The smallest text size, which is over 14 px on a phone. `Text::within` may shrink it further.
pub const SMALL: f32 = 18.0;
pub const BODY: f32 = 24.0;
pub const HEADING: f32 = 40.0;
pub const DISPLAY: f32 = 64.0;

/// Every gap is a multiple of this.
pub const SPACE: f32 = 8.0;
/// The height of anything that can be pressed: over 44 px on a phone.
pub const TARGET: f32 = 56.0;
pub const RADIUS: f32 = 16.0;

static ICONS: Sheet = Sheet::new(include_str!("../assets/icons.svg"));

// The arrow, the chevron and the play icon point right.
pub const ARROW: Sprite = ICONS.sprite("arrow");
pub const CHEVRON: Sprite = ICONS.sprite("chevron");
pub const PLAY: Sprite = ICONS.sprite("play");
pub const PAUSE: Sprite = ICONS.sprite("pause");
pub const CONFETTI: Sprite = ICONS.sprite("confetti");
pub const TICK: Sprite = ICONS.sprite("tick");
pub const LOCK: Sprite = ICONS.sprite("lock");
// The coin and the gift have their own colours, so they are drawn with a white tint.
pub const COIN: Sprite = ICONS.sprite("coin");
pub const GIFT: Sprite = ICONS.sprite("gift");

/// Light text with a dark outline, which reads over any picture.
pub const fn sign(string: &str, size: f32) -> Text<'_> {
    Text::new(string, size).color(PAPER).outline(INK)
}

/// A word of a game's logo: outlined text with a drop shadow.
pub fn draw_title(canvas: &mut Canvas, word: &str, center: Vec2, size: f32, color: Color) {
    canvas.text(center + vec2(0.0, 0.07 * size), sign(word, size).color(INK));
    canvas.text(center, sign(word, size).color(color));
}

/// Outlines a collision shape for the debug panel, with a dark edge so that it shows on any picture.
pub fn hitbox(canvas: &mut Canvas, shape: impl Into<Shape> + Clone, width: f32) {
    canvas.stroke(shape.clone(), 3.0 * width, INK);
    canvas.stroke(shape, width, MINT);
}

pub fn panel(canvas: &mut Canvas, area: Rect) {
    let shadow = Rect::around(area.center() + vec2(0.0, 2.0 * SPACE), area.size() * 1.5);
    canvas.shadow(shadow, Color::BLACK.fade(0.5));
    canvas.fill(area.rounded(1.5 * RADIUS), Paint::vertical(PANEL, INK));
    canvas.stroke(area.rounded(1.5 * RADIUS), 2.0, MUTED.fade(0.3));
}

/// Draws the background of a button or a row, highlighted by `focus` from 0 to 1. Returns the
/// colour for its text.
pub fn plate(canvas: &mut Canvas, area: Rect, focus: f32) -> Color {
    let area = area.inset(-3.0 * focus);
    let top = ROW.shade(1.1).mix(GOLD, focus);
    let bottom = ROW.shade(0.9).mix(AMBER, focus);
    canvas.glow(Rect::around(area.center(), area.size() * vec2(1.3, 2.2)), AMBER.fade(0.3 * focus));
    canvas.fill(area.moved(vec2(0.0, 4.0)).rounded(RADIUS), bottom.shade(0.55));
    canvas.fill(area.rounded(RADIUS), Paint::vertical(top, bottom));
    canvas.stroke(area.inset(1.0).rounded(RADIUS - 1.0), 2.0, Color::WHITE.fade(0.1 + 0.6 * focus));
    if focus > 0.5 { INK } else { PAPER }
}

#[cfg(test)]
mod tests {
    use quarters_canvas::Viewport;

    use super::*;

    #[test]
    fn all_text_has_a_contrast_of_four_and_a_half() {
        for text in [PAPER, MUTED, GOLD, ALARM, MINT, PLAYERS[0], PLAYERS[1]] {
            assert!(
                [INK, PANEL, ROW].iter().all(|&background| text.contrast(background) >= 4.5),
                "{text:?}"
            );
        }
        assert!(INK.contrast(AMBER) >= 4.5);
    }

    #[test]
    fn a_touch_target_is_44_pixels_high_on_a_phone() {
        let logical_pixels = Viewport::new(390 * 3, 844 * 3, 3.0).pixels_per_unit() / 3.0;
        assert!(TARGET * logical_pixels >= 44.0);
    }
}
