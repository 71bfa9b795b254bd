//! Draws a hazard that is one picture, with its movement, and with the mark that says whether the
//! ball can roll it up or pass through it.

use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{pulse, sway};
use quarters_canvas::{Canvas, Color, Rect};
use snowball_rules::rules::Behaviour;
use snowball_rules::{Fire, Hazard, Snowball, Thing};

use super::scenery::{draw_cropped, draw_shadow};
use super::slope_view::ScreenPoint;
use crate::art::{self, HALF_WIDTH};

/// The room above a hazard for its mark.
const MARK_HEIGHT: f32 = 80.0;

/// `heading` is the way that it would drift.
pub fn draw(
    canvas: &mut Canvas,
    point: ScreenPoint,
    game: &Snowball,
    hazard: Hazard,
    heading: f32,
    light: Color,
    time: f32,
) {
    let billboard = art::of_hazard(hazard);
    let rules = game.rules.hazard(hazard);
    let is_litter = rules.damage == 0.0;
    let is_flat = matches!(hazard, Hazard::Other(Thing::Lava | Thing::Chasm | Thing::Bridge));
    let is_heap = hazard == Hazard::Pit(Fire::Out) && game.mountain.is_some();
    let is_food = game.ball.crushes(hazard) || is_heap;
    if !is_flat && !is_food {
        draw_shadow(canvas, point, billboard, 1.0);
    }
    let (facing, hop) = match rules.behaviour {
        Behaviour::Drifts(_) => (heading, 8.0 * sway(time, 2.5).abs()),
        Behaviour::Flees => (heading, 12.0 * sway(time, 2.0).abs()),
        _ if is_litter => (1.0, 10.0 * pulse(time, 1.0)),
        _ => (1.0, 0.0),
    };
    draw_cropped(canvas, point, billboard.size + vec2(0.0, MARK_HEIGHT), |canvas| {
        if is_food {
            let width = 2.0 * HALF_WIDTH * rules.half_width + 50.0;
            let ring = Rect::around(vec2(0.0, -10.0), vec2(width, 0.2 * width + 14.0));
            canvas.stretched_sprite(art::RING, ring, Color::WHITE);
        }
        canvas.turned(vec2(0.0, -hop), vec2(facing, 1.0), 0.0, |canvas| {
            canvas.part(billboard.sprite, if is_litter { Color::WHITE } else { light })
        });
        match hazard {
            Hazard::Other(Thing::Geyser) => {
                let stretch = vec2(1.0 + 0.05 * sway(time, 5.0), 0.85 + 0.15 * pulse(time, 1.5));
                canvas.turned(vec2(0.0, -66.0), stretch, 0.0, |canvas| {
                    canvas.part(art::SPOUT, light)
                });
            }
            Hazard::Other(Thing::Lava) => draw_flames(canvas, time),
            _ => {}
        }
        let above = vec2(0.0, -billboard.size.y);
        if game.ball.fits(hazard) {
            let at = above - Vec2::Y * 14.0 * pulse(time, 2.0);
            canvas.placed(at, 1.0, |canvas| canvas.part(art::WAY_IN, Color::WHITE));
        } else if is_food && !is_litter && !is_heap {
            // A coin over a hazard shows that it will pay, not hurt.
            canvas.placed(above, 0.7, |canvas| canvas.part(art::COIN.sprite, Color::WHITE));
        }
    });
}

fn draw_flames(canvas: &mut Canvas, time: f32) {
    for (x, hertz) in [(-76.0, 1.1), (4.0, 0.7), (80.0, 0.9)] {
        let size = 0.2 + 0.4 * pulse(time, hertz);
        canvas.placed(vec2(x, -34.0), size, |canvas| canvas.part(art::FLAME, Color::WHITE));
    }
}
