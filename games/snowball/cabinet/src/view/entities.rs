//! Draws hazards, pickups, snowmen, and the snowballs that they throw. Also gives the area of the
//! screen that a hazard covers, for aiming.

use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{progress, pulse, scatter, sway};
use quarters_canvas::{Canvas, Color, GLOW, Rect, SPARK};
use snowball_rules::{Entity, EntityKind, Fire, Hazard, Region, Skin, Snowball, Throw};

use super::hazards;
use super::lighting::Lighting;
use super::scenery::{draw_billboard, draw_cropped, draw_shadow};
use super::slope_view::{ScreenPoint, SlopeView};
use crate::art::{self, HALF_WIDTH};
use crate::ball;

/// Where a snowman's throwing arm is fixed, when it faces left.
const SHOULDER: Vec2 = vec2(-34.0, -134.0);

/// The part of a hazard that shows on the screen.
pub fn screen_area(view: &SlopeView, game: &Snowball, entity: &Entity) -> Option<Rect> {
    let EntityKind::Hazard(hazard) = entity.kind else { return None };
    foot(view, game, entity)?.shown(art::of_hazard(hazard).size)
}

/// Where an entity stands in this frame.
fn foot(view: &SlopeView, game: &Snowball, entity: &Entity) -> Option<ScreenPoint> {
    let ahead = view.position.until(entity.segment) - game.ball.front();
    view.ground(entity.segment, entity.x_at(game.rules, ahead))
}

pub fn draw(
    canvas: &mut Canvas,
    view: &SlopeView,
    game: &Snowball,
    entity: &Entity,
    lighting: &Lighting,
    time: f32,
) {
    if entity.is_gone {
        return;
    }
    let Some(point) = foot(view, game, entity) else { return };
    let time = time + 9.0 * scatter(entity.id.0.into(), 0);
    // Hazards are lit better than scenery, so that night hides none of them.
    let light = lighting.light.mix(Color::WHITE, 0.5);
    let across =
        |x: f32| ScreenPoint { at: point.at + vec2(x * HALF_WIDTH * point.scale, 0.0), ..point };
    // An entity fades out once it is passed, so that it does not hide the ball.
    let opacity = progress(point.ahead, -6.0, -1.0) * view.arrival(entity.segment);
    canvas.faded(opacity, |canvas| match entity.kind {
        EntityKind::Hazard(Hazard::Pit(Fire::Burning | Fire::Targeted)) => {
            draw_cropped(canvas, point, art::PIT.size, |canvas| {
                draw_fire(canvas, lighting.night, time)
            });
        }
        EntityKind::Hazard(Hazard::Trap) => {
            for x in [-1.16, 1.16] {
                draw_billboard(canvas, across(x), art::SIGN, light);
            }
            for x in [-0.75, -0.25, 0.25, 0.75] {
                draw_billboard(canvas, across(x), art::TRAP, light);
            }
        }
        EntityKind::Hazard(hazard) => {
            hazards::draw(canvas, point, game, hazard, entity.heading(), light, time)
        }
        EntityKind::Ramp => draw_billboard(canvas, point, art::RAMP, light),
        EntityKind::Cliff => {
            for x in [-1.16, 1.16] {
                draw_billboard(canvas, across(x), art::BANNER, light);
            }
        }
        EntityKind::Landmark => draw_landmark(canvas, view, entity.segment, game.region(), light),
        EntityKind::Lair => {}
        EntityKind::Coin => {
            draw_pickup(canvas, point, art::COIN, 0.75 + 0.25 * sway(time, 1.2), time)
        }
        EntityKind::CoinPile => draw_pickup(canvas, point, art::COIN_PILE, 1.0, time),
        EntityKind::Crystal => draw_pickup(canvas, point, art::CRYSTAL, 1.0, time),
        EntityKind::CrystalRow => {
            for n in -4..=4 {
                draw_pickup(
                    canvas,
                    across(0.22 * n as f32),
                    art::CRYSTAL,
                    1.0,
                    time + 0.1 * n as f32,
                );
            }
        }
        EntityKind::Snowman => {
            let throw = game.throws.iter().rfind(|throw| throw.snowman == Some(entity.id));
            let swung = throw.map(|throw| progress((throw.time.0 - throw.left.0) as f32, 0.0, 5.0));
            draw_shadow(canvas, point, art::SNOWMAN, 1.0);
            draw_cropped(canvas, point, art::SNOWMAN.size, |canvas| {
                canvas.turned(Vec2::ZERO, vec2(entity.x.signum(), 1.0), 0.0, |canvas| {
                    draw_snowman(canvas, swung, light, point.crest_y >= point.at.y, time);
                });
            });
        }
    });
}

