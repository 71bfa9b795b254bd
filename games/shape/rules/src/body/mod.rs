//! The player's body, and what a press does to it: a jump, a jump from an orb, or a trick. The
//! game, the bots and the solver all move by its one step function.

mod motion;

use quarters_rules::Ticks;

use crate::dimensions::SIZE;
use crate::{Obstacles, Rules, Shape, Zone, ZoneKind};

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
    /// Gravity pulls it up, so it runs along the undersides of platforms.
    pub is_upside_down: bool,
    pub footing: Footing,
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
    /// The body has jumped from an orb, and falls more slowly until it lands. That orb is spent,
    /// and its reach ends this far ahead.
    Floating(f32),
}

/// How the body stands with a crumbling ledge.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Footing {
    #[default]
    Firm,
    /// The body has run this far along one.
    Cracking(f32),
    /// The one whose top is at this height has given way, and the body is falling through it.
    Broken(f32),
}

/// What one step did.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct StepResult {
    pub jumped: bool,
    pub used_orb: bool,
    pub tricked: bool,
    pub bumped: bool,
    /// The body's slope as it landed, as if gravity pulled down.
    pub landed: Option<f32>,
    /// The index of the platform that the body is standing on.
    pub support: Option<usize>,
    pub crumbled: bool,
    pub sprang: bool,
    pub flipped: bool,
    /// The index of the platform that the body ran into and is now touching.
    pub hit: Option<usize>,
}

/// Equal for two bodies at one `x` only if they will move alike.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct BodyKey {
    numbers: [u32; 4],
    variants: [u8; 4],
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

    /// Whether the body has jumped or been thrown, rather than run off an edge.
    pub fn is_flying(&self) -> bool {
        !matches!(self.air_state, AirState::Grounded | AirState::OffEdge(_))
    }

    pub fn middle(&self) -> f32 {
        self.y + SIZE / 2.0
    }

    /// The direction in which the body jumps: 1, or −1 when it is upside down.
    pub fn up(&self) -> f32 {
        if self.is_upside_down { -1.0 } else { 1.0 }
    }

    pub fn key(&self) -> BodyKey {
        let (air, flown) = match self.air_state {
            AirState::Grounded => (0, 0.0),
            AirState::OffEdge(past) => (1, past),
            AirState::Jumping => (2, 0.0),
            AirState::Straight(left) => (3, left),
            AirState::Falling => (4, 0.0),
            AirState::Floating(spent) => (5, spent),
        };
        let (footing, crumbled) = match self.footing {
            Footing::Firm => (0, 0.0),
            Footing::Cracking(run) => (1, run),
            Footing::Broken(top) => (2, top),
        };
        BodyKey {
            numbers: [self.y, self.slope, flown, crumbled].map(f32::to_bits),
            variants: [air, footing, self.jump_buffer.0 as u8, self.is_upside_down.into()],
        }
    }

    fn is_in(&self, rules: &Rules, zone: &Zone, kind: ZoneKind) -> bool {
        zone.kind == kind
            && !self.is_grounded()
            && zone.reach(rules).contains(self.x, self.middle())
    }

    /// The orb that a press would jump from.
    pub fn orb_in_reach(&self, rules: &Rules, obstacles: &Obstacles) -> Option<Zone> {
        let is_spent = |orb: &Zone| match self.air_state {
            AirState::Floating(spent) => orb.reach(rules).right - self.x < spent + SIZE / 2.0,
            _ => false,
        };
        obstacles
            .zones
            .iter()
            .copied()
            .find(|it| self.is_in(rules, it, ZoneKind::Orb) && !is_spent(it))
    }

    pub fn is_in_updraught(&self, rules: &Rules, obstacles: &Obstacles) -> bool {
        obstacles.zones.iter().any(|zone| self.is_in(rules, zone, ZoneKind::Updraught))
    }

    /// Advances the body by one tick, in which it moves `dx` forward.
    pub fn step(
        &mut self,
        rules: &Rules,
        press: bool,
        shape: Shape,
        dx: f32,
        obstacles: &Obstacles,
    ) -> StepResult {
        let can_jump = match self.air_state {
            AirState::Grounded => true,
            AirState::OffEdge(past) => past <= rules.edge_grace,
            _ => false,
        };
        let wants_to_jump = press || !self.jump_buffer.is_zero();
        let orb = if wants_to_jump { self.orb_in_reach(rules, obstacles) } else { None };
        let jumped = can_jump && wants_to_jump && orb.is_none();
        // A press just before a landing or an orb means the next jump, even if the trick is unused.
        let tricked = press
            && orb.is_none()
            && self.air_state == AirState::Jumping
            && !self.can_jump_soon(rules, shape, dx, obstacles);
        self.jump_buffer.count_down();
        if let Some(orb) = orb {
            // Every jump from an orb starts at its height, so errors never add up along a chain.
            self.y = orb.bottom;
            self.launch(rules.mechanics.orb_jump.slope);
            self.air_state = AirState::Floating(orb.reach(rules).right - self.x);
        } else if jumped {
            self.launch(rules.jump.slope);
        } else if tricked {
            self.start_trick(rules, shape);
        } else if press {
            self.jump_buffer = rules.jump_buffer;
        }
        let moved = self.advance(rules, shape, dx, obstacles);
        StepResult { jumped, used_orb: orb.is_some(), tricked, ..moved }
    }

    fn launch(&mut self, slope: f32) {
        self.slope = slope * self.up();
        self.air_state = AirState::Jumping;
        self.jump_buffer = Ticks::ZERO;
        self.footing = Footing::Firm;
    }

    fn start_trick(&mut self, rules: &Rules, shape: Shape) {
        let slope = match shape {
            Shape::Circle => rules.hop_slope,
            Shape::Square => rules.drop_slope,
            Shape::Triangle => 0.0,
            Shape::Star => rules.glide_slope,
        };
        self.slope = slope * self.up();
        self.air_state = match shape {
            Shape::Circle | Shape::Square => AirState::Falling,
            Shape::Triangle => AirState::Straight(rules.dash_length),
            Shape::Star => AirState::Straight(rules.glide_length),
        };
    }

    /// Whether a copy of the body lands or reaches an orb, without crashing, while a press would
    /// still be buffered.
    fn can_jump_soon(
        mut self,
        rules: &Rules,
        shape: Shape,
        dx: f32,
        obstacles: &Obstacles,
    ) -> bool {
        for _ in 0..rules.jump_buffer.0 {
            let step = self.advance(rules, shape, dx, obstacles);
            if step.hit.is_some() {
                return false;
            }
            if step.landed.is_some() || self.orb_in_reach(rules, obstacles).is_some() {
                return true;
            }
        }
        false
    }
}
