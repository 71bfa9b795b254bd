//! The whole game's state and its `Game` implementation. A tick runs the board and the field in
//! turn, ends the run when it is won or lost, and asks whether to continue or to trade halves.

use quarters_rules::{
    BotKind, Content, Game, Outcome, RulesTable, RulesVersion, Seat, Seed, Status, StoredInputTask,
    Ticks,
};
use serde::Serialize;

use crate::board::Board;
use crate::field::{Field, Ship, ShipKind};
use crate::reserved_vec::ReservedVec;
use crate::stored_input::InputV1;
use crate::{
    Answer, Charge, Colour, Director, Event, FieldClock, Input, Mode, Players, Rules, RunStats,
    Score, Selection, Setup, SlowGauge, Tutorial,
};

#[derive(Clone)]
pub struct BulletHell {
    pub rules: &'static Rules,
    pub setup: Setup,
    pub age: Ticks,
    pub board: Board,
    pub field: Field,
    pub director: Director,
    /// In the tutorial, this runs the field in place of the director.
    pub tutorial: Option<Tutorial>,
    /// Cleared chains that are flying from the board to the ship.
    pub charges: ReservedVec<Charge>,
    pub field_clock: FieldClock,
    pub gauge: SlowGauge,
    /// Grazes toward the next flame gem.
    pub grazes_toward_flame: u32,
    pub selection: Selection,
    /// How much longer the cursor counts as moving, which slows the field.
    pub(crate) cursor_moving: Ticks,
    /// The player who flies the ship.
    pub pilot: Seat,
    pub score: Score,
    pub stats: RunStats,
    pub question: Option<Question>,
    pub ending: Option<Ending>,
}

/// A yes-or-no question. The game is paused until it is answered, or times out as a no.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    pub kind: QuestionKind,
    pub age: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuestionKind {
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
        self.field.ship.position.begin_tick();
        self.field_clock.step_fraction.begin_tick();
        if let Some(question) = self.question {
            self.tick_question(question, inputs, events);
        } else {
            let pilot = inputs[self.pilot.index()];
            let matcher = inputs[self.matcher().index()];
            self.tick_board(matcher, events);
            self.fly_charges(events);
            self.tick_field(pilot, events);
        }
        self.process_events(first_event, events);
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
        vec![("match_damage", self.stats.match_damage), ("shot_damage", self.stats.shot_damage)]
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
            (
                "difficulties",
                rules.difficulties.iter().map(|listed| listed.difficulty.into()).collect(),
            ),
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
        let kind = if is_tutorial { ShipKind::Tutorial } else { ShipKind::Normal };
        let difficulty = rules.difficulty(setup.difficulty);
        let ship = Ship::new(rules, setup.colour, difficulty.lives, kind);
        Self {
            rules,
            setup: *setup,
            age: Ticks::ZERO,
            board: Board::new(rules, seed.stream("board")),
            field: Field::new(ship, difficulty.intensity, seed.stream("field")),
            director: Director::new(rules, setup, seed.stream("waves")),
            tutorial: is_tutorial.then(|| Tutorial::new(rules)),
            charges: ReservedVec::with_capacity(32),
            field_clock: FieldClock::default(),
            gauge: SlowGauge::full(rules, difficulty.has_endless_gauge),
            grazes_toward_flame: 0,
            selection: Selection::None,
            cursor_moving: Ticks::ZERO,
            pilot: Seat::FIRST,
            score: Score::default(),
            stats: RunStats::default(),
            question: None,
            ending: None,
        }
    }

    /// The player who plays the board.
    pub fn matcher(&self) -> Seat {
        if self.setup.players == Players::Two { self.pilot.other() } else { self.pilot }
    }

    fn tick_board(&mut self, input: Input, events: &mut Vec<Event>) {
        self.cursor_moving.count_down();
        if matches!(input.selection, Selection::Hovering(cell) if self.selection.cell() != Some(cell))
        {
            self.cursor_moving = self.rules.cursor_linger;
        }
        self.selection = input.selection;
        self.board.tick(events);
        if let Some(swap) = input.swap {
            self.board.swap(swap, events);
        }
    }

    fn tick_field(&mut self, input: Input, events: &mut Vec<Event>) {
        let is_at_the_board =
            matches!(self.selection, Selection::Holding(_)) || !self.cursor_moving.is_zero();
        let slows_by_itself = is_at_the_board && self.setup.players == Players::One;
        self.gauge.tick(input.slow || slows_by_itself);
        let takes_step = self.field_clock.advance(self.rules, self.gauge.is_slowing);
        self.field.ship.fly(input, self.field_clock.speed);
        if !takes_step {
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
    fn process_events(&mut self, first_event: usize, events: &mut Vec<Event>) {
        let mut next = first_event;
        while let Some(&event) = events.get(next) {
            self.apply_interaction(event, events);
            self.score.count(self.rules, event);
            self.stats.count(event);
            self.director.observe(event);
            if let Some(tutorial) = &mut self.tutorial {
                tutorial.observe(event);
            }
            self.check_for_end_or_question(event, events);
            next += 1;
        }
    }

    fn check_for_end_or_question(&mut self, event: Event, events: &mut Vec<Event>) {
        let ask = |kind| Some(Question { kind, age: Ticks::ZERO });
        match event {
            Event::Hit if self.field.ship.lives > 0 || self.ending.is_some() => {}
            Event::Hit if self.setup.mode == Mode::Story => {
                self.question = ask(QuestionKind::Continue)
            }
            Event::Hit => events.push(Event::Lost),
            Event::StageCleared(_) if self.director.is_done() => {}
            Event::StageCleared(_) if self.setup.players == Players::Two => {
                self.question = ask(QuestionKind::TradeHalves);
            }
            Event::Won => self.ending = Some(Ending::Victory),
            Event::Lost => self.ending = Some(Ending::Defeat),
            _ => {}
        }
    }

    fn tick_question(&mut self, question: Question, inputs: &[Input], events: &mut Vec<Event>) {
        let age = question.age + Ticks::ONE;
        let mut answer = None;
        if age > self.rules.answer_delay {
            answer = inputs.iter().find_map(|input| input.answer);
        }
        if answer.is_none() && age >= self.rules.question_time {
            answer = Some(Answer::No);
        }
        self.question = if answer.is_some() { None } else { Some(Question { age, ..question }) };
        match (question.kind, answer) {
            (QuestionKind::Continue, Some(Answer::Yes)) => {
                self.field.ship.lives = self.rules.difficulty(self.setup.difficulty).lives;
                self.field.clear_enemy_fire(events);
                self.gauge.add(self.rules.gauge_full);
                events.push(Event::Continued);
            }
            (QuestionKind::Continue, Some(Answer::No)) => events.push(Event::Lost),
            (QuestionKind::TradeHalves, Some(Answer::Yes)) => {
                self.pilot = self.pilot.other();
                events.push(Event::TradedHalves);
            }
            _ => {}
        }
    }
}
