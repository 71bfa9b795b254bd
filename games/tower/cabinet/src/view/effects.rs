//! What events look like: dust, sparks, flying blocks, words and shakes.

use quarters_cabinet::Callout;
use quarters_cabinet::theme::{self, GOLD, MUTED, PAPER};
use quarters_canvas::glam::{Vec2, Vec3, vec2, vec3};
use quarters_canvas::motion::{Since, ease, scatter};
use quarters_canvas::{Burst, Canvas, Color, Particles, SPARK};
use tower_rules::{Block, BlockId, Cell, Contacts, Make, RollKind, SeatEvent, Side};

use super::blasts::Blasts;
use super::placement::{Moment, Placement};
use super::space::{Lens, center_of};
use crate::art;
use crate::names::ability_name;

/// In seconds.
const DEBRIS_TIME: f32 = 0.7;
const HIGHLIGHT_TIME: f32 = 0.4;
const SHAKE_TIME: f32 = 0.45;

pub const DUST: Burst = Burst {
    sprite: art::PUFF,
    color: Color::hex(0xfff0e6).fade(0.8),
    count: 5,
    spread: vec3(0.35, 0.03, 0.0),
    speed: 0.6..1.8,
    drift: vec3(0.0, 0.7, 0.0),
    gravity: Vec3::ZERO,
    drag: 4.0,
    seconds: 0.25..0.45,
    size: 0.18..0.36,
};
pub const SPARKS: Burst = Burst {
    sprite: SPARK,
    color: Color::WHITE,
    count: 12,
    spread: vec3(0.2, 0.2, 0.0),
    speed: 2.0..7.0,
    drift: vec3(0.0, 1.0, 1.0),
    gravity: vec3(0.0, -5.0, 0.0),
    drag: 3.5,
    seconds: 0.35..0.75,
    size: 0.3..0.7,
};
const CHIPS: Burst = Burst {
    sprite: art::CHIP,
    count: 2,
    drift: vec3(0.0, 3.0, 2.0),
    gravity: vec3(0.0, -18.0, 0.0),
    drag: 1.0,
    speed: 1.0..4.0,
    size: 0.14..0.28,
    ..SPARKS
};

#[derive(Default)]
pub struct Effects {
    pub debris: Vec<Debris>,
    pub blasts: Blasts,
    particles: Particles,
    /// It floats over the player's head.
    word: Option<Callout>,
    highlights: Vec<(BlockId, Since)>,
    last_shake: Since,
    /// In blocks.
    shake_reach: f32,
}

/// A destroyed block on its way out.
pub struct Debris {
    pub block: Block,
    from: Vec3,
    age: Since,
}

impl Debris {
    /// Where it is, and its size.
    pub fn flight(&self) -> (Placement, f32) {
        let (time, spin) = (self.age.0, scatter(self.block.id.0.into(), 0) - 0.5);
        let center = self.from + vec3(spin, 3.5 - 10.0 * time, 3.2) * time;
        (
            Placement { center, angle: 10.0 * spin * time },
            1.0 - ease::quad_in(self.age.rising(DEBRIS_TIME)),
        )
    }

    pub fn flash(&self, shake_and_flash: bool) -> f32 {
        if shake_and_flash { 0.7 * self.age.fading(0.18) } else { 0.0 }
    }
}

impl Effects {
    pub fn react(&mut self, moment: Moment, event: &SeatEvent) {
        let feet = moment.feet();
        self.blasts.react(event, &mut self.particles);
        match *event {
            SeatEvent::Used { ability } => {
                self.say(ability_name(ability), art::PURPLE.mix(PAPER, 0.6));
                self.particles.burst(
                    feet + Vec3::Y * 0.7,
                    &Burst { color: art::PURPLE, count: 20, ..SPARKS },
                );
            }
            SeatEvent::Planted { block, .. } => {
                self.say(
                    if block.make == Make::Bomb { "Bomb! Match it" } else { "Rocket! Turn it up" },
                    theme::ALARM,
                );
            }
            SeatEvent::Defused { .. } => self.say("Defused!", theme::MINT),
            SeatEvent::RocketFired { nose: Side::Up, .. } => self.say("Sent back!", theme::MINT),
            SeatEvent::Exploded { .. } | SeatEvent::RocketFired { .. } => self.shake(0.26),
            SeatEvent::Landed => self.particles.burst(feet, &DUST),
            SeatEvent::Settled { kind } => {
                self.particles.burst(feet - Vec3::Y, &DUST);
                if let RollKind::Drop { depth } = kind {
                    self.shake(0.025 * f32::from(depth.min(4)));
                }
            }
            SeatEvent::Bumped { direction } => {
                self.particles.burst(
                    feet + vec3(0.5 * direction.sign() as f32, -0.5, 0.0),
                    &Burst { count: 3, ..SPARKS },
                );
                self.shake(0.04);
            }
            SeatEvent::GrabRefused => {
                let top = moment.contender.tower.top(moment.contender.player.column());
                self.say(
                    if top.is_some_and(|(_, it)| it.make == Make::Stone) {
                        "Stone!"
                    } else {
                        "Last block!"
                    },
                    MUTED,
                );
            }
            SeatEvent::Matched { cell, block, contacts, .. } => {
                self.celebrate(moment, cell, block, contacts)
            }
            SeatEvent::Missed { .. } => {
                self.say("Miss", MUTED);
                self.particles.burst(
                    feet + Vec3::Y,
                    &Burst {
                        sprite: art::STAR,
                        count: 4,
                        speed: 1.0..2.5,
                        size: 0.2..0.3,
                        ..SPARKS
                    },
                );
            }
            SeatEvent::Raised { column, .. } => {
                self.particles.burst(
                    center_of(Cell { column, row: 0 }).with_y(0.0).with_z(0.2),
                    &Burst { size: 0.3..0.6, ..DUST },
                );
            }
            SeatEvent::DamageLanded { blocks } => self.shake(0.1 + 0.006 * blocks as f32),
            SeatEvent::LineLost => self.shake(0.12),
            SeatEvent::Destroyed { cell, block, .. } => {
                let from = center_of(cell);
                self.debris.push(Debris { block, from, age: Since::NOW });
                for side in [Side::Up, Side::Down] {
                    self.particles
                        .burst(from, &Burst { color: art::paint(block.colour(side)), ..CHIPS });
                }
            }
            _ => {}
        }
    }

