//! A whole game, `Topplers`, and its `Game` implementation: it sets up and ticks each mode, runs
//! the countdown and the breaks, and adds rounds up to a result.

use quarters_rules::{
    BotKind, Content, Game, Outcome, Ranking, Rng, RulesTable, RulesVersion, Seat, Seed, Status,
    StoredInputTask, TICKS_PER_SECOND, Ticks,
};
use serde::Serialize;

use crate::climb::Arena;
use crate::puzzle::Attempt;
use crate::puzzle::BUNDLED_PUZZLES;
use crate::stored_input::InputV1;
use crate::tutorial::TutorialAction;
use crate::{
    Board, Class, Event, Input, Lesson, LineTimer, Mode, Rival, Round, Rules, Setup, Tally,
    Tutorial, Twist, bot,
};

/// A game of one or more rounds.
#[derive(Clone, Debug)]
pub struct Topplers {
    pub rules: &'static Rules,
    pub setup: Setup,
    pub phase: Phase,
    pub round: Round,
    /// The round's number, from 1. In the tutorial, each tower is a round.
    pub round_number: u32,
    /// Used only in [`Mode::Tutorial`] and [`Mode::Lessons`].
    pub tutorial: Tutorial,
    /// Used only in [`Mode::Puzzle`].
    pub attempt: Attempt,
    pub(crate) round_seeds: Rng,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Countdown {
        left: Ticks,
    },
    Playing,
    /// Between rounds.
    Break {
        round: Outcome,
        left: Ticks,
    },
    Over {
        round: Outcome,
        game: Outcome,
    },
}

impl Phase {
    /// How the round on show ended, if it has.
    pub fn round_outcome(self) -> Option<Outcome> {
        match self {
            Self::Break { round, .. } | Self::Over { round, .. } => Some(round),
            Self::Countdown { .. } | Self::Playing => None,
        }
    }
}

impl Game for Topplers {
    const ID: &'static str = "tower";
    const RULES_VERSION: u16 = 2;
    const BOTS: &'static [BotKind<Self>] = bot::KINDS;
    const RANKING: Option<Ranking<Self>> = Some(crate::ranking::RANKING);

    type Setup = Setup;
    type Input = Input;
    type Event = Event;

    fn seats(setup: &Setup) -> usize {
        if setup.mode.is_solo() { 1 } else { Seat::BOTH.len() }
    }

    /// Each player gets the first class of their own setup, and the host picks the length.
    fn pair(host: &Setup, guest: &Setup) -> Option<Setup> {
        let classes = [host.classes[0], guest.classes[0]];
        Some(Setup { mode: Mode::Versus, best_of: host.best_of, classes, no_miss_lock: None })
    }

    fn start(setup: &Setup, seed: Seed) -> Self {
        Self::new(Rules::newest(), setup, seed)
    }

    fn tick(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        self.phase = match self.phase {
            Phase::Countdown { left } => run_countdown(self.rules, left, events),
            Phase::Playing => match self.play(inputs, events) {
                Some(outcome) => self.end_round(outcome, events),
                None => Phase::Playing,
            },
            Phase::Break { round, mut left } => {
                if left.count_down() {
                    self.next_round()
                } else {
                    Phase::Break { round, left }
                }
            }
            over @ Phase::Over { .. } => over,
        };
    }

    fn status(&self) -> Status {
        match self.phase {
            Phase::Over { game, .. } => Status::Over(game),
            _ => Status::Playing,
        }
    }

    /// The damage that the first seat's matches have dealt, in blocks.
    fn score(&self) -> u64 {
        self.round[Seat::FIRST].tally.damage.whole_blocks().into()
    }

    /// Only `ability` is a press. The rules find other presses by comparing two ticks.
    fn predict(last: Input) -> Input {
        Input { ability: None, ..last }
    }

    fn digest(&self) -> impl Serialize {
        (self.rules.checkpoint)(self)
    }

