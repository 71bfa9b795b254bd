//! Updates the parts of a run that are only for show (the ball's animation and track, the ghost,
//! effects, shake and sound). Draws the world from back to front, and the super item's second ball.

use quarters_canvas::Canvas;
use quarters_canvas::glam::Vec2;
use quarters_canvas::motion::{Since, approach, progress};
use quarters_canvas::sound::Cues;
use snowball_rules::{Entity, Event, Item, Snowball};

use super::ball_animator::BallAnimator;
use super::event_effects::EventEffects;
use crate::controls::aim;
use crate::sounds::{self, Ambience};
use crate::view::camera::Camera;
use crate::view::ground::{self, Track};
use crate::view::lighting::Lighting;
use crate::view::slope_view::SlopeView;
use crate::view::{background, entities, scenery};
use crate::{Frame, ball};

pub struct Effects {
    ball_animator: BallAnimator,
    ghost: BallAnimator,
    ghost_fade: f32,
    track: Track,
    events: EventEffects,
    ambience: Ambience,
    /// The hazard that the second ball last destroyed.
    last_smashed: Option<Entity>,
    second_ball_scale: f32,
    since_shake: Since,
    /// The distance rolled, in segments. It wraps, to stay precise.
    travelled: f32,
    time: f32,
}

impl Effects {
    pub fn new(game: &Snowball) -> Self {
        Self {
            ball_animator: BallAnimator::new(game),
            ghost: BallAnimator::new(game),
            ghost_fade: 0.0,
            track: Track::default(),
            events: EventEffects::default(),
            ambience: Ambience::default(),
            last_smashed: None,
            second_ball_scale: 0.0,
            since_shake: Since::default(),
            travelled: 0.0,
            time: 0.0,
        }
    }

    pub fn react(&mut self, frame: Frame, event: &Event, cues: &mut Cues) {
        self.ball_animator.react(event);
        self.events.react(frame.game, event);

        sounds::react(frame.game, event, cues);
        match *event {
            Event::Hurt(_) | Event::Blocked { .. } | Event::Crushed { .. }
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
        let lighting = Lighting::at(game.rules, view.position);
        background::draw(canvas, view, camera, &lighting, self.time);
        ground::draw(canvas, view, &game.slope, &lighting);
        self.track.draw(canvas, view, &lighting);

        let mut entities = game.entities.all().rev().peekable();
        for segment in view.edges.iter().rev().map(|edge| edge.segment) {
            scenery::draw(canvas, view, segment, game.rules.region_at(segment).region, &lighting);
            while let Some(entity) = entities.next_if(|entity| entity.segment >= segment) {
                entities::draw(canvas, view, game, entity, &lighting, self.time);
            }
        }
        // The ball is drawn over all entities. Those that it has passed fade before overlapping it.
        let ghost_opacity = 0.4 * progress(self.ghost_fade, 0.02, 1.0);
        canvas.faded(ghost_opacity, |canvas| self.ghost.draw(canvas, view, &lighting));
        self.ball_animator.draw(canvas, view, &lighting);
        for throw in &game.throws {
            entities::draw_throw(canvas, view, game, throw, blend);
        }
        self.events.draw(canvas, view, game.ball.x.between(blend));
        background::draw_snowfall(canvas, view, camera, self.travelled, self.time);
        canvas.end_world(lighting.look);
    }

    /// Draws the second ball where the player has it (`steered`), or else where a replay recorded
    /// it. A bot has no screen, so its ball is shown at whatever it last destroyed.
    pub fn draw_second_ball(
        &self,
        canvas: &mut Canvas,
        view: &SlopeView,
        game: &Snowball,
        steered: Option<Vec2>,
    ) {
        let recorded = game
            .second_ball
            .map(|at| aim::from_projection(view, Vec2::from_array(at.map(f32::from))));
        let at_last_smashed = self.last_smashed.and_then(|entity| {
            let ahead = view.position.until(entity.segment).max(14.0);
            Some(view.point(ahead, entity.x, 120.0)?.at)
        });
        let at = steered.or(recorded).or(at_last_smashed).unwrap_or(aim::second_ball_home(view));
        if self.second_ball_scale > 0.02 {
            ball::draw_second_ball(
                canvas,
                at,
                aim::SECOND_BALL_RADIUS * self.second_ball_scale,
                self.time,
            );
        }
    }
}
