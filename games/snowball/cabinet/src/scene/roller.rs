//! The ball on the slope: how it spins, swells, leaps and melts.

use quarters_canvas::glam::{Quat, Vec2, vec2};
use quarters_canvas::motion::{Since, approach, progress, sway};
use quarters_canvas::{Canvas, Color, GLOW, Rect};
use snowball_rules::{Event, Place, Rules, Skin, Snowball};

use super::place;
use crate::art::{self, HALF_WIDTH};
use crate::ball;
use crate::view::ground::Print;
use crate::view::vista::Vista;
use crate::view::weather::Weather;

/// In the art's units.
const JUMP_HEIGHT: f32 = 180.0;
/// Turns in a second at the starting size and speed. True rolling would be a blur.
const SPIN: f32 = 1.1;

pub struct Roller {
    rules: &'static Rules,
    skin: Skin,
    place: Place,
    x: f32,
    size: f32,
    /// These four run from 0 to 1.
    height: f32,
    melted: f32,
    shell: f32,
    safety: f32,
    hits_left: u8,
    attitude: Quat,
    squashed: Since,
    time: f32,
}

impl Roller {
    pub fn new(game: &Snowball) -> Self {
        Self {
            rules: game.rules,
            skin: game.setup.skin,
            place: game.place,
            x: game.ball.x.now,
            size: game.ball.size,
            height: 0.0,
            melted: f32::from(!game.is_alive()),
            shell: 0.0,
            safety: 0.0,
            hits_left: game.ball.shield,
            attitude: Quat::IDENTITY,
            squashed: Since::default(),
            time: 0.0,
        }
    }

    pub fn react(&mut self, event: &Event) {
        if matches!(
            event,
            Event::Hurt(_)
                | Event::Landed
                | Event::Crushed { .. }
                | Event::Grew { .. }
                | Event::Revived
        ) {
            self.squashed = Since::NOW;
        }
    }

    /// Returns the segments that it has covered since the last call.
    pub fn animate(&mut self, game: &Snowball, blend: f32, seconds: f32) -> f32 {
        let (now, x) = (place(game, blend), game.ball.x.between(blend));
        let run = self.place.until(now.segment) + now.offset;
        let turn = Quat::from_rotation_y(4.0 * (x - self.x))
            * ball::rolled(SPIN / game.rules.start_speed * run / self.size.sqrt());
        // Left to itself it rights its marks, so that a face is not on its side for good.
        let upright =
            Quat::from_xyzw(self.attitude.x, 0.0, 0.0, self.attitude.w + f32::EPSILON).normalize();
        self.attitude = (turn * self.attitude.slerp(upright, (2.0 * seconds).min(1.0))).normalize();
        (self.skin, self.place, self.x, self.hits_left) =
            (game.setup.skin, now, x, game.ball.shield);

        let left = game.jump.in_air.0 as f32;
        let flown = if left > 0.0 {
            1.0 - (left + 1.0 - blend) / game.rules.jump_time.0 as f32
        } else {
            0.0
        };
        // It is clear of the ground at once, as it is in the rules.
        self.height = (4.0 * flown * (1.0 - flown)).max(0.0).powf(0.7);
        approach(&mut self.size, game.ball.size, 0.07, seconds);
        approach(
            &mut self.melted,
            f32::from(!game.is_alive()),
            if game.is_alive() { 0.06 } else { 0.25 },
            seconds,
        );
        approach(&mut self.shell, f32::from(game.ball.shield > 0), 0.06, seconds);
        approach(&mut self.safety, f32::from(!game.ball.safety.is_zero()), 0.06, seconds);
        self.squashed.advance(seconds);
        self.time = (self.time + seconds) % 3600.0;
        run
    }

    pub fn print(&self) -> Print {
        let half_width = 0.6 * self.rules.radius_at(self.size) * progress(self.height, 0.2, 0.0);
        Print { place: self.place, x: self.x, half_width }
    }

    pub fn draw(&self, canvas: &mut Canvas, vista: &Vista, weather: &Weather) {
        let ahead = vista.place.until(self.place.segment) + self.place.offset;
        let Some(spot) = vista.spot(ahead, self.x, 0.0) else { return };
        let radius = self.rules.radius_at(self.size) * HALF_WIDTH;
        canvas.placed(spot.at, spot.scale, |canvas| {
            let shadow = radius * vec2(3.0, 1.0) * (1.0 - 0.3 * self.height);
            let shade = weather.shade.shade(0.62).fade(0.95 * (1.0 - self.melted));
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

            let squash = 0.22 * self.squashed.wobble(0.45, 4.0) - 0.07 * self.height;
            let stretch = vec2(1.0 + squash - 0.2 * self.melted, 1.0 - squash - 0.72 * self.melted);
            let bump = 0.025 * radius * sway(self.time, 5.0).abs() * (1.0 - self.melted);
            // See-through while it is safe. Blinking would be a flash.
            canvas.faded(1.0 - 0.3 * self.safety * (1.0 - self.melted), |canvas| {
                canvas.turned(
                    vec2(0.0, -JUMP_HEIGHT * self.height - bump),
                    stretch,
                    0.0,
                    |canvas| {
                        let center = vec2(0.0, -0.9 * radius);
                        ball::draw(canvas, center, radius, self.skin, self.attitude);
                        canvas.faded(progress(self.shell, 0.02, 1.0), |canvas| {
                            ball::draw_shell(
                                canvas,
                                center,
                                radius * (1.5 - 0.47 * self.shell),
                                self.rules.shield_hits - self.hits_left,
                            );
                        });
                    },
                );
            });
        });
    }
}
