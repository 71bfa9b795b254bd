use quarters_rules::{
    BotKind, Content, Game, Outcome, RulesTable, RulesVersion, Seat, Seed, Status, StoredInputTask,
    Ticks,
};
use serde::Serialize;

use crate::board::Board;
use crate::field::{Field, Rig, Ship};
use crate::pool::Pool;
use crate::stored_input::InputV1;
use crate::{
    Answer, Charge, Colour, Director, Event, Hand, Input, Mode, Pace, Players, Rules, Score, Setup,
    SlowGauge, Tally, Tutorial,
};

#[derive(Clone)]
pub struct BulletHell {
    pub rules: &'static Rules,
    pub setup: Setup,
    pub age: Ticks,
    pub board: Board,
    pub field: Field,
    pub director: Director,
    /// It runs the field in the director's place.
    pub tutorial: Option<Tutorial>,
    pub charges: Pool<Charge>,
    pub pace: Pace,
    pub gauge: SlowGauge,
    /// Grazes toward the next flame gem.
    pub embers: u32,
    pub hand: Hand,
    pub(crate) cursor_moving: Ticks,
    /// Who flies the ship.
    pub pilot: Seat,
    pub score: Score,
    pub tally: Tally,
    pub question: Option<Question>,
    pub ending: Option<Ending>,
}

/// The game stands still until it is answered, or lapses as a no.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    pub topic: Topic,
    pub age: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Continue,
    TradeHalves,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Victory,
    Defeat,
}

impl Game for BulletHell {
    const ID: &'static str = "match";
    const RULES_VERSION: u16 = 2;
    const BOTS: &'static [BotKind<Self>] = crate::bot::BOTS;

    type Setup = Setup;
    type Input = Input;
    type Event = Event;

    fn seats(setup: &Setup) -> usize {
        setup.players as usize
    }

    fn pair(host: &Setup, _: &Setup) -> Option<Setup> {
        let mode = if host.mode == Mode::Tutorial { Mode::Story } else { host.mode };
        Some(Setup { mode, players: Players::Two, ..*host })
    }

    fn start(setup: &Setup, seed: Seed) -> Self {
        Self::new(Rules::newest(), setup, seed)
    }

    fn tick(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        if self.ending.is_some() {
            return;
        }
        let first_event = events.len();
        self.age += Ticks::ONE;
        self.field.ship.at.begin_tick();
        self.pace.lead.begin_tick();
        if let Some(question) = self.question {
            self.await_answer(question, inputs, events);
        } else {
            let (pilot, matcher) = (inputs[self.pilot.index()], inputs[self.matcher().index()]);
            self.play_board(matcher, events);
            self.fly_charges(events);
            self.play_field(pilot, events);
        }
        self.follow_up(first_event, events);
    }

    fn status(&self) -> Status {
        match (self.ending, self.question) {
            (Some(_), _) => Status::Over(Outcome::Finished),
            (None, Some(_)) => Status::AwaitingChoice,
            (None, None) => Status::Playing,
        }
    }

    fn score(&self) -> u64 {
        self.score.points
    }

    fn figures(&self) -> Vec<(&'static str, u64)> {
        vec![("match_damage", self.tally.match_damage), ("shot_damage", self.tally.shot_damage)]
    }

    fn predict(last: Input) -> Input {
        Input { swap: None, answer: None, ..last }
    }

    fn digest(&self) -> impl Serialize {
        (self.rules.checkpoint)(self)
    }

