//! Animates and draws the ball on the slope: how it spins, swells, jumps and melts.

use quarters_canvas::glam::{Quat, Vec2, vec2};
use quarters_canvas::motion::{Since, approach, progress, sway};
use quarters_canvas::{Canvas, Color, GLOW, Rect};
use snowball_rules::{Event, Load, Rules, Skin, SlopePosition, Snowball};

use crate::art::{self, HALF_WIDTH};
use crate::ball;
use crate::load::LoadedBall;
use crate::view::ground::TrackPoint;
use crate::view::lighting::Lighting;
use crate::view::slope_view::{SlopeView, ball_position};

/// The height of a jump, in the art's units.
const JUMP_HEIGHT: f32 = 180.0;
/// How many times higher a ramp, a cliff or a geyser throws the ball.
const HIGH_JUMP: f32 = 1.9;
/// Turns in a second at the starting size and speed. True rolling would be a blur.
const SPIN: f32 = 1.1;

pub struct BallAnimator {
    rules: &'static Rules,
    skin: Skin,
    position: SlopePosition,
    x: f32,
    size: f32,
    /// The height above the ground, where 1 is the top of an ordinary jump.
    height: f32,
    /// How far the ball has melted, from 0 to 1.
    melted: f32,
    /// How far the shield has faded in, from 0 to 1.
    shield_opacity: f32,
    /// How far the look of being invulnerable has faded in, from 0 to 1.
    invulnerable: f32,
    hits_left: u8,
    orientation: Quat,
    since_squash: Since,
    time: f32,
}

impl BallAnimator {
    pub fn new(game: &Snowball) -> Self {
        Self {
            rules: game.rules,
            skin: game.setup.skin,
            position: game.position,
            x: game.ball.x.now,
            size: game.ball.size,
            height: 0.0,
            melted: f32::from(game.has_melted()),
            shield_opacity: 0.0,
            invulnerable: 0.0,
            hits_left: game.ball.shield,
            orientation: Quat::IDENTITY,
            since_squash: Since::default(),
            time: 0.0,
        }
    }

    pub fn react(&mut self, event: &Event) {
        if matches!(
            event,
            Event::Hurt(_)
                | Event::Landed
                | Event::Crushed { .. }
                | Event::Fed(_)
                | Event::Bitten
                | Event::ChaseWon { .. }
                | Event::Grew { .. }
                | Event::Revived
        ) {
            self.since_squash = Since::NOW;
        }
    }

    /// Returns the segments that the ball has covered since the last call.
    pub fn animate(&mut self, game: &Snowball, blend: f32, seconds: f32) -> f32 {
        let now = ball_position(game, blend);
        let x = game.ball.x.between(blend);
        let distance = self.position.until(now.segment) + now.offset;
        let turn = Quat::from_rotation_y(4.0 * (x - self.x))
            * ball::rolled(SPIN / game.rules.start_speed * distance / self.size.sqrt());
        // The ball slowly rights itself, so that a face does not stay on its side.
        let upright =
            Quat::from_xyzw(self.orientation.x, 0.0, 0.0, self.orientation.w + f32::EPSILON)
                .normalize();
        self.orientation =
            (turn * self.orientation.slerp(upright, (2.0 * seconds).min(1.0))).normalize();
        self.skin = game.setup.skin;
        self.position = now;
        self.x = x;
        self.hits_left = game.ball.shield;

        let left = game.jump.in_air.0 as f32;
        let (flight, top) = match game.rules.mountain {
            Some(mountain) if game.jump.is_high => (mountain.high_jump_time, HIGH_JUMP),
            _ => (game.rules.jump_time, 1.0),
        };
        let flown = if left > 0.0 { 1.0 - (left + 1.0 - blend) / flight.0 as f32 } else { 0.0 };
        // The ball is clear of the ground at once, as it is in the rules.
        self.height = top * (4.0 * flown * (1.0 - flown)).max(0.0).powf(0.7);
        approach(&mut self.size, game.ball.size, 0.07, seconds);
        approach(
            &mut self.melted,
            f32::from(game.has_melted()),
            if game.is_alive() { 0.06 } else { 0.25 },
            seconds,
        );
        approach(&mut self.shield_opacity, f32::from(game.ball.shield > 0), 0.06, seconds);
        approach(
            &mut self.invulnerable,
            f32::from(!game.ball.invulnerable.is_zero()),
            0.06,
            seconds,
        );
        self.since_squash.advance(seconds);
        self.time = (self.time + seconds) % 3600.0;
        distance
    }

    pub fn track_point(&self) -> TrackPoint {
        let half_width = 0.6 * self.rules.radius_at(self.size) * progress(self.height, 0.2, 0.0);
        TrackPoint { position: self.position, x: self.x, half_width }
    }

    pub fn draw(&self, canvas: &mut Canvas, view: &SlopeView, lighting: &Lighting, load: &Load) {
        let ahead = view.position.until(self.position.segment) + self.position.offset;
        let Some(point) = view.point(ahead, self.x, 0.0) else { return };
        let radius = self.rules.radius_at(self.size) * HALF_WIDTH;
        canvas.placed(point.at, point.scale, |canvas| {
            let shadow = radius * vec2(3.0, 1.0) * (1.0 - 0.3 * self.height);
            let shade = lighting.shade.shade(0.62).fade(0.95 * (1.0 - self.melted));
            canvas.stretched_sprite(
                GLOW,
                Rect::around(vec2(0.1 * radius, -0.1 * radius), shadow),
                shade,
            );
            for (size, color) in [(1.0, 0x4f9be0), (0.86, 0x8fd0fa)] {
                let puddle = radius * size * self.melted * vec2(4.2, 1.2);
                canvas.stretched_sprite(
                    art::SPOT,
                    Rect::around(Vec2::ZERO, puddle),
                    Color::hex(color).fade(0.9 * self.melted),
                );
            }

            let squash = 0.22 * self.since_squash.wobble(0.45, 4.0) - 0.07 * self.height.min(1.0);
            let stretch = vec2(1.0 + squash - 0.2 * self.melted, 1.0 - squash - 0.72 * self.melted);
            let bump = 0.025 * radius * sway(self.time, 5.0).abs() * (1.0 - self.melted);
            // The ball is translucent while it is invulnerable. Blinking would be a flash.
            canvas.faded(1.0 - 0.3 * self.invulnerable * (1.0 - self.melted), |canvas| {
                canvas.turned(
                    vec2(0.0, -JUMP_HEIGHT * self.height - bump),
                    stretch,
                    0.0,
                    |canvas| {
                        let center = vec2(0.0, -0.9 * radius);
                        let Self { skin, orientation, .. } = *self;
                        LoadedBall { radius, skin, orientation, load }.draw(canvas, center);
                        canvas.faded(progress(self.shield_opacity, 0.02, 1.0), |canvas| {
                            ball::draw_shield(
                                canvas,
                                center,
                                radius * (1.5 - 0.47 * self.shield_opacity),
                                self.rules.shield_hits - self.hits_left,
                            );
                        });
                    },
                );
            });
        });
    }
}
