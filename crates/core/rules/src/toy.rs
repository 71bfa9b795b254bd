//! A tiny two-player game, for testing the code that runs games. It has two rules versions and a
//! random bot, and can be set up to panic or to diverge on a given tick.

use std::sync::atomic::{AtomicU64, Ordering};

use serde::{Deserialize, Serialize};

use crate::contract::Subject;
use crate::{
    Bot, BotKind, Game, GameEvent, Outcome, Rng, RulesTable, RulesVersion, Seat, Seed, Status,
    StoredInputTask, Ticks,
};

/// Differs on every read, so that a run which reads it cannot be repeated.
static GLOBAL_COUNTER: AtomicU64 = AtomicU64::new(0);

#[derive(Debug, Serialize)]
struct Rules {
    version: RulesVersion,
    points_per_press: u32,
    has_head_start: bool,
    stores_letters: bool,
}

static V1: Rules = Rules {
    version: RulesVersion(1),
    points_per_press: 2,
    has_head_start: false,
    stores_letters: false,
};
static V2: Rules = Rules {
    version: RulesVersion(2),
    points_per_press: 1,
    has_head_start: true,
    stores_letters: true,
};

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
    /// The tick on which the game panics on purpose.
    pub panics_at: Option<Ticks>,
    /// The tick on which the game reads a global on purpose, so that two copies of it diverge.
    pub diverges_at: Option<Ticks>,
}

impl Default for ToySetup {
    fn default() -> Self {
        Self { length: Ticks::seconds(60), head_start: 0, panics_at: None, diverges_at: None }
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
        if Some(self.age) == self.setup.diverges_at {
            self.seed = Seed(GLOBAL_COUNTER.fetch_add(1, Ordering::Relaxed));
        }
        for seat in Seat::BOTH {
            let is_down = inputs[seat.index()];
            let was_down = self.held[seat.index()];
            self.held[seat.index()] = is_down;
            if is_down && !was_down {
                self.presses[seat.index()] += self.rules.points_per_press;
                events.push(Pressed(seat));
            }
        }
    }

    fn status(&self) -> Status {
        let leader = if self.presses[1] > self.presses[0] { Seat::SECOND } else { Seat::FIRST };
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
    // The input says only whether the button is down. The rules work out the presses.
    const HAS_PRESSES: bool = false;

    fn setups() -> Vec<ToySetup> {
        vec![ToySetup::default()]
    }

    fn random_input(rng: &mut Rng) -> bool {
        rng.percent(50)
    }

    fn check_tick(&self, before: &Self, events: &[Pressed]) {
        let total = |toy: &Self| toy.presses.iter().sum::<u32>() as usize;
        assert_eq!(
            total(self),
            total(before) + events.len() * self.rules.points_per_press as usize
        );
    }
}

#[cfg(test)]
mod tests {
    crate::contract_tests!(super::Toy);
}
