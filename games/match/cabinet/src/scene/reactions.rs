//! What each event looks like.

use match_rules::board::{Blast, Cell, Clear};
use match_rules::dimensions::FIELD;
use match_rules::field::{Form, Source};
use match_rules::{Act, BulletHell, Colour, Event, Ink};
use quarters_cabinet::theme::{GOLD, MINT};
use quarters_canvas::glam::{Vec2, Vec3, vec2};
use quarters_canvas::motion::{Since, scatter};
use quarters_canvas::{Burst, Color, SPARK};

use super::Scene;
use super::comets::Comet;
use super::effects::{Flash, shards, sparks};
use crate::art::{self, CYAN, DANGER, FLAME, paint};
use crate::hud::banner::Banner;
use crate::layout::{BOARD, CELL, Place, centre_of};
use crate::names;

/// A blow at least this hard shows its number.
const NOTABLE_DAMAGE: u32 = 60;

impl Scene {
    pub fn react(&mut self, game: &BulletHell, event: Event) {
        self.react_on_board(event);
        self.react_on_field(game, event);
        self.react_between(game, event);
        self.banner = Banner::for_event(game, event).or(self.banner.take());
    }

    fn react_on_board(&mut self, event: Event) {
        let effects = &mut self.board_effects;
        let mut bounce = |cell: Cell| self.moments.bounced[cell.index()] = Since::NOW;
        match event {
            Event::Landed(cells) => cells.iter().for_each(bounce),
            Event::Refused(cell) => bounce(cell),
            Event::Matched(clear) => self.shatter(clear),
            Event::Forged { cell, .. } | Event::Kindled(cell) => {
                bounce(cell);
                effects.flash(centre_of(cell), Color::WHITE, Flash::Shockwave { radius: CELL });
            }
            Event::Detonated { cell, blast, colour } => self.detonate(cell, blast, colour),
            Event::Frozen(cell) | Event::FusePlanted(cell) => bounce(cell),
            Event::Thawed(cell) => effects.burst(centre_of(cell), &shards(CYAN, 9, 260.0)),
            Event::Defused(cell) => effects.say(centre_of(cell), MINT, "Defused", 26.0),
            Event::FuseRanOut(cell) => effects.explode(centre_of(cell), DANGER, 0.7 * CELL),
            Event::Shuffled => {
                effects.say(BOARD.center(), Color::WHITE, "No moves: shuffling", 38.0)
            }
            _ => {}
        }
    }

    fn shatter(&mut self, clear: Clear) {
        let (effects, color) = (&mut self.board_effects, paint(clear.colour));
        self.moments.matched = Since::NOW;
        for at in clear.cells.iter().map(centre_of) {
            effects.flash(at, color.fade(0.7), Flash::Bloom { radius: CELL });
            effects.burst(at, &shards(color, 5, 300.0));
        }
        let name = names::weapon(clear.colour);
        let (text, size) = match clear.depth {
            0 => (name.to_owned(), 24.0),
            depth => (format!("{name} ×{}", 1.0 + 0.5 * f32::from(depth)), 30.0),
        };
        effects.say(centre_of(clear.centre), color, text, size);
    }

    fn detonate(&mut self, cell: Cell, blast: Blast, colour: Colour) {
        let (effects, at, color) = (&mut self.board_effects, centre_of(cell), paint(colour));
        let mut lines = |ways: &[Vec2], cells: f32| {
            for reach in ways.iter().map(|&way| way * BOARD.width()) {
                effects.flash(
                    at - reach,
                    color,
                    Flash::Beam { to: at + reach, width: 0.6 * cells * CELL },
                );
            }
        };
        match blast {
            Blast::Cross { reach } => lines(&[Vec2::X, Vec2::Y], 1.0 + 2.0 * f32::from(reach)),
            Blast::Compass => lines(&[Vec2::X, Vec2::Y, Vec2::ONE, vec2(1.0, -1.0)], 1.0),
            Blast::Burst { reach } => effects.explode(at, FLAME, (0.2 + f32::from(reach)) * CELL),
            Blast::Scatter(cells) => {
                cells.iter().for_each(|to| {
                    effects.flash(at, color, Flash::Lightning { to: centre_of(to) })
                });
            }
        }
    }

