use quarters_rules::{BotKind, Game, Outcome, Rng, Seat, Seed, Status, Ticks};
use serde::Serialize;

use crate::puzzle::Attempt;
use crate::tuning::{COUNTDOWN_BEAT, COUNTDOWN_BEATS, ENDLESS_STAGE_TIME, ROUND_BREAK};
use crate::tutorial::Turn;
use crate::{Class, Contender, Event, Input, LineTimer, Mode, Round, Setup, Tally, Tutorial, bot};

const COUNTDOWN: Phase = Phase::Countdown { left: Ticks(COUNTDOWN_BEATS * COUNTDOWN_BEAT.0) };

/// A game of one or more rounds.
#[derive(Clone, Debug, Serialize)]
pub struct Topplers {
    pub setup: Setup,
    pub phase: Phase,
    pub round: Round,
    /// From 1. In the tutorial, each tower is a round.
    pub round_number: u32,
    /// These two matter only in their own modes.
    pub tutorial: Tutorial,
    pub attempt: Attempt,
    round_seeds: Rng,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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
    const RULES_VERSION: u16 = 1;
    const BOTS: &'static [BotKind<Self>] = bot::KINDS;

    type Setup = Setup;
    type Input = Input;
    type Event = Event;

    fn seats(setup: &Setup) -> usize {
        if setup.mode.is_solo() { 1 } else { Seat::BOTH.len() }
    }

    /// Each plays the first class of their own setup, over as many rounds as the host likes.
    fn pair(host: &Setup, guest: &Setup) -> Option<Setup> {
        let classes = [host.classes[0], guest.classes[0]];
        Some(Setup { mode: Mode::Versus, best_of: host.best_of, classes })
    }

    fn start(setup: &Setup, seed: Seed) -> Self {
        let (mut round_seeds, mut tutorial) = (seed.stream("rounds"), Tutorial::default());
        let seed = round_seeds.seed();
        let (round, phase) = match &setup.mode {
            Mode::Versus | Mode::Ladder(_) => {
                (Round::new(seed, setup.classes, Default::default()), COUNTDOWN)
            }
            Mode::Endless => {
                let mut contender = Contender::new(seed, Class::Mason, Tally::default());
                contender.line_timer = LineTimer::quickening_every(ENDLESS_STAGE_TIME);
                (Round::solo(contender, seed), COUNTDOWN)
            }
            Mode::Tutorial => (tutorial.set_up(seed), Phase::Playing),
            Mode::Puzzle(puzzle) => {
                (Round::solo(Contender::for_puzzle(&puzzle.position), seed), Phase::Playing)
            }
        };
        let (setup, attempt) = (setup.clone(), Attempt::default());
        Self { setup, phase, round, round_number: 1, tutorial, attempt, round_seeds }
    }

    fn tick(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        self.phase = match self.phase {
            Phase::Countdown { left } => count_in(left, events),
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

    /// Other presses are found by the rules from one tick to the next, so a repeat holds none.
    fn predict(last: Input) -> Input {
        Input { ability: None, ..last }
    }

    fn digest(&self) -> impl Serialize {
        self
    }
}

impl Topplers {
    /// Alone, a round is won by doing what was asked, and lost to the unseen second seat.
    fn play(&mut self, inputs: &[Input], events: &mut Vec<Event>) -> Option<Outcome> {
        let (won, round) = (Outcome::Won(Seat::FIRST), &mut self.round);
        match &self.setup.mode {
            Mode::Versus | Mode::Ladder(_) => round.tick([inputs[0], inputs[1]], events),
            Mode::Endless => round.tick([inputs[0], Input::default()], events),
            Mode::Puzzle(puzzle) => {
                self.attempt.tick(puzzle, round, inputs[0], events).then(|| {
                    events.push(Event::Solved { moves: self.attempt.progress.moves });
                    won
                })
            }
            Mode::Tutorial => match self.tutorial.tick(round, inputs[0], events) {
                Turn::Stay => None,
                Turn::Finish => Some(won),
                Turn::NewTower => {
                    let tally = round[Seat::FIRST].tally;
                    *round = self.tutorial.set_up(self.round_seeds.seed());
                    round[Seat::FIRST].tally = tally;
                    self.round_number += 1;
                    None
                }
            },
        }
    }
    /// A drawn round is played and won by nobody, so a game can be drawn too.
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
            return Phase::Break { round, left: ROUND_BREAK };
        }
        let game = Outcome::by(first.cmp(&second));
        events.push(Event::GameEnded { outcome: game });
        Phase::Over { round, game }
    }

    fn next_round(&mut self) -> Phase {
        let tallies = Seat::BOTH.map(|seat| self.round[seat].tally);
        self.round = Round::new(self.round_seeds.seed(), self.setup.classes, tallies);
        self.round_number += 1;
        COUNTDOWN
    }
}

fn count_in(mut left: Ticks, events: &mut Vec<Event>) -> Phase {
    if left.0.is_multiple_of(COUNTDOWN_BEAT.0) {
        events.push(Event::Countdown { beats_left: left.0 / COUNTDOWN_BEAT.0 });
    }
    if !left.count_down() {
        return Phase::Countdown { left };
    }
    events.push(Event::RoundStarted);
    Phase::Playing
}
