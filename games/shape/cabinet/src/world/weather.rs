//! Draws each world's weather. It stays behind the course, and is too small and pale to be taken
//! for a pickup.

use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{scatter, sway};
use quarters_canvas::{Canvas, Color, Quality, Rect, SPARK, Sprite};

use super::theme::Weather;
use super::{Landscape, View};
use crate::art;

/// Lengths are in scenery units, with `y` downward.
struct Flakes {
    sprite: Sprite,
    color: Color,
    count: u8,
    size: Vec2,
    velocity: Vec2,
    /// How far each sways, and how much it turns as it does.
    flutter: f32,
    turns: f32,
}

fn flakes(weather: Weather) -> Flakes {
    let snow = Flakes {
        sprite: art::DOT,
        color: Color::WHITE.fade(0.8),
        count: 70,
        size: Vec2::splat(0.1),
        velocity: vec2(-1.2, 1.1),
        flutter: 0.2,
        turns: 0.0,
    };
    match weather {
        Weather::Snow => snow,
        Weather::Seeds => Flakes {
            sprite: SPARK,
            count: 22,
            size: Vec2::splat(0.24),
            velocity: vec2(0.5, -0.12),
            flutter: 0.4,
            ..snow
        },
        Weather::Sand => Flakes {
            color: Color::hex(0xffe6b8).fade(0.5),
            size: vec2(0.55, 0.035),
            velocity: vec2(-7.0, 0.3),
            flutter: 0.0,
            ..snow
        },
        Weather::Rain => Flakes {
            color: Color::hex(0xe4f4ff).fade(0.5),
            count: 90,
            size: vec2(0.03, 0.5),
            velocity: vec2(-1.0, 9.0),
            flutter: 0.0,
            turns: 0.05,
            ..snow
        },
        Weather::RisingSparks => Flakes {
            sprite: SPARK,
            color: Color::hex(0xb8fff0).fade(0.85),
            count: 40,
            size: Vec2::splat(0.22),
            velocity: vec2(0.0, -1.3),
            ..snow
        },
        Weather::Blossom => Flakes {
            sprite: art::PETAL,
            color: Color::hex(0xffd0e2).fade(0.9),
            count: 36,
            size: vec2(0.2, 0.14),
            velocity: vec2(-0.8, 0.8),
            flutter: 0.45,
            ..snow
        },
    }
}

pub fn draw(canvas: &mut Canvas, view: &View, landscape: &Landscape) {
    let flakes = flakes(landscape.place.theme.weather);
    let unit = view.scenery_unit();
    let area = Rect { max: vec2(view.area.max.x, view.origin.y), ..view.area }.inset(-0.3 * unit);
    let count = if canvas.quality() == Quality::Low { flakes.count / 2 } else { flakes.count };
    let color = flakes.color.fade(landscape.place.presence);
    for flake in 0..i64::from(count) {
        let nearness = 0.5 + 0.5 * scatter(flake, 60);
        let swing = flakes.flutter * sway(landscape.time + 7.0 * scatter(flake, 61), 0.4);
        let blown = nearness * unit * (flakes.velocity * landscape.time + vec2(swing, 0.0));
        let scrolled = view.distance * f64::from(0.45 * nearness * view.base_unit);
        let across = (f64::from(blown.x) - scrolled) / f64::from(area.width());
        let at = area.at(
            (scatter(flake, 62) + across.fract() as f32).rem_euclid(1.0),
            (scatter(flake, 63) + blown.y / area.height()).rem_euclid(1.0),
        );
        canvas.turned(at, Vec2::splat(nearness * unit), flakes.turns + swing, |canvas| {
            canvas.stretched_sprite(flakes.sprite, Rect::around(Vec2::ZERO, flakes.size), color);
        });
    }
}