    fn react_on_field(&mut self, game: &BulletHell, event: Event) {
        let (effects, moments) = (&mut self.field_effects, &mut self.moments);
        let ship = game.field.ship.at.now;
        match event {
            Event::Recoloured(colour) => {
                moments.recoloured = Since::NOW;
                effects.flash(ship, paint(colour), Flash::Shockwave { radius: 70.0 });
            }
            Event::Fired(charge) => {
                moments.fired = Since::NOW;
                effects.flash(ship, paint(charge.colour).fade(0.7), Flash::Bloom { radius: 60.0 });
            }
            Event::Zapped { from, to } => {
                effects.flash(from, paint(Colour::Blue), Flash::Lightning { to })
            }
            Event::Struck { at, colour, source: Source::Pea, .. } => {
                effects.burst(at, &sparks(paint(colour).fade(0.6), 1, 120.0));
            }
            Event::Struck { at, colour, damage, doubled, .. } => {
                effects.burst(at, &sparks(paint(colour), 3, 240.0));
                effects.flash(at, paint(colour).fade(0.6), Flash::Bloom { radius: 34.0 });
                if damage >= NOTABLE_DAMAGE {
                    let stray = |purpose| scatter(game.age.0.into(), purpose) - 0.5;
                    let (at, size) = (
                        at + vec2(110.0 * stray(0), 50.0 * stray(1)),
                        if doubled { 22.0 } else { 16.0 },
                    );
                    effects.say(at, paint(colour), damage.to_string(), size);
                }
            }
            Event::Destroyed { at, species, colour } => {
                effects.explode(at, paint(colour), 1.3 * game.rules.rank(species.rank).radius);
                effects.burst(at, &shards(paint(colour), 6, 260.0));
            }
            Event::Grazed(at) => effects.burst(at.midpoint(ship), &sparks(FLAME, 2, 170.0)),
            Event::Absorbed { at, colour } => {
                moments.absorbed = Since::NOW;
                let sprite = art::bullet(Ink::Of(colour));
                effects.flash(at, Color::WHITE, Flash::Drawn { sprite, to: ship });
            }
            Event::Erased { at, ink } => {
                let to = at - Vec2::Y * 14.0;
                effects.flash(at, art::ink(ink).additive(), Flash::Drawn { sprite: SPARK, to });
            }
            Event::Volley(_) => moments.volley = Since::NOW,
            Event::ShieldGained => effects.say(ship - Vec2::Y * 36.0, CYAN, "Shield", 20.0),
            Event::LifeGained => effects.say(ship - Vec2::Y * 36.0, MINT, "Extra life", 20.0),
            Event::ShieldBroke => {
                moments.jolt = Since::NOW;
                effects.explode(ship, CYAN, 60.0);
                effects.burst(ship, &shards(CYAN, 16, 340.0));
            }
            Event::Hit => {
                (moments.hurt, moments.jolt) = (Since::NOW, Since::NOW);
                effects.explode(ship, DANGER, 95.0);
                effects.burst(ship, &shards(Color::WHITE, 14, 380.0));
            }
            Event::PhaseEnded { .. } => {
                moments.jolt = Since::NOW;
                effects.explode(boss_place(game), GOLD, 110.0);
            }
            Event::BulletsScored { bullets, .. } => {
                let text = if bullets == 1 {
                    "1 bullet scored".into()
                } else {
                    format!("{bullets} bullets scored")
                };
                effects.say(vec2(FIELD.x / 2.0, boss_place(game).y + 90.0), GOLD, text, 22.0);
            }
            Event::BossFell(at) => {
                moments.jolt = Since::NOW;
                effects.explode(at, Color::WHITE, 220.0);
                Colour::ALL
                    .into_iter()
                    .for_each(|it| effects.burst(at, &shards(paint(it), 16, 620.0)));
            }
            Event::Won | Event::Lost => moments.ended = Some(Since::NOW),
            _ => {}
        }
    }

    fn react_between(&mut self, game: &BulletHell, event: Event) {
        let (ship, boss) = (Place::Field(game.field.ship.at.now), Place::Field(boss_place(game)));
        let on_board = |cell| Place::Board(centre_of(cell));
        let (from, to, head, color) = match event {
            Event::Kindled(cell) => (ship, on_board(cell), art::FIRE, FLAME),
            Event::Frozen(cell) => (boss, on_board(cell), art::ICE, CYAN),
            Event::FusePlanted(cell) => (boss, on_board(cell), art::DIAL, DANGER),
            Event::FuseRanOut(cell) => (on_board(cell), boss, art::bullet(Ink::White), DANGER),
            _ => return,
        };
        self.comets.throw(Comet { from, to, head, color, size: 32.0 });
    }

    /// What things shed for as long as they last.
    pub(super) fn trail(&mut self, game: &BulletHell, seconds: f32) {
        let effects = &mut self.field_effects;
        let smoke = Burst { seconds: 0.2..0.35, ..sparks(paint(Colour::Red).fade(0.7), 1, 20.0) };
        let shots = game.field.arsenal.projectiles.iter().filter(|_| game.ending.is_none());
        for missile in shots.filter(|shot| matches!(shot.form, Form::Missile(_))) {
            effects.particles.trickle(missile.at.extend(0.0), &smoke, 30.0, seconds);
        }
        let beat = |time: f32| (time * 2.9) as i64;
        let is_on_beat = beat(self.field_time) != beat(self.field_time - seconds);
        let spot = |purpose| scatter(beat(self.field_time), purpose) - 0.5;
        let color = paint(Colour::ALL[beat(self.field_time) as usize % Colour::ALL.len()]);
        if let Some(boss) = game.field.boss().filter(|_| game.director.act == Act::BossFalls) {
            let at = boss.at.now + vec2(170.0 * spot(0), 110.0 * spot(1));
            let embers = Burst { spread: Vec3::new(80.0, 50.0, 0.0), ..sparks(FLAME, 2, 300.0) };
            effects.particles.trickle(boss.at.now.extend(0.0), &embers, 40.0, seconds);
            if is_on_beat {
                effects.explode(at, color, 55.0);
            }
        } else if is_on_beat && Self::is_triumph(game) {
            let at = FIELD * vec2(0.5 + 0.8 * spot(0), 0.4 + 0.6 * spot(1));
            effects.explode(at, color, 70.0);
            effects.burst(at, &shards(color, 14, 330.0));
        }
    }
}

fn boss_place(game: &BulletHell) -> Vec2 {
    game.field.enemies.first().map_or(game.rules.bosses.perch, |enemy| enemy.at.now)
}