    fn content() -> Content {
        let rules = Rules::newest();
        vec![
            ("classes", rules.classes.iter().map(|it| it.class.into()).collect()),
            ("abilities", rules.ability_costs.iter().map(|it| it.0.into()).collect()),
            ("ladders", rules.ladders.iter().map(|it| it.name).collect()),
            ("puzzles", BUNDLED_PUZZLES.iter().map(|it| it.id).collect()),
            ("packs", rules.packs.iter().map(|it| it.name).collect()),
            ("rivals", Rival::ALL.iter().map(|it| it.name).collect()),
            ("arenas", Arena::ALL.map(Into::into).into()),
            ("fights", rules.fights.iter().map(|it| it.name).collect()),
            ("twists", Twist::ALL.map(Into::into).into()),
            ("lessons", rules.tutorial.all().map(|it| it.lesson.name()).collect()),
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

impl Topplers {
    pub fn new(rules: &'static Rules, setup: &Setup, seed: Seed) -> Self {
        let mut round_seeds = seed.stream("rounds");
        let mut tutorial = Tutorial::at(rules.tutorial.course(&setup.mode)[0]);
        let seed = round_seeds.seed();
        let (round, phase) = match &setup.mode {
            Mode::Versus | Mode::Ladder(_) => {
                (Round::new(rules, seed, setup.classes, Default::default()), countdown(rules))
            }
            Mode::Climb(number) => {
                let round = Round::new(rules, seed, setup.classes, Default::default());
                (round.with_twists(rules.fight(*number).twists, seed), countdown(rules))
            }
            Mode::Endless | Mode::ScoreAttack => {
                let class = rules.endless_class.unwrap_or(setup.classes[0]);
                let mut board = Board::new(rules, seed, class, Tally::default());
                board.abilities = Some(rules.class(class).solo_abilities);
                if setup.mode == Mode::Endless {
                    board.line_timer = LineTimer::with_stage_time(rules, rules.endless_stage_time);
                }
                (Round::solo(board, seed), countdown(rules))
            }
            Mode::Tutorial | Mode::Lessons(_) => (tutorial.set_up(rules, seed), Phase::Playing),
            Mode::Puzzle(puzzle) => {
                (Round::solo(Board::for_puzzle(rules, &puzzle.position), seed), Phase::Playing)
            }
        };
        let setup = setup.clone();
        let attempt = Attempt::default();
        let mut game =
            Self { rules, setup, phase, round, round_number: 1, tutorial, attempt, round_seeds };
        game.apply_assist();
        game
    }

    fn apply_assist(&mut self) {
        if let Some(seat) = self.setup.no_miss_lock {
            self.round[Seat(seat)].has_miss_lock = false;
        }
    }

    /// Plays one tick of the round. A solo player wins by meeting the goal, and otherwise loses to
    /// the unused second seat.
    fn play(&mut self, inputs: &[Input], events: &mut Vec<Event>) -> Option<Outcome> {
        let won = Outcome::Won(Seat::FIRST);
        let round = &mut self.round;
        match &self.setup.mode {
            Mode::Versus | Mode::Ladder(_) | Mode::Climb(_) => {
                round.tick([inputs[0], inputs[1]], events)
            }
            Mode::Endless => round.tick([inputs[0], Input::default()], events),
            Mode::ScoreAttack => {
                let toppled = round.tick([inputs[0], Input::default()], events);
                let left = self.time_left()?;
                if left <= self.rules.score_attack_warning
                    && left.0.is_multiple_of(TICKS_PER_SECOND)
                {
                    events.push(Event::SecondsLeft(left.0 / TICKS_PER_SECOND));
                }
                toppled.or(left.is_zero().then_some(won))
            }
            Mode::Puzzle(puzzle) => {
                let is_solved = self.attempt.tick(puzzle, round, inputs[0], events);
                if !is_solved {
                    return None;
                }
                events.push(Event::Solved { moves: self.attempt.progress.moves });
                Some(won)
            }
            Mode::Tutorial | Mode::Lessons(_) => self.play_lesson(inputs[0], events),
        }
    }

    fn play_lesson(&mut self, input: Input, events: &mut Vec<Event>) -> Option<Outcome> {
        let course = self.rules.tutorial.course(&self.setup.mode);
        match self.tutorial.tick(&course, &mut self.round, input, events) {
            TutorialAction::Stay => None,
            TutorialAction::Finish => Some(Outcome::Won(Seat::FIRST)),
            TutorialAction::NewTower => {
                let tally = self.round[Seat::FIRST].tally;
                self.round = self.tutorial.set_up(self.rules, self.round_seeds.seed());
                self.round[Seat::FIRST].tally = tally;
                self.round_number += 1;
                None
            }
        }
    }

    /// `None` unless this is a score attack.
    pub fn time_left(&self) -> Option<Ticks> {
        let time = self.rules.score_attack_time.filter(|_| self.setup.mode == Mode::ScoreAttack)?;
        Some(time.saturating_sub(self.round.age))
    }

    /// The lesson under way, in a mode that teaches.
    pub fn lesson(&self) -> Option<Lesson> {
        self.setup.mode.is_teaching().then_some(self.tutorial.lesson)
    }

    /// The class that a seat is played as. A lesson about one class has that class.
    pub fn class_of(&self, seat: Seat) -> Class {
        match self.lesson().and_then(|lesson| self.rules.class_taught_by(lesson)) {
            Some(taught) if seat == Seat::FIRST => taught.class,
            _ => self.setup.classes[seat.index()],
        }
    }

    /// A drawn round counts as played but is won by nobody, so a game can be drawn too.
    fn end_round(&mut self, round: Outcome, events: &mut Vec<Event>) -> Phase {
        events.push(Event::RoundEnded { outcome: round });
        if self.setup.mode.is_solo() {
            events.push(Event::GameEnded { outcome: Outcome::Finished });
            return Phase::Over { round, game: Outcome::Finished };
        }
        if let Some(winner) = round.winner() {
            self.round[winner].tally.rounds_won += 1;
        }
        let [first, second] = Seat::BOTH.map(|seat| self.round[seat].tally.rounds_won);
        let rounds_left = u32::from(self.setup.best_of) - self.round_number;
        if rounds_left > 0 && first.abs_diff(second) <= rounds_left {
            return Phase::Break { round, left: self.rules.round_break };
        }
        let game = Outcome::from_ordering(first.cmp(&second));
        events.push(Event::GameEnded { outcome: game });
        Phase::Over { round, game }
    }

    fn next_round(&mut self) -> Phase {
        let tallies = Seat::BOTH.map(|seat| self.round[seat].tally);
        self.round = Round::new(self.rules, self.round_seeds.seed(), self.setup.classes, tallies);
        self.apply_assist();
        self.round_number += 1;
        countdown(self.rules)
    }
}

fn countdown(rules: &Rules) -> Phase {
    Phase::Countdown { left: Ticks(rules.countdown_beats * rules.countdown_beat.0) }
}

fn run_countdown(rules: &Rules, mut left: Ticks, events: &mut Vec<Event>) -> Phase {
    if left.0.is_multiple_of(rules.countdown_beat.0) {
        events.push(Event::Countdown { beats_left: left.0 / rules.countdown_beat.0 });
    }
    if !left.count_down() {
        return Phase::Countdown { left };
    }
    events.push(Event::RoundStarted);
    Phase::Playing
}
