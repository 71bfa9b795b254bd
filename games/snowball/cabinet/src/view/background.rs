//! Draws the sky with its sun, stars and aurora, the mountains, and the weather.

use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{progress, pulse, scatter, sway};
use quarters_canvas::{Canvas, Color, Paint, Rect, SPARK};

use super::camera::Camera;
use super::lighting::Lighting;
use super::projection::FOCAL_LENGTH;
use super::region_style::Weather;
use super::slope_view::SlopeView;
use crate::art::{self, RANGE_WIDTH};

pub fn draw(
    canvas: &mut Canvas,
    view: &SlopeView,
    camera: &Camera,
    lighting: &Lighting,
    time: f32,
) {
    let bounds = view.bounds;
    let projection = view.projection;
    // Pitching down lifts the mountains, and shows the valley's fog beneath them.
    let horizon = projection.center.y
        + 0.55 * camera.pitch() * FOCAL_LENGTH * projection.size.y / 2.0
        + 0.03 * projection.size.y;
    let scale = (projection.size.x / 1900.0).max(0.7);
    let ground = view.edges.iter().find(|edge| view.position.until(edge.segment) > 100.0);
    let hidden_from = ground.map_or(bounds.max.y, |edge| edge.crest_y).max(horizon);
    let band = |top: f32, bottom: f32| Rect {
        min: vec2(bounds.min.x - 1.0, top),
        max: vec2(bounds.max.x + 1.0, bottom),
    };
    // A gradient that does not follow the horizon can be kept as a backdrop.
    let fog_from = if canvas.wants_still_scenery() { bounds.at(0.0, 0.36).y } else { horizon };
    canvas.fill(band(fog_from - 1.0, bounds.at(0.0, 0.5).y), lighting.fog);
    canvas.fill(band(bounds.min.y - 1.0, fog_from), Paint::vertical(lighting.sky, lighting.fog));
    canvas.end_backdrop();
    canvas.fill(band(bounds.at(0.0, 0.5).y.min(horizon) - 1.0, horizon), lighting.fog);
    let turned = |part: f32, period: f32| {
        (-part * camera.heading * projection.size.x * FOCAL_LENGTH / 2.0).rem_euclid(period)
    };

    let sky = band(bounds.min.y, horizon);
    canvas.faded(lighting.night, |canvas| draw_night(canvas, sky, turned(0.2, sky.width()), time));
    let sun = vec2(
        sky.min.x + (turned(0.2, 3.0 * sky.width()) + 1.25 * sky.width()) % (3.0 * sky.width())
            - 0.5 * sky.width(),
        horizon - 128.0 * scale,
    );
    canvas.glow(
        Rect::square(sun, 210.0 * scale),
        Color::hex(0xfff0c8).fade(0.55 - 0.4 * lighting.night),
    );
    canvas.sprite(art::SPOT, Rect::square(sun, 66.0 * scale), Color::hex(0xfffbea));

    let haze = lighting.light.mix(lighting.fog, 0.25);
    let ranges = [
        (art::PEAKS, 0.3, 0.6, haze),
        (art::FOOTHILLS, 0.5, 0.5, lighting.light.mix(lighting.fog, 0.4)),
    ];
    let shown = if canvas.quality().is_low() { 1 } else { ranges.len() };
    for (range, part, size, tint) in ranges.into_iter().take(shown) {
        let width = RANGE_WIDTH * scale * size;
        let first = bounds.min.x + turned(part, width) - width;
        for copy in 0..=(bounds.width() / width) as u32 + 1 {
            // Each copy overlaps the next slightly, so that no seam shows.
            let stretch = vec2(width + 1.5, width) / RANGE_WIDTH;
            canvas.turned(
                vec2(first + copy as f32 * width, horizon + 1.0),
                stretch,
                0.0,
                |canvas| canvas.part(range, tint),
            );
        }
    }
    canvas.fill(band(horizon - 44.0 * scale, horizon), Paint::vertical(Color::CLEAR, lighting.fog));
    canvas.fill(band(horizon - 1.0, hidden_from + 2.0), lighting.fog);
}

fn draw_night(canvas: &mut Canvas, sky: Rect, shift: f32, time: f32) {
    for star in 0..50 {
        let across = (scatter(star, 0) + shift / sky.width()).fract();
        let light = (0.5 + 0.5 * pulse(time + 7.0 * scatter(star, 2), 0.4))
            * progress((across - 0.5).abs(), 0.5, 0.48);
        let size = 7.0 + 12.0 * scatter(star, 3).powi(3);
        canvas.sprite(
            SPARK,
            Rect::square(sky.at(across, 0.7 * scatter(star, 1)), size),
            Color::WHITE.fade(light),
        );
    }
    let aurora: [_; 33] = std::array::from_fn(|n| {
        let across = n as f32 / 32.0;
        let aurora_bottom =
            0.46 + 0.1 * sway(across + 0.03 * time, 1.3) + 0.04 * sway(across - 0.05 * time, 3.1);
        let light = 0.3 + 0.16 * sway(across + 0.04 * time, 4.3);
        let glows = [
            (-0.42, 0x8a5cff, 0.0),
            (-0.16, 0x38c9d6, 0.45),
            (0.0, 0x5cffb0, 1.0),
            (0.035, 0x5cffb0, 0.0),
        ];
        glows.map(|(down, color, part)| {
            (sky.at(across, aurora_bottom + down), Color::hex(color).fade(light * part).additive())
        })
    });
    canvas.grid(&aurora);
}

/// Flakes, petals or embers stream out from where the ball is heading. `travelled` is in segments.
pub fn draw_weather(
    canvas: &mut Canvas,
    view: &SlopeView,
    camera: &Camera,
    weather: Weather,
    travelled: f32,
    time: f32,
) {
    const DEPTH_IN_SEGMENTS: f32 = 50.0;
    let most_flakes = if canvas.quality().is_low() { 60.0 } else { 140.0 };
    let reach = view.bounds.size().max_element();
    let drift = time * Vec2::from_array(weather.drift);
    for flake in 0..(weather.density * most_flakes) as i64 {
        let near = (scatter(flake, 4) + travelled / DEPTH_IN_SEGMENTS).fract();
        let across = (scatter(flake, 5) - 0.5 * camera.heading + drift.x).rem_euclid(1.0) - 0.5;
        let down = (scatter(flake, 7) + drift.y).rem_euclid(1.0);
        let position = vec2(
            across + 0.01 * sway(time + scatter(flake, 6), 0.5),
            0.7 * down - 0.3 + 0.08 * near,
        );
        let nearness = 0.3 / (1.12 - near);
        let at = view.projection.center + position * reach * nearness * 1.6;
        let opacity = progress(near, 0.0, 0.25)
            * progress(near, 1.0, 0.9)
            * progress(across.abs(), 0.5, 0.45)
            * progress((down - 0.5).abs(), 0.5, 0.45);
        let area = Rect::around(at, nearness * Vec2::from_array(weather.size));
        canvas.stretched_sprite(art::SPOT, area, weather.color.fade(opacity));
    }
}
