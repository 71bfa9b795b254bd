//! Starts the particles, flashes, banners and flying icons for each event. It also emits
//! the continuous effects: missile smoke, a dying boss's explosions and the closing fireworks.

use match_rules::board::{Blast, Cell, Clear, CurseKind};
use match_rules::dimensions::FIELD_SIZE;
use match_rules::field::{DamageSource, ProjectileKind};
use match_rules::{BulletColour, BulletHell, Colour, Event, PhaseEnd, Section};
use quarters_cabinet::theme::{GOLD, MINT};
use quarters_canvas::glam::{Vec2, Vec3, vec2};
use quarters_canvas::motion::{Since, scatter};
use quarters_canvas::{Burst, Color, SPARK};

use super::VisualEffects;
use super::banner::Banner;
use super::flying_icons::FlyingIcon;
use super::layer::{Flash, shards, sparks};
use crate::art::{self, CYAN, DANGER, FLAME, color_of};

use crate::layout::{BOARD, CELL, WorldPoint, centre_of};
use crate::results::has_won_story;

/// A relic that acts again within this many seconds shows its icon only once.
const RELIC_ICON_INTERVAL: f32 = 0.8;

impl VisualEffects {
    pub fn react(&mut self, game: &BulletHell, event: Event) {
        self.react_on_board(event);
        self.react_on_field(game, event);
        self.launch_flying_icon(game, event);
        if let Some(banner) = Banner::for_event(game, event) {
            self.banner = Some(banner);
        }
    }

    fn react_on_board(&mut self, event: Event) {
        let layer = &mut self.board_layer;
        let mut bounce = |cell: Cell| self.timers.bounced[cell.index()] = Since::NOW;
        match event {
            Event::Landed(cells) => {
                for cell in cells.iter() {
                    bounce(cell);
                }
            }
            Event::SwapRefused(cell) => bounce(cell),
            Event::Matched(clear) => self.show_clear(clear),
            Event::SpecialGemMade { cell, .. }
            | Event::SpecialGemGiven { cell, .. }
            | Event::FlameGemEarned(cell) => {
                bounce(cell);
                layer.flash(centre_of(cell), Color::WHITE, Flash::Shockwave { radius: CELL });
            }
            Event::Detonated { cell, blast, colour } => self.show_blast(cell, blast, colour),
            Event::Frozen(cell) | Event::FusePlanted(cell) | Event::Cursed { cell, .. } => {
                bounce(cell)
            }
            Event::Thawed(cell) => layer.burst(centre_of(cell), &shards(CYAN, 9, 260.0)),
            Event::Defused(cell) | Event::CurseLifted { cell, .. } => {
                layer.burst(centre_of(cell), &sparks(MINT, 9, 260.0))
            }
            Event::GemRecoloured { cell, colour } => {
                bounce(cell);
                layer.flash(
                    centre_of(cell),
                    color_of(colour),
                    Flash::Shockwave { radius: 0.7 * CELL },
                );
            }
            Event::FuseRanOut(cell) | Event::ThornCleared(cell) => {
                layer.explode(centre_of(cell), DANGER, 0.7 * CELL)
            }
            Event::Countered => {
                layer.flash(BOARD.center(), GOLD, Flash::Shockwave { radius: 0.7 * BOARD.width() })
            }
            _ => {}
        }
    }

    fn show_clear(&mut self, clear: Clear) {
        let layer = &mut self.board_layer;
        let color = color_of(clear.colour);
        self.timers.matched = Since::NOW;
        for position in clear.cells.iter().map(centre_of) {
            layer.flash(position, color.fade(0.7), Flash::Bloom { radius: CELL });
            layer.burst(position, &shards(color, 5, 300.0));
        }
    }

