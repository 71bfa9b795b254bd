//! Moves the body through one tick: gravity and updraughts, collisions with platforms, crumbling
//! ledges, springs and gravity portals.

use super::{AirState, Body, Footing, StepResult};
use crate::dimensions::{ROWS, SIZE};
use crate::{Obstacles, Platform, PlatformKind, Rules, Shape, ZoneKind};

/// Gravity turns back above this height, so that nobody falls into the sky for good.
const SKY_LIMIT: f32 = ROWS as f32 * SIZE;

/// A height that the body's underside cannot pass, and the platform that sets it.
#[derive(Clone, Copy)]
struct Limit {
    height: f32,
    platform: Option<usize>,
}

impl Body {
    pub(super) fn advance(
        &mut self,
        rules: &Rules,
        shape: Shape,
        dx: f32,
        obstacles: &Obstacles,
    ) -> StepResult {
        let gravity = self.gravity(rules, obstacles);
        let before = *self;
        let Self { x, y, slope, .. } = before;
        let height_after = |dx: f32| y + (slope - gravity * dx / 2.0) * dx;
        let front = x + SIZE / 2.0;

        let mut floor = Limit { height: 0.0, platform: None };
        let mut ceiling = Limit { height: f32::INFINITY, platform: None };
        let mut has_hazards = false;
        let reached = obstacles.platforms.iter().take_while(|platform| platform.left < front + dx);
        for (index, platform) in reached.enumerate() {
            if platform.right <= x + dx - SIZE / 2.0 || self.is_falling_through(platform) {
                continue;
            }
            if !platform.can_be_stood_on() {
                has_hazards = true;
                continue;
            }
            let Platform { left, bottom, top, .. } = platform.hitbox(rules, x + dx);
            // Contact is tested where the body reaches the platform, so speed changes no outcome.
            let gap = (left - front).max(0.0);
            let height = height_after(gap).min(ceiling.height).max(floor.height);
            if height > top - rules.corner_grace {
                if top >= floor.height {
                    floor = Limit { height: top, platform: Some(index) };
                }
            } else if height + SIZE < bottom + rules.corner_grace {
                if bottom - SIZE <= ceiling.height {
                    ceiling = Limit { height: bottom - SIZE, platform: Some(index) };
                }
            } else {
                self.x = x + gap;
                self.y = height;
                return StepResult { hit: Some(index), ..StepResult::default() };
            }
        }

        self.x = x + dx;
        self.y = height_after(dx);
        self.slope = slope - gravity * dx;
        self.air_state = self.air_state.after(dx);
        let mut step = self.keep_between(rules, floor, ceiling, &before);
        if has_hazards {
            step.hit = self.touched_hazard(rules, shape, &obstacles.platforms);
        }
        if self.is_grounded() {
            step.crumbled =
                self.wear_ledge(rules, dx, step.support.map(|it| obstacles.platforms[it]));
        }
        if step.hit.is_none() {
            self.enter_zones(rules, obstacles, &mut step);
        }
        step
    }

    /// The slope that the body loses over each unit.
    fn gravity(&self, rules: &Rules, obstacles: &Obstacles) -> f32 {
        let mechanics = &rules.mechanics;
        let shortfall = mechanics.updraught_slope - self.slope;
        match self.air_state {
            AirState::Straight(_) => 0.0,
            _ if self.is_in_updraught(rules, obstacles) => {
                -shortfall.max(0.0) * mechanics.updraught_pull
            }
            AirState::Floating(_) => mechanics.orb_jump.gravity * self.up(),
            _ => rules.jump.gravity * self.up(),
        }
    }

    fn is_falling_through(&self, platform: &Platform) -> bool {
        platform.kind == PlatformKind::Crumbling && self.footing == Footing::Broken(platform.top)
    }

    fn keep_between(
        &mut self,
        rules: &Rules,
        floor: Limit,
        ceiling: Limit,
        before: &Self,
    ) -> StepResult {
        let up = self.up();
        let (underfoot, overhead) =
            if self.is_upside_down { (ceiling, floor) } else { (floor, ceiling) };
        let mut step = StepResult::default();
        if (self.y - overhead.height) * up > 0.0 {
            step.bumped = self.slope * up > 0.0;
            self.y = overhead.height;
            if step.bumped {
                self.slope = 0.0;
            }
        }
        // A body stays with a lift that moves away from under it.
        let was_running =
            before.is_grounded() && (before.y - underfoot.height).abs() < rules.corner_grace;
        if was_running || (self.y - underfoot.height) * up <= 0.0 {
            self.y = underfoot.height;
            if was_running || self.slope * up <= 0.0 {
                if !was_running {
                    step.landed = Some(self.slope * up);
                }
                step.support = underfoot.platform;
                self.slope = 0.0;
                self.air_state = AirState::Grounded;
            }
        }
        step
    }

    fn touched_hazard(&self, rules: &Rules, shape: Shape, platforms: &[Platform]) -> Option<usize> {
        platforms.iter().position(|platform| {
            if platform.can_be_stood_on() || platform.kind == PlatformKind::Gate(shape) {
                return false;
            }
            let hitbox = platform.hitbox(rules, self.x);
            hitbox.spans(self.x) && hitbox.bottom < self.y + SIZE && self.y < hitbox.top
        })
    }

    /// Returns true if the ledge underfoot gives way.
    fn wear_ledge(&mut self, rules: &Rules, dx: f32, underfoot: Option<Platform>) -> bool {
        let Some(ledge) = underfoot.filter(|it| it.kind == PlatformKind::Crumbling) else {
            self.footing = Footing::Firm;
            return false;
        };
        let run = if let Footing::Cracking(run) = self.footing { run + dx } else { 0.0 };
        let gives_way = run >= rules.mechanics.crumble_length;
        self.footing = if gives_way { Footing::Broken(ledge.top) } else { Footing::Cracking(run) };
        gives_way
    }

    fn enter_zones(&mut self, rules: &Rules, obstacles: &Obstacles, step: &mut StepResult) {
        let mut is_upside_down = self.is_upside_down && self.y < SKY_LIMIT;
        for zone in &obstacles.zones {
            if !zone.reach(rules).contains(self.x, self.middle()) {
                continue;
            }
            match zone.kind {
                // A late jump must not spoil the spring, so a slower rise is thrown too.
                ZoneKind::Spring(_) if self.slope * self.up() <= rules.jump.slope => {
                    self.launch(rules.mechanics.spring_slope);
                    step.sprang = true;
                }
                ZoneKind::GravityUp => is_upside_down = true,
                ZoneKind::GravityDown => is_upside_down = false,
                ZoneKind::Spring(_) | ZoneKind::Updraught | ZoneKind::Orb => {}
            }
        }
        if is_upside_down != self.is_upside_down {
            self.is_upside_down = is_upside_down;
            self.slope = -rules.mechanics.flip_slope * self.up();
            self.air_state = AirState::Falling;
            step.flipped = true;
        }
    }
}

impl AirState {
    /// The state of a body that has flown `dx` further and touched nothing.
    fn after(self, dx: f32) -> Self {
        match self {
            Self::Grounded => Self::OffEdge(dx),
            Self::OffEdge(past) => Self::OffEdge(past + dx),
            Self::Straight(left) if left > dx => Self::Straight(left - dx),
            Self::Straight(_) => Self::Falling,
            Self::Floating(spent) => Self::Floating(spent - dx),
            Self::Jumping | Self::Falling => self,
        }
    }
}
