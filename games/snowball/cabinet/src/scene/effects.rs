//! Spray, debris, steam, and a word that floats up.
//!
//! Positions are in the art's units across and up, and in segments ahead of the ball.

use quarters_cabinet::Callout;
use quarters_cabinet::theme::{ALARM, GOLD, MINT};
use quarters_canvas::glam::{Vec3, vec3};
use quarters_canvas::{Burst, Canvas, Color, Particles, SPARK, Sprite};
use snowball_rules::{Event, Hazard, Kind, Phase, Snowball, Thing};

use crate::art::{self, HALF_WIDTH};
use crate::view::vista::Vista;

const ICE: Color = Color::hex(0x5cc4ff);

#[derive(Default)]
pub struct Effects {
    particles: Particles,
    /// It is shown on the ball, the one place where it hides nothing of the way.
    word: Option<Callout>,
}

const fn scatter(sprite: Sprite, color: Color, count: u32, size: f32) -> Burst {
    Burst {
        sprite,
        color,
        count,
        spread: vec3(40.0, 30.0, 0.5),
        speed: 150.0..520.0,
        drift: vec3(0.0, 300.0, -3.0),
        gravity: vec3(0.0, -1300.0, 0.0),
        drag: 1.2,
        seconds: 0.4..0.75,
        size: 0.5 * size..size,
    }
}

const SNOW: Burst = scatter(art::SPOT, Color::hex(0xdcebff), 14, 26.0);
const SPRAY: Burst = Burst {
    count: 1,
    spread: vec3(8.0, 4.0, 0.3),
    speed: 10.0..70.0,
    size: 7.0..17.0,
    seconds: 0.25..0.45,
    ..SNOW
};

impl Effects {
    pub fn react(&mut self, game: &Snowball, event: &Event) {
        let radius = game.ball.radius() * HALF_WIDTH;
        let ball = vec3(game.ball.x.now * HALF_WIDTH, radius, 0.0);

        let at = |thing: Thing| vec3(thing.x * HALF_WIDTH, 60.0, game.place.until(thing.segment));
        match *event {
            Event::Coin { thing, worth } => {
                self.particles.burst(at(thing), &scatter(SPARK, GOLD, 2 + 2 * worth, 50.0));
                if worth > 1 {
                    self.say(format!("+{worth}"), GOLD);
                }
            }
            Event::Crystal(thing) => self
                .particles
                .burst(at(thing), &scatter(art::SHARD, Color::hex(0x3d8bff), 12, 22.0)),
            Event::Band => {
                let wide = Burst {
                    spread: vec3(HALF_WIDTH, 30.0, 0.5),
                    ..scatter(art::SHARD, Color::hex(0x3d8bff), 50, 22.0)
                };
                self.particles.burst(vec3(0.0, 60.0, 2.0), &wide);
            }
            Event::Hurt(thing) => {
                self.particles.burst(ball, &Burst { count: 26, size: 16.0..44.0, ..SNOW });
                self.wreck(game, thing, ball.with_z(1.0));
                if let Kind::Hazard(hazard) = thing.kind {
                    self.say(format!("−{:.0}%", 100.0 * game.rules.hazard(hazard).harm), ALARM);
                }
            }
            Event::Blocked { thing, left } => {
                self.particles
                    .burst(ball, &scatter(art::SHARD, ICE, if left == 0 { 36 } else { 12 }, 30.0));
                self.wreck(game, thing, ball.with_z(1.0));
            }
            Event::Crushed { thing, coins } => {
                self.wreck(game, thing, at(thing));
                self.say(format!("+{coins}"), GOLD);
            }
            Event::Smashed(thing) => self.wreck(game, thing, at(thing)),
            Event::PutOut { thing, streak, coins } => {
                self.particles.burst(
                    at(thing),
                    &Burst {
                        drift: vec3(0.0, 380.0, -game.speed()),
                        drag: 0.0,
                        size: 24.0..56.0,
                        ..SNOW
                    },
                );
                self.steam(game, at(thing));
                let text = if streak > 1 {
                    format!("{streak} in a row +{coins}")
                } else {
                    format!("+{coins}")
                };
                self.say(text, GOLD);
            }
            Event::Jumped | Event::Landed => {
                self.particles.burst(
                    ball.with_y(10.0),
                    &Burst { spread: vec3(radius, 5.0, 0.5), count: 20, ..SNOW },
                );
            }
            Event::Grew { .. } | Event::Revived => {
                self.particles.burst(ball, &scatter(SPARK, MINT, 24, 70.0))
            }
            Event::Used(_) => self.particles.burst(ball, &scatter(SPARK, ICE, 18, 70.0)),
            Event::Melted => self.particles.burst(ball, &scatter(art::SPOT, ICE, 20, 18.0)),
            _ => {}
        }
    }

