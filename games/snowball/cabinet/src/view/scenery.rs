//! Draws the scenery beside the slope, which is derived from each segment's number. It is paler
//! than any hazard, and shares no picture with one. Also holds the functions that draw any sprite
//! standing on the slope, cropped by crests and faded by fog.

use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{progress, scatter};
use quarters_canvas::{Canvas, Color, Rect};
use snowball_rules::{Side, Snowball};

use super::lighting::Lighting;
use super::region_style::RegionStyle;
use super::slope_view::{ScreenPoint, SlopeView, visibility};
use crate::art::{self, Billboard, LAMP};

/// The segments between two poles on a bank.
const POLE_SPACING: i64 = 10;
const SHADOW: Color = Color::hex(0x2c4a9a).fade(0.42);

/// Runs `draw` in the art's own units at a point on the slope, cropped so that whatever is behind a
/// crest rises from it.
pub fn draw_cropped(
    canvas: &mut Canvas,
    point: ScreenPoint,
    size: Vec2,
    draw: impl FnOnce(&mut Canvas),
) {
    let Some(shown) = point.shown(size) else { return };
    let bounds = canvas.bounds();
    let is_cut = point.crest_y < point.at.y;
    if shown.inset(-0.3 * shown.width()).intersect(bounds).is_empty() {
        return;
    }
    let above =
        Rect { max: vec2(bounds.max.x, if is_cut { shown.max.y } else { bounds.max.y }), ..bounds };
    canvas.clipped(above, |canvas| {
        canvas.faded(visibility(point.ahead), |canvas| canvas.placed(point.at, point.scale, draw));
    });
}

pub fn draw_billboard(canvas: &mut Canvas, point: ScreenPoint, billboard: Billboard, tint: Color) {
    draw_cropped(canvas, point, billboard.size, |canvas| canvas.part(billboard.sprite, tint));
}

/// Lays a soft shadow on the snow round the foot of a billboard, away from the sun.
pub fn draw_shadow(canvas: &mut Canvas, point: ScreenPoint, billboard: Billboard, opacity: f32) {
    let Vec2 { x: width, y: height } = billboard.size;
    let size = vec2(1.5 * width + 0.3 * height, 0.24 * width + 0.1 * height);
    let area = Rect::around(vec2(-0.12 * height, 0.1 * size.y), size);
    // Behind a crest, the ground that the shadow lies on is hidden.
    let in_sight = progress(point.at.y - point.crest_y, 3.0, 0.0);
    draw_cropped(canvas, point, billboard.size, |canvas| {
        canvas.shadow(area, SHADOW.fade(opacity * in_sight))
    });
}

pub fn draw(
    canvas: &mut Canvas,
    view: &SlopeView,
    game: &Snowball,
    segment: i64,
    lighting: &Lighting,
) {
    let ahead = view.position.until(segment);
    let tint = lighting.light.mix(lighting.fog, 0.35 * progress(ahead, 30.0, 160.0));
    let tint = canvas.scenery_tint(tint);
    // Tall scenery fades out before it reaches the eye.
    let nearest = view.position.until(view.edges[0].segment);
    let tint = tint.fade(progress(ahead, nearest + 1.0, nearest + 5.0));
    // Low quality draws less scenery, as even transparent pixels are slow on a software adapter.
    let density = if canvas.quality().is_low() { 0.25 } else { 1.0 };
    let mut put = |billboard: Billboard, x: f32, size: f32| {
        let Some(point) = view.ground(segment, x) else { return };
        let point = ScreenPoint { scale: point.scale * size, ..point };
        draw_shadow(canvas, point, billboard, tint.rgba().w);
        draw_billboard(canvas, point, billboard, tint);
        if billboard.sprite == LAMP.sprite && lighting.night > 0.0 {
            draw_cropped(canvas, point, LAMP.size, |canvas| {
                let warmth = Color::hex(0xffc45c).fade(0.75 * lighting.night);
                canvas.glow(Rect::square(vec2(0.0, -212.0), 200.0), warmth);
            });
        }
    };

    let chance = |purpose| scatter(segment, purpose);
    let pick =
        |choices: &[Billboard], purpose| choices[(chance(purpose) * choices.len() as f32) as usize];
    let style_on = |side: Side| match view.fork {
        Some(fork) if segment >= fork.segment => RegionStyle::of(fork.choices[side as usize]),
        _ => RegionStyle::of(game.region_at(segment, side)),
    };
    let branches = view.branches_at(segment);
    let has_island = branches[1] - branches[0] > 2.2;
    let side = if segment % 2 == 0 { Side::Left } else { Side::Right };
    let style = style_on(side);
    let mut put_beside = |billboard: Billboard, side: Side, out: f32, size: f32| {
        let middle = branches[side as usize];
        put(billboard, middle + side.sign() * out, size);
        // The same goes on the branch's inner side, where the island has room for it.
        if has_island && 2.0 * out < branches[1] - branches[0] {
            put(billboard, middle - side.sign() * out, size);
        }
    };
    if chance(50) < 0.42 * density {
        let out = 3.0 + 9.0 * chance(52).powi(2);
        put_beside(pick(style.far, 51), side, out, 1.7 + 0.9 * chance(53));
    }
    if chance(54) < 0.3 * density {
        put_beside(pick(style.near, 55), side, 1.75 + 0.9 * chance(56), 1.2 + 0.55 * chance(57));
    }
    if segment % POLE_SPACING == 0 {
        for side in [Side::Left, Side::Right] {
            let is_post = segment % (2 * POLE_SPACING) == 0;
            put_beside(if is_post { style_on(side).post } else { art::POLE }, side, 1.1, 1.0);
        }
    }
    if ahead < 60.0 && chance(58) < 0.7 * density {
        let x = 1.9 * chance(59) - 0.95;
        let is_on_snow = !game.patches.iter().any(|patch| patch.covers(segment, x));
        let tuft = view.ground(segment, branches[side as usize] + x).filter(|_| is_on_snow);
        let tint = canvas.scenery_tint(lighting.snow).fade(progress(ahead, 60.0, 35.0));
        if let Some(point) = tuft {
            draw_billboard(canvas, point, art::TUFT, tint);
        }
    }
    if let Some(fork) = view.fork {
        fork.draw_signs(canvas, view, segment, lighting.light.mix(Color::WHITE, 0.6));
    }
}
