use quarters_rules::{BotKind, Game, Outcome, Seed, Status, Ticks};
use serde::Serialize;

use crate::layout::Layout;
use crate::pace::speed_at;
use crate::tuning::*;
use crate::{
    Answer, Ball, Energy, Event, Field, Input, Items, Jump, Place, Setup, Slope, Steer, Throw,
};

/// Each holds the time that it has left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Phase {
    Rolling,
    HitPause(Ticks),
    Melting(Ticks),
    OfferingRevive(Ticks),
    Over,
}

/// What a run has done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Tally {
    pub coins: u32,
    pub hoards: u32,
    pub crystals: u32,
    pub pits_out: u32,
    pub best_streak: u32,
    pub pits_jumped: u32,
    pub traps_jumped: u32,
    /// In one jump.
    pub most_cleared: u32,
    /// These three were crushed.
    pub rocks: u32,
    pub trees: u32,
    pub cabins: u32,
    pub smashed: u32,
    pub largest: f32,
    /// The furthest between two hits.
    pub unhurt_metres: u32,
}

#[derive(Clone, Debug, Serialize)]
pub struct Snowball {
    #[serde(skip)]
    pub setup: Setup,
    pub phase: Phase,
    pub age: Ticks,
    pub place: Place,
    /// The segments covered in the last tick.
    pub last_run: f32,
    pub ball: Ball,
    pub energy: Energy,
    pub jump: Jump,
    pub throws: Vec<Throw>,
    /// Pits put out since the ball was last hurt.
    pub streak: u32,
    pub items: Items,
    pub super_left: Ticks,
    pub second_ball: Option<[i16; 2]>,
    pub tally: Tally,
    pub slope: Slope,
    pub field: Field,
    pub(crate) layout: Layout,
    pub(crate) cleared_in_jump: u32,
    pub(crate) hurt_at: i64,
}

impl Game for Snowball {
    const ID: &'static str = "snowball";
    const RULES_VERSION: u16 = 1;
    const BOTS: &'static [BotKind<Self>] = crate::bot::BOTS;

    type Setup = Setup;
    type Input = Input;
    type Event = Event;

    fn seats(_: &Setup) -> usize {
        1
    }

    fn start(setup: &Setup, seed: Seed) -> Self {
        let mut game = Self {
            setup: *setup,
            phase: Phase::Rolling,
            age: Ticks::ZERO,
            place: Place::default(),
            last_run: 0.0,
            ball: Ball::NEW,
            energy: Energy(START_ENERGY),
            jump: Jump { is_unlocked: setup.jump, ..Jump::default() },
            throws: Vec::new(),
            streak: 0,
            // One revive a run, however many are owned.
            items: Items { revive: setup.items.revive.min(1), ..setup.items },
            super_left: Ticks::ZERO,
            second_ball: None,
            tally: Tally { largest: START_SIZE, ..Tally::default() },
            slope: Slope::new(seed),
            field: Field::new(),
            layout: Layout::new(seed),
            cleared_in_jump: 0,
            hurt_at: 0,
        };
        game.travel(0.0);
        game
    }

    fn tick(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        self.last_run = 0.0;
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
        self
    }
}

impl Snowball {
    pub fn metres(&self) -> u32 {
        self.place.segment as u32
    }

    /// In segments a second.
    pub fn speed(&self) -> f32 {
        speed_at(self.place.segment)
    }

    pub fn is_alive(&self) -> bool {
        matches!(self.phase, Phase::Rolling | Phase::HitPause(_))
    }

    /// Until the ball meets whatever stands at a segment.
    pub fn seconds_until(&self, segment: i64) -> f32 {
        (self.place.until(segment) - self.ball.front()) / self.speed()
    }

    /// How the curve moves the ball across the slope, a second.
    fn push(&self) -> f32 {
        -CURVE_PUSH * self.slope[self.place.segment].curve * self.speed() / SPEED[1]
    }

    /// The steering that brings the ball to `x` and holds it there.
    pub fn steer_toward(&self, x: f32) -> Steer {
        const EAGERNESS: f32 = 12.0;
        Steer::new((EAGERNESS * (x - self.ball.x.now) - self.push()) / STEER_SPEED)
    }

