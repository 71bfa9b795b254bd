//! The camera, which scrolls with the run, keeps the player in sight and shakes on a crash.

use quarters_canvas::Rect;
use quarters_canvas::motion::{Since, Spring};
use shape_rules::dimensions::SIZE;
use shape_rules::{Event, Runner};

use crate::Frame;
use crate::world::View;

#[derive(Default)]
pub struct Camera {
    /// The height that must stay in sight, even in a low window.
    focus_height: Spring,
    since_shake: Since,
}

/// How far a game has come, between its last two ticks.
pub fn distance_between_ticks(game: &Runner, blend: f32) -> f64 {
    game.distance - f64::from(game.last_dx * (1.0 - blend))
}

impl Camera {
    pub fn react(&mut self, frame: Frame, event: &Event) {
        if frame.shake_and_flash && matches!(event, Event::Crashed | Event::Smashed(_)) {
            self.since_shake = Since::NOW;
        }
    }

    pub fn animate(&mut self, frame: Frame, seconds: f32) {
        let middle = frame.game.height.between(frame.blend) + SIZE / 2.0;
        self.since_shake.advance(seconds);
        self.focus_height.follow(middle + 1.0, 0.2, seconds);
    }

    pub fn view(&self, frame: Frame, bounds: Rect) -> View {
        let distance = distance_between_ticks(frame.game, frame.blend);
        let mut view = View::new(bounds, distance, self.focus_height.value);
        view.origin += 0.18 * view.unit * self.since_shake.shake(0.3);
        view
    }
}
