//! Turns one seat's events into particles, debris, callouts, match highlights and screen shake, and
//! animates and draws them. Also makes the winner's confetti.

use quarters_cabinet::Callout;
use quarters_cabinet::theme::{self, GOLD, MUTED, PAPER};
use quarters_canvas::glam::{Vec2, Vec3, vec2, vec3};
use quarters_canvas::motion::{Since, ease, scatter};
use quarters_canvas::{Burst, Canvas, Color, Particles, Ripples};
use quarters_text::text;
use tower_rules::{Block, BlockId, BlockKind, Cell, Contacts, Damage, RollKind, SeatEvent, Side};

use super::blasts::Blasts;
use super::bursts::{CHIPS, DUST, SPARKS};
use super::placement::{Placement, Positions};
use super::space::{Projection, center_of, toward};
use crate::art;
use crate::names::ability_name;
use crate::thresholds::{BIG_DAMAGE, GREAT_COMBO};

const DEBRIS_SECONDS: f32 = 0.7;
const HIGHLIGHT_SECONDS: f32 = 0.4;
const SHAKE_SECONDS: f32 = 0.45;

#[derive(Default)]
pub struct Effects {
    pub debris: Vec<Debris>,
    pub blasts: Blasts,
    particles: Particles,
    ripples: Ripples<Vec3>,
    /// The text that floats over the player's head.
    callout: Option<Callout>,
    /// What a talent added to the last match.
    bonus: Option<Callout>,
    /// The blocks that have just matched.
    highlights: Vec<(BlockId, Since)>,
    last_shake: Since,
    /// The size of the last shake, in blocks.
    shake_reach: f32,
}

/// A destroyed block that is flying off the tower.
pub struct Debris {
    pub block: Block,
    from: Vec3,
    age: Since,
}

impl Debris {
    /// Where the block is, and its size.
    pub fn flight(&self) -> (Placement, f32) {
        let time = self.age.0;
        let spin = scatter(self.block.id.0.into(), 0) - 0.5;
        let center = self.from + vec3(spin, 3.5 - 10.0 * time, 3.2) * time;
        (
            Placement { center, angle: 10.0 * spin * time },
            1.0 - ease::quad_in(self.age.rising(DEBRIS_SECONDS)),
        )
    }

    pub fn flash(&self, shake_and_flash: bool) -> f32 {
        if shake_and_flash { 0.7 * self.age.fading(0.18) } else { 0.0 }
    }
}

