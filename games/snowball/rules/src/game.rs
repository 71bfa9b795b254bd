//! `Snowball`, the state of a run, with its phases and statistics.

use std::collections::VecDeque;

use quarters_rules::{
    BotKind, Content, Game, Outcome, Ranking, RulesTable, RulesVersion, Seed, Status,
    StoredInputTask, Ticks,
};
use serde::Serialize;

use crate::spawner::Spawner;
use crate::stored_input::InputV1;
use crate::{
    Ball, Chase, Combo, Energy, EntityList, Event, Hazard, Input, Items, Jump, Load, Mode,
    Mountain, Patch, Rules, SecondBall, Setup, Slope, SlopePosition, Steer, Surface, Throw,
};

/// The stage that a run is in. A timed phase holds the time that it has left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Rolling,
    HitPause(Ticks),
    Melting(Ticks),
    OfferingRevive(Ticks),
    /// A descent rolls to a stop.
    Arriving(Ticks),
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
    pub hits: u32,
    /// How often each [`Move`](crate::Move) was made.
    pub moves: [u32; 7],
    pub best_combo: u32,
    pub launches: u32,
    pub tunnels: u32,
    pub bridges: u32,
    pub set_pieces: u32,
    /// The ticks spent on each [`Surface`].
    pub ticks_on: [u32; 4],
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
    /// The last input for the second ball.
    pub second_ball: Option<[i16; 2]>,
    /// Where that has brought it, under rules that have a mountain.
    pub flying_ball: SecondBall,
    pub stats: RunStats,
    pub slope: Slope,
    pub entities: EntityList,
    pub patches: VecDeque<Patch>,
    pub mountain: Option<Mountain>,
    pub load: Load,
    pub combo: Combo,
    pub chase: Option<Chase>,
    /// The share of the slope's full speed that the ball has. It is 1 except in a descent.
    pub pace: f32,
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
            Phase::Arriving(mut left) => {
                self.slide(left);
                self.phase = Phase::Arriving(left.saturating_sub(Ticks::ONE));
                if left.count_down() {
                    self.finish(events);
                }
            }
            Phase::Over => {}
        }
    }

    fn status(&self) -> Status {
        match self.phase {
            Phase::Rolling | Phase::HitPause(_) | Phase::Melting(_) | Phase::Arriving(_) => {
                Status::Playing
            }
            Phase::OfferingRevive(_) => Status::AwaitingChoice,
            Phase::Over => Status::Over(Outcome::Finished),
        }
    }

    fn score(&self) -> u64 {
        self.metres().into()
    }

    fn figures(&self) -> Vec<(&'static str, u64)> {
        if self.mountain.is_none() {
            return Vec::new();
        }
        let tenths = (10.0 * self.stats.max_size) as u64;
        vec![
            ("points", self.combo.points.into()),
            ("coins", self.stats.coins.into()),
            ("largest_size_tenths", tenths),
        ]
    }

    fn predict(last: Input) -> Input {
        Input { steer: last.steer, second_ball: last.second_ball, ..Input::default() }
    }

    fn digest(&self) -> impl Serialize {
        (self.rules.checkpoint)(self)
    }

    fn content() -> Content {
        let regions = Rules::newest().regions.iter().map(|it| it.region.into());
        vec![("regions", regions.collect()), ("hazards", Hazard::all().map(Hazard::name).collect())]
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

    fn with_stored_input<T: StoredInputTask<Input>>(_: RulesVersion, task: T) -> T::Output {
        task.run::<InputV1>()
    }
}

impl Snowball {
    pub fn new(rules: &'static Rules, setup: &Setup, mut seed: Seed) -> Self {
        let mut pace = 1.0;
        if let (Mode::Descent, Some(mountain)) = (setup.mode, rules.mountain) {
            seed = Seed(mountain.descent.seed);
            pace = mountain.descent.resting_pace;
        }
        let mountain = Mountain::new(rules, setup, seed);
        let flask =
            rules.mountain.map_or(0, |it| it.upgrades.start_energy * setup.upgrades.flask.get());
        let mut game = Self {
            rules,
            setup: *setup,
            phase: Phase::Rolling,
            age: Ticks::ZERO,
            position: SlopePosition::default(),
            last_distance: 0.0,
            ball: Ball::new(rules),
            energy: Energy(rules.start_energy + flask),
            jump: Jump { is_unlocked: setup.jump, ..Jump::default() },
            throws: Vec::new(),
            streak: 0,
            // One revive a run, however many are owned.
            items: Items { revive: setup.items.revive.min(1), ..setup.items },
            super_left: Ticks::ZERO,
            second_ball: None,
            flying_ball: SecondBall::HOME,
            stats: RunStats { max_size: rules.start_size, ..RunStats::default() },
            slope: Slope::new(rules, seed),
            entities: EntityList::new(),
            patches: VecDeque::new(),
            spawner: Spawner::new(rules, setup, seed, mountain.as_ref()),
            mountain,
            load: Load::default(),
            combo: Combo::default(),
            chase: None,
            pace,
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
        self.rules.speed_at(self.position.segment) * self.pace
    }

    pub fn is_alive(&self) -> bool {
        matches!(self.phase, Phase::Rolling | Phase::HitPause(_))
    }

    pub fn has_melted(&self) -> bool {
        !self.is_alive() && !self.has_arrived()
    }

    /// The time until the ball reaches whatever stands at a segment.
    pub fn seconds_until(&self, segment: i64) -> f32 {
        (self.position.until(segment) - self.ball.front()) / self.speed()
    }

    /// The sideways speed that the current curve gives the ball.
    pub(crate) fn curve_push(&self) -> f32 {
        if self.ball.surface == Some(Surface::Berm) {
            return 0.0;
        }
        -self.rules.curve_push * self.slope[self.position.segment].curve * self.speed()
            / self.rules.top_speed
    }

    /// The steering that brings the ball to `x` and holds it there.
    pub fn steer_toward(&self, x: f32) -> Steer {
        // On ice the full gain would swing the ball from side to side.
        let grip = if self.ball.surface == Some(Surface::Ice) { 0.3 } else { 1.0 };
        Steer::new(
            (grip * self.rules.autosteer_gain * (x - self.ball.x.now) - self.curve_push())
                / self.rules.steer_speed,
        )
    }
}
