//! The super item's second ball, which destroys the hazards that it touches.

use crate::{Entity, Event, Input, Snowball};

/// An input gives `x` in hundredths.
const X_STEPS: f32 = 100.0;
const HOME_AHEAD: f32 = 14.0;

/// A place on the slope, relative to the ball's distance down it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SecondBall {
    pub x: f32,
    pub ahead: f32,
}

impl SecondBall {
    pub const HOME: Self = Self { x: 0.0, ahead: HOME_AHEAD };

    /// The input that sends the second ball here.
    pub fn as_input(self) -> [i16; 2] {
        [(self.x * X_STEPS).round() as i16, self.ahead.round() as i16]
    }
}

impl Snowball {
    pub(crate) fn use_second_ball(&mut self, input: Input, events: &mut Vec<Event>) {
        self.second_ball = if self.is_super() { input.second_ball } else { None };
        let touched = if !self.is_super() {
            self.flying_ball = SecondBall::HOME;
            None
        } else if self.rules.mountain.is_some() {
            self.fly_second_ball()
        } else {
            input.smash.and_then(|id| self.in_reach(id)).filter(|it| it.threat().is_some())
        };
        if let Some(entity) = touched {
            self.entities.remove(entity.id);
            self.stats.smashed += 1;
            self.stats.coins += self.rules.smash_coins;
            events.push(Event::Smashed(entity));
        }
    }

    /// Moves it toward the place that the input asks for, and returns what it then touches.
    fn fly_second_ball(&mut self) -> Option<Entity> {
        let rules = &self.rules.mountain?.second_ball;
        let ball = &mut self.flying_ball;
        if let Some([x, ahead]) = self.second_ball.map(|at| at.map(f32::from)) {
            let [across, down] = rules.speed;
            ball.x += ((x / X_STEPS).clamp(-1.5, 1.5) - ball.x).clamp(-across, across);
            ball.ahead += (ahead.clamp(0.0, rules.max_ahead) - ball.ahead).clamp(-down, down);
        }
        let ball = *ball;
        let depth = rules.depth[0] + rules.depth[1] * ball.ahead;
        let is_touched = |entity: &&Entity| {
            let Some(hazard) = entity.threat().filter(|&it| !self.ball.is_safe_from(it)) else {
                return false;
            };
            (self.position.until(entity.segment) - ball.ahead).abs() <= depth
                && (self.x_now(entity) - ball.x).abs()
                    <= self.rules.hazard(hazard).half_width + rules.radius
        };
        self.entities.ahead().find(is_touched).copied()
    }
}
