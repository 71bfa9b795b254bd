//! Animates the player: how each shape rolls, tumbles and squashes.

use quarters_canvas::motion::{Since, approach, sway};
use shape_rules::{AirState, Body, Event, Rules, Shape};

use super::pose::Pose;

const MORPH_SECONDS: f32 = 0.45;

struct MotionStyle {
    /// Turns per unit of ground. A shape that does not roll settles on a side.
    roll: f32,
    sides: f32,
    /// Turns in a whole jump.
    tumble: f32,
    /// How far a landing squashes the shape.
    softness: f32,
    /// How fast the shape wobbles after a landing.
    hertz: f32,
    /// How long the wobble lasts.
    seconds: f32,
}

fn style(shape: Shape) -> MotionStyle {
    match shape {
        Shape::Circle => MotionStyle {
            roll: 0.2,
            sides: 1.0,
            tumble: 0.6,
            softness: 0.42,
            hertz: 4.0,
            seconds: 0.5,
        },
        Shape::Square => MotionStyle {
            roll: 0.0,
            sides: 4.0,
            tumble: 0.5,
            softness: 0.3,
            hertz: 3.0,
            seconds: 0.22,
        },
        Shape::Triangle => MotionStyle {
            roll: 0.0,
            sides: 3.0,
            tumble: 2.0 / 3.0,
            softness: 0.26,
            hertz: 7.0,
            seconds: 0.35,
        },
        Shape::Star => MotionStyle {
            roll: 0.11,
            sides: 5.0,
            tumble: 1.0,
            softness: 0.34,
            hertz: 5.0,
            seconds: 0.6,
        },
    }
}

pub struct Animator {
    pose: Pose,
    since_morph: Since,
    since_jump: Since,
    since_landing: Since,
    /// How hard the last landing was; 1 is from a level jump.
    impact: f32,
    /// The stretch that is held throughout a trick.
    trick_stretch: f32,
}

impl Animator {
    pub fn new(shape: Shape) -> Self {
        Self {
            pose: Pose::at_rest(shape, 0.0),
            since_morph: Since::default(),
            since_jump: Since::default(),
            since_landing: Since::default(),
            impact: 0.0,
            trick_stretch: 1.0,
        }
    }

    pub fn pose(&self) -> Pose {
        self.pose
    }

    pub fn react(&mut self, event: &Event) {
        match *event {
            Event::Jumped | Event::Sprang | Event::OrbUsed | Event::Trick(Shape::Circle) => {
                self.since_jump = Since::NOW
            }
            Event::Landed { slope } => {
                self.since_landing = Since::NOW;
                self.impact = (slope.abs() / 2.0).min(1.5);
            }
            Event::Bumped => {
                self.since_landing = Since::NOW;
                self.impact = 0.6;
            }
            _ => {}
        }
    }

    /// `dx` is the ground covered in these `seconds`.
    pub fn animate(&mut self, rules: &Rules, shape: Shape, body: &Body, dx: f32, seconds: f32) {
        if shape != self.pose.shape {
            self.pose.morph_from = self.pose.shape;
            self.pose.shape = shape;
            self.since_morph = Since::NOW;
        }
        for since in [&mut self.since_morph, &mut self.since_jump, &mut self.since_landing] {
            since.advance(seconds);
        }
        let style = style(shape);
        let pose = &mut self.pose;
        let is_straight_flight = matches!(body.air_state, AirState::Straight(_));
        let is_dropping = shape == Shape::Square && body.air_state == AirState::Falling;
        let nearest =
            |offset: f32| ((pose.turns - offset) * style.sides).round() / style.sides + offset;
        let resting_turns = match shape {
            Shape::Triangle if is_straight_flight => Some(nearest(0.25)),
            Shape::Star if is_straight_flight => Some(nearest(0.0) + 0.02 * sway(pose.time, 3.0)),
            _ if is_dropping || body.is_grounded() && style.roll == 0.0 => Some(nearest(0.0)),
            _ => None,
        };
        match resting_turns {
            Some(turns) => approach(&mut pose.turns, turns, 0.03, seconds),
            None if body.is_grounded() => pose.turns += style.roll * dx,
            None => pose.turns += style.tumble * dx / rules.jump.length,
        }
        pose.turns %= 1.0;

        let trick_stretch = if is_straight_flight {
            0.78
        } else if is_dropping {
            1.3
        } else {
            1.0
        };
        approach(&mut self.trick_stretch, trick_stretch, 0.04, seconds);
        approach(&mut pose.ground_contact, f32::from(body.is_grounded()), 0.03, seconds);
        approach(&mut pose.gaze, (body.slope * body.up() / 2.0).clamp(-1.0, 1.0), 0.06, seconds);
        approach(&mut pose.upright, body.up(), 0.05, seconds);
        let squash =
            style.softness * self.impact * self.since_landing.wobble(style.seconds, style.hertz);
        let running_bounce =
            if style.roll == 0.0 { 0.035 * sway(pose.time, style.hertz) } else { 0.0 };
        pose.stretch = self.trick_stretch
            * (1.0 - squash + 0.35 * self.since_jump.wobble(0.3, 2.5))
            + running_bounce * pose.ground_contact * f32::from(dx > 0.0);
        pose.morph_progress = self.since_morph.rising(MORPH_SECONDS);
        pose.time += seconds;
    }
}
