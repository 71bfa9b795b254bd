//! The scene of a run. It holds the progress, the camera, the effects and the HUD.

mod camera;
mod effects;
mod event_effects;
mod ghost;
mod hitboxes;
pub mod item_effects;
pub mod jump_cues;
mod worn_ledges;

use quarters_cabinet::solo::ProgressTracker;
use quarters_cabinet::theme::INK;
use quarters_canvas::Canvas;
use quarters_canvas::sound::Cues;
use shape_rules::Event;

use crate::hud::Hud;
use crate::save::{CourseRecord, Save};
use crate::{Frame, UberShape};
use camera::Camera;
use effects::Effects;
use jump_cues::JumpCues;

pub struct Scene {
    pub progress_tracker: ProgressTracker<UberShape>,
    /// The set course's record from before this run.
    pub record_before: CourseRecord,
    pub best_style_before: u64,
    camera: Camera,
    effects: Effects,
    hud: Hud,
    /// `Some` while the assist is on.
    jump_cues: Option<JumpCues>,
}

impl Scene {
    pub fn new(frame: Frame, save: Option<&Save>) -> Self {
        Self {
            progress_tracker: ProgressTracker::new(save, frame),
            record_before: save.map(|save| save.record_for(frame.game)).unwrap_or_default(),
            best_style_before: save
                .map_or(0, |save| save.best_style.under(frame.game.rules.version).value),
            camera: Camera::new(frame.game),
            effects: Effects::new(frame.game),
            hud: Hud::new(frame.game, save),
            jump_cues: None,
        }
    }

    pub fn react(&mut self, frame: Frame, event: &Event, cues: &mut Cues) {
        self.camera.react(frame, event);
        self.effects.react(frame, event, cues);
        self.hud.react(frame.game, event);
        if let Some(jump_cues) = &mut self.jump_cues {
            jump_cues.react(frame.game, event);
        }
    }

    pub fn animate(&mut self, frame: Frame, seconds: f32, cues: &mut Cues) {
        self.camera.animate(frame, seconds);
        self.effects.animate(frame, seconds, cues);
        if frame.has_hints {
            self.jump_cues.get_or_insert_default().animate(frame.game, cues);
        } else {
            self.jump_cues = None;
        }
        self.hud.animate(frame.game, seconds);
        self.progress_tracker.animate(frame.game, seconds, cues);
    }

    pub fn draw(&self, frame: Frame, canvas: &mut Canvas) {
        let bounds = canvas.bounds();
        let view = self.camera.view(frame, bounds);
        if view.area != bounds {
            canvas.fill(bounds, INK);
        }
        canvas.clipped(view.area, |canvas| {
            self.effects.draw_world(canvas, &view, frame, self.progress_tracker.record());
            if let Some(jump_cues) = &self.jump_cues {
                jump_cues.draw(canvas, &view);
            }
        });
        canvas.faded(self.hud.opacity(), |canvas| {
            self.hud.draw(canvas, &view, frame, &self.progress_tracker)
        });
    }

    pub fn draw_hitboxes(&self, frame: Frame, canvas: &mut Canvas) {
        let view = self.camera.view(frame, canvas.bounds());
        canvas.clipped(view.area, |canvas| hitboxes::draw(canvas, &view, frame));
    }
}
