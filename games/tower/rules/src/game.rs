use quarters_rules::{BotKind, Game, Outcome, Rng, Seat, Seed, Status, Ticks};
use serde::Serialize;

use crate::tuning::{COUNTDOWN_BEAT, COUNTDOWN_BEATS, ROUND_BREAK};
use crate::{Event, Input, Round, Setup, bot};

const COUNTDOWN: Phase = Phase::Countdown { left: Ticks(COUNTDOWN_BEATS * COUNTDOWN_BEAT.0) };

/// A game of one or more rounds.
#[derive(Clone, Debug, Serialize)]
pub struct Topplers {
    pub setup: Setup,
    pub phase: Phase,
    pub round: Round,
    /// From 1.
    pub round_number: u32,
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

    fn seats(_: &Setup) -> usize {
        Seat::BOTH.len()
    }

    fn start(setup: &Setup, seed: Seed) -> Self {
        let mut round_seeds = seed.stream("rounds");
        let round = Round::new(round_seeds.seed(), Default::default());
        Self { setup: *setup, phase: COUNTDOWN, round, round_number: 1, round_seeds }
    }

    fn tick(&mut self, inputs: &[Input], events: &mut Vec<Event>) {
        self.phase = match self.phase {
            Phase::Countdown { left } => count_in(left, events),
            Phase::Playing => match self.round.tick(inputs, events) {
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

    /// Presses are found by the rules from one tick to the next, so a repeated input holds none.
    fn predict(last: Input) -> Input {
        last
    }

    fn digest(&self) -> impl Serialize {
        self
    }
}

impl Topplers {
    /// A drawn round is played and won by nobody, so a game can be drawn too.
    fn end_round(&mut self, round: Outcome, events: &mut Vec<Event>) -> Phase {
        events.push(Event::RoundEnded { outcome: round });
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
        self.round = Round::new(self.round_seeds.seed(), tallies);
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