    fn roll(&mut self, input: Input, events: &mut Vec<Event>) {
        self.use_abilities(input, events);
        self.steer(input.steer, events);
        self.descend(events);
        self.land_throws(events);
        self.meet_things(events);
        self.change_size(events);
        self.run_timers(events);
    }

    fn steer(&mut self, steer: Steer, events: &mut Vec<Event>) {
        let was_scraping = self.ball.is_scraping;
        let steer = if self.is_super() { self.steer_toward(0.0) } else { steer };
        self.ball.roll(steer, self.push());
        self.ball.is_scraping &= self.jump.in_air.is_zero();
        events.extend((self.ball.is_scraping && !was_scraping).then_some(Event::Scraped));
    }

    fn descend(&mut self, events: &mut Vec<Event>) {
        let before = self.metres();
        self.travel(self.speed() * Ticks::ONE.as_seconds());
        if self.metres() > before && self.metres().is_multiple_of(MILESTONE) {
            events.push(Event::Milestone { metres: self.metres() });
        }
        let unhurt = (self.place.segment - self.hurt_at) as u32;
        self.tally.unhurt_metres = self.tally.unhurt_metres.max(unhurt);
    }

    fn travel(&mut self, run: f32) {
        (self.place, self.last_run) = (self.place.moved(run), run);
        let here = self.place.segment;
        self.slope.advance(here);
        self.field.drop_passed(here);
        self.layout.lay_to(here + SIGHT + 1, &self.slope, &mut self.field, self.jump.is_unlocked);
    }

    fn change_size(&mut self, events: &mut Vec<Event>) {
        let before = self.ball.size as u8;
        if self.ball.is_scraping {
            self.ball.size -= SCRAPE * Ticks::ONE.as_seconds();
        }
        if self.ball.size < LEAST_SIZE {
            self.phase = Phase::Melting(MELT_TIME);
            (self.jump.in_air, self.super_left, self.ball.is_scraping) =
                (Ticks::ZERO, Ticks::ZERO, false);
            return events.push(Event::Melted);
        }
        if !self.ball.is_scraping {
            self.ball.grow();
        }
        self.tally.largest = self.tally.largest.max(self.ball.size);
        let size = self.ball.size as u8;
        events.extend((size > before.max(1)).then_some(Event::Grew { size }));
    }

    fn run_timers(&mut self, events: &mut Vec<Event>) {
        self.age += Ticks::ONE;
        self.ball.safety.count_down();
        events.extend(self.jump.in_air.count_down().then_some(Event::Landed));
        if self.super_left.count_down() {
            self.ball.safety = LONG_SAFETY;
            events.push(Event::SuperEnded);
        }
    }

    /// It slides to a stop, touching nothing.
    fn melt(&mut self, mut left: Ticks, events: &mut Vec<Event>) {
        let slowed = left.fraction_of(MELT_TIME);
        self.travel(0.5 * slowed * slowed * self.speed() * Ticks::ONE.as_seconds());
        while self.field.meet(self.place.segment).is_some() {}
        self.land_throws(events);
        self.phase = match left.count_down() {
            false => Phase::Melting(left),
            true if self.items.revive > 0 => Phase::OfferingRevive(OFFER_TIME),
            true => return self.finish(events),
        };
    }

    fn offer_revive(&mut self, answer: Option<Answer>, mut left: Ticks, events: &mut Vec<Event>) {
        match answer {
            Some(Answer::Revive) => {
                self.items.revive = 0;
                self.ball =
                    Ball { size: self.tally.largest, drift: 0.0, safety: LONG_SAFETY, ..self.ball };
                self.phase = Phase::Rolling;
                // The band before a trap may have gone by while the ball was melting.
                self.jump.is_free = self.jump.is_unlocked;
                events.push(Event::Revived);
            }
            None if !left.count_down() => self.phase = Phase::OfferingRevive(left),
            Some(Answer::GiveUp) | None => self.finish(events),
        }
    }

    fn finish(&mut self, events: &mut Vec<Event>) {
        self.phase = Phase::Over;
        events.push(Event::Finished);
    }
}
