//! What stands beside the slope. It follows from each segment's number, and is never stored. It is
//! paler than any hazard, and shares no picture with one.

use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{progress, scatter};
use quarters_canvas::{Canvas, Color, Quality, Rect};
use snowball_rules::Region;

use super::vista::{Spot, Vista, clearness};
use super::weather::Weather;
use crate::art::{self, BELFRY, BIRCH, FIR, HOUSE, LAMP, MOUND, SERAC, Standee};

/// In segments.
const POLE_SPACING: i64 = 10;

/// Draws in the art's own units, cut off at the spot's line. Its sprites are cropped, so whatever is
/// behind a crest rises from it.
pub fn stand(canvas: &mut Canvas, spot: Spot, size: Vec2, draw: impl FnOnce(&mut Canvas)) {
    let Some(shown) = spot.shown(size) else { return };
    let (bounds, is_cut) = (canvas.bounds(), spot.line < spot.at.y);
    if shown.inset(-0.3 * shown.width()).intersect(bounds).is_empty() {
        return;
    }
    let above =
        Rect { max: vec2(bounds.max.x, if is_cut { shown.max.y } else { bounds.max.y }), ..bounds };
    canvas.clipped(above, |canvas| {
        canvas.faded(clearness(spot.ahead), |canvas| canvas.placed(spot.at, spot.scale, draw));
    });
}

pub fn draw_standee(canvas: &mut Canvas, spot: Spot, standee: Standee, tint: Color) {
    stand(canvas, spot, standee.size, |canvas| canvas.part(standee.sprite, tint));
}

pub fn draw(canvas: &mut Canvas, vista: &Vista, segment: i64, region: Region, weather: &Weather) {
    let ahead = vista.place.until(segment);
    let tint = weather.light.mix(weather.fog, 0.35 * progress(ahead, 30.0, 160.0));
    // Tall things dissolve before they reach the eye.
    let nearest = vista.place.until(vista.edges[0].segment);
    let tint = tint.fade(progress(ahead, nearest + 1.0, nearest + 5.0));
    // A software adapter pays for every pixel of every tree, the clear ones too.
    let density = if canvas.quality() == Quality::High { 1.0 } else { 0.25 };
    let mut put = |standee: Standee, x: f32, size: f32| {
        let Some(spot) = vista.ground(segment, x) else { return };
        let spot = Spot { scale: spot.scale * size, ..spot };
        draw_standee(canvas, spot, standee, tint);
        if standee.sprite == LAMP.sprite && weather.night > 0.0 {
            stand(canvas, spot, LAMP.size, |canvas| {
                let warmth = Color::hex(0xffc45c).fade(0.75 * weather.night);
                canvas.glow(Rect::square(vec2(0.0, -212.0), 200.0), warmth);
            });
        }
    };

    let side = if segment % 2 == 0 { -1.0 } else { 1.0 };
    let chance = |purpose| scatter(segment, purpose);
    let (near, far): (&[_], &[_]) = match region {
        Region::Forest => (&[FIR, FIR, FIR, BIRCH, MOUND], &[FIR]),
        Region::Village => {
            (&[HOUSE, BIRCH, MOUND, FIR, MOUND], &[HOUSE, HOUSE, FIR, BIRCH, BELFRY])
        }
        Region::Glacier => (&[SERAC, MOUND, MOUND], &[SERAC, MOUND]),
        Region::Night => (&[FIR, FIR, MOUND, BIRCH], &[FIR, FIR, FIR, HOUSE]),
    };
    let pick =
        |choices: &[Standee], purpose| choices[(chance(purpose) * choices.len() as f32) as usize];
    if chance(50) < 0.42 * density {
        put(pick(far, 51), side * (3.0 + 9.0 * chance(52).powi(2)), 1.7 + 0.9 * chance(53));
    }
    if chance(54) < 0.3 * density {
        put(pick(near, 55), side * (1.75 + 0.9 * chance(56)), 1.2 + 0.55 * chance(57));
    }
    if segment % POLE_SPACING == 0 {
        let is_lit =
            matches!(region, Region::Village | Region::Night) && segment % (2 * POLE_SPACING) == 0;
        [-1.1, 1.1].into_iter().for_each(|x| put(if is_lit { LAMP } else { art::POLE }, x, 1.0));
    }
    if ahead < 60.0 && chance(58) < 0.7 * density {
        let tuft = vista.ground(segment, 1.9 * chance(59) - 0.95);
        let tint = weather.snow.fade(progress(ahead, 60.0, 35.0));
        tuft.into_iter().for_each(|spot| draw_standee(canvas, spot, art::TUFT, tint));
    }
}