    fn celebrate(&mut self, moment: Moment, cell: Cell, block: Block, contacts: Contacts) {
        let center = center_of(cell);
        self.highlights.push((block.id, Since::NOW));
        for side in contacts.matched() {
            let toward = [Vec3::Y, Vec3::X, Vec3::NEG_Y, Vec3::NEG_X][side as usize];
            let color = art::paint(block.colour(side)).mix(Color::WHITE, 0.35);
            self.particles.burst(center + toward / 2.0, &Burst { color, ..SPARKS });
        }
        let sides = contacts.matched().count();
        let partners = moment.contender.tower.partners(block.id).rev().take(sides);
        self.highlights.extend(partners.map(|id| (id, Since::NOW)));
        let (word, color) =
            [("Match!", PAPER), ("Double!", GOLD), ("Triple!", art::GREEN)][sides.clamp(1, 3) - 1];
        self.say(word, color);
        self.shake(0.04 * (sides - 1) as f32);
    }

    pub fn rewind(&mut self, moment: Moment) {
        (self.word, self.highlights) = (None, Vec::new());
        self.particles.burst(moment.feet(), &Burst { count: 12, size: 0.4..0.7, ..DUST });
    }

    pub fn shake(&mut self, reach: f32) {
        if reach > self.shake_reach * self.last_shake.fading(SHAKE_TIME) {
            (self.shake_reach, self.last_shake) = (reach, Since::NOW);
        }
    }

    /// Confetti of the blocks' colours, for a winner.
    pub fn shower(&mut self, over: Vec3, seconds: f32) {
        for color in [art::RED, art::YELLOW, art::GREEN, art::BLUE] {
            let confetti = Burst {
                sprite: theme::CONFETTI,
                color,
                count: 3,
                drift: vec3(0.0, 5.0, 0.5),
                gravity: Vec3::Y * -7.0,
                seconds: 1.0..1.8,
                ..CHIPS
            };
            self.particles.trickle(over, &confetti, 4.0, seconds);
        }
    }

    fn say(&mut self, text: &'static str, color: Color) {
        self.word = Some(Callout::new(text, 32.0, color));
    }

    pub fn advance(&mut self, seconds: f32) {
        let lasts = |age: &mut Since, lifetime| {
            age.advance(seconds);
            age.0 < lifetime
        };
        self.debris.retain_mut(|piece| lasts(&mut piece.age, DEBRIS_TIME));
        self.word.take_if(|word| !word.live(seconds));
        self.highlights.retain_mut(|(_, age)| lasts(age, HIGHLIGHT_TIME));
        self.last_shake.advance(seconds);
        self.blasts.advance(seconds, &mut self.particles);
        self.particles.advance(seconds);
    }

    /// How much a block that has just matched swells, and how white it is.
    pub fn highlight(&self, block: BlockId, shake_and_flash: bool) -> (f32, f32) {
        let age = self
            .highlights
            .iter()
            .rfind(|(id, _)| *id == block)
            .map_or(Since::LONG_AGO, |&(_, age)| age);
        (
            0.25 * age.wobble(HIGHLIGHT_TIME, 2.5),
            if shake_and_flash { 0.7 * age.fading(0.25) } else { 0.0 },
        )
    }

    pub fn tremor(&self) -> Vec2 {
        self.last_shake.shake(SHAKE_TIME) * vec2(1.0, 1.4) * self.shake_reach
    }

    pub fn draw(&self, canvas: &mut Canvas, lens: Lens, head: Vec3) {
        self.particles.draw(canvas, |at| lens.project_visible(at));
        self.blasts.draw(canvas, lens);
        if let Some(word) = &self.word {
            word.draw(canvas, lens.project(head).0 - Vec2::Y * 16.0, canvas.safe_area());
        }
    }
}
