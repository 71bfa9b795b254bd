//! The steps of a tick: the head start, the player's move, crashes and the shield, scrolling, the
//! route and the timers.

use quarters_rules::Ticks;

use crate::dimensions::{MARGIN, VIEW_BEHIND};
use crate::{AirState, Body, Event, Input, Phase, RunSpeed, Runner, StepResult, StyleMove};

/// How long a crash is shown in practice.
const RESPAWN_DELAY: Ticks = Ticks(30);

impl Runner {
    pub(crate) fn begin_tick(&mut self) {
        self.last_dx = 0.0;
        self.height.begin_tick();
        for pickup in &mut self.pickups {
            pickup.x.begin_tick();
            pickup.y.begin_tick();
        }
    }

    pub(crate) fn fly(&mut self, events: &mut Vec<Event>) {
        if self.age.is_zero() {
            events.push(Event::HeadStartBegan);
        }
        let head_start = self.rules.head_start;
        let flown = self.distance as f32;
        let left = self.setup.head_start_length(self.rules) - flown;
        let thrust = (flown.min(left) / head_start.ramp_distance).clamp(0.0, 1.0);
        self.body.x =
            RunSpeed(self.speed.0 + (head_start.speed - self.speed.0) * thrust.sqrt()).per_tick();
        self.body.y += (head_start.height - self.body.y) * head_start.climb_fraction;
        self.body.air_state = AirState::Falling;
        if self.body.x >= left {
            self.phase = Phase::Running;
            events.push(Event::HeadStartEnded);
        }
    }

    pub(crate) fn move_player(&mut self, input: Input, events: &mut Vec<Event>) {
        let shape = self.shape_state.shape;
        self.is_jump_held &= input.held;
        let jumps_again =
            self.rules.held_button_jumps && self.is_jump_held && self.body.is_grounded();
        let press = input.press || jumps_again;
        let before = self.body;
        let dx = self.speed.per_tick();
        let step = self.body.step(self.rules, press, shape, dx, &self.terrain.obstacles);
        if input.press {
            // A square's drop lands before a finger can lift, and must not bounce.
            self.is_jump_held = input.held && !step.tricked;
        }
        if step.jumped {
            self.stats.jumps += 1;
            self.record_jump(jumps_again && !input.press);
        }
        self.stats.tricks[shape as usize] += u32::from(step.tricked);
        if self.body.is_grounded() {
            self.underfoot = step.support.map(|index| self.platforms()[index].kind);
        }
        self.report_step(&before, &step, events);
        self.award_style(&before, &step, events);
        if let Some(platform) = step.hit {
            self.hit(platform, events);
        }
    }

    fn report_step(&self, before: &Body, step: &StepResult, events: &mut Vec<Event>) {
        let is_lifted = |body: &Body| body.is_in_updraught(self.rules, self.obstacles());
        let happenings = [
            (step.jumped, Event::Jumped),
            (step.used_orb, Event::OrbUsed),
            (step.tricked, Event::Trick(self.shape_state.shape)),
            (step.bumped, Event::Bumped),
            (step.landed.is_some(), Event::Landed { slope: step.landed.unwrap_or(0.0) }),
            (step.crumbled, Event::Crumbled),
            (step.sprang, Event::Sprang),
            (step.flipped, Event::Flipped),
            (is_lifted(&self.body) && !is_lifted(before), Event::UpdraughtEntered),
        ];
        for (has_happened, event) in happenings {
            if has_happened {
                events.push(event);
            }
        }
    }

    fn award_style(&mut self, before: &Body, step: &StepResult, events: &mut Vec<Event>) {
        let bodies = [before, &self.body];
        if let Some(made) = StyleMove::of_step(self.rules, bodies, step, self.obstacles()) {
            let multiplier = self.multiplier();
            let points = self.style.add(self.rules, made, self.chain_length());
            let is_multiplier_up = self.multiplier() > multiplier;
            events.push(Event::Styled { made, points, is_multiplier_up });
        }
    }

    pub(crate) fn end_style_chain(&mut self, events: &mut Vec<Event>) {
        if self.style.end_chain(self.rules) && !self.has_crashed() {
            events.push(Event::MultiplierLost);
        }
    }

    fn crash(&mut self) {
        self.phase = Phase::Crashed;
        if let Some(run) = &mut self.course_run {
            run.crashes += 1;
            if self.setup.practice {
                self.phase = Phase::Respawning(RESPAWN_DELAY);
                self.style.end_chain(self.rules);
            }
        }
    }

    fn hit(&mut self, platform: usize, events: &mut Vec<Event>) {
        if self.shield_grace.is_zero() {
            if !self.has_shield {
                return self.crash();
            }
            self.has_shield = false;
            self.phase = Phase::Waiting(self.rules.hit_pause);
            events.push(Event::ShieldBroke);
            self.end_style_chain(events);
        }
        // Each smash renews the grace, so it never runs out inside a wall.
        self.shield_grace = self.rules.shield_grace;
        let smashed = self.terrain.obstacles.platforms.remove(platform);
        events.push(Event::Smashed(smashed.moved(-self.body.x)));
    }

    /// Moves the player back to `x` = 0, and the course by the same distance.
    pub(crate) fn scroll(&mut self, events: &mut Vec<Event>) {
        let dx = std::mem::take(&mut self.body.x);
        let milestones = self.metres() / self.rules.milestone;
        self.last_dx = dx;
        self.height.now = self.body.y;
        self.distance += f64::from(dx);
        if self.metres() / self.rules.milestone > milestones && self.course_run.is_none() {
            events.push(Event::Milestone {
                metres: self.metres() / self.rules.milestone * self.rules.milestone,
            });
        }
        let player_y = self.body.middle();
        let magnet = self.setup.magnet.radius(self.rules);
        self.pickups.retain_mut(|pickup| {
            pickup.scroll_or_attract(self.rules, dx, player_y, magnet);
            pickup.x.now > -VIEW_BEHIND - MARGIN
        });
        self.terrain.scroll(dx);
        self.spawn_pickups();
    }

    pub(crate) fn follow_route(&mut self, events: &mut Vec<Event>) {
        let Some(route) = &mut self.terrain.route else { return };
        if route.follow(self.distance) {
            events.push(Event::WorldEntered(route.visit().world));
        }
        if let Some(fork) = route.fork_ahead(self.distance)
            && route.fork_ahead(self.distance - f64::from(self.last_dx)).is_none()
        {
            self.shape_state.offer(fork.shape);
            events.push(Event::ForkAnnounced(fork.shape));
        }
    }

    pub(crate) fn run_timers(&mut self, events: &mut Vec<Event>) {
        self.age += Ticks::ONE;
        self.shape_state.tick();
        self.shield_grace.count_down();
        self.style.distance_left -= self.last_dx;
        if self.style.distance_left <= 0.0 {
            self.end_style_chain(events);
        }
        self.speed = self.speed_after_tick(self.speed, self.distance);
        self.stats.peak_speed.0 = self.stats.peak_speed.0.max(self.speed.0);
        if self.is_at_top_speed() {
            self.stats.time_at_top_speed += Ticks::ONE;
        }
        if self.stats.wrong_shapes == 0 {
            self.stats.metres_before_wrong_shape = self.metres();
        }
    }

    /// A set course keeps to its tempo, and an endless run gains speed.
    pub(crate) fn speed_after_tick(&self, mut speed: RunSpeed, distance: f64) -> RunSpeed {
        if self.course_run.is_none() {
            let gain = self.rules.acceleration * Ticks::ONE.as_seconds();
            speed.change(self.rules, gain, distance as f32);
        }
        speed
    }
}
