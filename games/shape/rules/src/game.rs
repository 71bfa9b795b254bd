use quarters_rules::{
    BotKind, Content, Game, Outcome, RulesTable, RulesVersion, Seed, Status, StoredInputTask,
    Ticks, Tracked,
};
use serde::Serialize;

use crate::course::Course;
use crate::dimensions::{MARGIN, VIEW_BEHIND};
use crate::stored_input::{InputV1, InputV2};
use crate::{Body, Event, Flight, Input, Pace, Pickup, Platform, Power, Rules, Setup};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    HeadStart,
    Running,
    HitPause(Ticks),
    Crashed,
}

/// What a run has done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub coins: u32,
    pub gems: u32,
    pub jumps: u32,
    /// By shape.
    pub tricks: [u32; 4],
    pub right_shapes: u32,
    pub wrong_shapes: u32,
    pub transformations: u32,
    /// How far it got before its first wrong shape.
    pub clean_metres: u32,
    pub top_pace: Pace,
    pub time_at_top_speed: Ticks,
}

#[derive(Clone, Debug)]
pub struct Runner {
    pub rules: &'static Rules,
    pub setup: Setup,
    pub phase: Phase,
    pub age: Ticks,
    /// A unit is a metre.
    pub distance: f64,
    /// How far the course scrolled in the last tick.
    pub last_run: f32,
    /// The body's height, for drawing.
    pub height: Tracked<f32>,
    pub body: Body,
    /// The button has stayed down since a press that was not a trick.
    pub(crate) is_jump_held: bool,
    pub pace: Pace,
    pub power: Power,
    pub has_shield: bool,
    pub shield_grace: Ticks,
    pub pickups: Vec<Pickup>,
    pub tally: Tally,
    pub(crate) course: Course,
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
            Phase::Running => self.run(inputs[0], events),
            Phase::HitPause(left) => {
                self.phase =
                    if left.count_down() { Phase::Running } else { Phase::HitPause(*left) };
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
        if Rules::of(rules).stores_holding { task.run::<InputV2>() } else { task.run::<InputV1>() }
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
            last_run: 0.0,
            height: Tracked::at(0.0),
            body: Body::default(),
            is_jump_held: false,
            pace: Pace(rules.start_speed),
            power: Power::new(rules, seed.stream("shapes")),
            has_shield: setup.shield,
            shield_grace: Ticks::ZERO,
            pickups: Vec::new(),
            tally: Tally::default(),
            course: Course::new(rules, seed, setup.head_start),
        };
        game.reveal_pickups();
        game
    }

    pub fn platforms(&self) -> &[Platform] {
        &self.course.platforms
    }

    pub fn metres(&self) -> u32 {
        self.distance as u32
    }

    pub fn is_at_top_speed(&self) -> bool {
        self.pace.0 == self.rules.top_speed
    }

    fn begin_tick(&mut self) {
        self.last_run = 0.0;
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
        let (flown, left) = (self.distance as f32, head_start.length - self.distance as f32);
        let thrust = (flown.min(left) / head_start.braking).clamp(0.0, 1.0);
        self.body.x = Pace(self.pace.0 + (head_start.speed - self.pace.0) * thrust.sqrt()).run();
        self.body.y += (head_start.height - self.body.y) * head_start.climb_part;
        self.body.flight = Flight::Falling;
        if self.body.x >= left {
            self.phase = Phase::Running;
            events.push(Event::HeadStartEnded);
        }
    }

    fn run(&mut self, input: Input, events: &mut Vec<Event>) {
        let shape = self.power.shape;
        self.is_jump_held &= input.held;
        let jumps_again =
            self.rules.held_button_jumps && self.is_jump_held && self.body.is_grounded();
        let press = input.press || jumps_again;
        let stride =
            self.body.step(self.rules, press, shape, self.pace.run(), &self.course.platforms);
        if input.press {
            // A square's drop lands before a finger can lift, and must not bounce.
            self.is_jump_held = input.held && !stride.tricked;
        }
        self.tally.jumps += u32::from(stride.jumped);
        self.tally.tricks[shape as usize] += u32::from(stride.tricked);
        events.extend(stride.jumped.then_some(Event::Jumped));
        events.extend(stride.tricked.then_some(Event::Trick(shape)));
        events.extend(stride.bumped.then_some(Event::Bumped));
        events.extend(stride.landed.map(|slope| Event::Landed { slope }));
        if let Some(platform) = stride.hit {
            self.hit(platform, events);
        }
    }

    fn hit(&mut self, platform: usize, events: &mut Vec<Event>) {
        if self.shield_grace.is_zero() {
            if !std::mem::take(&mut self.has_shield) {
                self.phase = Phase::Crashed;
                return;
            }
            self.phase = Phase::HitPause(self.rules.hit_pause);
            events.push(Event::ShieldBroke);
        }
        // Each smash renews the grace, so the player is never let go in the middle of a wall.
        self.shield_grace = self.rules.shield_grace;
        events.push(Event::Smashed(self.course.platforms.remove(platform).moved(-self.body.x)));
    }

    /// Brings the player back to zero, and everything else with it.
    fn scroll(&mut self, events: &mut Vec<Event>) {
        let (run, milestones) =
            (std::mem::take(&mut self.body.x), self.metres() / self.rules.milestone);
        (self.last_run, self.height.now) = (run, self.body.y);
        self.distance += f64::from(run);
        if self.metres() / self.rules.milestone > milestones {
            events.push(Event::Milestone {
                metres: self.metres() / self.rules.milestone * self.rules.milestone,
            });
        }
        let (player, magnet) = (self.body.middle(), self.setup.magnet.radius(self.rules));
        self.pickups.retain_mut(|pickup| {
            pickup.travel(self.rules, run, player, magnet);
            pickup.x.now > -VIEW_BEHIND - MARGIN
        });
        self.course.scroll(run);
        self.reveal_pickups();
    }

    fn run_timers(&mut self) {
        self.age += Ticks::ONE;
        self.power.tick();
        self.shield_grace.count_down();
        self.pace.change(
            self.rules,
            self.rules.speed_creep * Ticks::ONE.as_seconds(),
            self.distance as f32,
        );
        self.tally.top_pace.0 = self.tally.top_pace.0.max(self.pace.0);
        if self.is_at_top_speed() {
            self.tally.time_at_top_speed += Ticks::ONE;
        }
        if self.tally.wrong_shapes == 0 {
            self.tally.clean_metres = self.metres();
        }
    }
}
