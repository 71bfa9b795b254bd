//! `Runner`, the state of a run, with its phases and statistics. Its tick flies the head start,
//! moves the player, handles crashes and the shield, scrolls the course and raises the speed.

use quarters_rules::{
    BotKind, Content, Game, Outcome, RulesTable, RulesVersion, Seed, Status, StoredInputTask,
    Ticks, Tracked,
};
use serde::Serialize;

use crate::dimensions::{MARGIN, VIEW_BEHIND};
use crate::stored_input::{InputV1, InputV2};
use crate::terrain::Terrain;
use crate::{AirState, Body, Event, Input, Pickup, Platform, Rules, RunSpeed, Setup, ShapeState};

/// The stage that a run is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    HeadStart,
    Running,
    /// Everything is frozen for this much longer, because the shield broke.
    HitPause(Ticks),
    Crashed,
}

/// What a run has done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RunStats {
    pub coins: u32,
    pub gems: u32,
    pub jumps: u32,
    /// The number of tricks used, indexed by shape.
    pub tricks: [u32; 4],
    pub right_shapes: u32,
    pub wrong_shapes: u32,
    pub transformations: u32,
    /// The distance run before the first wrong shape.
    pub metres_before_wrong_shape: u32,
    pub peak_speed: RunSpeed,
    pub time_at_top_speed: Ticks,
}

/// The whole state of one run.
#[derive(Clone, Debug)]
pub struct Runner {
    pub rules: &'static Rules,
    pub setup: Setup,
    pub phase: Phase,
    pub age: Ticks,
    /// The distance run, in metres.
    pub distance: f64,
    /// How far the course scrolled in the last tick.
    pub last_dx: f32,
    /// The body's height, for drawing.
    pub height: Tracked<f32>,
    pub body: Body,
    /// The button has stayed down since a press that was not a trick.
    pub(crate) is_jump_held: bool,
    pub speed: RunSpeed,
    pub shape_state: ShapeState,
    pub has_shield: bool,
    /// The time left in which the player smashes platforms instead of crashing.
    pub shield_grace: Ticks,
    pub pickups: Vec<Pickup>,
    pub stats: RunStats,
    pub(crate) terrain: Terrain,
}

impl Game for Runner {
    const ID: &'static str = "shape";
    const RULES_VERSION: u16 = 2;
    const BOTS: &'static [BotKind<Self>] = crate::bot::BOTS;

    type Setup = Setup;
    type Input = Input;
    type Event = Event;

    fn seats(_: &Setup) -> usize {
        1
    }

    fn start(setup: &Setup, seed: Seed) -> Self {
        Self::new(Rules::newest(), setup, seed)
    }

    fn tick(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        self.begin_tick();
        match &mut self.phase {
            Phase::HeadStart => self.fly(events),
            Phase::Running => self.move_player(inputs[0], events),
            Phase::HitPause(left) => {
                if left.count_down() {
                    self.phase = Phase::Running;
                }
                return;
            }
            Phase::Crashed => return,
        }
        self.scroll(events);
        self.collect(events);
        self.run_timers();
        if self.phase == Phase::Crashed {
            events.push(Event::Crashed);
        }
    }

    fn status(&self) -> Status {
        if self.phase == Phase::Crashed { Status::Over(Outcome::Finished) } else { Status::Playing }
    }

    fn score(&self) -> u64 {
        self.distance as u64
    }

    fn predict(last: Input) -> Input {
        Input { press: false, ..last }
    }

    fn digest(&self) -> impl Serialize {
        (self.rules.checkpoint)(self)
    }

    fn content() -> Content {
        let rules = Rules::newest();
        vec![
            ("patterns", rules.patterns().iter().map(|pattern| pattern.name).collect()),
            ("shapes", rules.shapes.iter().map(Into::into).collect()),
        ]
    }

    fn rules_versions() -> Vec<RulesVersion> {
        Rules::versions()
    }

    fn rules_version(&self) -> RulesVersion {
        self.rules.version
    }

    fn start_under(rules: RulesVersion, setup: &Setup, seed: Seed) -> Self {
        Self::new(Rules::of(rules), setup, seed)
    }

    fn with_stored_input<T: StoredInputTask<Input>>(rules: RulesVersion, task: T) -> T::Output {
        if Rules::of(rules).stores_held_button {
            task.run::<InputV2>()
        } else {
            task.run::<InputV1>()
        }
    }
}

