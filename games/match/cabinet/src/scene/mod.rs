//! All that is shown and is not in the rules.

pub mod comets;
pub mod danger;
pub mod effects;
mod reactions;

use match_rules::board::CELLS;
use match_rules::{BulletHell, Ending, Hand, Stage};
use quarters_canvas::Canvas;
use quarters_canvas::glam::Vec2;
use quarters_canvas::motion::{Since, approach};

use crate::controls::Hands;
use crate::hud::banner::Banner;
use crate::layout::{Layout, centre_of};
use crate::save::{CursorJumps, Save};
use crate::sounds::Ambience;
use crate::view::backdrop::{self, Scenery};
use crate::{Frame, hud, view};
use comets::Comets;
use effects::Effects;

pub struct Scene {
    pub hands: Hands,
    pub ambience: Ambience,
    /// The record as the run began.
    pub best: Option<u64>,
    pub time: f32,
    /// Seconds as the field feels them.
    pub field_time: f32,
    pub scenery: Scenery,
    pub field_effects: Effects,
    pub board_effects: Effects,
    pub comets: Comets,
    pub banner: Option<Banner>,
    pub moments: Moments,
    /// The rest ease toward what the rules say. The first four run from 0 to 1.
    pub slowness: f32,
    pub focus: f32,
    /// By [`Way`](match_rules::board::Way).
    pub danger: [f32; 4],
    pub boss_health: f32,
    pub bank: f32,
    pub score: f64,
    pub cursor: Vec2,
}

/// The time since each thing last happened.
pub struct Moments {
    pub recoloured: Since,
    pub fired: Since,
    pub absorbed: Since,
    pub hurt: Since,
    pub jolt: Since,
    pub volley: Since,
    pub matched: Since,
    pub ended: Option<Since>,
    /// For each cell: a gem landed there, was made there, or refused to leave.
    pub bounced: [Since; CELLS],
}

impl Moments {
    fn advance(&mut self, seconds: f32) {
        let Self { recoloured, fired, absorbed, hurt, jolt, volley, matched, ended, bounced } =
            self;
        let all = [recoloured, fired, absorbed, hurt, jolt, volley, matched].into_iter();
        all.chain(ended).chain(bounced).for_each(|since| since.advance(seconds));
    }
}

impl Scene {
    pub fn new(game: &BulletHell, save: Option<&Save>) -> Self {
        let long_ago = Since::LONG_AGO;
        Self {
            hands: Hands::new(save.map_or(CursorJumps::Gamepad, |save| save.cursor_jumps)),
            ambience: Ambience::default(),
            best: save
                .and_then(|save| save.best(&game.setup))
                .map(|records| records.to_beat(game.rules.version).value),
            time: 0.0,
            field_time: 0.0,
            scenery: Scenery::of(game.director.stage),
            field_effects: Effects::default(),
            board_effects: Effects::default(),
            comets: Comets::default(),
            banner: None,
            moments: Moments {
                recoloured: long_ago,
                fired: long_ago,
                absorbed: long_ago,
                hurt: long_ago,
                jolt: long_ago,
                volley: long_ago,
                matched: long_ago,
                ended: game.ending.map(|_| long_ago),
                bounced: [long_ago; CELLS],
            },
            slowness: 0.0,
            focus: 0.0,
            danger: [0.0; 4],
            boss_health: 0.0,
            bank: 0.0,
            score: game.score.points as f64,
            cursor: game.hand.cell().map_or(Vec2::ZERO, centre_of),
        }
    }

    pub fn animate(&mut self, frame: Frame, seconds: f32) {
        let game = frame.game;
        let (ship, is_running) =
            (&game.field.ship, game.ending.is_none() && game.question.is_none());
        let pace = if is_running { game.pace.speed.max(game.rules.slow_speed) } else { 1.0 };
        self.time += seconds;
        self.field_time += seconds * pace;
        self.scenery.advance(game.director.stage, seconds * pace);
        self.field_effects.advance(seconds * pace);
        self.board_effects.advance(seconds);
        self.comets.advance(seconds);
        self.moments.advance(seconds);
        self.banner = self.banner.take().and_then(|banner| banner.advanced(seconds));

        approach(&mut self.slowness, f32::from(game.gauge.is_slowing && is_running), 0.1, seconds);
        approach(&mut self.focus, f32::from(ship.is_focused), 0.05, seconds);
        approach(
            &mut self.bank,
            (ship.at.now.x - ship.at.before.x) / game.rules.speed,
            0.07,
            seconds,
        );
        approach(&mut self.boss_health, hud::boss_health(game), 0.2, seconds);
        for (shown, danger) in self.danger.iter_mut().zip(danger::sides(&game.field)) {
            let danger = if is_running { danger } else { 0.0 };
            approach(shown, danger, if danger > *shown { 0.05 } else { 0.35 }, seconds);
        }
        self.score +=
            (game.score.points as f64 - self.score) * f64::from(1.0 - (-9.0 * seconds).exp());
        if let Hand::Over(cell) | Hand::Holding(cell) = game.hand {
            self.cursor = self.cursor.lerp(centre_of(cell), 1.0 - (-35.0 * seconds).exp());
        }
        self.trail(game, seconds * pace);
    }

    pub fn draw(&self, frame: Frame, canvas: &mut Canvas) {
        let layout = Layout::new(canvas.safe_area());
        backdrop::draw_room(canvas, self.scenery.stage());
        view::board::draw_tray(canvas, &layout);
        self.scenery.draw(canvas, layout.field);
        canvas.end_backdrop();
        view::board::draw(self, frame, canvas, &layout);
        hud::draw_panels(self, frame, canvas, &layout);
        view::field::draw_under_bullets(self, frame, canvas, &layout);
        hud::draw_on_field(self, frame, canvas, &layout);
        comets::draw(self, frame, canvas, &layout);
        view::field::draw_bullets(self, frame, canvas, &layout);
        hud::draw_overlays(self, frame, canvas, &layout);
    }

    /// In the field's units.
    pub fn shake(&self, frame: Frame) -> Vec2 {
        f32::from(frame.shake_and_flash) * 7.0 * self.moments.jolt.shake(0.45)
    }

    /// Whether the last boss of a story has fallen.
    pub fn is_triumph(game: &BulletHell) -> bool {
        let is_story = game.setup.mode == match_rules::Mode::Story;
        game.ending == Some(Ending::Victory)
            && is_story
            && Some(&game.director.stage) == Stage::ALL.last()
    }
}
