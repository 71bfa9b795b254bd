//! How each shape rolls, tumbles and squashes.

use quarters_canvas::motion::{Since, approach, sway};
use shape_rules::Rules;
use shape_rules::{Body, Event, Flight, Shape};

use super::Pose;

const MORPH_TIME: f32 = 0.45;

struct Manner {
    /// Turns for each unit of ground. One that does not roll settles on a side.
    roll: f32,
    sides: f32,
    /// Turns in a whole jump.
    tumble: f32,
    /// How far a landing squashes it, how fast it springs back, and for how many seconds.
    softness: f32,
    hertz: f32,
    seconds: f32,
}

fn manner(shape: Shape) -> Manner {
    let (roll, sides, tumble, softness, hertz, seconds) = match shape {
        Shape::Circle => (0.2, 1.0, 0.6, 0.42, 4.0, 0.5),
        Shape::Square => (0.0, 4.0, 0.5, 0.3, 3.0, 0.22),
        Shape::Triangle => (0.0, 3.0, 2.0 / 3.0, 0.26, 7.0, 0.35),
        Shape::Star => (0.11, 5.0, 1.0, 0.34, 5.0, 0.6),
    };
    Manner { roll, sides, tumble, softness, hertz, seconds }
}

pub struct Gait {
    pose: Pose,
    morphed: Since,
    jumped: Since,
    landed: Since,
    /// How hard the last landing was; 1 is from a level jump.
    impact: f32,
    /// The stretch that it keeps up through a trick.
    lean: f32,
}

impl Gait {
    pub fn new(shape: Shape) -> Self {
        let (morphed, jumped, landed) = Default::default();
        Self { pose: Pose::at_rest(shape, 0.0), morphed, jumped, landed, impact: 0.0, lean: 1.0 }
    }

    pub fn pose(&self) -> Pose {
        self.pose
    }

    pub fn react(&mut self, event: &Event) {
        match *event {
            Event::Jumped | Event::Trick(Shape::Circle) => self.jumped = Since::NOW,
            Event::Landed { slope } => {
                (self.landed, self.impact) = (Since::NOW, (slope.abs() / 2.0).min(1.5));
            }
            Event::Bumped => (self.landed, self.impact) = (Since::NOW, 0.6),
            Event::Crashed => {
                (self.pose.is_dazed, self.landed, self.impact) = (true, Since::NOW, -1.2);
            }
            _ => {}
        }
    }

    /// `run` is the ground covered in these `seconds`.
    pub fn animate(&mut self, rules: &Rules, shape: Shape, body: &Body, run: f32, seconds: f32) {
        if shape != self.pose.shape {
            (self.pose.morph.0, self.pose.shape, self.morphed) =
                (self.pose.shape, shape, Since::NOW);
        }
        for since in [&mut self.morphed, &mut self.jumped, &mut self.landed] {
            since.advance(seconds);
        }
        let (manner, pose) = (manner(shape), &mut self.pose);
        let is_held = matches!(body.flight, Flight::Held(_));
        let is_dropping = shape == Shape::Square && body.flight == Flight::Falling;
        let nearest =
            |offset: f32| ((pose.turns - offset) * manner.sides).round() / manner.sides + offset;
        let resting_turns = match shape {
            Shape::Triangle if is_held => Some(nearest(0.25)),
            Shape::Star if is_held => Some(nearest(0.0) + 0.02 * sway(pose.time, 3.0)),
            _ if is_dropping || body.is_grounded() && manner.roll == 0.0 => Some(nearest(0.0)),
            _ => None,
        };
        match resting_turns {
            Some(turns) => approach(&mut pose.turns, turns, 0.03, seconds),
            None if body.is_grounded() => pose.turns += manner.roll * run,
            None => pose.turns += manner.tumble * run / rules.jump.length,
        }
        pose.turns %= 1.0;

        let lean = if is_held {
            0.78
        } else if is_dropping {
            1.3
        } else {
            1.0
        };
        approach(&mut self.lean, lean, 0.04, seconds);
        approach(&mut pose.footing, f32::from(body.is_grounded()), 0.03, seconds);
        approach(&mut pose.gaze, (body.slope / 2.0).clamp(-1.0, 1.0), 0.06, seconds);
        let squash =
            manner.softness * self.impact * self.landed.wobble(manner.seconds, manner.hertz);
        let trot = if manner.roll == 0.0 { 0.035 * sway(pose.time, manner.hertz) } else { 0.0 };
        pose.stretch = self.lean * (1.0 - squash + 0.35 * self.jumped.wobble(0.3, 2.5))
            + trot * pose.footing * f32::from(run > 0.0);
        pose.morph.1 = self.morphed.rising(MORPH_TIME);
        pose.time += seconds;
    }
}
