//! The whole game's state and its `Game` implementation. A tick runs the board and the field in
//! turn, ends the run when it is won or lost, and stops for questions.

use quarters_rules::{
    BotKind, Content, Game, Outcome, Ranking, RulesTable, RulesVersion, Seat, Seed, Status,
    StoredInputTask, Ticks,
};
use serde::Serialize;
use strum::EnumCount;

use crate::board::{Board, CurseKind};
use crate::expedition::Expedition;
use crate::field::{Field, Rank, Ship, ShipKind};
use crate::reserved_vec::ReservedVec;
use crate::rules::ShipRules;
use crate::stored_input::{InputV1, InputV2};
use crate::{
    Charge, Colour, Director, Event, FieldClock, Input, Mode, Players, Question, QuestionKind,
    Relic, RelicSet, Rules, RunStats, Score, Selection, Setup, SlowGauge, Stat, Tutorial,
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
    /// The chain that the ship has put by, if it is one that keeps chains.
    pub kept_chain: Option<Charge>,
    pub expedition: Option<Expedition>,
    pub relics: RelicSet,
    /// For each relic, how often its trigger has happened since it last acted.
    pub relic_counts: [u16; Relic::COUNT],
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Victory,
    Defeat,
}

impl Game for BulletHell {
    const ID: &'static str = "match";
    const RULES_VERSION: u16 = 2;
    const BOTS: &'static [BotKind<Self>] = crate::bot::BOTS;
    const RANKING: Option<Ranking<Self>> = Some(crate::ranking::RANKING);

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
        let phases = rules.stages.iter().flat_map(|stage| stage.attacks());
        vec![
            ("stages", rules.stages.iter().map(|stage| stage.id).collect()),
            ("phases", phases.map(|(_, attack)| attack.id).collect()),
            (
                "difficulties",
                rules.difficulties.iter().map(|listed| listed.difficulty.into()).collect(),
            ),
            ("ships", rules.ships.iter().map(|listed| listed.model.into()).collect()),
            ("relics", rules.relics().iter().map(|listed| listed.relic.into()).collect()),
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

    fn with_stored_input<T: StoredInputTask<Input>>(rules: RulesVersion, task: T) -> T::Output {
        if rules == RulesVersion::FIRST { task.run::<InputV1>() } else { task.run::<InputV2>() }
    }

    fn check_setup(rules: RulesVersion, setup: &Setup) -> Result<(), String> {
        setup.check(Rules::of(rules))
    }
}

impl BulletHell {
    pub fn new(rules: &'static Rules, setup: &Setup, seed: Seed) -> Self {
        let seed = setup.daily.map_or(seed, |date| Seed(date.into()));
        let is_tutorial = setup.mode == Mode::Tutorial;
        let kind = if is_tutorial { ShipKind::Tutorial } else { ShipKind::Normal };
        let difficulty = rules.difficulty(setup.difficulty);
        let ship = Ship::new(rules, setup.colour, difficulty.lives, kind);
        let mut game = Self {
            rules,
            setup: *setup,
            age: Ticks::ZERO,
            board: Board::new(rules, seed.stream("board")),
            field: Field::new(ship, setup.difficulty, seed.stream("field")),
            director: Director::new(rules, setup, seed.stream("waves")),
            tutorial: is_tutorial.then(|| Tutorial::new(rules)),
            charges: ReservedVec::with_capacity(64),
            kept_chain: None,
            expedition: None,
            relics: RelicSet::default(),
            relic_counts: [0; Relic::COUNT],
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
        };
        game.equip_ship();
        if let Some(expedition) = rules.expedition.filter(|_| setup.mode == Mode::Expedition) {
            game.start_expedition(expedition, seed);
        }
        game
    }

    fn equip_ship(&mut self) {
        let ship = self.ship_rules();
        self.field.ship.stats.apply(ship.stats);
        self.board.bent_rule = ship.board_rule;
        self.board.ship_colour = self.setup.colour;
        for relic in self.setup.relics.iter() {
            self.take_relic(relic);
        }
    }

    pub fn ship_rules(&self) -> &'static ShipRules {
        self.rules.ship(self.setup.ship)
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
        let drain = self.field.ship.stats.scale(Stat::GaugeDrain, self.rules.gauge_drain);
        self.gauge.tick(input.slow || slows_by_itself, drain);
        let takes_step = self.field_clock.advance(self.rules, self.gauge.is_slowing);
        self.field.ship.fly(input, self.field_clock.speed);
        if !takes_step {
            return;
        }
        match &mut self.tutorial {
            Some(tutorial) => tutorial.step(&mut self.field, &mut self.board, self.gauge, events),
            None => self.director.step(&mut self.field, &mut self.board, events),
        }
        self.board.step_curses(events);
        let embers = self.board.cursed_with(CurseKind::Ember).len() as u32;
        self.gauge.drain(embers * self.rules.curses.ember_drain);
        self.field.step(events);
        self.score.decay(self.rules);
    }

    /// Acts on this tick's events, and on those that they lead to.
    fn process_events(&mut self, first_event: usize, events: &mut Vec<Event>) {
        let mut next = first_event;
        while let Some(&event) = events.get(next) {
            // These two ask what colour the ship had before a swap.
            self.director.observe(event, &mut self.field, events);
            self.trigger_relics(event, events);
            self.apply_interaction(event, events);
            self.score.count(self.rules, event);
            self.stats.count(event, &self.field, &self.director);
            if let Some(tutorial) = &mut self.tutorial {
                tutorial.observe(event);
            }
            self.check_for_end_or_question(event, events);
            next += 1;
        }
    }

    fn check_for_end_or_question(&mut self, event: Event, events: &mut Vec<Event>) {
        let is_co_op = self.setup.players == Players::Two;
        match event {
            Event::Hit if self.field.ship.lives > 0 || self.ending.is_some() => {}
            Event::Hit if self.setup.mode == Mode::Story => self.ask(QuestionKind::Continue),
            Event::Hit => events.push(Event::Lost),
            Event::StageCleared(_) if self.expedition.is_some() => {
                self.finish_fight(events);
                self.ask_next_choice();
                let has_beaten_boss = self.director.plan.boss == Some(Rank::Boss);
                if is_co_op && has_beaten_boss && self.question.is_some() {
                    self.ask(QuestionKind::TradeHalves);
                }
            }
            Event::StageCleared(_) if is_co_op && !self.director.is_done() => {
                self.ask(QuestionKind::TradeHalves)
            }
            Event::Won => self.ending = Some(Ending::Victory),
            Event::Lost => self.ending = Some(Ending::Defeat),
            _ => {}
        }
    }
}
