//! The player's body: running, jumping, tricks and collisions with platforms. The game, the bots
//! and the solver all move by its one step function.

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
    pub air_state: AirState,
    /// How much longer an early press stays in the jump buffer.
    pub(crate) jump_buffer: Ticks,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum AirState {
    #[default]
    Grounded,
    /// The body has run this far past an edge without jumping.
    OffEdge(f32),
    /// The body has jumped and can still use its trick.
    Jumping,
    /// A dash or a glide: the body flies straight, without gravity, for this much further.
    Straight(f32),
    Falling,
}

/// What one step did, in the order that it can happen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct StepResult {
    pub jumped: bool,
    pub tricked: bool,
    pub bumped: bool,
    /// The body's slope as it landed.
    pub landed: Option<f32>,
    /// The index of the platform that the body ran into and is now touching.
    pub hit: Option<usize>,
}

impl Body {
    pub fn standing(x: f32, y: f32) -> Self {
        Self { x, y, ..Self::default() }
    }

    pub fn is_grounded(&self) -> bool {
        self.air_state == AirState::Grounded
    }

    /// Whether the body is on the ground with no buffered jump.
    pub fn is_settled(&self) -> bool {
        self.is_grounded() && self.jump_buffer.is_zero()
    }

    pub fn middle(&self) -> f32 {
        self.y + SIZE / 2.0
    }

    /// Advances the body by one tick, in which it moves `dx` forward.
    pub fn step(
        &mut self,
        rules: &Rules,
        press: bool,
        shape: Shape,
        dx: f32,
        platforms: &[Platform],
    ) -> StepResult {
        let can_jump = match self.air_state {
            AirState::Grounded => true,
            AirState::OffEdge(past) => past <= rules.edge_grace,
            AirState::Jumping | AirState::Straight(_) | AirState::Falling => false,
        };
        let jumped = can_jump && (press || !self.jump_buffer.is_zero());
        // A press just before landing means the next jump, even if the trick is unused.
        let tricked =
            press && self.air_state == AirState::Jumping && !self.lands_soon(rules, dx, platforms);
        self.jump_buffer.count_down();
        if jumped {
            self.slope = rules.jump.slope;
            self.air_state = AirState::Jumping;
            self.jump_buffer = Ticks::ZERO;
        } else if tricked {
            self.start_trick(rules, shape);
        } else if press {
            self.jump_buffer = rules.jump_buffer;
        }
        StepResult { jumped, tricked, ..self.advance(rules, dx, platforms) }
    }

    fn start_trick(&mut self, rules: &Rules, shape: Shape) {
        self.slope = match shape {
            Shape::Circle => rules.hop_slope,
            Shape::Square => rules.drop_slope,
            Shape::Triangle => 0.0,
            Shape::Star => rules.glide_slope,
        };
        self.air_state = match shape {
            Shape::Circle | Shape::Square => AirState::Falling,
            Shape::Triangle => AirState::Straight(rules.dash_length),
            Shape::Star => AirState::Straight(rules.glide_length),
        };
    }

    /// Whether a copy of the body lands, without crashing, while a press would still be buffered.
    fn lands_soon(mut self, rules: &Rules, dx: f32, platforms: &[Platform]) -> bool {
        for _ in 0..rules.jump_buffer.0 {
            let step = self.advance(rules, dx, platforms);
            if step.hit.is_some() {
                return false;
            }
            if step.landed.is_some() {
                return true;
            }
        }
        false
    }

    fn advance(&mut self, rules: &Rules, dx: f32, platforms: &[Platform]) -> StepResult {
        let gravity =
            if matches!(self.air_state, AirState::Straight(_)) { 0.0 } else { rules.jump.gravity };
        let Self { x, y, slope, .. } = *self;
        let height_after = |dx: f32| y + (slope - gravity * dx / 2.0) * dx;
        let front = x + SIZE / 2.0;

        // The body's underside must end the step between `floor` and `ceiling`.
        let mut floor = 0.0_f32;
        let mut ceiling = f32::INFINITY;
        let reached = platforms.iter().take_while(|platform| platform.left < front + dx);
        for (index, platform) in reached.enumerate() {
            if platform.right <= x + dx - SIZE / 2.0 {
                continue;
            }
            // Contact is tested where the body reaches the platform, so speed changes no outcome.
            let gap = (platform.left - front).max(0.0);
            let height = height_after(gap).min(ceiling).max(floor);
            if height > platform.top - rules.corner_grace {
                floor = floor.max(platform.top);
            } else if height + SIZE < platform.bottom + rules.corner_grace {
                ceiling = ceiling.min(platform.bottom - SIZE);
            } else {
                self.x = x + gap;
                self.y = height;
                return StepResult { hit: Some(index), ..StepResult::default() };
            }
        }

        self.x = x + dx;
        self.y = height_after(dx);
        self.slope = slope - gravity * dx;
        self.air_state = match self.air_state {
            AirState::Grounded => AirState::OffEdge(dx),
            AirState::OffEdge(past) => AirState::OffEdge(past + dx),
            AirState::Straight(left) if left > dx => AirState::Straight(left - dx),
            AirState::Straight(_) => AirState::Falling,
            air_state @ (AirState::Jumping | AirState::Falling) => air_state,
        };
        self.keep_between(floor, ceiling, slope == 0.0 && y == floor)
    }

    fn keep_between(&mut self, floor: f32, ceiling: f32, was_running: bool) -> StepResult {
        let mut step = StepResult::default();
        if self.y > ceiling {
            step.bumped = self.slope > 0.0;
            self.y = ceiling;
            self.slope = self.slope.min(0.0);
        }
        if self.y <= floor {
            self.y = floor;
            if self.slope <= 0.0 {
                if !was_running {
                    step.landed = Some(self.slope);
                }
                self.slope = 0.0;
                self.air_state = AirState::Grounded;
            }
        }
        step
    }
}
