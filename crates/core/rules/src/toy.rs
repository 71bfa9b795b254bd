//! The smallest game that keeps the contract, for testing whatever runs games.

use std::sync::atomic::{AtomicU64, Ordering};

use serde::{Deserialize, Serialize};

use crate::contract::Subject;
use crate::{
    Bot, BotKind, Game, GameEvent, Outcome, Rng, RulesTable, RulesVersion, Seat, Seed, Status,
    StoredInputTask, Ticks,
};

static CALLS: AtomicU64 = AtomicU64::new(0);

#[derive(Debug, Serialize)]
struct Rules {
    version: RulesVersion,
    press_worth: u32,
    has_head_start: bool,
    stores_letters: bool,
}

static V1: Rules = Rules {
    version: RulesVersion(1),
    press_worth: 2,
    has_head_start: false,
    stores_letters: false,
};
static V2: Rules =
    Rules { version: RulesVersion(2), press_worth: 1, has_head_start: true, stores_letters: true };

impl RulesTable for Rules {
    const ALL: &'static [&'static Self] = &[&V1, &V2];

    fn version(&self) -> RulesVersion {
        self.version
    }
}

/// Version 2's stored input, whose bytes version 1 could not read.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct Letter(u8);

impl From<bool> for Letter {
    fn from(is_down: bool) -> Self {
        Self(if is_down { b'D' } else { 0 })
    }
}

impl From<Letter> for bool {
    fn from(letter: Letter) -> Self {
        letter.0 == b'D'
    }
}

/// Two players race to press a button most often.
#[derive(Clone, Debug, Serialize)]
pub struct Toy {
    pub age: Ticks,
    pub presses: [u32; 2],
    pub held: [bool; 2],
    setup: ToySetup,
    seed: Seed,
    rules: &'static Rules,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ToySetup {
    pub length: Ticks,
    /// Presses that the first seat starts with.
    pub head_start: u32,
    /// Faults planted on purpose. The second reads a global, as rules never may.
    pub panics_at: Option<Ticks>,
    pub leaks_at: Option<Ticks>,
}

impl Default for ToySetup {
    fn default() -> Self {
        Self { length: Ticks::seconds(60), head_start: 0, panics_at: None, leaks_at: None }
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
    const RULES_VERSION: u16 = 2;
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
        Self::start_under(Rules::newest().version, setup, seed)
    }

    fn start_under(rules: RulesVersion, setup: &ToySetup, seed: Seed) -> Self {
        Self {
            age: Ticks::ZERO,
            presses: [setup.head_start, 0],
            held: [false; 2],
            setup: setup.clone(),
            seed,
            rules: Rules::of(rules),
        }
    }

    fn rules_versions() -> Vec<RulesVersion> {
        Rules::versions()
    }

    fn rules_version(&self) -> RulesVersion {
        self.rules.version
    }

    fn check_setup(rules: RulesVersion, setup: &ToySetup) -> Result<(), String> {
        if setup.head_start > 0 && !Rules::of(rules).has_head_start {
            return Err("it has no head start".into());
        }
        Ok(())
    }

    fn with_stored_input<T: StoredInputTask<bool>>(rules: RulesVersion, task: T) -> T::Output {
        if Rules::of(rules).stores_letters { task.run::<Letter>() } else { task.run::<bool>() }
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
                self.presses[seat.index()] += self.rules.press_worth;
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
        assert_eq!(total(self), total(before) + events.len() * self.rules.press_worth as usize);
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
