//! Draws the magnet, the shield and the head start's rocket, in course units around the player's
//! middle.

use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{approach, scatter, sway};
use quarters_canvas::{Canvas, Color, Rect, Shape};
use shape_rules::{Phase, Runner};

use crate::art;

/// Each field is how far one item has faded in, from 0 to 1.
#[derive(Default)]
pub struct ItemEffects {
    pull: f32,
    shield: f32,
    rocket: f32,
}

impl ItemEffects {
    pub fn animate(&mut self, game: &Runner, seconds: f32) {
        let is_pulling =
            game.phase != Phase::Crashed && game.pickups.iter().any(|pickup| pickup.is_pulled);
        approach(
            &mut self.pull,
            f32::from(is_pulling),
            if is_pulling { 0.02 } else { 0.15 },
            seconds,
        );
        approach(&mut self.shield, f32::from(game.has_shield), 0.05, seconds);
        approach(&mut self.rocket, f32::from(game.phase == Phase::HeadStart), 0.12, seconds);
    }

    pub fn draw_behind(&self, canvas: &mut Canvas, game: &Runner, time: f32) {
        if self.pull > 0.02
            && let Some(radius) = game.setup.magnet.radius(game.rules)
        {
            canvas.faded(self.pull, |canvas| draw_magnet_field(canvas, radius, time));
        }
        if self.rocket > 0.02 {
            canvas.faded(self.rocket, |canvas| draw_wind(canvas, time));
            canvas.placed(Vec2::ZERO, self.rocket, |canvas| draw_flame(canvas, time));
        }
    }

    pub fn draw_in_front(&self, canvas: &mut Canvas, time: f32) {
        if self.shield > 0.02 {
            let size = Vec2::splat(1.45) + 0.04 * sway(time, 1.2) * vec2(1.0, -1.0);
            let tint = Color::WHITE.fade(self.shield);
            canvas.stretched_sprite(art::SHIELD, Rect::around(Vec2::ZERO, size), tint);
        }
        if self.pull > 0.02 {
            let at = vec2(-0.5, -0.72 + 0.04 * sway(time, 2.0));
            canvas.sprite(art::MAGNET, Rect::square(at, 0.55 * self.pull), Color::WHITE);
        }
    }
}

/// Rings that close in from the magnet's radius.
pub fn draw_magnet_field(canvas: &mut Canvas, radius: f32, time: f32) {
    for ring in 0..3 {
        let closed = (1.4 * time + ring as f32 / 3.0).fract();
        let radius = radius + (0.5 - radius) * closed;
        let light = sway(closed, 0.5);
        for from in [0.0, 0.25, 0.5, 0.75].map(|quarter| quarter + 0.04) {
            let arc = Shape::Arc { center: Vec2::ZERO, radius, turns: from..from + 0.17 };
            canvas.stroke(arc, 0.045, Color::hex(0xfff3b8).fade(0.7 * light));
        }
    }
}

pub fn draw_flame(canvas: &mut Canvas, time: f32) {
    let length = 1.7 + 0.2 * sway(time, 9.0);
    canvas.stretched_sprite(art::FLAME, Rect::new(-length, -0.42, length, 0.84), Color::WHITE);
}

fn draw_wind(canvas: &mut Canvas, time: f32) {
    for streak in 0..14 {
        let x = 14.0 - 22.0 * (2.2 * time + scatter(streak, 0)).fract();
        let line = Rect::new(x, 7.0 * scatter(streak, 1) - 4.2, 2.6, 0.04);
        canvas.fill(line.pill(), Color::WHITE.fade(0.5));
    }
}
