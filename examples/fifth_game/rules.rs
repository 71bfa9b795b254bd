//! A needle goes round. Stop it on the mark, and it goes faster.

use quarters_rules::{Bot, BotKind, Game, GameEvent, Outcome, Rng, Seat, Seed, Status, Tracked};
use serde::Serialize;

/// These three are in thousandths of a turn.
pub const TURN: i32 = 1000;
pub const LEEWAY: i32 = 45;
const FIRST_SPEED: i32 = 5;

#[derive(Clone, Serialize)]
pub struct Dial {
    pub needle: Tracked<i32>,
    pub mark: i32,
    hits: u32,
    has_missed: bool,
    rng: Rng,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Hit,
    Missed,
}

impl GameEvent for Event {
    fn kind(&self) -> &'static str {
        ["hit", "missed"][*self as usize]
    }
}

impl Game for Dial {
    const ID: &'static str = "bullseye";
    const RULES_VERSION: u16 = 1;
    const BOTS: &'static [BotKind<Self>] =
        &[BotKind { name: "1", create: |rng| Box::new(Twitchy(rng)) }];

    type Setup = ();
    /// Whether the button went down on this tick.
    type Input = bool;
    type Event = Event;

    fn seats((): &()) -> usize {
        1
    }

    fn start((): &(), seed: Seed) -> Self {
        Self {
            needle: Tracked::at(0),
            mark: TURN / 2,
            hits: 0,
            has_missed: false,
            rng: seed.stream("marks"),
        }
    }

    fn tick(&mut self, inputs: &[bool], events: &mut Vec<Event>) {
        self.needle.begin_tick();
        if self.has_missed {
            return;
        }
        self.needle.now += FIRST_SPEED + self.hits as i32 / 2;
        if inputs[0] && self.is_on_mark() {
            self.hits += 1;
            self.mark += TURN / 4 + self.rng.below(TURN as u32 / 2) as i32;
            events.push(Event::Hit);
        } else if inputs[0] || self.needle.now > self.mark + LEEWAY {
            self.has_missed = true;
            events.push(Event::Missed);
        }
    }

    fn status(&self) -> Status {
        if self.has_missed { Status::Over(Outcome::Finished) } else { Status::Playing }
    }

    fn score(&self) -> u64 {
        self.hits.into()
    }

    fn predict(_: bool) -> bool {
        false
    }

    fn digest(&self) -> impl Serialize {
        self
    }
}

impl Dial {
    fn is_on_mark(&self) -> bool {
        (self.needle.now - self.mark).abs() <= LEEWAY
    }
}

struct Twitchy(Rng);

impl Bot<Dial> for Twitchy {
    fn input(&mut self, dial: &Dial, _: Seat) -> bool {
        dial.is_on_mark() && self.0.percent(50)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl quarters_rules::contract::Subject for Dial {
        fn setups() -> Vec<()> {
            vec![()]
        }

        fn random_input(rng: &mut Rng) -> bool {
            rng.percent(1)
        }

        fn check_tick(&self, before: &Self, events: &[Event]) {
            assert_eq!(self.hits - before.hits, u32::from(events == [Event::Hit]));
        }
    }

    quarters_rules::contract_tests!(Dial);
}