    fn content() -> Content {
        let rules = Rules::newest();
        let phases = rules.stages.iter().flat_map(|stage| stage.phases);
        vec![
            ("stages", rules.stages.iter().map(|stage| stage.id).collect()),
            ("phases", phases.map(|(_, attack)| attack.id).collect()),
            ("difficulties", rules.difficulties.iter().map(|it| it.difficulty.into()).collect()),
            ("colours", Colour::ALL.map(Into::into).into()),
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

    fn with_stored_input<T: StoredInputTask<Input>>(_: RulesVersion, task: T) -> T::Output {
        task.run::<InputV1>()
    }

    fn check_setup(rules: RulesVersion, setup: &Setup) -> Result<(), String> {
        setup.check(Rules::of(rules))
    }
}

impl BulletHell {
    pub fn new(rules: &'static Rules, setup: &Setup, seed: Seed) -> Self {
        let is_tutorial = setup.mode == Mode::Tutorial;
        let rig = if is_tutorial { Rig::Trainer } else { Rig::Usual };
        let difficulty = rules.difficulty(setup.difficulty);
        let ship = Ship::new(rules, setup.colour, difficulty.lives, rig);
        Self {
            rules,
            setup: *setup,
            age: Ticks::ZERO,
            board: Board::new(rules, seed.stream("board")),
            field: Field::new(ship, difficulty.heat, seed.stream("field")),
            director: Director::new(rules, setup, seed.stream("waves")),
            tutorial: is_tutorial.then(|| Tutorial::new(rules)),
            charges: Pool::with_room(32),
            pace: Pace::default(),
            gauge: SlowGauge::full(rules, difficulty.has_endless_gauge),
            embers: 0,
            hand: Hand::Away,
            cursor_moving: Ticks::ZERO,
            pilot: Seat::FIRST,
            score: Score::default(),
            tally: Tally::default(),
            question: None,
            ending: None,
        }
    }

    /// Who plays the board.
    pub fn matcher(&self) -> Seat {
        if self.setup.players == Players::Two { self.pilot.other() } else { self.pilot }
    }

    fn play_board(&mut self, input: Input, events: &mut Vec<Event>) {
        self.cursor_moving.count_down();
        if matches!(input.hand, Hand::Over(cell) if self.hand.cell() != Some(cell)) {
            self.cursor_moving = self.rules.cursor_linger;
        }
        self.hand = input.hand;
        self.board.tick(events);
        if let Some(swap) = input.swap {
            self.board.swap(swap, events);
        }
    }

    fn play_field(&mut self, input: Input, events: &mut Vec<Event>) {
        let is_at_the_board =
            matches!(self.hand, Hand::Holding(_)) || !self.cursor_moving.is_zero();
        self.gauge.tick(input.slow || is_at_the_board && self.setup.players == Players::One);
        let steps = self.pace.advance(self.rules, self.gauge.is_slowing);
        self.field.ship.fly(input, self.pace.speed);
        if !steps {
            return;
        }
        match &mut self.tutorial {
            Some(tutorial) => tutorial.step(&mut self.field, &mut self.board, self.gauge, events),
            None => self.director.step(&mut self.field, &mut self.board, events),
        }
        self.board.burn_fuses(events);
        self.field.step(events);
        self.score.decay(self.rules);
    }

    /// Acts on this tick's events, and on those that they lead to.
    fn follow_up(&mut self, first_event: usize, events: &mut Vec<Event>) {
        let mut next = first_event;
        while let Some(&event) = events.get(next) {
            self.link(event, events);
            self.score.count(self.rules, event);
            self.tally.count(event);
            self.director.notice(event);
            self.tutorial.iter_mut().for_each(|tutorial| tutorial.notice(event));
            self.decide(event, events);
            next += 1;
        }
    }

    fn decide(&mut self, event: Event, events: &mut Vec<Event>) {
        let ask = |topic| Some(Question { topic, age: Ticks::ZERO });
        match event {
            Event::Hit if self.field.ship.lives > 0 || self.ending.is_some() => {}
            Event::Hit if self.setup.mode == Mode::Story => self.question = ask(Topic::Continue),
            Event::Hit => events.push(Event::Lost),
            Event::StageCleared(_) if self.director.is_done() => {}
            Event::StageCleared(_) if self.setup.players == Players::Two => {
                self.question = ask(Topic::TradeHalves);
            }
            Event::Won => self.ending = Some(Ending::Victory),
            Event::Lost => self.ending = Some(Ending::Defeat),
            _ => {}
        }
    }

    fn await_answer(&mut self, question: Question, inputs: &[Input], events: &mut Vec<Event>) {
        let age = question.age + Ticks::ONE;
        let given =
            inputs.iter().find_map(|input| input.answer).filter(|_| age > self.rules.deaf_time);
        let answer = given.or((age >= self.rules.question_time).then_some(Answer::No));
        self.question = answer.is_none().then_some(Question { age, ..question });
        match (question.topic, answer) {
            (Topic::Continue, Some(Answer::Yes)) => {
                self.field.ship.lives = self.rules.difficulty(self.setup.difficulty).lives;
                self.field.sweep_clean(events);
                self.gauge.add(self.rules.gauge_full);
                events.push(Event::Continued);
            }
            (Topic::Continue, Some(Answer::No)) => events.push(Event::Lost),
            (Topic::TradeHalves, Some(Answer::Yes)) => {
                self.pilot = self.pilot.other();
                events.push(Event::TradedHalves);
            }
            _ => {}
        }
    }
}
