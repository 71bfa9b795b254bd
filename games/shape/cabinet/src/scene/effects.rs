//! Dust, shards, rings, and pickups on their way out.

use quarters_cabinet::Callout;
use quarters_cabinet::theme::{ALARM, BODY, GOLD, MINT};
use quarters_canvas::glam::{Vec2, Vec3, vec2, vec3};
use quarters_canvas::motion::{Since, ease};
use quarters_canvas::{Burst, Canvas, Color, Particles, SPARK, Shape as Path, Sprite};
use shape_rules::dimensions::SIZE;
use shape_rules::{Event, Phase, Prize, Runner, Shape, Verdict};

use crate::art;
use crate::palette::Paints;
use crate::world::{View, course};

#[derive(Default)]
pub struct Effects {
    /// These stay where they are on the course.
    particles: Particles,
    /// And these where they are on the screen.
    flourishes: Vec<Flourish>,
    words: Vec<(Callout, Vec2)>,
}

struct Flourish {
    kind: Kind,
    at: Vec2,
    began: Since,
}

enum Kind {
    Taken(Prize),
    Ring { radius: f32, color: Color },
}

impl Kind {
    fn seconds(&self) -> f32 {
        match self {
            Self::Taken(_) => 0.3,
            Self::Ring { radius, .. } => 0.25 + 0.06 * radius,
        }
    }
}

const fn spray(sprite: Sprite, color: Color, count: u32, speed: f32, size: f32) -> Burst {
    Burst {
        sprite,
        color,
        count,
        spread: vec3(0.15, 0.1, 0.0),
        speed: 0.3 * speed..speed,
        drift: Vec3::ZERO,
        gravity: Vec3::ZERO,
        drag: 4.0,
        seconds: 0.3..0.6,
        size: 0.5 * size..size,
    }
}

const fn debris(color: Color, count: u32, size: f32) -> Burst {
    Burst {
        drift: vec3(0.0, 3.0, 0.0),
        gravity: vec3(0.0, -22.0, 0.0),
        drag: 1.0,
        seconds: 0.5..0.9,
        ..spray(art::SHARD, color, count, 9.0, size)
    }
}

const DUST: Burst =
    Burst { drift: vec3(1.0, 1.2, 0.0), ..spray(art::DOT, Color::WHITE.fade(0.75), 6, 2.6, 0.24) };

