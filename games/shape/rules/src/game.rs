//! `Runner`, the state of a run, with its phases and statistics, and the order of a tick.

use quarters_rules::{
    BotKind, Content, Game, Outcome, Ranking, RulesTable, RulesVersion, Seed, Status,
    StoredInputTask, Ticks, Tracked,
};
use serde::Serialize;

use crate::route::Route;
use crate::stored_input::{InputV1, InputV2};
use crate::terrain::Terrain;
use crate::{
    Body, CourseRun, Event, Feats, Fork, Input, Obstacles, Pickup, Platform, PlatformKind, Rules,
    RunSpeed, Setup, ShapeState, Style, World,
};

/// The stage that a run is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    HeadStart,
    Running,
    /// Everything stands still for this much longer: the shield broke, or the player is about to
    /// set off from a checkpoint.
    Waiting(Ticks),
    /// The player has crashed in practice, and goes back to the checkpoint after this long.
    Respawning(Ticks),
    Crashed,
    /// The player has reached the end of a set course.
    Finished,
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
    /// What the player last stood on, or `None` for the ground.
    pub(crate) underfoot: Option<PlatformKind>,
    pub speed: RunSpeed,
    pub shape_state: ShapeState,
    pub has_shield: bool,
    /// The time left in which the player smashes platforms instead of crashing.
    pub shield_grace: Ticks,
    pub pickups: Vec<Pickup>,
    pub stats: RunStats,
    pub style: Style,
    pub feats: Feats,
    pub(crate) terrain: Terrain,
    /// `None` in an endless run.
    pub course_run: Option<CourseRun>,
}

impl Game for Runner {
    const ID: &'static str = "shape";
    const RULES_VERSION: u16 = 2;
    const BOTS: &'static [BotKind<Self>] = crate::bot::BOTS;
    const RANKING: Option<Ranking<Self>> = Some(crate::ranking::RANKING);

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
        let first_event = events.len();
        self.begin_tick();
        match &mut self.phase {
            Phase::HeadStart => self.fly(events),
            Phase::Running => self.move_player(inputs[0], events),
            Phase::Waiting(left) => {
                if left.count_down() {
                    self.phase = Phase::Running;
                }
                return;
            }
            Phase::Respawning(left) => {
                if left.count_down() {
                    self.go_to_checkpoint();
                    events.push(Event::Respawned);
                }
                return;
            }
            Phase::Crashed | Phase::Finished => return,
        }
        self.scroll(events);
        self.collect(events);
        self.follow_route(events);
        self.follow_course(events);
        self.run_timers(events);
        self.record_feats(&events[first_event..]);
        if self.has_crashed() {
            events.push(Event::Crashed);
        }
    }

    fn status(&self) -> Status {
        match self.phase {
            Phase::Crashed | Phase::Finished => Status::Over(Outcome::Finished),
            _ => Status::Playing,
        }
    }

    fn figures(&self) -> Vec<(&'static str, u64)> {
        if self.rules.style.is_none() {
            return Vec::new();
        }
        vec![
            ("style", self.style.points.into()),
            ("coins", self.stats.coins.into()),
            ("forks", self.feats.forks.iter().sum::<u32>().into()),
        ]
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
            ("worlds", World::ALL.map(World::name).into()),
            ("courses", rules.set_courses.iter().map(|&(name, _)| name).collect()),
        ]
    }

    fn rules_versions() -> Vec<RulesVersion> {
        Rules::versions()
    }

    fn rules_version(&self) -> RulesVersion {
        self.rules.version
    }

    fn check_setup(rules: RulesVersion, setup: &Setup) -> Result<(), String> {
        setup.check(Rules::of(rules))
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
        let course = setup.course.as_ref();
        let first_shape = course.map(|it| it.draft().shape).or(setup.shape);
        let shape = first_shape.unwrap_or(rules.first_shape);
        let mut game = Self {
            rules,
            setup: setup.clone(),
            phase: if setup.head_start { Phase::HeadStart } else { Phase::Running },
            age: Ticks::ZERO,
            distance: 0.0,
            last_dx: 0.0,
            height: Tracked::at(0.0),
            body: Body::default(),
            is_jump_held: false,
            underfoot: None,
            speed: course.map_or(RunSpeed(rules.start_speed), |course| course.speed()),
            shape_state: ShapeState::new(rules, shape, seed.stream("shapes")),
            has_shield: setup.shield,
            shield_grace: Ticks::ZERO,
            pickups: Vec::new(),
            stats: RunStats::default(),
            style: Style::default(),
            feats: Feats::default(),
            terrain: match course {
                Some(_) => Terrain::empty(rules, seed),
                None => Terrain::new(rules, setup, seed),
            },
            course_run: course
                .map(|it| CourseRun::new(it.clone(), setup.start.unwrap_or_default())),
        };
        game.go_to_checkpoint();
        game.spawn_pickups();
        game
    }

    pub fn obstacles(&self) -> &Obstacles {
        &self.terrain.obstacles
    }

    pub fn platforms(&self) -> &[Platform] {
        &self.terrain.obstacles.platforms
    }

    /// `None` on a set course, and under rules that have no worlds.
    pub fn route(&self) -> Option<&Route> {
        self.terrain.route.as_ref()
    }

    pub fn world(&self) -> World {
        match (&self.setup.course, self.route()) {
            (Some(course), _) => course.draft().world,
            (None, Some(route)) => route.visit().world,
            (None, None) => World::default(),
        }
    }

    /// The fork that has been announced and not yet passed.
    pub fn fork_ahead(&self) -> Option<Fork> {
        self.route()?.fork_ahead(self.distance)
    }

    pub fn metres(&self) -> u32 {
        self.distance as u32
    }

    pub fn is_at_top_speed(&self) -> bool {
        self.speed.0 == self.rules.top_speed
    }

    pub fn has_crashed(&self) -> bool {
        matches!(self.phase, Phase::Crashed | Phase::Respawning(_))
    }

    /// What style multiplies coins by.
    pub fn multiplier(&self) -> u32 {
        self.style.multiplier(self.rules)
    }

    /// How far the player can run before a fresh chain of style ends.
    pub fn chain_length(&self) -> f32 {
        let level = usize::from(self.setup.momentum.get());
        self.rules.style.map_or(0.0, |style| style.chain_lengths[level])
    }
}