    fn show_blast(&mut self, cell: Cell, blast: Blast, colour: Colour) {
        let layer = &mut self.board_layer;
        let position = centre_of(cell);
        let color = color_of(colour);
        let mut add_beams = |directions: &[Vec2], cells: f32| {
            for reach in directions.iter().map(|&direction| direction * BOARD.width()) {
                layer.flash(
                    position - reach,
                    color,
                    Flash::Beam { to: position + reach, width: 0.6 * cells * CELL },
                );
            }
        };
        match blast {
            Blast::Cross { reach } => add_beams(&[Vec2::X, Vec2::Y], 1.0 + 2.0 * f32::from(reach)),
            Blast::EightWay => add_beams(&[Vec2::X, Vec2::Y, Vec2::ONE, vec2(1.0, -1.0)], 1.0),
            Blast::Square { reach } => {
                layer.explode(position, FLAME, (0.2 + f32::from(reach)) * CELL)
            }
            Blast::Scatter(cells) => {
                for to in cells.iter() {
                    layer.flash(position, color, Flash::Lightning { to: centre_of(to) });
                }
            }
        }
    }

    fn react_on_field(&mut self, game: &BulletHell, event: Event) {
        let layer = &mut self.field_layer;
        let timers = &mut self.timers;
        let ship = game.field.ship.position.now;
        match event {
            Event::Recoloured(colour) => {
                timers.recoloured = Since::NOW;
                layer.flash(ship, color_of(colour), Flash::Shockwave { radius: 70.0 });
            }
            Event::Fired(charge) => {
                timers.fired = Since::NOW;
                layer.flash(ship, color_of(charge.colour).fade(0.7), Flash::Bloom { radius: 60.0 });
            }
            Event::LightningJumped { from, to } => {
                layer.flash(from, color_of(Colour::Blue), Flash::Lightning { to })
            }
            Event::EnemyDamaged { position, colour, source: DamageSource::AutoShot, .. } => {
                layer.burst(position, &sparks(color_of(colour).fade(0.6), 1, 120.0));
            }
            Event::EnemyDamaged { position, colour, is_doubled, .. } => {
                layer.burst(position, &sparks(color_of(colour), 3, 240.0));
                layer.flash(
                    position,
                    color_of(colour).fade(0.6),
                    Flash::Bloom { radius: if is_doubled { 44.0 } else { 24.0 } },
                );
            }
            Event::EnemyDestroyed { position, kind, colour } => {
                layer.explode(position, color_of(colour), 1.3 * game.rules.rank(kind.rank).radius);
                layer.burst(position, &shards(color_of(colour), 6, 260.0));
            }
            Event::Grazed(position) => {
                layer.burst(position.midpoint(ship), &sparks(FLAME, 2, 170.0))
            }
            Event::Absorbed { position, colour } => {
                timers.absorbed = Since::NOW;
                let sprite = art::bullet(BulletColour::Of(colour));
                layer.flash(position, Color::WHITE, Flash::Pulled { sprite, to: ship });
            }
            Event::BulletErased { position, .. } if timers.scored.0 == 0.0 => {
                layer.flash(position, GOLD, Flash::Scored { to: ship })
            }
            Event::BulletErased { position, colour } => {
                let to = position - Vec2::Y * 14.0;
                layer.flash(
                    position,
                    art::bullet_color(colour).additive(),
                    Flash::Pulled { sprite: SPARK, to },
                );
            }
            Event::Volley(_) => timers.volley = Since::NOW,
            Event::ShieldGained => layer.flash(ship, CYAN, Flash::Shockwave { radius: 90.0 }),
            Event::LifeGained => layer.flash(ship, MINT, Flash::Shockwave { radius: 90.0 }),
            Event::BulletsFrozen => {
                layer.flash(ship, CYAN.fade(0.5), Flash::Shockwave { radius: 260.0 })
            }
            Event::RelicTriggered(relic) => {
                let since = std::mem::replace(&mut timers.relics[relic as usize], Since::NOW);
                if since.0 > RELIC_ICON_INTERVAL {
                    let side = scatter(relic as i64, 0) - 0.5;
                    layer.flash(
                        ship + vec2(120.0 * side, 46.0),
                        Color::WHITE,
                        Flash::Icon(art::relic(relic)),
                    );
                }
            }
            Event::Countered => {
                timers.scored = Since::NOW;
                layer.flash(ship, GOLD, Flash::Lightning { to: boss_position(game) });
                layer.explode(boss_position(game), GOLD, 70.0);
            }
            Event::ShieldBroke => {
                timers.shake = Since::NOW;
                layer.explode(ship, CYAN, 60.0);
                layer.burst(ship, &shards(CYAN, 16, 340.0));
            }
            Event::Hit => {
                timers.hurt = Since::NOW;
                timers.shake = Since::NOW;
                layer.explode(ship, DANGER, 95.0);
                layer.burst(ship, &shards(Color::WHITE, 14, 380.0));
            }
            Event::PhaseEnded { end, .. } => {
                if end != PhaseEnd::TimedOut {
                    timers.scored = Since::NOW;
                }
                layer.burst(boss_position(game), &shards(Color::WHITE, 18, 420.0));
                timers.shake = Since::NOW;
                layer.explode(boss_position(game), GOLD, 110.0);
            }
            Event::BossArrived => self.boss_parts_lost = 0.0,
            Event::BossDestroyed(position) => {
                timers.shake = Since::NOW;
                layer.explode(
                    position,
                    Color::WHITE,
                    3.4 * game.rules.rank(game.director.boss_rank).radius,
                );
                for colour in Colour::ALL {
                    layer.burst(position, &shards(color_of(colour), 16, 620.0));
                }
            }
            Event::Won | Event::Lost => timers.ended = Some(Since::NOW),
            _ => {}
        }
    }

