//! The smallest game that keeps the contract, for testing whatever runs games.

use std::sync::atomic::{AtomicU64, Ordering};

use serde::{Deserialize, Serialize};

use crate::contract::Subject;
use crate::{Bot, BotKind, Game, GameEvent, Outcome, Rng, Seat, Seed, Status, Ticks};

static CALLS: AtomicU64 = AtomicU64::new(0);

/// Two players race to press a button most often.
#[derive(Clone, Debug, Serialize)]
pub struct Toy {
    pub age: Ticks,
    pub presses: [u32; 2],
    pub held: [bool; 2],
    setup: ToySetup,
    seed: Seed,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ToySetup {
    pub length: Ticks,
    /// Faults planted on purpose. The second reads a global, as rules never may.
    pub panics_at: Option<Ticks>,
    pub leaks_at: Option<Ticks>,
}

impl Default for ToySetup {
    fn default() -> Self {
        Self { length: Ticks::seconds(60), panics_at: None, leaks_at: None }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pressed(pub Seat);

impl GameEvent for Pressed {
    fn kind(&self) -> &'static str {
        "pressed"
    }

    fn is_like(&self, other: &Self) -> bool {
        self == other
    }
}

impl Bot<Toy> for Rng {
    fn input(&mut self, _: &Toy, _: Seat) -> bool {
        self.percent(10)
    }
}

impl Game for Toy {
    const ID: &'static str = "toy";
    const RULES_VERSION: u16 = 1;
    const BOTS: &'static [BotKind<Self>] = &[BotKind { name: "1", create: |rng| Box::new(rng) }];

    type Setup = ToySetup;
    type Input = bool;
    type Event = Pressed;

    fn seats(_: &ToySetup) -> usize {
        2
    }

    fn pair(host: &ToySetup, _: &ToySetup) -> Option<ToySetup> {
        Some(host.clone())
    }

    fn start(setup: &ToySetup, seed: Seed) -> Self {
        Self { age: Ticks::ZERO, presses: [0; 2], held: [false; 2], setup: setup.clone(), seed }
    }

    fn tick(&mut self, inputs: &[bool], events: &mut Vec<Pressed>) {
        self.age += Ticks::ONE;
        assert_ne!(Some(self.age), self.setup.panics_at, "the planted fault");
        if Some(self.age) == self.setup.leaks_at {
            self.seed = Seed(CALLS.fetch_add(1, Ordering::Relaxed));
        }
        for seat in Seat::BOTH {
            let down = inputs[seat.index()];
            if !std::mem::replace(&mut self.held[seat.index()], down) && down {
                self.presses[seat.index()] += 1;
                events.push(Pressed(seat));
            }
        }
    }

    fn status(&self) -> Status {
        let leader = Seat((self.presses[1] > self.presses[0]).into());
        if self.age < self.setup.length {
            Status::Playing
        } else {
            Status::Over(Outcome::Won(leader))
        }
    }

    fn score(&self) -> u64 {
        self.presses[0].into()
    }

    fn predict(last: bool) -> bool {
        last
    }

    fn digest(&self) -> impl Serialize {
        self
    }
}

impl Subject for Toy {
    fn setups() -> Vec<ToySetup> {
        vec![ToySetup::default()]
    }

    fn random_input(rng: &mut Rng) -> bool {
        rng.percent(50)
    }

    fn check_tick(&self, before: &Self, events: &[Pressed]) {
        let total = |toy: &Self| toy.presses.iter().sum::<u32>() as usize;
        assert_eq!(total(self), total(before) + events.len());
    }
}

#[cfg(test)]
mod tests {

    use super::*;

    crate::contract_tests!(Toy);

    /// Reads a global, as rules never may.
    #[derive(Clone, Serialize)]
    struct Leaky(u64);

    impl Game for Leaky {
        const ID: &'static str = "leaky";
        const RULES_VERSION: u16 = 1;
        const BOTS: &'static [BotKind<Self>] = &[];

        type Setup = ();
        type Input = ();
        type Event = Pressed;

        fn seats((): &()) -> usize {
            1
        }
        fn start((): &(), seed: Seed) -> Self {
            Self(seed.0)
        }
        fn tick(&mut self, _: &[()], _: &mut Vec<Pressed>) {
            self.0 = CALLS.fetch_add(1, Ordering::Relaxed);
        }
        fn status(&self) -> Status {
            Status::Playing
        }
        fn score(&self) -> u64 {
            self.0
        }
        fn predict((): ()) {}
        fn digest(&self) -> impl Serialize {
            self
        }
    }

    impl Subject for Leaky {
        fn setups() -> Vec<()> {
            vec![()]
        }
        fn random_input(_: &mut Rng) {}
        fn check_tick(&self, _: &Self, _: &[Pressed]) {}
    }

    #[test]
    #[should_panic(expected = "left == right")]
    fn the_contract_catches_a_game_that_reads_a_global() {
        crate::contract::a_rewound_clone_agrees::<Leaky>();
    }
}