    fn say(&mut self, text: String, color: Color) {
        self.word = Some(Callout::new(text, 28.0, color));
    }

    fn wreck(&mut self, game: &Snowball, thing: Thing, at: Vec3) {
        let Kind::Hazard(hazard) = thing.kind else { return };
        let (sprite, colors) = match hazard {
            Hazard::Pit(_) => (art::SPOT, [0xff7d2b, 0xffc93c]),
            Hazard::Rock => (art::SHARD, [0x66709a, 0x474e7a]),
            Hazard::Tree => (art::SPLINTER, [0x1f7a72, 0x6b3f36]),
            Hazard::Cabin => (art::SPLINTER, [0xa8623f, 0x74402f]),
            Hazard::Trap => (art::SHARD, [0xffc93c, 0x7881a8]),
        };
        for color in colors {
            let spread =
                vec3(HALF_WIDTH * game.rules.hazard(hazard).half_width.min(0.8), 50.0, 0.5);
            self.particles
                .burst(at, &Burst { spread, ..scatter(sprite, Color::hex(color), 10, 44.0) });
        }
        if matches!(hazard, Hazard::Pit(_)) {
            self.steam(game, at);
        }
    }

    fn steam(&mut self, game: &Snowball, at: Vec3) {
        let steam = Burst {
            speed: 20.0..110.0,
            drift: vec3(0.0, 260.0, -0.8 * game.speed()),
            gravity: Vec3::ZERO,
            drag: 0.0,
            ..scatter(art::SPOT, Color::hex(0xb8c4de).fade(0.5), 8, 110.0)
        };
        self.particles.burst(at, &steam);
    }

    pub fn animate(&mut self, game: &Snowball, seconds: f32) {
        let (ball, radius) = (game.ball, game.ball.radius() * HALF_WIDTH);
        if game.phase == Phase::Rolling && game.jump.in_air.is_zero() {
            for side in [-1.0_f32, 1.0] {
                // It throws up more on the outside of a turn, and most against a bank.
                let is_scraping = ball.is_scraping && side == ball.x.now.signum();
                let force = 0.5 + (-side * ball.drift).max(0.0) + 2.0 * f32::from(is_scraping);
                let outward = if is_scraping { -side } else { side };
                let drift =
                    vec3(130.0 * outward * force, 130.0 + 110.0 * force, -0.3 * game.speed());
                let source = vec3(ball.x.now * HALF_WIDTH + 0.7 * side * radius, 8.0, 0.0);
                self.particles.trickle(
                    source,
                    &Burst { drift, count: force.ceil() as u32, ..SPRAY },
                    36.0,
                    seconds,
                );
            }
        }
        self.particles.advance(seconds);
        self.word.take_if(|word| !word.live(seconds));
    }

    pub fn draw(&self, canvas: &mut Canvas, vista: &Vista, ball_x: f32) {
        let locate = |at: Vec3| vista.spot(at.z, at.x / HALF_WIDTH, at.y.max(0.0));
        self.particles.draw(canvas, |at| {
            locate(at)
                .filter(|spot| spot.at.y <= spot.line + 1.0 && spot.ahead > -7.0)
                .map(|spot| (spot.at, spot.scale))
        });
        if let Some((word, spot)) = self.word.as_ref().zip(vista.spot(0.0, ball_x, 20.0)) {
            word.draw(canvas, spot.at, canvas.safe_area());
        }
    }
}