impl Runner {
    pub fn new(rules: &'static Rules, setup: &Setup, seed: Seed) -> Self {
        let mut game = Self {
            rules,
            setup: *setup,
            phase: if setup.head_start { Phase::HeadStart } else { Phase::Running },
            age: Ticks::ZERO,
            distance: 0.0,
            last_dx: 0.0,
            height: Tracked::at(0.0),
            body: Body::default(),
            is_jump_held: false,
            speed: RunSpeed(rules.start_speed),
            shape_state: ShapeState::new(rules, seed.stream("shapes")),
            has_shield: setup.shield,
            shield_grace: Ticks::ZERO,
            pickups: Vec::new(),
            stats: RunStats::default(),
            terrain: Terrain::new(rules, seed, setup.head_start),
        };
        game.spawn_pickups();
        game
    }

    pub fn platforms(&self) -> &[Platform] {
        &self.terrain.platforms
    }

    pub fn metres(&self) -> u32 {
        self.distance as u32
    }

    pub fn is_at_top_speed(&self) -> bool {
        self.speed.0 == self.rules.top_speed
    }

    fn begin_tick(&mut self) {
        self.last_dx = 0.0;
        self.height.begin_tick();
        for pickup in &mut self.pickups {
            pickup.x.begin_tick();
            pickup.y.begin_tick();
        }
    }

    fn fly(&mut self, events: &mut Vec<Event>) {
        if self.age.is_zero() {
            events.push(Event::HeadStartBegan);
        }
        let head_start = self.rules.head_start;
        let flown = self.distance as f32;
        let left = head_start.length - self.distance as f32;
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

    fn move_player(&mut self, input: Input, events: &mut Vec<Event>) {
        let shape = self.shape_state.shape;
        self.is_jump_held &= input.held;
        let jumps_again =
            self.rules.held_button_jumps && self.is_jump_held && self.body.is_grounded();
        let press = input.press || jumps_again;
        let step = self.body.step(
            self.rules,
            press,
            shape,
            self.speed.per_tick(),
            &self.terrain.platforms,
        );
        if input.press {
            // A square's drop lands before a finger can lift, and must not bounce.
            self.is_jump_held = input.held && !step.tricked;
        }
        self.stats.jumps += u32::from(step.jumped);
        self.stats.tricks[shape as usize] += u32::from(step.tricked);
        if step.jumped {
            events.push(Event::Jumped);
        }
        if step.tricked {
            events.push(Event::Trick(shape));
        }
        if step.bumped {
            events.push(Event::Bumped);
        }
        if let Some(slope) = step.landed {
            events.push(Event::Landed { slope });
        }
        if let Some(platform) = step.hit {
            self.hit(platform, events);
        }
    }

    fn hit(&mut self, platform: usize, events: &mut Vec<Event>) {
        if self.shield_grace.is_zero() {
            if !self.has_shield {
                self.phase = Phase::Crashed;
                return;
            }
            self.has_shield = false;
            self.phase = Phase::HitPause(self.rules.hit_pause);
            events.push(Event::ShieldBroke);
        }
        // Each smash renews the grace, so it never runs out inside a wall.
        self.shield_grace = self.rules.shield_grace;
        let smashed = self.terrain.platforms.remove(platform);
        events.push(Event::Smashed(smashed.moved(-self.body.x)));
    }

    /// Moves the player back to `x` = 0, and the course by the same distance.
    fn scroll(&mut self, events: &mut Vec<Event>) {
        let dx = std::mem::take(&mut self.body.x);
        let milestones = self.metres() / self.rules.milestone;
        self.last_dx = dx;
        self.height.now = self.body.y;
        self.distance += f64::from(dx);
        if self.metres() / self.rules.milestone > milestones {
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

    fn run_timers(&mut self) {
        self.age += Ticks::ONE;
        self.shape_state.tick();
        self.shield_grace.count_down();
        self.speed.change(
            self.rules,
            self.rules.acceleration * Ticks::ONE.as_seconds(),
            self.distance as f32,
        );
        self.stats.peak_speed.0 = self.stats.peak_speed.0.max(self.speed.0);
        if self.is_at_top_speed() {
            self.stats.time_at_top_speed += Ticks::ONE;
        }
        if self.stats.wrong_shapes == 0 {
            self.stats.metres_before_wrong_shape = self.metres();
        }
    }
}
