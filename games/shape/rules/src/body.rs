//! Running, jumping and tricks. The game, the bots and the solver all move by this one step.

use quarters_rules::Ticks;

use crate::dimensions::SIZE;
use crate::{Platform, Rules, Shape};

/// The player as a box: `x` is its middle, and `y` its underside.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Body {
    pub x: f32,
    pub y: f32,
    /// Rise over run.
    pub slope: f32,
    pub flight: Flight,
    /// How much longer an early press is remembered.
    pub(crate) buffered: Ticks,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Flight {
    #[default]
    Grounded,
    /// This far past an edge, without a jump.
    OffEdge(f32),
    /// With its trick still to use.
    Jumping,
    /// A dash or a glide: a straight line for so much further.
    Held(f32),
    Falling,
}

/// What one step did, in the order that it can happen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stride {
    pub jumped: bool,
    pub tricked: bool,
    pub bumped: bool,
    /// The slope that it landed at.
    pub landed: Option<f32>,
    /// The index of the platform that it ran into. The body is left touching it.
    pub hit: Option<usize>,
}

impl Body {
    pub fn standing(x: f32, y: f32) -> Self {
        Self { x, y, ..Self::default() }
    }

    pub fn is_grounded(&self) -> bool {
        self.flight == Flight::Grounded
    }

    /// Whether it is running, and will go on so unless it is pressed or the floor ends.
    pub fn is_settled(&self) -> bool {
        self.is_grounded() && self.buffered.is_zero()
    }

    pub fn middle(&self) -> f32 {
        self.y + SIZE / 2.0
    }

    /// Moves `run` forward, which is one tick's worth.
    pub fn step(
        &mut self,
        rules: &Rules,
        press: bool,
        shape: Shape,
        run: f32,
        platforms: &[Platform],
    ) -> Stride {
        let can_jump = match self.flight {
            Flight::Grounded => true,
            Flight::OffEdge(past) => past <= rules.edge_grace,
            Flight::Jumping | Flight::Held(_) | Flight::Falling => false,
        };
        let jumped = can_jump && (press || !self.buffered.is_zero());
        // A press just before landing means the next jump, even with a trick in hand.
        let tricked =
            press && self.flight == Flight::Jumping && !self.lands_soon(rules, run, platforms);
        self.buffered.count_down();
        if jumped {
            (self.slope, self.flight, self.buffered) =
                (rules.jump.slope, Flight::Jumping, Ticks::ZERO);
        } else if tricked {
            (self.slope, self.flight) = Self::trick(rules, shape);
        } else if press {
            self.buffered = rules.jump_buffer;
        }
        Stride { jumped, tricked, ..self.advance(rules, run, platforms) }
    }

    fn trick(rules: &Rules, shape: Shape) -> (f32, Flight) {
        match shape {
            Shape::Circle => (rules.hop_slope, Flight::Falling),
            Shape::Square => (rules.drop_slope, Flight::Falling),
            Shape::Triangle => (0.0, Flight::Held(rules.dash_length)),
            Shape::Star => (rules.glide_slope, Flight::Held(rules.glide_length)),
        }
    }

    fn lands_soon(mut self, rules: &Rules, run: f32, platforms: &[Platform]) -> bool {
        let mut strides = (0..rules.jump_buffer.0).map(|_| self.advance(rules, run, platforms));
        let contact = strides.find(|stride| stride.landed.is_some() || stride.hit.is_some());
        contact.is_some_and(|stride| stride.hit.is_none())
    }

    fn advance(&mut self, rules: &Rules, run: f32, platforms: &[Platform]) -> Stride {
        let gravity = if matches!(self.flight, Flight::Held(_)) { 0.0 } else { rules.jump.gravity };
        let Self { x, y, slope, .. } = *self;
        let height_after = |run: f32| y + (slope - gravity * run / 2.0) * run;
        let front = x + SIZE / 2.0;

        // The underside stays between these two.
        let (mut floor, mut ceiling) = (0.0_f32, f32::INFINITY);
        let reached = platforms.iter().take_while(|platform| platform.left < front + run);
        for (index, platform) in reached.enumerate() {
            if platform.right <= x + run - SIZE / 2.0 {
                continue;
            }
            // Judged where the two meet, not where the tick ends, so speed changes no outcome.
            let gap = (platform.left - front).max(0.0);
            let height = height_after(gap).min(ceiling).max(floor);
            if height > platform.top - rules.corner_grace {
                floor = floor.max(platform.top);
            } else if height + SIZE < platform.bottom + rules.corner_grace {
                ceiling = ceiling.min(platform.bottom - SIZE);
            } else {
                (self.x, self.y) = (x + gap, height);
                return Stride { hit: Some(index), ..Stride::default() };
            }
        }

        (self.x, self.y, self.slope) = (x + run, height_after(run), slope - gravity * run);
        self.flight = match self.flight {
            Flight::Grounded => Flight::OffEdge(run),
            Flight::OffEdge(past) => Flight::OffEdge(past + run),
            Flight::Held(left) if left > run => Flight::Held(left - run),
            Flight::Held(_) => Flight::Falling,
            flight @ (Flight::Jumping | Flight::Falling) => flight,
        };
        self.keep_between(floor, ceiling, slope == 0.0 && y == floor)
    }

    fn keep_between(&mut self, floor: f32, ceiling: f32, was_running: bool) -> Stride {
        let mut stride = Stride::default();
        if self.y > ceiling {
            stride.bumped = self.slope > 0.0;
            (self.y, self.slope) = (ceiling, self.slope.min(0.0));
        }
        if self.y <= floor {
            self.y = floor;
            if self.slope <= 0.0 {
                stride.landed = (!was_running).then_some(self.slope);
                (self.slope, self.flight) = (0.0, Flight::Grounded);
            }
        }
        stride
    }
}