impl Effects {
    pub fn react(&mut self, game: &Runner, event: &Event) {
        let paints = Paints::of(game.setup.look.palette);
        let own = paints.shape(game.power.shape);
        let (feet, middle) = ([0.0, game.body.y], [0.0, game.body.middle()]);
        let above = vec2(0.4, game.body.y + 1.7);
        let ring = |radius, color| Kind::Ring { radius, color };
        let word = |text: &str, color| (Callout::new(text, BODY, color), above);
        match *event {
            Event::Jumped => self.throw(game, [0.0, game.height.before], &DUST),
            Event::Landed { slope } => {
                self.throw(game, feet, &Burst { count: (2.0 - 2.5 * slope) as u32, ..DUST });
            }
            Event::Bumped => self.throw(game, [0.0, game.body.y + SIZE], &DUST),
            Event::Trick(shape) => {
                self.add(middle, ring(0.9, own));
                let sprite = [art::DOT, art::CHIP, art::DART, SPARK][shape as usize];
                self.throw(game, middle, &spray(sprite, own, 8, 5.0, 0.28));
            }
            Event::Coin { at, .. } => self.add(at, Kind::Taken(Prize::Coin)),
            Event::Gem { at, worth } => {
                self.add(at, Kind::Taken(Prize::Gem));
                self.words.push(word(&format!("+{worth}"), GOLD));
                self.throw(game, at, &spray(SPARK, GOLD, 14, 8.0, 0.5));
            }
            Event::RightShape { shape, at, .. } => {
                self.add(at, Kind::Taken(Prize::Shape(shape)));
                self.add(middle, ring(1.4, Color::WHITE));
                self.throw(game, at, &spray(SPARK, Color::WHITE, 8, 6.0, 0.4));
            }
            Event::WrongShape { shape, at } => {
                self.words.push(word("Faster!", ALARM));
                self.throw(game, at, &debris(paints.shape(shape), 9, 0.3));
            }
            Event::HarmlessShape { shape, at } => self.add(at, Kind::Taken(Prize::Shape(shape))),
            Event::Transformed { .. } => {
                self.words.push(word("Slower", MINT));
                self.add(middle, ring(5.0, own));
                self.throw(game, middle, &spray(art::SHARD, own, 22, 14.0, 0.4));
            }
            Event::ShieldBroke => {
                self.add(middle, ring(2.4, Color::hex(0xc9f4ff)));
                self.throw(game, middle, &debris(Color::hex(0xc9f4ff), 16, 0.35));
            }
            Event::Smashed(platform) => {
                let half =
                    vec2(platform.right - platform.left, platform.top - platform.bottom) / 2.0;
                let center = [platform.left + half.x, platform.bottom + half.y];
                let count = (10.0 + 14.0 * half.x * half.y).min(70.0) as u32;
                for (color, size) in [(paints.stone, 0.8), (paints.rim, 0.3)] {
                    self.throw(
                        game,
                        center,
                        &Burst { spread: half.extend(0.0), ..debris(color, count, size) },
                    );
                }
            }
            Event::Crashed => {
                let point = [SIZE / 2.0, game.body.middle()];
                self.add(point, ring(1.6, Color::WHITE));
                for color in [own, Color::WHITE] {
                    self.throw(
                        game,
                        point,
                        &Burst { drift: vec3(-3.0, 3.0, 0.0), ..debris(color, 12, 0.3) },
                    );
                }
            }
            Event::HeadStartBegan | Event::HeadStartEnded => self.add(middle, ring(2.0, GOLD)),
            Event::Milestone { .. } => {}
        }
    }

    fn add(&mut self, at: [f32; 2], kind: Kind) {
        self.flourishes.push(Flourish { kind, at: at.into(), began: Since::NOW });
    }

    fn throw(&mut self, game: &Runner, [x, y]: [f32; 2], burst: &Burst) {
        self.particles.burst(vec3(game.distance as f32 + x, y, 0.0), burst);
    }

    pub fn animate(&mut self, game: &Runner, seconds: f32) {
        if game.phase == Phase::Running
            && game.body.is_grounded()
            && game.power.shape != Shape::Circle
        {
            let behind = vec3(game.distance as f32 - SIZE / 2.0, game.body.y, 0.0);
            self.particles.trickle(
                behind,
                &Burst { count: 1, size: 0.08..0.16, ..DUST },
                20.0,
                seconds,
            );
        }
        self.particles.advance(seconds);
        self.words.retain_mut(|(word, _)| word.live(seconds));
        self.flourishes.retain_mut(|flourish| {
            flourish.began.advance(seconds);
            flourish.began.0 < flourish.kind.seconds()
        });
    }

    pub fn draw(&self, canvas: &mut Canvas, view: &View, paints: &Paints) {
        let unit = view.unit;
        self.particles
            .draw(canvas, |at| Some((view.point(at.x - view.distance as f32, at.y), unit)));
        for Flourish { kind, at, began } in &self.flourishes {
            let (at, life) = (view.point(at.x, at.y), began.rising(kind.seconds()));
            let grown = ease::cubic_out(life);
            match kind {
                Kind::Taken(prize) => canvas.faded(1.0 - life, |canvas| {
                    let unit = unit * (1.0 + 0.5 * grown);
                    course::draw_prize(canvas, at, unit, (*prize, Verdict::Harmless), paints, 0.0);
                }),
                Kind::Ring { radius, color } => {
                    let ring = Path::circle(at, unit * (0.3 + radius * grown));
                    canvas.stroke(ring, 0.14 * unit * (1.0 - life), color.fade(1.5 * (1.0 - life)));
                }
            }
        }
        for (word, at) in &self.words {
            word.draw(canvas, view.point(at.x, at.y), canvas.safe_area());
        }
    }
}
