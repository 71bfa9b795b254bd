//! Updates the parts of a run that are only for show (the ball's animation and track, the ghost,
//! effects, shake and sound). Draws the world from back to front, and the super item's second ball.

use quarters_canvas::Canvas;
use quarters_canvas::glam::Vec2;
use quarters_canvas::motion::{Since, approach, progress};
use quarters_canvas::sound::Cues;
use snowball_rules::{Entity, Event, Item, Load, SecondBall, Snowball};

use super::ball_animator::BallAnimator;
use super::event_effects::EventEffects;
use super::route_ghost::RouteGhost;
use super::yeti::Yeti;
use crate::controls::aim;
use crate::save::Save;
use crate::sounds::{self, Ambience};
use crate::view::camera::Camera;
use crate::view::ground::{self, Track};
use crate::view::lighting::Lighting;
use crate::view::markings::Markings;
use crate::view::slope_view::SlopeView;
use crate::view::{background, entities, scenery};
use crate::{Frame, ball};

pub struct Effects {
    ball_animator: BallAnimator,
    ghost: BallAnimator,
    ghost_fade: f32,
    pub route_ghost: RouteGhost,
    yeti: Yeti,
    track: Track,
    events: EventEffects,
    ambience: Ambience,
    /// The hazard that the second ball last destroyed.
    last_smashed: Option<Entity>,
    second_ball_scale: f32,
    /// Where the rules have the second ball, smoothed.
    flying_ball: SecondBall,
    since_shake: Since,
    /// The distance rolled, in segments. It wraps, to stay precise.
    travelled: f32,
    time: f32,
}

impl Effects {
    pub fn new(game: &Snowball, save: Option<&Save>) -> Self {
        Self {
            ball_animator: BallAnimator::new(game),
            ghost: BallAnimator::new(game),
            ghost_fade: 0.0,
            route_ghost: RouteGhost::new(game, save),
            yeti: Yeti::default(),
            track: Track::default(),
            events: EventEffects::default(),
            ambience: Ambience::default(),
            last_smashed: None,
            second_ball_scale: 0.0,
            flying_ball: game.flying_ball,
            since_shake: Since::default(),
            travelled: 0.0,
            time: 0.0,
        }
    }

    pub fn react(&mut self, frame: Frame, event: &Event, cues: &mut Cues) {
        self.ball_animator.react(event);
        self.events.react(frame.game, event);
        self.yeti.react(event);

        sounds::react(frame.game, event, cues);
        match *event {
            Event::Hurt(_) | Event::Blocked { .. } | Event::Bitten | Event::Grew { .. }
                if frame.shake_and_flash =>
            {
                self.since_shake = Since::NOW;
            }
            Event::Smashed(entity) => self.last_smashed = Some(entity),
            Event::Used(Item::Super) => self.last_smashed = None,
            _ => {}
        }
    }

    /// Returns the segments that the ball has covered since the last call.
    pub fn animate(&mut self, frame: Frame, seconds: f32) -> f32 {
        let Frame { game, blend, .. } = frame;
        let distance = self.ball_animator.animate(game, blend, seconds);
        // Every animation on this clock repeats a whole number of times in an hour.
        self.time = (self.time + seconds) % 3600.0;
        self.travelled = (self.travelled + distance) % 1000.0;
        self.since_shake.advance(seconds);

        self.track.add(self.ball_animator.track_point());
        self.events.animate(game, seconds);
        self.yeti.animate(game, seconds);
        self.route_ghost.animate(game, seconds);

        approach(&mut self.flying_ball.x, game.flying_ball.x, 0.04, seconds);
        approach(&mut self.flying_ball.ahead, game.flying_ball.ahead, 0.04, seconds);
        approach(&mut self.second_ball_scale, f32::from(game.is_super()), 0.08, seconds);
        approach(&mut self.ghost_fade, f32::from(frame.ghost.is_some()), 0.25, seconds);
        if let Some(ghost) = frame.ghost {
            self.ghost.animate(ghost, blend, seconds);
        }
        distance
    }

    pub fn play_ambience(&mut self, game: &Snowball, cues: &mut Cues) {
        self.ambience.play(game, cues);
    }

    /// How far the picture is shaken from its place, on the canvas.
    pub fn shake(&self) -> Vec2 {
        9.0 * self.since_shake.shake(0.3)
    }

    pub fn draw_world(&self, canvas: &mut Canvas, view: &SlopeView, camera: &Camera, frame: Frame) {
        let Frame { game, blend, .. } = frame;
        let lighting = Lighting::at(game, view.position);
        background::draw(canvas, view, camera, &lighting, self.time);
        ground::draw(canvas, view, &game.slope, &lighting);
        canvas.end_scenery();
        Markings { view, lighting: &lighting, time: self.time }.draw(canvas, game);
        self.track.draw(canvas, view, &lighting);

        let last_leg = game.mountain.as_ref().map(|it| it.leg).filter(|it| it.choices.is_none());
        let finish = last_leg.map(|leg| leg.end + 16);
        let mut entities = game.entities.all().rev().peekable();
        for segment in view.edges.iter().rev().map(|edge| edge.segment) {
            scenery::draw(canvas, view, game, segment, &lighting);
            if finish == Some(segment) {
                entities::draw_landmark(canvas, view, segment, game.region(), lighting.light);
            }
            while let Some(entity) = entities.next_if(|entity| entity.segment >= segment) {
                entities::draw(canvas, view, game, entity, &lighting, self.time);
            }
        }
        // The ball is drawn over all entities. Those that it has passed fade before overlapping it.
        let ghost_opacity = 0.4 * progress(self.ghost_fade, 0.02, 1.0);
        canvas.faded(ghost_opacity, |canvas| {
            self.ghost.draw(canvas, view, &lighting, &Load::default())
        });
        self.route_ghost.draw(canvas, view, game, blend);
        self.ball_animator.draw(canvas, view, &lighting, &game.load);
        for throw in &game.throws {
            entities::draw_throw(canvas, view, game, throw, blend);
        }
        self.events.draw(canvas, view, game.ball.x.between(blend));
        self.yeti.draw(canvas, view, game, self.time);
        if !canvas.high_contrast {
            let weather = lighting.weather;
            background::draw_weather(canvas, view, camera, weather, self.travelled, self.time);
        }
        canvas.end_world(lighting.look);
    }

    /// Draws the second ball where the player has it (`steered`), or else where the run has it.
    pub fn draw_second_ball(
        &self,
        canvas: &mut Canvas,
        view: &SlopeView,
        game: &Snowball,
        steered: Option<Vec2>,
    ) {
        if self.second_ball_scale <= 0.02 {
            return;
        }
        let at = steered.or(self.recorded_second_ball(view, game));
        let radius = aim::SECOND_BALL_RADIUS * self.second_ball_scale;
        ball::draw_second_ball(
            canvas,
            at.unwrap_or(aim::second_ball_home(view)),
            radius,
            self.time,
        );
    }

    fn recorded_second_ball(&self, view: &SlopeView, game: &Snowball) -> Option<Vec2> {
        if game.mountain.is_some() {
            return Some(view.point(self.flying_ball.ahead, self.flying_ball.x, 120.0)?.at);
        }
        // Version 1 records a place on the screen. A bot has no screen, so its ball is shown at
        // whatever it last destroyed.
        if let Some(at) = game.second_ball {
            return Some(aim::from_projection(view, Vec2::from_array(at.map(f32::from))));
        }
        let entity = self.last_smashed?;
        Some(view.point(view.position.until(entity.segment).max(14.0), entity.x, 120.0)?.at)
    }
}
