//! Short-lived effects that events set off: dust, shards, rings, callouts and fading pickups.

use quarters_cabinet::Callout;
use quarters_cabinet::theme::{self, ALARM, BODY, GOLD, MINT, PAPER, PLAYERS, SMALL};
use quarters_canvas::glam::{Vec2, Vec3, vec2, vec3};
use quarters_canvas::motion::{Since, ease};
use quarters_canvas::{
    Burst, Canvas, Color, Particles, Rect, Ripples, SPARK, Shape as Path, Sprite,
};
use quarters_text::{text, text_for};
use shape_rules::dimensions::SIZE;
use shape_rules::{Event, Phase, PickupKind, Runner, Shape, ShapeMatch};

use crate::palette::PaletteColors;
use crate::world::obstacles::{LANTERN, PLANK, SPRING};
use crate::world::{View, course};
use crate::{art, figure};

const TRANSFORMATION_SECONDS: f32 = 1.0;

#[derive(Default)]
pub struct EventEffects {
    /// Particles stay where they are on the course.
    particles: Particles,
    /// Pulses stay where they are on the screen.
    pulses: Vec<Pulse>,
    ripples: Ripples<Vec2>,
    callouts: Vec<(Callout, Vec2)>,
    /// The shape that the player last became, and where.
    transformation: Option<(Shape, Vec2, Since)>,
}

/// Something that grows and fades in place.
struct Pulse {
    kind: PulseKind,
    at: Vec2,
    began: Since,
}

enum PulseKind {
    Collected(PickupKind),
    Ring { radius: f32, color: Color },
}

