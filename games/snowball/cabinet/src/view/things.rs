//! Hazards, pickups, snowmen, and the snowballs that they throw.

use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{progress, pulse, scatter, sway};
use quarters_canvas::{Canvas, Color, GLOW, Quality, Rect, SPARK};
use snowball_rules::{Fire, Hazard, Kind, Skin, Snowball, Thing, Throw};

use super::scenery::{draw_standee, stand};
use super::vista::{Spot, Vista};
use super::weather::Weather;
use crate::art::{self, HALF_WIDTH};
use crate::ball;

/// Where a snowman's throwing arm is fixed, when it faces left.
const SHOULDER: Vec2 = vec2(-34.0, -134.0);

/// The part of a hazard that shows on the screen.
pub fn area_of(vista: &Vista, thing: &Thing) -> Option<Rect> {
    let Kind::Hazard(hazard) = thing.kind else { return None };
    vista.ground(thing.segment, thing.x)?.shown(art::of_hazard(hazard).size)
}

pub fn draw(
    canvas: &mut Canvas,
    vista: &Vista,
    game: &Snowball,
    thing: &Thing,
    weather: &Weather,
    time: f32,
) {
    let Some(spot) = vista.ground(thing.segment, thing.x).filter(|_| !thing.is_gone) else {
        return;
    };
    let time = time + 9.0 * scatter(thing.id.0.into(), 0);
    // Hazards are lit better than scenery, so that night hides none of them.
    let light = weather.light.mix(Color::WHITE, 0.5);
    let across = |x: f32| Spot { at: spot.at + vec2(x * HALF_WIDTH * spot.scale, 0.0), ..spot };
    // What has been passed clears out of the way of the ball.
    canvas.faded(progress(spot.ahead, -6.0, -1.0), |canvas| match thing.kind {
        Kind::Hazard(Hazard::Pit(Fire::Burning | Fire::Targeted)) => {
            stand(canvas, spot, art::PIT.size, |canvas| draw_fire(canvas, weather.night, time));
        }
        Kind::Hazard(Hazard::Trap) => {
            [-1.16, 1.16]
                .into_iter()
                .for_each(|x| draw_standee(canvas, across(x), art::SIGN, light));
            [-0.75, -0.25, 0.25, 0.75]
                .into_iter()
                .for_each(|x| draw_standee(canvas, across(x), art::TRAP, light));
        }
        Kind::Hazard(hazard) => {
            let standee = art::of_hazard(hazard);
            draw_standee(canvas, spot, standee, light);
            if game.ball.crushes(hazard) {
                // A coin over it says that it will pay, not hurt.
                let above = Spot {
                    at: spot.at - vec2(0.0, standee.size.y * spot.scale),
                    scale: 0.7 * spot.scale,
                    ..spot
                };
                draw_standee(canvas, above, art::COIN, Color::WHITE);
            }
        }
        Kind::Coin => draw_pickup(canvas, spot, art::COIN, 0.75 + 0.25 * sway(time, 1.2), time),
        Kind::Hoard => draw_pickup(canvas, spot, art::HOARD, 1.0, time),
        Kind::Crystal => draw_pickup(canvas, spot, art::CRYSTAL, 1.0, time),
        Kind::Band => (-4..=4).for_each(|n| {
            draw_pickup(canvas, across(0.22 * n as f32), art::CRYSTAL, 1.0, time + 0.1 * n as f32);
        }),
        Kind::Snowman => {
            let throw = game.throws.iter().rfind(|throw| throw.snowman == Some(thing.id));
            let swung = throw.map(|throw| progress((throw.time.0 - throw.left.0) as f32, 0.0, 5.0));
            stand(canvas, spot, art::SNOWMAN.size, |canvas| {
                canvas.turned(Vec2::ZERO, vec2(thing.x.signum(), 1.0), 0.0, |canvas| {
                    draw_snowman(canvas, swung, light, spot.line >= spot.at.y, time);
                });
            });
        }
    });
}

/// In the art's units, standing on the origin.
pub fn draw_fire(canvas: &mut Canvas, night: f32, time: f32) {
    let warmth = Color::hex(0xff8a3c).fade(0.4 + 0.25 * night + 0.06 * sway(time, 2.3));
    let reach =
        if canvas.quality() == Quality::High { vec2(380.0, 150.0) } else { vec2(280.0, 90.0) };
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

fn draw_pickup(canvas: &mut Canvas, spot: Spot, standee: art::Standee, turn: f32, time: f32) {
    // A hoard floats high enough to be seen over the flames that guard it.
    let hover = if standee.sprite == art::HOARD.sprite { 70.0 } else { 16.0 };
    let lift = hover + 7.0 * sway(time, 0.9);
    stand(canvas, spot, standee.size + vec2(0.0, lift), |canvas| {
        let shadow = Rect::around(vec2(0.0, -8.0), vec2(1.3 * standee.size.x, 26.0));
        canvas.stretched_sprite(GLOW, shadow, Color::hex(0x3a5fb4).fade(0.4));
        canvas.turned(vec2(0.0, -lift), vec2(turn, 1.0), 0.0, |canvas| {
            canvas.part(standee.sprite, Color::WHITE)
        });
        let glint = vec2(-0.2, -0.8) * standee.size - vec2(0.0, lift);
        canvas.sprite(SPARK, Rect::square(glint, 64.0 * pulse(time, 0.6).powi(4)), Color::WHITE);
    });
}

/// It waves, until it has `swung` a throw. A turned arm cannot be cropped without a draw call, so it
/// is held still behind a crest.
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

pub fn draw_throw(canvas: &mut Canvas, vista: &Vista, game: &Snowball, throw: &Throw, blend: f32) {
    let Some(pit) = game.field.get(throw.pit) else { return };
    let from =
        throw.snowman.and_then(|id| game.field.get(id)).map_or(pit.x.signum() * 1.2, |it| it.x);
    let flown = 1.0 - (throw.left.0 as f32 - blend + 1.0) / throw.time.0 as f32;
    for (lag, opacity) in [(0.15, 0.25), (0.1, 0.4), (0.05, 0.6), (0.0, 1.0)] {
        let part = (flown - lag).max(0.0);
        let height = 200.0 - 140.0 * part + 1300.0 * part * (1.0 - part);
        let Some(spot) =
            vista.spot(vista.place.until(pit.segment), from + (pit.x - from) * part, height)
        else {
            return;
        };
        let radius = (46.0 * spot.scale).max(9.0) * (1.0 - 3.0 * lag);
        canvas.faded(opacity, |canvas| {
            ball::draw(canvas, spot.at, radius, Skin::Powder, ball::rolled(part))
        });
    }
}
