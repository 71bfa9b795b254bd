//! A run as it is seen and heard.

mod effects;
pub mod gear;

use quarters_cabinet::solo::Ledger;
use quarters_cabinet::theme::{self, INK, SMALL, SPACE};
use quarters_canvas::Canvas;
use quarters_canvas::glam::vec2;
use quarters_canvas::motion::{Since, Spring, approach};
use quarters_canvas::sound::Cues;
use quarters_rules::Ticks;
use shape_rules::dimensions::{SIZE, VIEW_AHEAD, VIEW_BEHIND};
use shape_rules::{Event, Phase, Prize, Runner, Verdict};

use crate::figure::gait::Gait;
use crate::figure::trail::Track;
use crate::hud::Hud;
use crate::palette::Paints;
use crate::save::Save;
use crate::world::sky::Sky;
use crate::world::{self, View, course};
use crate::{Frame, UberShape, figure, sounds};
use effects::Effects;
use gear::Gear;

pub struct Scene {
    pub ledger: Ledger<UberShape>,
    gait: Gait,
    track: Track,
    gear: Gear,
    effects: Effects,
    sounds: sounds::Effects,
    hud: Hud,
    ghost: Ghost,
    /// The height that the camera keeps in sight.
    subject: Spring,
    jolted: Since,
    crashed: Option<Since>,
    distance: f64,
    time: f32,
}

/// The ghost as it was last seen, so that it fades where its run ended.
struct Ghost {
    gait: Gait,
    distance: f64,
    height: f32,
    presence: f32,
}

/// How far a game has come, between its last two ticks.
fn distance(game: &Runner, blend: f32) -> f64 {
    game.distance - f64::from(game.last_run * (1.0 - blend))
}

impl Scene {
    pub fn new(frame: Frame, save: Option<&Save>) -> Self {
        let (game, shape) = (frame.game, frame.game.power.shape);
        Self {
            ledger: Ledger::open(save, frame),
            gait: Gait::new(shape),
            track: Track::starting_at(game.distance, game.body.middle()),
            gear: Gear::default(),
            effects: Effects::default(),
            sounds: sounds::Effects::default(),
            hud: Hud::new(save),
            ghost: Ghost { gait: Gait::new(shape), distance: 0.0, height: 0.0, presence: 0.0 },
            subject: Spring::default(),
            jolted: Since::default(),
            crashed: None,
            distance: game.distance,
            time: 0.0,
        }
    }

    pub fn react(&mut self, frame: Frame, event: &Event, cues: &mut Cues) {
        self.gait.react(event);
        self.effects.react(frame.game, event);
        self.hud.react(frame.game, event);
        self.sounds.react(frame.game, event, cues);
        if frame.shake_and_flash && matches!(event, Event::Crashed | Event::Smashed(_)) {
            self.jolted = Since::NOW;
        }
    }

    pub fn animate(&mut self, frame: Frame, seconds: f32, cues: &mut Cues) {
        let Frame { game, blend, .. } = frame;
        let before = std::mem::replace(&mut self.distance, distance(game, blend));
        let middle = game.height.between(blend) + SIZE / 2.0;
        self.time += seconds;
        self.jolted.advance(seconds);
        if game.phase == Phase::Crashed {
            self.crashed.get_or_insert(Since::NOW).advance(seconds);
        }
        self.subject.follow(middle + 1.0, 0.2, seconds);
        self.gait.animate(
            game.rules,
            game.power.shape,
            &game.body,
            (self.distance - before) as f32,
            seconds,
        );
        self.track.follow(self.distance, middle);
        self.gear.animate(game, seconds);
        self.effects.animate(game, seconds);
        self.hud.animate(game, seconds);
        self.ledger.animate(game, seconds, cues);
        cues.music = Some(sounds::music(game));

        approach(&mut self.ghost.presence, f32::from(frame.ghost.is_some()), 0.25, seconds);
        if let Some(ghost) = frame.ghost {
            let before = std::mem::replace(&mut self.ghost.distance, distance(ghost, blend));
            let run = (self.ghost.distance - before) as f32;
            self.ghost.gait.animate(ghost.rules, ghost.power.shape, &ghost.body, run, seconds);
            self.ghost.height = ghost.height.between(blend);
        }
    }

