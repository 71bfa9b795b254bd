//! `Snowball`, the state of a run, with its phases and statistics. Its tick steers the ball, moves
//! it down the slope and changes its size, and handles melting and the offer of a revive.

use quarters_rules::{
    BotKind, Content, Game, Outcome, RulesTable, RulesVersion, Seed, Status, StoredInputTask, Ticks,
};
use serde::Serialize;

use crate::dimensions::SEGMENTS_AHEAD;
use crate::spawner::Spawner;
use crate::stored_input::InputV1;
use crate::{
    Answer, Ball, Energy, EntityList, Event, Hazard, Input, Items, Jump, Rules, Setup, Slope,
    SlopePosition, Steer, Throw,
};

/// The stage that a run is in. A timed phase holds the time that it has left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Rolling,
    HitPause(Ticks),
    Melting(Ticks),
    OfferingRevive(Ticks),
    Over,
}

/// What a run has done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RunStats {
    pub coins: u32,
    pub coin_piles: u32,
    pub crystals: u32,
    pub pits_out: u32,
    pub best_streak: u32,
    pub pits_jumped: u32,
    pub traps_jumped: u32,
    /// The most hazards cleared in one jump.
    pub max_cleared_in_jump: u32,
    /// Rocks crushed.
    pub rocks: u32,
    /// Trees crushed.
    pub trees: u32,
    /// Cabins crushed.
    pub cabins: u32,
    /// Hazards destroyed by the super item.
    pub smashed: u32,
    /// The largest size that the ball has had.
    pub max_size: f32,
    /// The longest distance between two hits.
    pub unhurt_metres: u32,
}

/// The whole state of one run.
#[derive(Clone, Debug)]
pub struct Snowball {
    pub rules: &'static Rules,
    pub setup: Setup,
    pub phase: Phase,
    pub age: Ticks,
    pub position: SlopePosition,
    /// The segments covered in the last tick.
    pub last_distance: f32,
    pub ball: Ball,
    pub energy: Energy,
    pub jump: Jump,
    pub throws: Vec<Throw>,
    /// Pits put out since the ball was last hurt.
    pub streak: u32,
    pub items: Items,
    pub super_left: Ticks,
    pub second_ball: Option<[i16; 2]>,
    pub stats: RunStats,
    pub slope: Slope,
    pub entities: EntityList,
    pub(crate) spawner: Spawner,
    /// The hazards cleared in the current jump.
    pub(crate) cleared_in_jump: u32,
    /// The segment of the last hit.
    pub(crate) hurt_at: i64,
}

impl Game for Snowball {
    const ID: &'static str = "snowball";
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
        self.last_distance = 0.0;
        self.ball.x.begin_tick();
        match self.phase {
            Phase::Rolling => self.roll(inputs[0], events),
            Phase::HitPause(mut left) => {
                // A press in the pause still counts.
                self.use_abilities(inputs[0], events);
                self.phase = if left.count_down() { Phase::Rolling } else { Phase::HitPause(left) };
            }
            Phase::Melting(left) => self.melt(left, events),
            Phase::OfferingRevive(left) => self.offer_revive(inputs[0].answer, left, events),
            Phase::Over => {}
        }
    }

    fn status(&self) -> Status {
        match self.phase {
            Phase::Rolling | Phase::HitPause(_) | Phase::Melting(_) => Status::Playing,
            Phase::OfferingRevive(_) => Status::AwaitingChoice,
            Phase::Over => Status::Over(Outcome::Finished),
        }
    }

    fn score(&self) -> u64 {
        self.metres().into()
    }

    fn predict(last: Input) -> Input {
        Input { steer: last.steer, second_ball: last.second_ball, ..Input::default() }
    }

    fn digest(&self) -> impl Serialize {
        (self.rules.checkpoint)(self)
    }

    fn content() -> Content {
        let regions = Rules::newest().regions.iter().map(|it| it.region.into());
        vec![("regions", regions.collect()), ("hazards", Hazard::ALL.map(Into::into).into())]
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

    fn with_stored_input<T: StoredInputTask<Input>>(_: RulesVersion, task: T) -> T::Output {
        task.run::<InputV1>()
    }
}

impl Snowball {
    pub fn new(rules: &'static Rules, setup: &Setup, seed: Seed) -> Self {
        let mut game = Self {
            rules,
            setup: *setup,
            phase: Phase::Rolling,
            age: Ticks::ZERO,
            position: SlopePosition::default(),
            last_distance: 0.0,
            ball: Ball::new(rules),
            energy: Energy(rules.start_energy),
            jump: Jump { is_unlocked: setup.jump, ..Jump::default() },
            throws: Vec::new(),
            streak: 0,
            // One revive a run, however many are owned.
            items: Items { revive: setup.items.revive.min(1), ..setup.items },
            super_left: Ticks::ZERO,
            second_ball: None,
            stats: RunStats { max_size: rules.start_size, ..RunStats::default() },
            slope: Slope::new(rules, seed),
            entities: EntityList::new(),
            spawner: Spawner::new(rules, seed),
            cleared_in_jump: 0,
            hurt_at: 0,
        };
        game.travel(0.0);
        game
    }

    pub fn metres(&self) -> u32 {
        self.position.segment as u32
    }

    /// The speed, in segments per second.
    pub fn speed(&self) -> f32 {
        self.rules.speed_at(self.position.segment)
    }

