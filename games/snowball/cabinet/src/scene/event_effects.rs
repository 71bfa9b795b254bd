//! Short-lived effects that events set off: spray, debris, steam and a callout.
//!
//! Positions are in the art's units across and up, and in segments ahead of the ball.

use quarters_cabinet::Callout;
use quarters_cabinet::theme::{ALARM, GOLD, MINT};
use quarters_canvas::glam::{Vec3, vec3};
use quarters_canvas::{Burst, Canvas, Color, Particles, Ripples, SPARK, Sprite};
use quarters_text::{text, text_for};
use snowball_rules::{Entity, EntityKind, Event, Hazard, Move, Phase, Snowball, Surface, Thing};

use crate::art::{self, HALF_WIDTH};
use crate::view::slope_view::SlopeView;

const ICE: Color = Color::hex(0x5cc4ff);

#[derive(Default)]
pub struct EventEffects {
    particles: Particles,
    ripples: Ripples<Vec3>,
    /// The callout is shown on the ball, the one place where it hides nothing of the way ahead.
    callout: Option<Callout>,
}

const fn spray(sprite: Sprite, color: Color, count: u32, size: f32) -> Burst {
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

const SNOW: Burst = spray(art::SPOT, Color::hex(0xdcebff), 14, 26.0);
const SPRAY: Burst = Burst {
    count: 1,
    spread: vec3(8.0, 4.0, 0.3),
    speed: 10.0..70.0,
    size: 7.0..17.0,
    seconds: 0.25..0.45,
    ..SNOW
};

impl EventEffects {
    pub fn react(&mut self, game: &Snowball, event: &Event) {
        let radius = game.ball.radius() * HALF_WIDTH;
        let ball = vec3(game.ball.x.now * HALF_WIDTH, radius, 0.0);

        let at =
            |entity: Entity| vec3(entity.x * HALF_WIDTH, 60.0, game.position.until(entity.segment));
        if matches!(
            event,
            Event::Hurt(_) | Event::Blocked { .. } | Event::Bitten | Event::Grew { .. }
        ) {
            self.ripples.add(ball, 340.0);
        }
        match *event {
            Event::Coin { entity, value } => {
                self.particles.burst(at(entity), &spray(SPARK, GOLD, 2 + 2 * value, 50.0));
                if value > 1 {
                    self.show_callout(format!("+{value}"), GOLD);
                }
            }
            Event::Crystal(entity) => {
                self.particles.burst(at(entity), &spray(art::SHARD, Color::hex(0x3d8bff), 12, 22.0))
            }
            Event::CrystalRow => {
                let wide = Burst {
                    spread: vec3(HALF_WIDTH, 30.0, 0.5),
                    ..spray(art::SHARD, Color::hex(0x3d8bff), 50, 22.0)
                };
                self.particles.burst(vec3(0.0, 60.0, 2.0), &wide);
            }
            Event::Hurt(entity) => {
                self.particles.burst(ball, &Burst { count: 26, size: 16.0..44.0, ..SNOW });
                self.burst_debris(game, entity, ball.with_z(1.0));
                if let EntityKind::Hazard(hazard) = entity.kind {
                    let percent = (100.0 * game.damage_from(hazard)).round() as u32;
                    self.show_callout(format!("−{}", text!("percent", percent = percent)), ALARM);
                }
            }
            Event::Blocked { entity, left } => {
                self.particles
                    .burst(ball, &spray(art::SHARD, ICE, if left == 0 { 36 } else { 12 }, 30.0));
                self.burst_debris(game, entity, ball.with_z(1.0));
            }
            Event::Crushed { entity, coins } => {
                self.burst_debris(game, entity, at(entity));
                self.show_callout(format!("+{coins}"), GOLD);
            }
            Event::Gathered { entity, coins } => {
                self.particles.burst(at(entity), &spray(SPARK, MINT, 4, 46.0));
                if coins > 0 {
                    self.show_callout(format!("+{coins}"), GOLD);
                }
            }
            Event::Fed(entity) => self.particles.burst(at(entity), &spray(SPARK, MINT, 10, 56.0)),
            Event::KnockedOff(hazard) => {
                let billboard = art::of_hazard(hazard);
                let size = (0.7 * billboard.size.max_element()).min(radius.max(70.0));
                let thrown = Burst {
                    speed: 450.0..800.0,
                    seconds: 0.8..1.1,
                    size: 0.9 * size..size,
                    ..spray(billboard.sprite, Color::WHITE, 1, size)
                };
                self.particles.burst(ball.with_y(1.6 * radius), &thrown);
            }
            Event::Moved(made @ (Move::NearMiss | Move::Passage | Move::Berm)) => {
                self.show_callout(text_for!("snowball-move", made.into()).into(), MINT);
            }
            Event::ChaseWon { coins } => {
                self.particles.burst(ball, &spray(SPARK, GOLD, 30, 90.0));
                self.show_callout(text!("snowball-chase-won", coins = coins), GOLD);
            }
            Event::Bitten => {
                self.particles.burst(ball, &Burst { count: 30, size: 16.0..50.0, ..SNOW });
                self.show_callout(text!("snowball-chase-lost").into(), ALARM);
            }
            Event::Smashed(entity) => self.burst_debris(game, entity, at(entity)),
            Event::PutOut { entity, streak, coins } => {
                self.particles.burst(
                    at(entity),
                    &Burst {
                        drift: vec3(0.0, 380.0, -game.speed()),
                        drag: 0.0,
                        size: 24.0..56.0,
                        ..SNOW
                    },
                );
                self.steam(game, at(entity));
                let text = if streak > 1 {
                    text!("snowball-streak", streak = streak, coins = coins)
                } else {
                    format!("+{coins}")
                };
                self.show_callout(text, GOLD);
            }
            Event::Jumped | Event::Launched | Event::Landed => {
                self.particles.burst(
                    ball.with_y(10.0),
                    &Burst { spread: vec3(radius, 5.0, 0.5), count: 20, ..SNOW },
                );
            }
            Event::Grew { .. } | Event::Revived => {
                self.particles.burst(ball, &spray(SPARK, MINT, 24, 70.0))
            }
            Event::Used(_) => self.particles.burst(ball, &spray(SPARK, ICE, 18, 70.0)),
            Event::Melted => self.particles.burst(ball, &spray(art::SPOT, ICE, 20, 18.0)),
            _ => {}
        }
    }

    fn show_callout(&mut self, text: String, color: Color) {
        self.callout = Some(Callout::new(text, 28.0, color));
    }

    fn burst_debris(&mut self, game: &Snowball, entity: Entity, at: Vec3) {
        let EntityKind::Hazard(hazard) = entity.kind else { return };
        let (sprite, colors) = match hazard {
            Hazard::Pit(_) => (art::SPOT, [0xff7d2b, 0xffc93c]),
            Hazard::Rock => (art::SHARD, [0x66709a, 0x474e7a]),
            Hazard::Tree => (art::SPLINTER, [0x1f7a72, 0x6b3f36]),
            Hazard::Cabin => (art::SPLINTER, [0xa8623f, 0x74402f]),
            Hazard::Trap => (art::SHARD, [0xffc93c, 0x7881a8]),
            Hazard::Other(thing) => match thing {
                Thing::Lava => (art::SPOT, [0xff7d2b, 0xffc93c]),
                Thing::Geyser | Thing::Yeti => (art::SPOT, [0x8fdcff, 0xffffff]),
                Thing::IceBlock | Thing::Chasm => (art::SHARD, [0x3fb4ea, 0xd4f6ff]),
                Thing::Crag | Thing::Tunnel => (art::SHARD, [0x565c8a, 0x383c66]),
                Thing::Snowcat | Thing::Engine | Thing::Tent => (art::SHARD, [0xe23d3d, 0x2c2f55]),
                _ => (art::SPLINTER, [0xc4733f, 0x74402f]),
            },
        };
        for color in colors {
            let spread =
                vec3(HALF_WIDTH * game.rules.hazard(hazard).half_width.min(0.8), 50.0, 0.5);
            self.particles
                .burst(at, &Burst { spread, ..spray(sprite, Color::hex(color), 10, 44.0) });
        }
        if matches!(hazard, Hazard::Pit(_) | Hazard::Other(Thing::Lava | Thing::Geyser)) {
            self.steam(game, at);
        }
    }

    fn steam(&mut self, game: &Snowball, at: Vec3) {
        let steam = Burst {
            speed: 20.0..110.0,
            drift: vec3(0.0, 260.0, -0.8 * game.speed()),
            gravity: Vec3::ZERO,
            drag: 0.0,
            ..spray(art::SPOT, Color::hex(0xb8c4de).fade(0.5), 8, 110.0)
        };
        self.particles.burst(at, &steam);
    }

    pub fn animate(&mut self, game: &Snowball, seconds: f32) {
        let ball = game.ball;
        let radius = game.ball.radius() * HALF_WIDTH;
        if game.phase == Phase::Rolling && game.jump.in_air.is_zero() {
            for side in [-1.0_f32, 1.0] {
                // The ball throws up more on the outside of a turn, and most against a bank.
                let is_scraping = ball.is_scraping && side == ball.x.now.signum();
                let (color, depth) = match ball.surface {
                    Some(Surface::Powder) => (Color::WHITE, 2.0),
                    Some(Surface::Pool) => (Color::hex(0x2fc8c8), 2.0),
                    Some(Surface::Berm) => (GOLD, 1.0),
                    Some(Surface::Ice) | None => (SPRAY.color, 0.5),
                };
                let force = depth + (-side * ball.x_speed).max(0.0) + 2.0 * f32::from(is_scraping);
                let outward = if is_scraping { -side } else { side };
                let drift =
                    vec3(130.0 * outward * force, 130.0 + 110.0 * force, -0.3 * game.speed());
                let source = vec3(ball.x.now * HALF_WIDTH + 0.7 * side * radius, 8.0, 0.0);
                self.particles.emit_over_time(
                    source,
                    &Burst { drift, color, count: force.ceil() as u32, ..SPRAY },
                    36.0,
                    seconds,
                );
            }
        }
        self.particles.advance(seconds);
        self.ripples.advance(seconds);
        if let Some(callout) = &mut self.callout
            && !callout.live(seconds)
        {
            self.callout = None;
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, view: &SlopeView, ball_x: f32) {
        let locate = |at: Vec3| view.point(at.z, at.x / HALF_WIDTH, at.y.max(0.0));
        self.particles.draw(canvas, |at| {
            locate(at)
                .filter(|point| point.at.y <= point.crest_y + 1.0 && point.ahead > -7.0)
                .map(|point| (point.at, point.scale))
        });
        self.ripples.draw(canvas, |at| Some(locate(at)?.at));
        if let Some(callout) = &self.callout
            && let Some(point) = view.point(0.0, ball_x, 20.0)
        {
            callout.draw(canvas, point.at, canvas.safe_area());
        }
    }
}