    fn launch_flying_icon(&mut self, game: &BulletHell, event: Event) {
        let ship = WorldPoint::Field(game.field.ship.position.now);
        let boss = WorldPoint::Field(boss_position(game));
        let on_board = |cell| WorldPoint::Board(centre_of(cell));
        let (from, to, head, color) = match event {
            Event::FlameGemEarned(cell) => (ship, on_board(cell), art::FIRE, FLAME),
            Event::Frozen(cell) => (boss, on_board(cell), art::curse(CurseKind::Ice), CYAN),
            Event::FusePlanted(cell) => (boss, on_board(cell), art::curse(CurseKind::Fuse), DANGER),
            Event::Cursed { cell, kind } => (boss, on_board(cell), art::curse(kind), DANGER),
            Event::GemRecoloured { cell, colour } => {
                (ship, on_board(cell), art::gem(colour), color_of(colour))
            }
            Event::FuseRanOut(cell) | Event::ThornCleared(cell) => {
                (on_board(cell), boss, art::bullet(BulletColour::White), DANGER)
            }
            _ => return,
        };
        self.flying_icons.launch(FlyingIcon { from, to, head, color, size: 32.0 });
    }

    /// Emits missile smoke, a dying boss's explosions and the story's closing fireworks.
    pub(super) fn emit_continuous_particles(&mut self, game: &BulletHell, seconds: f32) {
        let layer = &mut self.field_layer;
        let smoke =
            Burst { seconds: 0.2..0.35, ..sparks(color_of(Colour::Red).fade(0.7), 1, 20.0) };
        if game.ending.is_none() {
            for projectile in game.field.weapons.projectiles.iter() {
                if matches!(projectile.kind, ProjectileKind::Missile(_)) {
                    layer.particles.emit_over_time(
                        projectile.position.extend(0.0),
                        &smoke,
                        30.0,
                        seconds,
                    );
                }
            }
        }
        let beat = |time: f32| (time * 2.9) as i64;
        let is_on_beat = beat(self.field_time) != beat(self.field_time - seconds);
        let jitter = |purpose| scatter(beat(self.field_time), purpose) - 0.5;
        let color = color_of(Colour::ALL[beat(self.field_time) as usize % Colour::ALL.len()]);
        if game.director.section == Section::BossDying
            && let Some(boss) = game.field.boss()
        {
            let position = boss.position.now + vec2(170.0 * jitter(0), 110.0 * jitter(1));
            let burning = Burst { spread: Vec3::new(80.0, 50.0, 0.0), ..sparks(FLAME, 2, 300.0) };
            layer.particles.emit_over_time(boss.position.now.extend(0.0), &burning, 40.0, seconds);
            if is_on_beat {
                layer.explode(position, color, 55.0);
            }
        } else if is_on_beat && has_won_story(game) {
            let position = FIELD_SIZE * vec2(0.5 + 0.8 * jitter(0), 0.4 + 0.6 * jitter(1));
            layer.explode(position, color, 70.0);
            layer.burst(position, &shards(color, 14, 330.0));
        }
    }
}

fn boss_position(game: &BulletHell) -> Vec2 {
    game.field.enemies.first().map_or(game.rules.bosses.home, |enemy| enemy.position.now)
}