    pub fn is_alive(&self) -> bool {
        matches!(self.phase, Phase::Rolling | Phase::HitPause(_))
    }

    /// The time until the ball reaches whatever stands at a segment.
    pub fn seconds_until(&self, segment: i64) -> f32 {
        (self.position.until(segment) - self.ball.front()) / self.speed()
    }

    /// The sideways speed that the current curve gives the ball.
    fn curve_push(&self) -> f32 {
        -self.rules.curve_push * self.slope[self.position.segment].curve * self.speed()
            / self.rules.top_speed
    }

    /// The steering that brings the ball to `x` and holds it there.
    pub fn steer_toward(&self, x: f32) -> Steer {
        Steer::new(
            (self.rules.autosteer_gain * (x - self.ball.x.now) - self.curve_push())
                / self.rules.steer_speed,
        )
    }

    fn roll(&mut self, input: Input, events: &mut Vec<Event>) {
        self.use_abilities(input, events);
        self.steer(input.steer, events);
        self.descend(events);
        self.land_throws(events);
        self.handle_collisions(events);
        self.change_size(events);
        self.run_timers(events);
    }

    fn steer(&mut self, steer: Steer, events: &mut Vec<Event>) {
        let was_scraping = self.ball.is_scraping;
        let steer = if self.is_super() { self.steer_toward(0.0) } else { steer };
        self.ball.roll(steer, self.curve_push());
        self.ball.is_scraping &= self.jump.in_air.is_zero();
        if self.ball.is_scraping && !was_scraping {
            events.push(Event::Scraped);
        }
    }

    fn descend(&mut self, events: &mut Vec<Event>) {
        let before = self.metres();
        self.travel(self.speed() * Ticks::ONE.as_seconds());
        if self.metres() > before && self.metres().is_multiple_of(self.rules.milestone) {
            events.push(Event::Milestone { metres: self.metres() });
        }
        let unhurt = (self.position.segment - self.hurt_at) as u32;
        self.stats.unhurt_metres = self.stats.unhurt_metres.max(unhurt);
    }

    fn travel(&mut self, distance: f32) {
        self.position = self.position.moved(distance);
        self.last_distance = distance;
        let here = self.position.segment;
        self.slope.advance(here);
        self.entities.drop_passed(here);
        self.spawner.spawn_to(
            here + SEGMENTS_AHEAD + 1,
            &self.slope,
            &mut self.entities,
            self.jump.is_unlocked,
        );
    }

    fn change_size(&mut self, events: &mut Vec<Event>) {
        let before = self.ball.size as u8;
        if self.ball.is_scraping {
            self.ball.size -= self.rules.bank.scrape * Ticks::ONE.as_seconds();
        }
        if self.ball.size < self.rules.min_size {
            self.phase = Phase::Melting(self.rules.melt_time);
            self.jump.in_air = Ticks::ZERO;
            self.super_left = Ticks::ZERO;
            self.ball.is_scraping = false;
            events.push(Event::Melted);
            return;
        }
        if !self.ball.is_scraping {
            self.ball.grow();
        }
        self.stats.max_size = self.stats.max_size.max(self.ball.size);
        let size = self.ball.size as u8;
        if size > before.max(1) {
            events.push(Event::Grew { size });
        }
    }

    fn run_timers(&mut self, events: &mut Vec<Event>) {
        self.age += Ticks::ONE;
        self.ball.invulnerable.count_down();
        if self.jump.in_air.count_down() {
            events.push(Event::Landed);
        }
        if self.super_left.count_down() {
            self.ball.invulnerable = self.rules.long_invulnerable_time;
            events.push(Event::SuperEnded);
        }
    }

    /// The melting ball slides to a stop, and touches nothing on the way.
    fn melt(&mut self, mut left: Ticks, events: &mut Vec<Event>) {
        let slowed = left.fraction_of(self.rules.melt_time);
        self.travel(
            self.rules.melt_speed_fraction
                * slowed
                * slowed
                * self.speed()
                * Ticks::ONE.as_seconds(),
        );
        while self.entities.take_reached(self.position.segment).is_some() {}
        self.land_throws(events);
        if !left.count_down() {
            self.phase = Phase::Melting(left);
        } else if self.items.revive > 0 {
            self.phase = Phase::OfferingRevive(self.rules.offer_time);
        } else {
            self.finish(events);
        }
    }

    fn offer_revive(&mut self, answer: Option<Answer>, mut left: Ticks, events: &mut Vec<Event>) {
        match answer {
            Some(Answer::Revive) => {
                self.items.revive = 0;
                self.ball = Ball {
                    size: self.stats.max_size,
                    x_speed: 0.0,
                    invulnerable: self.rules.long_invulnerable_time,
                    ..self.ball
                };
                self.phase = Phase::Rolling;
                // The crystal row before a trap may have gone by while the ball was melting.
                self.jump.is_free = self.jump.is_unlocked;
                events.push(Event::Revived);
            }
            Some(Answer::GiveUp) => self.finish(events),
            None => {
                if left.count_down() {
                    self.finish(events);
                } else {
                    self.phase = Phase::OfferingRevive(left);
                }
            }
        }
    }

    fn finish(&mut self, events: &mut Vec<Event>) {
        self.phase = Phase::Over;
        events.push(Event::Finished);
    }
}
