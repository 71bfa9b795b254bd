//! The yeti in a chase. It is between the eye and the ball, so it rises from the bottom of the
//! screen, and reaches up on each side of the ball without hiding the way.

use quarters_canvas::glam::{Vec2, vec2};
use quarters_canvas::motion::{Since, approach, sway};
use quarters_canvas::{Canvas, Color};
use snowball_rules::{Event, Snowball};

use crate::art::{self, HALF_WIDTH};
use crate::view::slope_view::SlopeView;

#[derive(Default)]
pub struct Yeti {
    /// From 0 out of sight, to 1 when it is about to catch the ball.
    nearness: f32,
    x: f32,
    since_bite: Since,
}

/// How far a chase has gone, from 0 to 1.
pub fn chase_progress(game: &Snowball) -> Option<f32> {
    let chase = game.chase?;
    Some(-game.position.until(chase.start) / (chase.end - chase.start) as f32)
}

impl Yeti {
    pub fn react(&mut self, event: &Event) {
        if *event == Event::Bitten {
            self.since_bite = Since::NOW;
        }
    }

    pub fn animate(&mut self, game: &Snowball, seconds: f32) {
        self.since_bite.advance(seconds);
        let nearness = chase_progress(game).map_or(0.0, |gone| 0.65 + 0.35 * gone);
        approach(&mut self.nearness, nearness, 0.3, seconds);
        approach(&mut self.x, game.ball.x.now, 0.3, seconds);
    }

    pub fn draw(&self, canvas: &mut Canvas, view: &SlopeView, game: &Snowball, time: f32) {
        let Some(ball) = view.point(0.0, self.x, 0.0).filter(|_| self.nearness > 0.02) else {
            return;
        };
        let scale = (view.bounds.width() / 700.0).min(1.0);
        let grab = self.since_bite.fading(0.5);
        let stride = 12.0 * sway(time, 1.5).abs();
        // At its nearest, the top of its head just covers the ball's foot.
        let hidden = view.bounds.max.y + 330.0 * scale;
        let nearest = (ball.at.y + 230.0 * scale).max(view.bounds.max.y);
        let base = vec2(ball.at.x, hidden + (nearest - hidden) * self.nearness + stride);
        let clear_of_ball = 1.6 * game.ball.radius() * HALF_WIDTH * ball.scale / scale;
        canvas.placed(base, scale, |canvas| {
            for side in [-1.0_f32, 1.0] {
                let swing = side * sway(time, 1.5);
                let shoulder = vec2(side * 150.0, -110.0 - 24.0 * swing - 60.0 * grab);
                let spread = ((clear_of_ball - 90.0) / 1500.0).clamp(0.02, 0.12);
                let turns = side * (spread + 0.015 * swing - 0.1 * grab);
                canvas.turned(shoulder, vec2(-side, 1.0), turns, |canvas| {
                    canvas.part(art::YETI_ARM, Color::WHITE)
                });
            }
            canvas.turned(Vec2::ZERO, Vec2::ONE, 0.006 * sway(time, 1.5), |canvas| {
                canvas.part(art::YETI_BACK, Color::WHITE)
            });
        });
    }
}
