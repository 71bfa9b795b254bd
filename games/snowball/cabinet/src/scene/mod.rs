//! A run as it is seen and heard.

mod effects;
mod roller;

use quarters_cabinet::Controls;
use quarters_cabinet::solo::Ledger;
use quarters_canvas::glam::Vec2;
use quarters_canvas::motion::{Since, approach, progress};
use quarters_canvas::sound::Cues;
use quarters_canvas::{Canvas, Rect};
use snowball_rules::{Event, Input, Item, Place, Snowball, Thing};

use crate::controls::{Hands, aim};
use crate::hud::Hud;
use crate::save::Save;
use crate::sounds::{self, Ambience};
use crate::view::camera::Camera;
use crate::view::ground::{self, Track};
use crate::view::vista::Vista;
use crate::view::weather::Weather;
use crate::view::{distance, scenery, things};
use crate::{Frame, SnowballEffect, ball};
use effects::Effects;
use roller::Roller;

pub struct Scene {
    pub ledger: Ledger<SnowballEffect>,
    pub camera: Camera,
    pub hands: Hands,
    roller: Roller,
    ghost: Roller,
    ghost_presence: f32,
    track: Track,
    effects: Effects,
    hud: Hud,
    ambience: Ambience,
    /// What a bot's second ball last went for.
    last_smashed: Option<Thing>,
    second_ball_presence: f32,
    jolted: Since,
    /// In segments, wrapped to stay precise.
    travelled: f32,
    time: f32,
}

impl Scene {
    pub fn new(frame: Frame, save: Option<&Save>) -> Self {
        Self {
            ledger: Ledger::open(save, frame),
            camera: Camera::new(frame.game),
            hands: Hands::default(),
            roller: Roller::new(frame.game),
            ghost: Roller::new(frame.game),
            ghost_presence: 0.0,
            track: Track::default(),
            effects: Effects::default(),
            hud: Hud::new(frame.game, save),
            ambience: Ambience::default(),
            last_smashed: None,
            second_ball_presence: 0.0,
            jolted: Since::default(),
            travelled: 0.0,
            time: 0.0,
        }
    }

    pub fn vista(&self, game: &Snowball, blend: f32, bounds: Rect) -> Vista {
        Vista::new(&game.slope, place(game, blend), &self.camera, bounds)
    }

    pub fn input(&mut self, game: &Snowball, controls: &Controls) -> Input {
        let vista = self.vista(game, 1.0, controls.viewport.bounds());
        self.hands.input(game, &vista, controls)
    }

    pub fn react(&mut self, frame: Frame, event: &Event, cues: &mut Cues) {
        self.roller.react(event);
        self.effects.react(frame.game, event);
        self.hud.react(frame.game, event);
        sounds::react(frame.game, event, cues);
        match *event {
            Event::Hurt(_) | Event::Blocked { .. } | Event::Crushed { .. }
                if frame.shake_and_flash =>
            {
                self.jolted = Since::NOW;
            }
            Event::Smashed(thing) => self.last_smashed = Some(thing),
            Event::Used(Item::Super) => self.last_smashed = None,
            _ => {}
        }
    }

    pub fn animate(&mut self, frame: Frame, seconds: f32, cues: &mut Cues) {
        let Frame { game, blend, .. } = frame;
        let run = self.roller.animate(game, blend, seconds);
        // An hour is a whole number of turns of everything that goes round by this clock.
        self.time = (self.time + seconds) % 3600.0;
        self.travelled = (self.travelled + run) % 1000.0;
        self.jolted.advance(seconds);
        self.camera.follow(game, blend, run, seconds);
        self.track.press(self.roller.print());
        self.effects.animate(game, seconds);
        self.hud.animate(game, &self.hands, seconds);
        self.ledger.animate(game, seconds, cues);
        self.ambience.listen(game, cues);
        approach(&mut self.second_ball_presence, f32::from(game.is_super()), 0.08, seconds);
        approach(&mut self.ghost_presence, f32::from(frame.ghost.is_some()), 0.25, seconds);
        frame.ghost.into_iter().for_each(|ghost| _ = self.ghost.animate(ghost, blend, seconds));
    }

    pub fn draw(&self, frame: Frame, canvas: &mut Canvas) {
        let vista = self.draw_world(frame, canvas);
        self.draw_second_ball(canvas, &vista, frame.game);
        self.hud.draw(canvas, &vista, frame, &self.hands, &self.ledger);
    }

    pub fn draw_world(&self, frame: Frame, canvas: &mut Canvas) -> Vista {
        let Frame { game, blend, .. } = frame;
        let shake = 9.0 * self.jolted.shake(0.3);
        let mut vista = self.vista(game, blend, canvas.bounds().moved(shake));
        vista.bounds = canvas.bounds();
        let weather = Weather::at(game.rules, vista.place);
        distance::draw(canvas, &vista, &self.camera, &weather, self.time);
        canvas.grid(&ground::rows(&vista, &game.slope, &weather, canvas.quality()));
        self.track.draw(canvas, &vista, &weather);

        let mut things = game.field.all().rev().peekable();
        for segment in vista.edges.iter().rev().map(|edge| edge.segment) {
            scenery::draw(canvas, &vista, segment, game.rules.region_at(segment).region, &weather);
            while let Some(thing) = things.next_if(|thing| thing.segment >= segment) {
                things::draw(canvas, &vista, game, thing, &weather, self.time);
            }
        }
        // The ball is never hidden: what it has passed has faded by the time that it would be.
        let ghost_opacity = 0.4 * progress(self.ghost_presence, 0.02, 1.0);
        canvas.faded(ghost_opacity, |canvas| self.ghost.draw(canvas, &vista, &weather));
        self.roller.draw(canvas, &vista, &weather);
        game.throws.iter().for_each(|throw| things::draw_throw(canvas, &vista, game, throw, blend));
        self.effects.draw(canvas, &vista, game.ball.x.between(blend));
        distance::draw_snowfall(canvas, &vista, &self.camera, self.travelled, self.time);
        vista
    }

    /// A bot has no screen, so its ball is shown at whatever it last destroyed.
    fn draw_second_ball(&self, canvas: &mut Canvas, vista: &Vista, game: &Snowball) {
        let recorded =
            game.second_ball.map(|at| aim::from_lens(vista, Vec2::from_array(at.map(f32::from))));
        let hunted = self.last_smashed.and_then(|thing| {
            let ahead = vista.place.until(thing.segment).max(14.0);
            Some(vista.spot(ahead, thing.x, 120.0)?.at)
        });
        let at =
            self.hands.second_ball.or(recorded).or(hunted).unwrap_or(aim::second_ball_home(vista));
        if self.second_ball_presence > 0.02 {
            ball::draw_second(
                canvas,
                at,
                aim::SECOND_BALL_RADIUS * self.second_ball_presence,
                self.time,
            );
        }
    }
}

/// Where a game's ball is between its last two ticks.
fn place(game: &Snowball, blend: f32) -> Place {
    game.place.moved(-game.last_run * (1.0 - blend))
}
