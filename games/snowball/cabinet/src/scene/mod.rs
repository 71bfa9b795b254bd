//! The scene of a run. It holds the progress, the camera, the input state, the effects and the HUD.

mod ball_animator;
mod effects;
mod event_effects;
mod hitboxes;
mod route_ghost;
pub mod yeti;

use quarters_cabinet::Controls;
use quarters_cabinet::solo::ProgressTracker;
use quarters_canvas::sound::Cues;
use quarters_canvas::{Canvas, Rect};
use snowball_rules::{Event, Input, Snowball};

use crate::controls::InputState;
use crate::descent::{DescentRecord, Trace};
use crate::hud::Hud;
use crate::save::Save;
use crate::view::camera::Camera;
use crate::view::slope_view::{SlopeView, ball_position};
use crate::{Frame, SnowballEffect};
use effects::Effects;

pub struct Scene {
    pub progress_tracker: ProgressTracker<SnowballEffect>,
    /// The camera is not only for show: it decides which pit a tap lands on.
    pub camera: Camera,
    pub input_state: InputState,
    /// The path of a descent so far.
    pub trace: Trace,
    pub best_points_before: u64,
    effects: Effects,
    hud: Hud,
}

impl Scene {
    pub fn new(frame: Frame, save: Option<&Save>) -> Self {
        Self {
            progress_tracker: ProgressTracker::new(save, frame),
            camera: Camera::new(frame.game),
            input_state: InputState::default(),
            trace: Trace::default(),
            best_points_before: save
                .map_or(0, |save| save.best_points.under(frame.game.rules.version).value),
            effects: Effects::new(frame.game, save),
            hud: Hud::new(frame.game, save),
        }
    }

    pub fn view(&self, game: &Snowball, blend: f32, bounds: Rect) -> SlopeView {
        SlopeView::new(game, ball_position(game, blend), &self.camera, bounds)
    }

    /// The best earlier descent that went this run's way.
    pub fn record_to_beat(&self) -> Option<&DescentRecord> {
        self.effects.route_ghost.record()
    }

    pub fn input(&mut self, game: &Snowball, controls: &Controls) -> Input {
        self.trace.follow(game);
        let view = self.view(game, 1.0, controls.viewport.bounds());
        self.input_state.input(game, &view, controls)
    }

    pub fn react(&mut self, frame: Frame, event: &Event, cues: &mut Cues) {
        self.effects.react(frame, event, cues);
        self.hud.react(frame.game, event, self.effects.route_ghost.record());
    }

    pub fn animate(&mut self, frame: Frame, seconds: f32, cues: &mut Cues) {
        let Frame { game, blend, .. } = frame;
        let distance = self.effects.animate(frame, seconds);
        self.camera.follow(game, blend, distance, seconds);
        self.hud.animate(game, &self.input_state, seconds);
        self.progress_tracker.animate(game, seconds, cues);
        self.effects.play_ambience(game, cues);
    }

    pub fn draw(&self, frame: Frame, canvas: &mut Canvas) {
        let view = self.draw_world(frame, canvas);
        self.effects.draw_second_ball(canvas, &view, frame.game, self.input_state.second_ball);
        self.hud.draw(canvas, &view, frame, &self.input_state, &self.progress_tracker);
    }

    pub fn draw_hitboxes(&self, frame: Frame, canvas: &mut Canvas) {
        let view = self.view(frame.game, frame.blend, canvas.bounds().moved(self.effects.shake()));
        hitboxes::draw(canvas, &view, frame);
    }

    /// Draws the slope with no HUD, and returns the view that it was drawn in.
    pub fn draw_world(&self, frame: Frame, canvas: &mut Canvas) -> SlopeView {
        let mut view =
            self.view(frame.game, frame.blend, canvas.bounds().moved(self.effects.shake()));
        view.bounds = canvas.bounds();
        self.effects.draw_world(canvas, &view, &self.camera, frame);
        view
    }
}