    pub fn draw(&self, frame: Frame, canvas: &mut Canvas) {
        let (game, bounds) = (frame.game, canvas.bounds());
        let paints = Paints::of(game.setup.look.palette);
        let mut view = View::new(bounds, distance(game, frame.blend), self.subject.value);
        view.origin += 0.18 * view.unit * self.jolted.shake(0.3);
        if view.area != bounds {
            canvas.fill(bounds, INK);
        }
        canvas.clipped(view.area, |canvas| {
            let sky = Sky::at(game.setup.time_of_day.sky_position(game.age));
            world::draw_country(canvas, &view, sky, &paints, self.time);
            course::draw_markers(canvas, &view, game.rules, self.ledger.record(), &paints);
            self.draw_course(canvas, &view, frame, &paints);
            self.draw_ghost(canvas, &view, game, &paints);
            self.draw_player(canvas, &view, frame, &paints);
            self.effects.draw(canvas, &view, &paints);
        });
        canvas.faded(self.crashed.map_or(1.0, |since| since.fading(0.3)), |canvas| {
            self.hud.draw(canvas, &view, frame, &self.ledger);
        });
    }

    fn draw_course(&self, canvas: &mut Canvas, view: &View, frame: Frame, paints: &Paints) {
        let Frame { game, blend, .. } = frame;
        for platform in game.platforms() {
            course::draw_platform(
                canvas,
                view,
                platform.moved(game.last_run * (1.0 - blend)),
                paints,
            );
        }
        for pickup in &game.pickups {
            let (x, y) = (pickup.x.between(blend), pickup.y.between(blend));
            let verdict = match pickup.prize {
                Prize::Shape(shape) => game.power.judge(shape),
                Prize::Coin | Prize::Gem => Verdict::Harmless,
            };
            course::draw_prize(
                canvas,
                view.point(x, y),
                view.unit,
                (pickup.prize, verdict),
                paints,
                self.time,
            );
        }
    }

    fn draw_player(&self, canvas: &mut Canvas, view: &View, frame: Frame, paints: &Paints) {
        let (game, look) = (frame.game, frame.game.setup.look);
        let feet = view.point(0.0, game.height.between(frame.blend));
        let middle = feet - vec2(0.0, view.unit * SIZE / 2.0);
        if game.phase != Phase::Crashed {
            canvas.placed(view.origin, view.unit, |canvas| {
                self.track.draw(
                    canvas,
                    game.power.shape,
                    paints.shape(game.power.shape),
                    look.trail,
                );
            });
        }
        canvas.placed(middle, view.unit, |canvas| self.gear.draw_behind(canvas, game, self.time));
        // See-through while it can pass through things. Blinking would be a flash.
        let solidity = 1.0 - 0.45 * game.shield_grace.fraction_of(Ticks(20)).min(1.0);
        canvas.faded(solidity, |canvas| {
            figure::draw(canvas, feet, view.unit, self.gait.pose(), look.face, paints);
        });
        canvas.placed(middle, view.unit, |canvas| self.gear.draw_in_front(canvas, self.time));
    }

    /// Out of sight, the ghost is a tag at the edge that says how far off it is.
    fn draw_ghost(&self, canvas: &mut Canvas, view: &View, game: &Runner, paints: &Paints) {
        let Ghost { ref gait, distance, height, presence } = self.ghost;
        let lead = (distance - view.distance) as f32;
        let x = lead.clamp(1.2 - VIEW_BEHIND, VIEW_AHEAD - 1.2);
        let (is_far, face) = (x != lead, game.setup.look.face);
        canvas.faded(if presence > 0.01 { presence } else { 0.0 }, |canvas| {
            let feet = view.point(x, height);
            let size = 1.0 - 0.35 * (lead - x).abs().min(1.0);
            canvas.faded(0.3, |canvas| {
                figure::draw(canvas, feet, size * view.unit, gait.pose(), face, paints)
            });
            if is_far {
                let tag = format!("{lead:+.0} m");
                let safe = canvas.safe_area().inset(4.0 * SPACE);
                let at =
                    (feet - vec2(0.0, 0.6 * view.unit + 2.0 * SPACE)).max(safe.min).min(safe.max);
                canvas.text(at, theme::sign(&tag, SMALL));
            }
        });
    }
}