/// Draws a region's landmark on both banks.
pub fn draw_landmark(
    canvas: &mut Canvas,
    view: &SlopeView,
    segment: i64,
    region: Region,
    light: Color,
) {
    for x in [-2.1, 2.1] {
        let Some(point) = view.ground(segment, x) else { continue };
        let point = ScreenPoint { scale: 2.4 * point.scale, ..point };
        draw_shadow(canvas, point, art::landmark(region), 1.0);
        draw_billboard(canvas, point, art::landmark(region), light);
    }
}

/// Draws a burning pit in the art's units, standing on the origin.
pub fn draw_fire(canvas: &mut Canvas, night: f32, time: f32) {
    let warmth = Color::hex(0xff8a3c).fade(0.4 + 0.25 * night + 0.06 * sway(time, 2.3));
    let reach = if canvas.quality().is_low() { vec2(280.0, 90.0) } else { vec2(380.0, 150.0) };
    canvas.stretched_sprite(GLOW, Rect::around(vec2(0.0, -40.0), reach), warmth);
    canvas.part(art::PIT.sprite, Color::WHITE);
    for (x, size, hertz) in [(-42.0_f32, 0.62, 2.9), (42.0, -0.68, 2.3), (0.0, 1.0, 1.9)] {
        let flicker = sway(time, hertz) + 0.5 * sway(time, 2.7 * hertz);
        let stretch = vec2(size * (1.0 - 0.05 * flicker), f32::abs(size) * (1.0 + 0.08 * flicker));
        canvas.turned(vec2(x + 2.0 * flicker, -26.0), stretch, 0.0, |canvas| {
            canvas.part(art::FLAME, Color::WHITE)
        });
    }
    let risen = (0.9 * time).fract();
    let ember =
        Rect::square(vec2(30.0 * sway(time, 0.7), -110.0 - 90.0 * risen), 12.0 * (1.0 - risen));
    canvas.sprite(art::SPOT, ember, Color::hex(0xff9a3c));
}

fn draw_pickup(
    canvas: &mut Canvas,
    point: ScreenPoint,
    billboard: art::Billboard,
    turn: f32,
    time: f32,
) {
    // A coin pile floats high enough to be seen over the flames that guard it.
    let hover = if billboard.sprite == art::COIN_PILE.sprite { 70.0 } else { 16.0 };
    let lift = hover + 7.0 * sway(time, 0.9);
    draw_cropped(canvas, point, billboard.size + vec2(0.0, lift), |canvas| {
        let shadow = Rect::around(vec2(0.0, -8.0), vec2(1.3 * billboard.size.x, 26.0));
        canvas.stretched_sprite(GLOW, shadow, Color::hex(0x3a5fb4).fade(0.4));
        canvas.turned(vec2(0.0, -lift), vec2(turn, 1.0), 0.0, |canvas| {
            canvas.part(billboard.sprite, Color::WHITE)
        });
        let glint = vec2(-0.2, -0.8) * billboard.size - vec2(0.0, lift);
        canvas.sprite(SPARK, Rect::square(glint, 64.0 * pulse(time, 0.6).powi(4)), Color::WHITE);
    });
}

/// A snowman waves until it has `swung` a throw. A turned arm cannot be cropped without a draw
/// call, so the arm is held still behind a crest.
pub fn draw_snowman(
    canvas: &mut Canvas,
    swung: Option<f32>,
    light: Color,
    can_move: bool,
    time: f32,
) {
    let turns = swung.map_or(-0.07 + 0.04 * sway(time, 1.1), |swung| 0.08 - 0.36 * swung);
    canvas.turned(SHOULDER, Vec2::ONE, if can_move { turns } else { 0.0 }, |canvas| {
        canvas.part(art::ARM, light)
    });
    canvas.part(art::SNOWMAN.sprite, light);
}

pub fn draw_throw(
    canvas: &mut Canvas,
    view: &SlopeView,
    game: &Snowball,
    throw: &Throw,
    blend: f32,
) {
    let Some(pit) = game.entities.get(throw.pit) else { return };
    let from =
        throw.snowman.and_then(|id| game.entities.get(id)).map_or(pit.x.signum() * 1.2, |it| it.x);
    let flown = 1.0 - (throw.left.0 as f32 - blend + 1.0) / throw.time.0 as f32;
    for (lag, opacity) in [(0.15, 0.25), (0.1, 0.4), (0.05, 0.6), (0.0, 1.0)] {
        let part = (flown - lag).max(0.0);
        let height = 200.0 - 140.0 * part + 1300.0 * part * (1.0 - part);
        let Some(point) =
            view.point(view.position.until(pit.segment), from + (pit.x - from) * part, height)
        else {
            return;
        };
        let radius = (46.0 * point.scale).max(9.0) * (1.0 - 3.0 * lag);
        canvas.faded(opacity, |canvas| {
            ball::draw(canvas, point.at, radius, Skin::Powder, ball::rolled(part))
        });
    }
}
