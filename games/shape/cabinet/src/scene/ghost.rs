//! Animates and draws the ghost: the day's best run, on the daily course.

use quarters_cabinet::theme::{self, SMALL, SPACE};
use quarters_canvas::Canvas;
use quarters_canvas::glam::vec2;
use quarters_canvas::motion::approach;
use quarters_text::text;
use shape_rules::dimensions::VIEW_AHEAD;
use shape_rules::{Look, Shape};

use super::camera::distance_between_ticks;
use crate::figure::animator::Animator;
use crate::world::View;
use crate::{Frame, figure};

/// The ghost as it was last seen, so that it fades where its run ended.
pub struct Ghost {
    animator: Animator,
    distance: f64,
    height: f32,
    opacity: f32,
}

impl Ghost {
    pub fn new(shape: Shape) -> Self {
        Self { animator: Animator::new(shape), distance: 0.0, height: 0.0, opacity: 0.0 }
    }

    pub fn animate(&mut self, frame: Frame, seconds: f32) {
        approach(&mut self.opacity, f32::from(frame.ghost.is_some()), 0.25, seconds);
        let Some(ghost) = frame.ghost else { return };
        let distance = distance_between_ticks(ghost, frame.blend);
        let dx = (distance - self.distance) as f32;
        self.distance = distance;
        self.animator.animate(ghost.rules, ghost.shape_state.shape, &ghost.body, dx, seconds);
        self.height = ghost.height.between(frame.blend);
    }

    /// A ghost that is out of sight stays at the edge, with a label that says how far off it is.
    pub fn draw(&self, canvas: &mut Canvas, view: &View, look: Look) {
        let lead = (self.distance - view.distance) as f32;
        let behind = (view.origin.x - view.area.min.x) / view.unit;
        let x = lead.clamp(0.6 - behind, VIEW_AHEAD - 1.2);
        let is_far = x != lead;
        canvas.faded(if self.opacity > 0.01 { self.opacity } else { 0.0 }, |canvas| {
            let feet = view.point(x, self.height);
            let size = 1.0 - 0.35 * (lead - x).abs().min(1.0);
            canvas.faded(0.3, |canvas| {
                figure::draw(canvas, feet, size * view.unit, self.animator.pose(), look)
            });
            if is_far {
                let label = text!("shape-metres", metres = format!("{lead:+.0}"));
                let safe = canvas.safe_area().inset(4.0 * SPACE);
                let at =
                    (feet - vec2(0.0, 0.6 * view.unit + 2.0 * SPACE)).max(safe.min).min(safe.max);
                canvas.text(at, theme::sign(&label, SMALL));
            }
        });
    }
}