impl PulseKind {
    fn seconds(&self) -> f32 {
        match self {
            Self::Collected(_) => 0.3,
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

impl EventEffects {
    pub fn react(&mut self, game: &Runner, event: &Event) {
        let colors = PaletteColors::of(game.setup.look.palette);
        let own = colors.shape(game.shape_state.shape);
        let feet = [0.0, game.body.y];
        let middle = [0.0, game.body.middle()];
        // Words go above and behind, where they hide nothing that is coming.
        let above = vec2(-0.9, game.body.y + 1.7);
        let ring = |radius, color| PulseKind::Ring { radius, color };
        let callout = |text: &str, color| (Callout::new(text, BODY, color), above);
        if matches!(event, Event::Transformed { .. } | Event::Smashed(_) | Event::Crashed) {
            self.ripples.add(middle.into(), 320.0);
        }
        match *event {
            Event::Jumped => self.burst(game, [0.0, game.height.before], &DUST),
            Event::Landed { slope } => {
                self.burst(game, feet, &Burst { count: (2.0 - 2.5 * slope) as u32, ..DUST });
            }
            Event::Bumped => self.burst(game, [0.0, game.body.y + SIZE], &DUST),
            Event::Trick(shape) => {
                self.add(middle, ring(0.9, own));
                let sprite = [art::DOT, art::CHIP, art::DART, SPARK][shape as usize];
                self.burst(game, middle, &spray(sprite, own, 8, 5.0, 0.28));
            }
            Event::Sprang => {
                self.add(feet, ring(1.2, SPRING));
                self.burst(game, feet, &spray(SPARK, SPRING, 10, 7.0, 0.4));
            }
            Event::OrbUsed => {
                self.add(middle, ring(1.8, LANTERN));
                self.burst(game, middle, &spray(SPARK, LANTERN, 12, 7.0, 0.45));
            }
            Event::Flipped | Event::Respawned => self.add(middle, ring(2.0, Color::WHITE)),
            Event::UpdraughtEntered => self.burst(game, middle, &DUST),
            Event::Crumbled => self.burst(game, feet, &debris(PLANK, 12, 0.3)),
            Event::Styled { made, is_multiplier_up, .. } => {
                let color = if is_multiplier_up { GOLD } else { PAPER };
                let word = Callout::new(text_for!("shape-move", made.into()), SMALL, color);
                // One word at a time can be read.
                self.callouts.clear();
                self.callouts.push((word, above));
                self.burst(game, middle, &spray(SPARK, color, 5, 5.0, 0.35));
            }
            Event::Finished => {
                for color in [GOLD, MINT, PLAYERS[0], PLAYERS[1]] {
                    let confetti = Burst {
                        sprite: theme::CONFETTI,
                        seconds: 0.9..1.6,
                        ..debris(color, 16, 0.3)
                    };
                    self.burst(
                        game,
                        [0.5, 3.0],
                        &Burst { gravity: vec3(0.0, -7.0, 0.0), ..confetti },
                    );
                }
            }
            Event::Coin { at, .. } => self.add(at, PulseKind::Collected(PickupKind::Coin)),
            Event::Gem { at, value } => {
                self.add(at, PulseKind::Collected(PickupKind::Gem));
                self.callouts.push(callout(&format!("+{value}"), GOLD));
                self.burst(game, at, &spray(SPARK, GOLD, 14, 8.0, 0.5));
            }
            Event::RightShape { shape, at, .. } => {
                self.add(at, PulseKind::Collected(PickupKind::Shape(shape)));
                self.add(middle, ring(1.4, Color::WHITE));
                self.burst(game, at, &spray(SPARK, Color::WHITE, 8, 6.0, 0.4));
            }
            Event::WrongShape { shape, at } => {
                self.callouts.push(callout(text!("shape-callout-faster"), ALARM));
                self.burst(game, at, &debris(colors.shape(shape), 9, 0.3));
            }
            Event::HarmlessShape { shape, at } => {
                self.add(at, PulseKind::Collected(PickupKind::Shape(shape)))
            }
            Event::Transformed { to, .. } => {
                self.callouts.clear();
                self.callouts.push(callout(text!("shape-callout-slower"), MINT));
                self.transformation = Some((to, middle.into(), Since::NOW));
                self.burst(game, middle, &spray(art::SHARD, own, 22, 14.0, 0.4));
            }
            Event::ShieldBroke => {
                self.add(middle, ring(2.4, Color::hex(0xc9f4ff)));
                self.burst(game, middle, &debris(Color::hex(0xc9f4ff), 16, 0.35));
            }
            Event::Smashed(platform) => {
                let half =
                    vec2(platform.right - platform.left, platform.top - platform.bottom) / 2.0;
                let center = [platform.left + half.x, platform.bottom + half.y];
                let count = (10.0 + 14.0 * half.x * half.y).min(70.0) as u32;
                for (color, size) in [(colors.stone, 0.8), (colors.rim, 0.3)] {
                    self.burst(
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
                    self.burst(
                        game,
                        point,
                        &Burst { drift: vec3(-3.0, 3.0, 0.0), ..debris(color, 12, 0.3) },
                    );
                }
            }
            Event::HeadStartBegan | Event::HeadStartEnded => self.add(middle, ring(2.0, GOLD)),
            Event::Milestone { .. }
            | Event::MultiplierLost
            | Event::WorldEntered(_)
            | Event::ForkAnnounced(_)
            | Event::CheckpointSet => {}
        }
    }

    fn add(&mut self, at: [f32; 2], kind: PulseKind) {
        self.pulses.push(Pulse { kind, at: at.into(), began: Since::NOW });
    }

    fn burst(&mut self, game: &Runner, [x, y]: [f32; 2], burst: &Burst) {
        self.particles.burst(vec3(game.distance as f32 + x, y, 0.0), burst);
    }

    pub fn animate(&mut self, game: &Runner, seconds: f32) {
        if game.phase == Phase::Running
            && game.body.is_grounded()
            && game.shape_state.shape != Shape::Circle
        {
            let behind = vec3(game.distance as f32 - SIZE / 2.0, game.body.y, 0.0);
            self.particles.emit_over_time(
                behind,
                &Burst { count: 1, size: 0.08..0.16, ..DUST },
                20.0,
                seconds,
            );
        }
        self.transformation.take_if(|(.., since)| {
            since.advance(seconds);
            since.0 > TRANSFORMATION_SECONDS
        });
        self.particles.advance(seconds);
        self.ripples.advance(seconds);
        self.callouts.retain_mut(|(callout, _)| callout.live(seconds));
        self.pulses.retain_mut(|pulse| {
            pulse.began.advance(seconds);
            pulse.began.0 < pulse.kind.seconds()
        });
    }

    /// A new shape spreads across the whole sky, behind the course so that it hides none of it.
    pub fn draw_behind(&self, canvas: &mut Canvas, view: &View, colors: &PaletteColors) {
        let Some((shape, at, since)) = self.transformation else { return };
        let at = view.point(at.x, at.y);
        let color = colors.shape(shape);
        let life = since.rising(TRANSFORMATION_SECONDS);
        if canvas.shake_and_flash {
            canvas.glow(Rect::square(at, 9.0 * view.unit), color.fade(0.7 * (1.0 - life)));
        }
        for echo in 0..3 {
            let grown = ease::cubic_out((life - 0.1 * echo as f32).max(0.0));
            let size = view.unit * (1.0 + (30.0 - 9.0 * echo as f32) * grown);
            let width = 0.3 * view.unit * (1.0 - life);
            figure::draw_edge(canvas, at, size, shape, width, color.fade(1.6 * (1.0 - life)));
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, view: &View, colors: &PaletteColors) {
        let unit = view.unit;
        self.particles
            .draw(canvas, |at| Some((view.point(at.x - view.distance as f32, at.y), unit)));
        self.ripples.draw(canvas, |at| Some(view.point(at.x, at.y)));
        for Pulse { kind, at, began } in &self.pulses {
            let at = view.point(at.x, at.y);
            let life = began.rising(kind.seconds());
            let grown = ease::cubic_out(life);
            match kind {
                PulseKind::Collected(kind) => canvas.faded(1.0 - life, |canvas| {
                    let unit = unit * (1.0 + 0.5 * grown);
                    course::draw_pickup(
                        canvas,
                        at,
                        unit,
                        (*kind, ShapeMatch::Harmless),
                        colors,
                        0.0,
                    );
                }),
                PulseKind::Ring { radius, color } => {
                    let ring = Path::circle(at, unit * (0.3 + radius * grown));
                    canvas.stroke(ring, 0.14 * unit * (1.0 - life), color.fade(1.5 * (1.0 - life)));
                }
            }
        }
        for (callout, at) in &self.callouts {
            callout.draw(canvas, view.point(at.x, at.y), canvas.safe_area());
        }
    }
}