impl Effects {
    pub fn react(&mut self, positions: Positions, event: &SeatEvent) {
        let feet = positions.feet();
        self.blasts.react(event, &mut self.particles);
        match *event {
            SeatEvent::Used { ability } => {
                self.show_callout(ability_name(ability), art::PURPLE.mix(PAPER, 0.6));
                self.particles.burst(
                    feet + Vec3::Y * 0.7,
                    &Burst { color: art::PURPLE, count: 20, ..SPARKS },
                );
            }
            SeatEvent::Planted { block, .. } => {
                self.show_callout(
                    if block.kind == BlockKind::Bomb {
                        text!("tower-callout-bomb")
                    } else {
                        text!("tower-callout-rocket")
                    },
                    theme::ALARM,
                );
            }
            SeatEvent::Defused { .. } => {
                self.show_callout(text!("tower-callout-defused"), theme::MINT)
            }
            SeatEvent::RocketFired { nose: Side::Up, .. } => {
                self.show_callout(text!("tower-callout-sent-back"), theme::MINT)
            }
            SeatEvent::Exploded { .. } | SeatEvent::RocketFired { .. } => {
                self.shake(0.26);
                self.ripples.add(feet, 380.0);
            }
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
                let top = positions.board.tower.top(positions.board.player.column());
                self.show_callout(
                    if top.is_some_and(|(_, it)| it.kind == BlockKind::Stone) {
                        text!("tower-callout-stone")
                    } else {
                        text!("tower-callout-last-block")
                    },
                    MUTED,
                );
            }
            SeatEvent::Matched { cell, block, contacts, step, damage } => {
                self.show_match(positions, cell, block, contacts);
                self.callout = Some(match_callout(contacts, step, damage));
            }
            SeatEvent::Bonus { percent, .. } => {
                self.bonus =
                    Some(Callout::new(text!("tower-bonus", percent = percent), 30.0, GOLD));
            }
            SeatEvent::Petrified { cell } => {
                self.show_callout(text!("tower-callout-petrified"), theme::ALARM);
                self.particles.burst(center_of(cell), &Burst { count: 12, size: 0.4..0.8, ..DUST });
            }
            SeatEvent::Missed { .. } => {
                self.show_callout(text!("tower-callout-miss"), MUTED);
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

    fn show_match(&mut self, positions: Positions, cell: Cell, block: Block, contacts: Contacts) {
        let center = center_of(cell);
        self.highlights.push((block.id, Since::NOW));
        for side in contacts.matched() {
            let color = art::paint(block.colour(side)).mix(Color::WHITE, 0.35);
            self.particles.burst(center + toward(side) / 2.0, &Burst { color, ..SPARKS });
        }
        let sides = contacts.matched().count();
        let partners = positions.board.tower.partners(block.id).rev().take(sides);
        for partner in partners {
            self.highlights.push((partner, Since::NOW));
        }
        self.shake(0.04 * (sides - 1) as f32);
        if sides > 1 {
            self.ripples.add(center, 80.0 * sides as f32);
        }
    }

    pub fn strike(&mut self, at: Vec3, blocks: u32) {
        let count = (8 + blocks).min(30);
        self.particles.burst(at, &Burst { color: art::RED.mix(GOLD, 0.5), count, ..SPARKS });
        self.shake((0.03 + 0.004 * blocks as f32).min(0.16));
    }

    /// Sparks that rise round a character in a long combo.
    pub fn emit_embers(&mut self, feet: Vec3, seconds: f32) {
        let ember = Burst {
            color: GOLD,
            count: 1,
            spread: vec3(0.45, 0.4, 0.0),
            speed: 0.0..0.4,
            drift: Vec3::Y * 2.5,
            gravity: Vec3::ZERO,
            drag: 0.5,
            size: 0.2..0.4,
            ..SPARKS
        };
        self.particles.emit_over_time(feet + Vec3::Y * 0.4, &ember, 16.0, seconds);
    }

    pub fn rewind(&mut self, positions: Positions) {
        self.callout = None;
        self.highlights = Vec::new();
        self.particles.burst(positions.feet(), &Burst { count: 12, size: 0.4..0.7, ..DUST });
    }

    pub fn shake(&mut self, reach: f32) {
        if reach > self.shake_reach * self.last_shake.fading(SHAKE_SECONDS) {
            self.shake_reach = reach;
            self.last_shake = Since::NOW;
        }
    }

    /// Confetti of the blocks' colours, for a winner.
    pub fn emit_confetti(&mut self, over: Vec3, seconds: f32) {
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
            self.particles.emit_over_time(over, &confetti, 4.0, seconds);
        }
    }

    fn show_callout(&mut self, text: &'static str, color: Color) {
        self.callout = Some(Callout::new(text, 32.0, color));
    }

    pub fn advance(&mut self, seconds: f32) {
        for piece in &mut self.debris {
            piece.age.advance(seconds);
        }
        self.debris.retain(|piece| piece.age.0 < DEBRIS_SECONDS);
        self.callout.take_if(|callout| !callout.live(seconds));
        self.bonus.take_if(|callout| !callout.live(seconds));
        for (_, age) in &mut self.highlights {
            age.advance(seconds);
        }
        self.highlights.retain(|(_, age)| age.0 < HIGHLIGHT_SECONDS);
        self.last_shake.advance(seconds);
        self.blasts.advance(seconds, &mut self.particles);
        self.particles.advance(seconds);
        self.ripples.advance(seconds);
    }

    /// How much a block that has just matched swells, and how white it is.
    pub fn highlight(&self, block: BlockId, shake_and_flash: bool) -> (f32, f32) {
        let age = self
            .highlights
            .iter()
            .rfind(|(id, _)| *id == block)
            .map_or(Since::LONG_AGO, |&(_, age)| age);
        (
            0.25 * age.wobble(HIGHLIGHT_SECONDS, 2.5),
            if shake_and_flash { 0.45 * age.fading(0.25) } else { 0.0 },
        )
    }

    pub fn shake_offset(&self) -> Vec2 {
        self.last_shake.shake(SHAKE_SECONDS) * vec2(1.0, 1.4) * self.shake_reach
    }

    pub fn draw(&self, canvas: &mut Canvas, projection: Projection, head: Vec3) {
        self.particles.draw(canvas, |at| projection.project_visible(at));
        self.blasts.draw(canvas, projection);
        self.ripples.draw(canvas, |at| Some(projection.project(at).0));
        if let Some(bonus) = &self.bonus {
            let (at, block) = projection.project(head);
            bonus.draw(canvas, at + vec2(1.1, 0.6) * block, canvas.safe_area());
        }
        if let Some(callout) = &self.callout {
            callout.draw(canvas, projection.project(head).0 - Vec2::Y * 16.0, canvas.safe_area());
        }
    }
}

/// The greater the match, the larger its word.
fn match_callout(contacts: Contacts, step: u32, damage: Damage) -> Callout {
    let (word, size, color) = match contacts.matched().count() {
        3 => (text!("tower-callout-triple"), 68.0, theme::MINT),
        _ if damage >= BIG_DAMAGE => (text!("tower-callout-smash"), 64.0, theme::AMBER),
        _ if step >= GREAT_COMBO => (text!("tower-callout-on-fire"), 54.0, theme::AMBER),
        2 => (text!("tower-callout-double"), 50.0, GOLD),
        _ => (text!("tower-callout-match"), 32.0, PAPER),
    };
    Callout::new(word, size, color)
}
