//! The state that is only for show: particles, banners, timers, and values that ease toward the
//! rules' own.

mod banner;
pub mod danger;
mod flying_icons;
mod layer;
mod reactions;
mod timers;

use match_rules::{BulletHell, QuestionKind, Section};
use quarters_canvas::glam::Vec2;
use quarters_canvas::motion::approach;

use crate::frame::Frame;
use crate::layout::centre_of;
use crate::scenery::Scenery;
use banner::Banner;
use flying_icons::FlyingIcons;
use layer::EffectLayer;
use timers::EventTimers;

const PARTS_PER_SECOND: f32 = 0.9;
const PARTS_PER_SECOND_IN_DEATH: f32 = 0.7;

pub struct VisualEffects {
    /// Seconds since the scene was made.
    pub time: f32,
    /// Like `time`, but it slows with the field.
    pub field_time: f32,
    pub scenery: Scenery,
    pub field_layer: EffectLayer,
    pub board_layer: EffectLayer,
    pub flying_icons: FlyingIcons,
    pub banner: Option<Banner>,
    pub timers: EventTimers,
    /// Eases from 0 to 1 as the field slows.
    pub slowness: f32,
    /// Eases from 0 to 1 as the ship focuses.
    pub focus: f32,
    /// The danger on each side of the ship, from 0 to 1, in the order of `Direction::ALL`.
    pub danger: [f32; 4],
    /// The length of the boss's health bar, from 0 to 1.
    pub boss_health: f32,
    /// How many of the boss's parts have broken off. A fraction is a part that is falling.
    pub boss_parts_lost: f32,
    /// Eases to 1 while the field has no bullet on it, and text may lie there.
    pub field_clear: f32,
    /// The expedition's choice that covers the screen.
    choice: Option<QuestionKind>,
    /// Whether a choice came up or went away on this frame.
    pub has_turned_page: bool,
    /// How far the ship leans, from −1, left, to 1, right.
    pub bank: f32,
    /// The score that is shown, which counts up to the real one.
    pub score: f64,
    /// Where the board's cursor is drawn, in the board's units.
    pub cursor: Vec2,
}

impl VisualEffects {
    pub fn new(game: &BulletHell) -> Self {
        Self {
            time: 0.0,
            field_time: 0.0,
            scenery: Scenery::of(game.director.stage),
            field_layer: EffectLayer::default(),
            board_layer: EffectLayer::default(),
            flying_icons: FlyingIcons::default(),
            banner: None,
            timers: EventTimers::new(game.ending.is_some()),
            slowness: 0.0,
            focus: 0.0,
            danger: [0.0; 4],
            boss_health: 0.0,
            boss_parts_lost: phases_broken(game),
            field_clear: f32::from(game.field.bullets.is_empty()),
            choice: choice(game),
            has_turned_page: false,
            bank: 0.0,
            score: game.score.points as f64,
            cursor: game.selection.cell().map_or(Vec2::ZERO, centre_of),
        }
    }

    pub fn animate(&mut self, frame: Frame, seconds: f32) {
        let game = frame.game;
        let is_running = game.ending.is_none() && game.question.is_none();
        let field_speed =
            if is_running { game.field_clock.speed.max(game.rules.slow_speed) } else { 1.0 };
        let field_seconds = seconds * field_speed;
        self.has_turned_page = std::mem::replace(&mut self.choice, choice(game)) != self.choice;
        self.time += seconds;
        self.field_time += field_seconds;
        self.scenery.advance(game.director.stage, field_seconds);
        self.field_layer.advance(field_seconds);
        self.board_layer.advance(seconds);
        self.flying_icons.advance(seconds);
        self.timers.advance(seconds);
        self.banner = self.banner.take().and_then(|banner| banner.advanced(seconds));
        self.ease_toward(game, is_running, seconds);
        self.emit_continuous_particles(game, field_seconds);
    }

    /// How far the field is shaken, in its own units.
    pub fn shake(&self, frame: Frame) -> Vec2 {
        f32::from(frame.shake_and_flash) * 7.0 * self.timers.shake.shake(0.45)
    }

    fn ease_toward(&mut self, game: &BulletHell, is_running: bool, seconds: f32) {
        let ship = &game.field.ship;
        let bank = (ship.position.now.x - ship.position.before.x) / game.rules.speed;
        approach(&mut self.slowness, f32::from(game.gauge.is_slowing && is_running), 0.1, seconds);
        approach(&mut self.focus, f32::from(ship.is_focused), 0.05, seconds);
        approach(&mut self.bank, bank, 0.07, seconds);
        approach(&mut self.boss_health, boss_health(game), 0.2, seconds);
        let is_clear = game.field.bullets.is_empty();
        self.field_clear =
            (self.field_clear + if is_clear { 5.0 } else { -8.0 } * seconds).clamp(0.0, 1.0);
        let (parts, rate) = match game.director.section {
            Section::BossDying => (f32::MAX, PARTS_PER_SECOND_IN_DEATH),
            _ => (phases_broken(game), PARTS_PER_SECOND),
        };
        self.boss_parts_lost = parts.min(self.boss_parts_lost + rate * seconds);
        for (shown, danger) in self.danger.iter_mut().zip(danger::sides(&game.field)) {
            let danger = if is_running { danger } else { 0.0 };
            approach(shown, danger, if danger > *shown { 0.05 } else { 0.35 }, seconds);
        }
        self.score +=
            (game.score.points as f64 - self.score) * f64::from(1.0 - (-9.0 * seconds).exp());
        if let Some(cell) = game.selection.cell() {
            self.cursor = self.cursor.lerp(centre_of(cell), 1.0 - (-35.0 * seconds).exp());
        }
    }
}

fn choice(game: &BulletHell) -> Option<QuestionKind> {
    game.question.map(|question| question.kind).filter(|kind| kind.is_choice())
}

/// How many of this boss's phases come before the one that it is in.
fn phases_broken(game: &BulletHell) -> f32 {
    let director = &game.director;
    let phases = director.stage_rules().phases_of(director.boss_rank);
    let index = phases.iter().position(|&(phase, _)| director.section == Section::Phase(phase));
    index.unwrap_or(0) as f32
}

/// The boss's health in this phase, from 0 to 1. It is 0 outside a phase.
pub fn boss_health(game: &BulletHell) -> f32 {
    match (game.director.section, game.field.boss()) {
        (Section::Phase(_), Some(boss)) => boss.health as f32 / boss.full_health as f32,
        _ => 0.0,
    }
}
