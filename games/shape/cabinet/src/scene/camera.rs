//! The camera, which scrolls with the run, keeps the player in sight, pulls back with speed, and
//! shakes on a crash.

use quarters_canvas::Rect;
use quarters_canvas::motion::{Since, Spring, progress};
use shape_rules::dimensions::SIZE;
use shape_rules::{Event, Runner};

use crate::Frame;
use crate::world::View;

pub struct Camera {
    /// The height that must stay in sight, even in a low window.
    focus_height: Spring,
    /// From 0 at the lowest speed to 1 at the highest.
    pull_back: Spring,
    since_shake: Since,
    since_transform: Since,
}

/// How far a game has come, between its last two ticks.
pub fn distance_between_ticks(game: &Runner, blend: f32) -> f64 {
    game.distance - f64::from(game.last_dx * (1.0 - blend))
}

fn pull_back(game: &Runner) -> f32 {
    progress(game.speed.0, game.rules.first_min_speed, game.rules.top_speed)
}

impl Camera {
    pub fn new(game: &Runner) -> Self {
        Self {
            focus_height: Spring::at(game.body.middle()),
            pull_back: Spring::at(pull_back(game)),
            since_shake: Since::default(),
            since_transform: Since::default(),
        }
    }

    pub fn react(&mut self, frame: Frame, event: &Event) {
        match event {
            _ if !frame.shake_and_flash => {}
            Event::Crashed | Event::Smashed(_) => self.since_shake = Since::NOW,
            Event::Transformed { .. } => self.since_transform = Since::NOW,
            _ => {}
        }
    }

    pub fn animate(&mut self, frame: Frame, seconds: f32) {
        let middle = frame.game.height.between(frame.blend) + SIZE / 2.0;
        self.since_shake.advance(seconds);
        self.since_transform.advance(seconds);
        self.focus_height.follow(middle + 0.6, 0.2, seconds);
        // A player who has turned shakes off gets a camera that does not zoom.
        let target = if frame.shake_and_flash { pull_back(frame.game) } else { 0.7 };
        self.pull_back.follow(target - 0.5 * self.since_transform.fading(0.4), 0.45, seconds);
    }

    pub fn view(&self, frame: Frame, bounds: Rect) -> View {
        let distance = distance_between_ticks(frame.game, frame.blend);
        let mut view = View::new(bounds, distance, self.focus_height.value, self.pull_back.value);
        view.origin += 0.18 * view.unit * self.since_shake.shake(0.3);
        view
    }
}
